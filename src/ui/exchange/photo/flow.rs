//! Reading a picture: waiting, failing, or asking where the grid is.

use super::corners::{CornerPicker, first_guess};
use super::pickers::{Pickers, listen_for_files};
use super::scanning::{decode, use_scanner, use_waiting_file};
use crate::i18n::Text;
use crate::scan::{Corners, Picture};
use crate::ui::exchange::editor::{Photo, open_editor, review};
use crate::ui::shell::{Dialog, Outcome, OutcomeLine, Task, spawn, t, use_dialogs};
use crate::ui::widgets::Button;
use crate::work::scanning::Scanned;
use leptos::prelude::*;
use std::sync::Arc;
use web_sys::File;

/// A picture, and where its grid is thought to be.
#[derive(Clone)]
struct Framed(Arc<Picture>, Corners);

#[component]
pub fn PhotoDialog() -> impl IntoView {
    view! { <Flow framed=None /> }
}

#[component]
fn Flow(framed: Option<Framed>) -> impl IntoView {
    let (outcome, reading, scanner) = (Outcome::default(), Task::default(), use_scanner());
    let is_adjusting = framed.is_some();
    if is_adjusting {
        outcome.tell(Text::CornersHelp);
    }
    let (to_editor, aside) = if is_adjusting {
        (Text::BackToReading, Text::ReadingReplaces)
    } else {
        (Text::TypeIn, Text::PhotoPrivacy)
    };
    let framed = RwSignal::new(framed);
    let read = move |picture: Arc<Picture>, corners: Option<Corners>| async move {
        match scanner.scan(&picture, corners).await {
            Ok(scanned) => show(scanned, picture),
            Err(cause) => {
                outcome.tell(cause);
                if cause == Text::NoGrid {
                    framed.set(Some(Framed(picture.clone(), first_guess(&picture))));
                }
            }
        }
    };
    let take = Callback::new(move |file: File| {
        framed.set(None);
        outcome.tell(Text::ReadingPhoto);
        spawn(scanner.warm_up());
        reading.start(async move {
            match decode(&file).await {
                Ok(picture) => read(Arc::new(picture), None).await,
                Err(cause) => outcome.tell(cause),
            }
        });
    });
    use_waiting_file().take().into_iter().for_each(|file| take.run(file));
    listen_for_files(move |file| take.try_run(file).is_some());

    let picker = move |Framed(picture, corners): Framed| {
        let shown = picture.clone();
        let on_done = Callback::new(move |corners| {
            outcome.tell(Text::ReadingPhoto);
            reading.start(read(picture.clone(), Some(corners)));
        });
        view! { <CornerPicker picture=shown corners on_done /> }
    };
    view! {
        <OutcomeLine outcome />
        {move || framed.get().map(picker)}
        <div class="buttons even">
            <Pickers on_pick=move |file| take.run(file) />
            <Button label=t(to_editor) on_press=open_editor />
        </div>
        <p class="aside">{t(aside)}</p>
    }
}

fn show(Scanned { position, doubts, corners, straightened }: Scanned, picture: Arc<Picture>) {
    let framed = Framed(picture, corners);
    let adjust = move || {
        let framed = framed.clone();
        let flow = move || view! { <Flow framed=Some(framed.clone()) /> };
        use_dialogs().open(Dialog::new(Text::ReadPhoto, flow));
    };
    review(
        position,
        doubts,
        Photo { straightened: Arc::new(straightened), adjust: Some(Arc::new(adjust)) },
    );
}

//! Reading a picture: waiting, failing, or asking where the grid is.

use super::corners::{CornerPicker, first_guess};
use super::pickers::{PhotoPickers, listen_for_files};
use super::scanning::{decode, scan};
use crate::i18n::Text;
use crate::scan::{Corners, Picture};
use crate::ui::import::editor::{EditorDialog, Photo, use_editor_dialog};
use crate::ui::shell::*;
use crate::ui::widgets::Button;
use crate::work::scanning::Scanned;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::sync::Arc;
use web_sys::File;

/// A picture, and where its grid is thought to be.
#[derive(Clone)]
struct Framed(Arc<Picture>, Corners);

#[derive(Clone, Copy)]
pub struct PhotoDialog {
    /// The file that the dialog is being opened for.
    file: StoredValue<Option<File>, LocalStorage>,
    editor: EditorDialog,
    dialogs: Dialogs,
}

pub fn provide() {
    let file = StoredValue::new_local(None);
    provide_context(PhotoDialog { file, editor: use_editor_dialog(), dialogs: use_dialogs() });
}

pub fn use_photo_dialog() -> PhotoDialog {
    expect_context()
}

impl PhotoDialog {
    pub fn open(self, file: File) {
        self.file.set_value(Some(file));
        self.show(None);
    }

    fn show(self, framed: Option<Framed>) {
        let content = move || view! { <PhotoReading framed=framed.clone() /> };
        self.dialogs.open(Dialog::new(Text::ReadPhoto, content).ignoring_backdrop());
    }

    fn open_editor(self, scanned: Scanned, picture: Arc<Picture>) {
        let Scanned { position, doubts, corners, straightened } = scanned;
        let adjust = move || self.show(Some(Framed(picture.clone(), corners)));
        let photo = Photo { straightened: Arc::new(straightened), adjust: Some(Arc::new(adjust)) };
        self.editor.open_reading(position, doubts, photo);
    }
}

#[component]
fn PhotoReading(framed: Option<Framed>) -> impl IntoView {
    let (dialog, scanner) = (use_photo_dialog(), use_workers().scanner);
    let (feedback, reading) = (Feedback::default(), Task::default());
    let is_adjusting = framed.is_some();
    if is_adjusting {
        feedback.tell(Text::CornersHelp);
    }
    let (to_editor, aside) = if is_adjusting {
        (Text::BackToReading, Text::ReadingReplaces)
    } else {
        (Text::TypeIn, Text::PhotoPrivacy)
    };
    let framed = RwSignal::new(framed);
    let read = move |picture: Arc<Picture>, corners: Option<Corners>| async move {
        match scan(scanner, &picture, corners).await {
            Ok(scanned) => dialog.open_editor(scanned, picture),
            Err(cause) => {
                feedback.tell(cause);
                if cause == Text::NoGrid {
                    framed.set(Some(Framed(picture.clone(), first_guess(&picture))));
                }
            }
        }
    };
    let take = Callback::new(move |file: File| {
        framed.set(None);
        feedback.tell(Text::ReadingPhoto);
        spawn_local(scanner.warm_up());
        reading.start(async move {
            match decode(&file).await {
                Ok(picture) => read(Arc::new(picture), None).await,
                Err(cause) => feedback.tell(cause),
            }
        });
    });
    if let Some(file) = dialog.file.write_value().take() {
        take.run(file);
    }
    listen_for_files(move |file| take.try_run(file).is_some());

    let picker = move |Framed(picture, corners): Framed| {
        let shown = picture.clone();
        let on_done = Callback::new(move |corners| {
            feedback.tell(Text::ReadingPhoto);
            reading.start(read(picture.clone(), Some(corners)));
        });
        view! { <CornerPicker picture=shown corners on_done /> }
    };
    view! {
        <FeedbackLine feedback />
        {move || framed.get().map(picker)}
        <div class="buttons even">
            <PhotoPickers on_pick=move |file| take.run(file) />
            <Button label=t(to_editor) on_press=move || dialog.editor.open() />
        </div>
        <p class="aside">{t(aside)}</p>
    }
}

//! Saving everything to a file, and restoring it.

use super::ios::{PasteButton, is_ios_app};
use super::restore::Restorer;
use crate::i18n::Text;
use crate::platform::clock;
use crate::platform::files::{self, FileError};
use crate::save::backup::{self};
use crate::say;
use crate::ui::shell::*;
use crate::ui::widgets::{Button, FilePicker};
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

#[component]
pub fn Backup() -> impl IntoView {
    let (store, restorer) = (use_store(), Restorer::default());
    let feedback = restorer.feedback;
    let save = move || {
        let name = format!("tretre-{}.json", clock::iso_day(now().day().0));
        match files::save_text(&name, "application/json", &store.with(backup::export)) {
            Ok(()) => feedback.tell(move |language| say!(language, BackupSaved, name)),
            Err(_) => feedback.tell(Text::BackupNotSaved),
        }
    };
    let pick = move |file: File| {
        spawn_local(async move {
            match files::read_text(&file, backup::MAX_BYTES).await {
                Ok(text) => restorer.restore(&text, Text::BackupForeign).await,
                Err(FileError::TooLarge) => feedback.tell(Text::BackupForeign),
                Err(_) => feedback.tell(Text::FileUnreadable),
            }
        });
    };
    view! {
        <p>{t(Text::BackupText)}</p>
        <div class="buttons">
            <Button label=t(Text::BackupSave) class="primary" on_press=save />
            <FilePicker label=t(Text::BackupRestore) on_pick=pick />
            {is_ios_app().then(|| view! { <PasteButton restorer /> })}
        </div>
        <FeedbackLine feedback />
    }
}

//! Saving everything to a file, and restoring it.

use crate::i18n::{self, Text};
use crate::platform::clock;
use crate::platform::files::{self, FileError};
use crate::save::backup::{self, BackupError};
use crate::say;
use crate::ui::shell::*;
use crate::ui::widgets::{Button, FilePicker};
use leptos::prelude::*;
use web_sys::File;

#[component]
pub fn Backup() -> impl IntoView {
    let (store, outcome) = (use_store(), Outcome::default());
    let save = move || {
        let name = format!("tretre-{}.json", clock::iso_day(now().day().0));
        match files::save_text(&name, "application/json", &store.with(backup::export)) {
            Ok(()) => outcome.tell(move |language| say!(language, BackupSaved, name)),
            Err(_) => outcome.tell(Text::BackupNotSaved),
        }
    };
    let pick = move |file: File| {
        spawn(async move {
            match files::read_text(&file, backup::MAX_BYTES).await {
                Ok(text) => restore(&text, outcome).await,
                Err(FileError::TooLarge) => refuse(BackupError::NotABackup, outcome),
                Err(FileError::Unreadable) => outcome.tell(Text::FileUnreadable),
            }
        });
    };
    view! {
        <p>{t(Text::BackupText)}</p>
        <div class="buttons">
            <Button label=t(Text::BackupSave) class="primary" on_press=save />
            <FilePicker label=t(Text::BackupRestore) on_pick=pick />
        </div>
        <OutcomeLine outcome />
    }
}

async fn restore(text: &str, outcome: Outcome) {
    let store = use_store();
    let restored = match store.with(|vault| backup::restore(vault, text)) {
        Ok(restored) => restored,
        Err(error) => return refuse(error, outcome),
    };
    store.note_restore();
    let language = use_preferences().now().language.filter(|&it| it != use_locale().now());
    if let Some(language) = language.filter(|_| restored.has_new_settings()) {
        // Without its words the language still applies from the next visit.
        _ = use_place().switch_to(language).await;
        clock::next_task().await;
    }
    outcome.tell(move |language| i18n::backup::restored(language, &restored));
}

fn refuse(error: BackupError, outcome: Outcome) {
    outcome.tell(move |language| i18n::backup::error(language, &error));
}

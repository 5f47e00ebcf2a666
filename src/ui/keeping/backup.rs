//! Saving everything to a file, and restoring it.

use super::ios::{PasteButton, is_ios_app};
use super::restore::{refuse, restore};
use crate::i18n::Text;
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
                Ok(text) => {
                    restore(&text, outcome).await.unwrap_or_else(|error| refuse(error, outcome))
                }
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
            {is_ios_app().then(|| view! { <PasteButton outcome /> })}
        </div>
        <OutcomeLine outcome />
    }
}

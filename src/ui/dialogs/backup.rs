//! Saving everything to a file, and restoring it.

use super::Outcome;
use crate::i18n::Text;
use crate::platform::clock;
use crate::platform::files::{self, FileError};
use crate::save::backup::{self, BackupError};
use crate::say;
use crate::ui::app::{App, use_app};
use crate::ui::widgets::{Button, FilePicker, text};
use leptos::prelude::*;

#[component]
pub fn Backup() -> impl IntoView {
    let app = use_app();
    let outcome = Outcome::default();
    let save = move || {
        app.sudoku.store_time(app);
        let name = format!("tretre-{}.json", clock::iso_date());
        files::save_text(&name, &app.with_vault(backup::export));
        outcome.tell(say!(app.language_now(), BackupSaved, name), app);
    };
    let pick = move |file| {
        files::read_text(
            &file,
            backup::MAX_BYTES,
            Box::new(move |text| outcome.tell(restore(text, app), app)),
        )
    };
    view! {
        <p>{text(Text::BackupText)}</p>
        <div class="buttons">
            <Button label=Text::BackupSave class="primary" on_press=save />
            <FilePicker label=Text::BackupRestore on_pick=Box::new(pick) />
        </div>
        {outcome.view()}
    }
}

/// Restores a file, and says how that went.
fn restore(text: Result<String, FileError>, app: App) -> String {
    let language = app.language_now();
    let message = match text.map(|text| app.with_vault(|vault| backup::restore(vault, &text))) {
        Ok(Ok(())) => {
            app.sudoku.reload(app);
            app.catch_up();
            Text::BackupRestored
        }
        Ok(Err(BackupError::Damaged(record))) => return say!(language, BackupDamaged, record),
        Ok(Err(BackupError::Newer)) => Text::BackupNewer,
        Ok(Err(BackupError::NotABackup)) | Err(FileError::TooLarge) => Text::BackupForeign,
        Err(FileError::Unreadable) => Text::FileUnreadable,
    };
    message.say(language).to_owned()
}

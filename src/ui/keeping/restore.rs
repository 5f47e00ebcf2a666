//! Taking in a backup, from a file or the clipboard, and saying how it went.

use crate::i18n;
use crate::platform::clock;
use crate::save::backup::{self, BackupError};
use crate::ui::shell::{Outcome, use_locale, use_place, use_preferences, use_store};

pub async fn restore(text: &str, outcome: Outcome) -> Result<(), BackupError> {
    let store = use_store();
    let restored = store.with(|storage| backup::restore(storage, text))?;
    store.note_restore();
    let language = use_preferences().now().language.filter(|&it| it != use_locale().now());
    if let Some(language) = language.filter(|_| restored.has_new_settings()) {
        // Without its words the language still applies from the next visit.
        _ = use_place().switch_to(language).await;
        clock::next_task().await;
    }
    outcome.tell(move |language| i18n::backup::restored(language, &restored));
    Ok(())
}

pub fn refuse(error: BackupError, outcome: Outcome) {
    outcome.tell(move |language| i18n::backup::error(language, &error));
}

//! Taking in a backup, from a file or the clipboard, and saying how it went.

use crate::i18n::{self, Text};
use crate::platform::clock;
use crate::save::backup::BackupError;
use crate::ui::shell::*;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Restorer {
    pub feedback: Feedback,
    store: Store,
    settings: SettingsStore,
    navigation: Navigation,
    locale: Locale,
}

impl Default for Restorer {
    fn default() -> Self {
        let (store, settings, navigation) = (use_store(), use_settings(), use_navigation());
        Self { feedback: Feedback::default(), store, settings, navigation, locale: use_locale() }
    }
}

impl Restorer {
    /// `if_foreign` is what to say if the text is no backup.
    pub async fn restore(self, text: &str, if_foreign: Text) {
        let restored = match self.store.restore(text) {
            Ok(restored) => restored,
            Err(BackupError::NotABackup) => return self.feedback.tell(if_foreign),
            Err(error) => return self.feedback.tell(move |it| i18n::backup::error(it, &error)),
        };
        let language =
            self.settings.get_untracked().language.filter(|_| restored.has_new_settings());
        if let Some(language) = language.filter(|&it| it != self.locale.get_untracked()) {
            // After the address has followed the restored game, and before the news is spoken.
            clock::next_task().await;
            self.navigation.switch_to(language);
            clock::next_task().await;
        }
        self.feedback.tell(move |language| i18n::backup::restored(language, &restored));
    }
}

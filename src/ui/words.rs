//! Fetching each language's words.

use crate::i18n::{Language, tables};
use crate::platform::{dom, files};

/// Makes sure that a language is installed, and then says whether it is.
pub fn load(language: Language, then: Box<dyn FnOnce(bool)>) {
    if tables::is_installed(language) {
        return then(true);
    }
    // The page preloads its own language's file, and the others differ only in their folder.
    let own = dom::find("#words").and_then(|link| link.get_attribute("href")).unwrap_or_default();
    let path = [language.code(), own.get(2..).unwrap_or_default()].concat();
    let arrive = move |file: Option<String>| {
        file.into_iter().for_each(|file| tables::install(language, file));
        then(tables::is_installed(language));
    };
    files::fetch_text(&path, Box::new(arrive));
}

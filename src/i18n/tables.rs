//! The templates of each language. Natively they are compiled in. The browser is sent them as a
//! file per language, so that a first visit waits for only one.

use super::Language;
use std::sync::OnceLock;

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

const SEPARATOR: char = '\u{2}';

static TEMPLATES: [OnceLock<Vec<&str>>; 3] = [const { OnceLock::new() }; 3];

#[cfg(not(target_arch = "wasm32"))]
pub(super) fn template(language: Language, id: usize) -> &'static str {
    TEMPLATES[language as usize]
        .get_or_init(|| TABLES[language as usize].split(SEPARATOR).collect())[id]
}

/// The content of a language's file: the messages that the app needs, and an end mark.
#[cfg(not(target_arch = "wasm32"))]
pub fn file(language: Language) -> String {
    (0..IN_THE_APP).map(|id| format!("{}{SEPARATOR}", template(language, id))).collect()
}

/// The app shows a language only once it is installed.
#[cfg(target_arch = "wasm32")]
pub(super) fn template(language: Language, id: usize) -> &'static str {
    TEMPLATES[language as usize].get().map_or("", |templates| templates[id])
}

/// A file of words that is cut short, or is some other file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongWords;

impl std::fmt::Display for WrongWords {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("the file of words is not this release's")
    }
}

impl std::error::Error for WrongWords {}

/// Takes a language's file into use.
pub fn install(language: Language, file: String) -> Result<(), WrongWords> {
    if file.matches(SEPARATOR).count() != IN_THE_APP {
        return Err(WrongWords);
    }
    TEMPLATES[language as usize].get_or_init(|| file.leak().split(SEPARATOR).collect());
    Ok(())
}

pub fn is_installed(language: Language) -> bool {
    cfg!(not(target_arch = "wasm32")) || TEMPLATES[language as usize].get().is_some()
}

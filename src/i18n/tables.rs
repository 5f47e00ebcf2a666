//! The templates of each language. Natively they are compiled in. The browser is sent them as two
//! files per language, so that a first visit waits for only what it needs.

use crate::session::settings::Language;
use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

const SEPARATOR: char = '\u{2}';

/// One of a language's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Volume {
    /// For the frame and the sudoku page.
    First,
    /// For the code that is fetched later.
    Later,
}

impl Volume {
    pub const ALL: [Self; 2] = [Self::First, Self::Later];

    /// What the build calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::First => "words",
            Self::Later => "more-words",
        }
    }

    fn ids(self) -> Range<usize> {
        match self {
            Self::First => 0..FIRST,
            Self::Later => FIRST..FIRST + LATER,
        }
    }
}

static INSTALLED: [[OnceLock<Vec<&str>>; 2]; 3] = [const { [const { OnceLock::new() }; 2] }; 3];

#[cfg(not(target_arch = "wasm32"))]
pub(super) fn template(language: Language, id: usize) -> &'static str {
    static TEMPLATES: [OnceLock<Vec<&str>>; 3] = [const { OnceLock::new() }; 3];
    TEMPLATES[language as usize]
        .get_or_init(|| TABLES[language as usize].split(SEPARATOR).collect())[id]
}

/// The app shows a message only once its volume is installed.
#[cfg(target_arch = "wasm32")]
pub(super) fn template(language: Language, id: usize) -> &'static str {
    let volume = if id < FIRST { Volume::First } else { Volume::Later };
    let templates = INSTALLED[language as usize][volume as usize].get();
    templates.map_or("", |templates| templates[id - volume.ids().start])
}

/// The content of a file: each message, with an end mark.
#[cfg(not(target_arch = "wasm32"))]
pub fn file(language: Language, volume: Volume) -> String {
    volume.ids().map(|id| format!("{}{SEPARATOR}", template(language, id))).collect()
}

/// A file of words that is cut short, or is some other file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongWords;

impl fmt::Display for WrongWords {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the file of words is not this release's")
    }
}

impl std::error::Error for WrongWords {}

/// Takes a file into use.
pub fn install(language: Language, volume: Volume, file: String) -> Result<(), WrongWords> {
    if file.matches(SEPARATOR).count() != volume.ids().len() {
        return Err(WrongWords);
    }
    INSTALLED[language as usize][volume as usize]
        .get_or_init(|| file.leak().split(SEPARATOR).collect());
    Ok(())
}

pub fn is_installed(language: Language, volume: Volume) -> bool {
    cfg!(not(target_arch = "wasm32"))
        || INSTALLED[language as usize][volume as usize].get().is_some()
}

//! A text that stays in JavaScript, since it may be megabytes long.

use super::files::{self, FileError};
use js_sys::JsString;
use wasm_bindgen::JsValue;
use web_sys::File;

#[derive(Clone)]
pub enum TextSource {
    File(File),
    /// Making a file of it would stall the page, so that is left to the worker.
    String(JsString),
}

impl TextSource {
    /// It has at least this many bytes.
    pub fn least_size(&self) -> usize {
        match self {
            Self::File(file) => file.size() as usize,
            Self::String(text) => text.length() as usize,
        }
    }

    pub async fn read(&self, max_size: usize) -> Result<String, FileError> {
        match self {
            Self::File(file) => files::read_text(file, max_size).await,
            Self::String(_) if self.least_size() > max_size => Err(FileError::TooLarge),
            Self::String(text) => Ok(text.into()),
        }
    }
}

impl From<&str> for TextSource {
    fn from(text: &str) -> Self {
        Self::String(text.into())
    }
}

impl From<TextSource> for JsValue {
    fn from(source: TextSource) -> Self {
        match source {
            TextSource::File(file) => file.into(),
            TextSource::String(text) => text.into(),
        }
    }
}

//! Reading and saving files, and fetching the site's own.

use super::clock::{sleep, within};
use js_sys::{Array, Promise};
use leptos::prelude::{document, window};
use std::fmt;
use std::time::Duration;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, FileReader, HtmlAnchorElement, Response, Url};

/// A network that has said nothing for this long counts as none.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    /// The site answers that it has no such file.
    Missing,
    Unreadable,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLarge => "the file is too large",
            Self::Missing => "the file is not on the site",
            Self::Unreadable => "the file cannot be read",
        })
    }
}

impl std::error::Error for FileError {}

impl From<JsValue> for FileError {
    fn from(_: JsValue) -> Self {
        Self::Unreadable
    }
}

/// Reads a file as text, going by its byte order mark and otherwise as UTF-8.
pub async fn read_text(file: &Blob, max_bytes: usize) -> Result<String, FileError> {
    if file.size() > max_bytes as f64 {
        return Err(FileError::TooLarge);
    }
    let reader = FileReader::new()?;
    reader.read_as_text(file)?;
    JsFuture::from(Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)))).await?;
    reader.result()?.as_string().ok_or(FileError::Unreadable)
}

/// Hands a file to the browser as a download. Without a media type, Safari would rename it.
pub fn save_text(name: &str, media_type: &str, text: &str) -> Result<(), FileError> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    spawn_local(async move {
        // Safari asks the player before it reads the file.
        sleep(Duration::from_secs(60)).await;
        _ = Url::revoke_object_url(&address);
    });
    Ok(())
}

pub async fn fetch_text(path: &str) -> Result<String, FileError> {
    let download = async {
        let response: Response =
            JsFuture::from(window().fetch_with_str(path)).await?.unchecked_into();
        if response.status() == 404 {
            return Err(FileError::Missing);
        }
        let text = JsFuture::from(response.text()?).await?.as_string();
        text.filter(|_| response.ok()).ok_or(FileError::Unreadable)
    };
    within(PATIENCE, download).await.unwrap_or(Err(FileError::Unreadable))
}

//! Reading and saving files, and fetching the site's own.

use super::dom::{follow_link, listen};
use super::tasks::{after, when_settled};
use leptos::prelude::window;
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::{Blob, File, FileReader, Response, Url};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

/// Reads a file as text, going by its byte order mark and otherwise as UTF-8.
pub fn read_text(
    file: &File,
    max_bytes: usize,
    mut then: Box<dyn FnMut(Result<String, FileError>)>,
) {
    if file.size() > max_bytes as f64 {
        return then(Err(FileError::TooLarge));
    }
    let Some(reader) = FileReader::new().ok().filter(|reader| reader.read_as_text(file).is_ok())
    else {
        return then(Err(FileError::Unreadable));
    };
    listen(
        &reader,
        "loadend",
        Box::new(move |event| {
            let result = event
                .target()
                .and_then(|reader| reader.unchecked_into::<FileReader>().result().ok());
            then(result.and_then(|text| text.as_string()).ok_or(FileError::Unreadable));
        }),
    );
}

pub fn save_text(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()));
    if let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        follow_link(&address, Some(name));
        // Safari asks the player before it reads the file.
        after(Duration::from_secs(60), move || _ = Url::revoke_object_url(&address));
    }
}

/// `None` if the file cannot be had.
pub fn fetch_text(path: &str, then: Box<dyn FnOnce(Option<String>)>) {
    when_settled(
        window().fetch_with_str(path),
        Box::new(|response| {
            let response =
                response.ok().map(JsCast::unchecked_into::<Response>).filter(Response::ok);
            match response.and_then(|response| response.text().ok()) {
                Some(text) => when_settled(
                    text,
                    Box::new(|text| then(text.ok().and_then(|text| text.as_string()))),
                ),
                None => then(None),
            }
        }),
    );
}

//! What is pasted or dropped.

use super::text_source::TextSource;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File};

#[wasm_bindgen]
extern "C" {
    /// A `DataTransfer`, whose text stays in JavaScript. It may be megabytes long.
    type Unread;

    #[wasm_bindgen(method, js_name = getData)]
    fn text(this: &Unread, format: &str) -> js_sys::JsString;
}

/// What a paste or a drop carries.
pub struct Transfer(DataTransfer);

impl Transfer {
    pub fn of(event: &Event) -> Option<Self> {
        let pasted = event.dyn_ref::<ClipboardEvent>().and_then(ClipboardEvent::clipboard_data);
        pasted.or_else(|| event.dyn_ref::<DragEvent>()?.data_transfer()).map(Self)
    }

    pub fn file(&self) -> Option<File> {
        self.0.files()?.get(0)
    }

    pub fn has_table(&self) -> bool {
        self.plain_text().includes("\t", 0)
    }

    fn plain_text(&self) -> js_sys::JsString {
        self.0.unchecked_ref::<Unread>().text("text/plain")
    }

    /// `None` if there is no text.
    pub fn text(&self) -> Option<TextSource> {
        Some(TextSource::String(self.plain_text())).filter(|text| text.least_size() > 0)
    }
}

pub fn is_picture(file: &File) -> bool {
    file.type_().starts_with("image/")
}

//! Offering to read a picture, without yet fetching the code that does.

use super::flow::PhotoDialog;
use super::pickers::{Pickers, listen_for_files};
use super::scanning::use_waiting_file;
use crate::i18n::Text;
use crate::ui::shell::{Dialog, later, use_dialogs};
use leptos::prelude::*;
use web_sys::File;

pub fn read_photo(file: File) {
    use_waiting_file().set(file);
    use_dialogs().open(Dialog::new(Text::ReadPhoto, later!(exchange, PhotoDialog)));
}

#[component]
pub fn PhotoPickers() -> impl IntoView {
    view! { <Pickers on_pick=read_photo /> }
}

/// Reads a picture that is pasted or dropped while `is_wanted`.
pub fn listen_for_pictures(is_wanted: impl Fn() -> bool + Copy + 'static) {
    listen_for_files(move |file| is_wanted().then(|| read_photo(file)).is_some());
}

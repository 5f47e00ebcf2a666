//! The controls that give a picture.

use crate::i18n::Text;
use crate::platform::transfer::Transfer;
use crate::platform::{IN_BROWSER, pictures};
use crate::ui::import::transfers::listen_for_transfers;
use crate::ui::shell::t;
use crate::ui::widgets::FilePicker;
use leptos::prelude::*;
use web_sys::File;

#[component]
pub fn PhotoPickers(on_pick: impl Fn(File) + Copy + Send + 'static) -> impl IntoView {
    let camera = move || view! { <FilePicker label=t(Text::TakePhoto) accept="image/*" capture="environment" on_pick /> };
    view! {
        {(!IN_BROWSER || pictures::has_camera_input()).then(camera)}
        <FilePicker label=t(Text::ChoosePicture) accept="image/*" on_pick />
    }
}

/// Offers `take` each file that is pasted or dropped, for as long as the calling component lasts.
pub fn listen_for_files(take: impl Fn(File) -> bool + Copy + 'static) {
    listen_for_transfers(move |event| {
        if Transfer::of(event).and_then(|transfer| transfer.file()).is_some_and(take) {
            event.prevent_default();
        }
    });
}

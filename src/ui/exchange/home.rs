//! The home page's offer to bring in a puzzle.

use super::import::import_dialog;
use super::photo::{PhotoPickers, listen_for_pictures};
use crate::i18n::Text;
use crate::ui::shell::{t, use_dialogs};
use crate::ui::widgets::{Button, Icon};
use leptos::prelude::*;

const CAMERA: &str = "M3 7h4l2-3h6l2 3h4v13H3zM8 13a4 4 0 108 0 4 4 0 10-8 0";

#[component]
pub fn StuckCard() -> impl IntoView {
    let dialogs = use_dialogs();
    listen_for_pictures(move || !dialogs.is_open_now());
    let import = move || dialogs.open(import_dialog());
    view! {
        <section class="card stuck" aria-labelledby="stuck">
            <Icon outline=CAMERA />
            <h2 id="stuck">{t(Text::StuckTitle)}</h2>
            <p>{t(Text::StuckText)}</p>
            <div class="buttons needs-app">
                <PhotoPickers />
                <Button label=t(Text::OtherWays) on_press=import />
            </div>
        </section>
    }
}

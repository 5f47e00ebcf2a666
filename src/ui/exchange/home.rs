//! The home page's offer to bring in a puzzle.

use super::editor::open_editor;
use super::import::import_dialog;
use super::photo::{PhotoPickers, listen_for_pictures};
use crate::i18n::Text;
use crate::session::editor::Editor;
use crate::ui::shell::{t, use_dialogs, use_store};
use crate::ui::widgets::{Button, Icon};
use leptos::prelude::*;

const CAMERA: &str = "M3 7h4l2-3h6l2 3h4v13H3zM8 13a4 4 0 108 0 4 4 0 10-8 0";

#[component]
pub fn StuckCard() -> impl IntoView {
    let dialogs = use_dialogs();
    listen_for_pictures(move || !dialogs.is_open_now());
    let import = move || dialogs.open(import_dialog());
    let store = use_store();
    let has_draft = move || {
        // The editor, which is a dialog, may have changed it.
        dialogs.interrupts_play();
        !store.get::<Editor>().draft().position.grid().filled().is_empty()
    };
    view! {
        <section class="card stuck" aria-labelledby="stuck">
            <Icon outline=CAMERA />
            <h2 id="stuck">{t(Text::StuckTitle)}</h2>
            <p>{t(Text::StuckText)}</p>
            <div class="buttons needs-app">
                <PhotoPickers />
                <Button label=t(Text::OtherWays) on_press=import />
                <Show when=has_draft>
                    <Button label=t(Text::ContinueDraft) class="primary" on_press=open_editor />
                </Show>
            </div>
        </section>
    }
}

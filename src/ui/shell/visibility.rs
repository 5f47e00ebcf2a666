//! Whether the page can be seen.

use crate::platform::{IN_BROWSER, events};
use leptos::prelude::*;

#[derive(Clone, Copy)]
struct Visibility(ReadSignal<bool>);

pub(super) fn provide() {
    let (is_visible, set_visible) = signal(IN_BROWSER && !document().hidden());
    if IN_BROWSER {
        events::listen(&document(), "visibilitychange", move |_| {
            set_visible.set(!document().hidden())
        });
    }
    provide_context(Visibility(is_visible));
}

/// False in a hidden tab.
pub fn use_visibility() -> ReadSignal<bool> {
    expect_context::<Visibility>().0
}

//! Whether the page can be seen.

use super::lasting::lasting;
use crate::platform::{IN_BROWSER, events};
use leptos::prelude::*;

#[derive(Clone, Copy)]
struct Visibility(ReadSignal<bool>);

/// False in a hidden tab.
pub fn use_visibility() -> ReadSignal<bool> {
    let Visibility(is_visible) = lasting(|| {
        let (is_visible, set_visible) = signal(IN_BROWSER && !document().hidden());
        if IN_BROWSER {
            events::listen(&document(), "visibilitychange", move |_| {
                set_visible.set(!document().hidden())
            });
        }
        Visibility(is_visible)
    });
    is_visible
}

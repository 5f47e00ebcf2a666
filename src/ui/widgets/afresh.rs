//! Replacing one view with another.

use leptos::prelude::*;

/// When a reactive child changes, Leptos patches the old elements into the new ones, along with
/// their focus, typed text and scroll position. What is wrapped in this is built anew instead.
pub fn afresh(content: impl Into<ViewFn>) -> impl IntoView {
    let content = content.into();
    move || untrack(|| content.run())
}

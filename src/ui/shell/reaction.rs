//! Doing something when a signal changes.

use leptos::prelude::*;

/// Calls `react` each time that something which `watch` reads has changed, but not at first.
pub fn on_change(watch: impl Fn() + 'static, react: impl Fn() + 'static) {
    follow(Box::new(watch), Box::new(react));
}

fn follow(watch: Box<dyn Fn()>, react: Box<dyn Fn()>) {
    Effect::new(move |earlier: Option<()>| {
        watch();
        if earlier.is_some() {
            untrack(&react);
        }
    });
}

//! The player's progress in the course.

use crate::save::course;
use crate::session::course::Progress;
use crate::ui::shell::{use_navigation, use_store};
use leptos::prelude::*;

pub fn provide() {
    let (store, navigation) = (use_store(), use_navigation());
    provide_context(Memo::new(move |_| {
        store.track();
        // A game counts its hints without telling anyone, so a new page looks again.
        navigation.page();
        store.with(course::load)
    }));
}

pub fn use_progress() -> Memo<Progress> {
    expect_context()
}

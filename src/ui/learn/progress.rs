//! The player's progress, from the store.

use crate::save::games;
use crate::session::course::{Practised, Progress};
use crate::ui::shell::use_store;
use leptos::prelude::*;

pub fn use_progress() -> Memo<Progress> {
    let store = use_store();
    Memo::new(move |_| Progress::new(&store.get::<Practised>(), &store.with(games::hints_taken)))
}

//! The Leptos components. They show what the sessions hold and send them actions; no rule is here.

mod announcer;
mod app;
mod article;
mod by_ear;
mod dialogs;
mod frame;
mod home;
mod keyboard;
mod learn;
mod navigation;
mod notices;
mod sudoku;
mod tictactoe;
mod widgets;
mod words;

use crate::engine::random::Random;
use crate::engine::sudoku::{Level, Puzzle, generate};
use crate::platform::{self, dom};
use frame::Frame;
use leptos::prelude::*;
use leptos_router::components::Router;

/// Replaces the pre-rendered page with the running app, as soon as its words are here.
pub fn start() {
    // Made while the words are on their way, which keeps it out of the long task that mounts.
    let spare = generate(Level::Easy, &mut Random::from_seed(platform::entropy().wrapping_add(1)));
    // The page's own message shows for the class `failed`, as when the loader fails.
    let go_on = move |has_words| {
        if has_words { mount(spare) } else { dom::set_root_attribute("class", "failed") }
    };
    words::load(navigation::first_language(), Box::new(go_on));
}

fn mount(spare: Option<Puzzle>) {
    let Some(root) = dom::find("#app") else { return };
    let first_page = root.inner_html();
    let container = root.clone();
    leptos::mount::mount_to(root, move || {
        container.set_inner_html("");
        leptos_meta::provide_meta_context();
        view! {
            <Router base=navigation::base_path()>
                <Frame first_page spare />
            </Router>
        }
    })
    .forget();
}

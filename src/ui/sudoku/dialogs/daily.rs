//! Today's puzzles.

use crate::engine::sudoku::Level;
use crate::i18n::names;
use crate::say;
use crate::session::sudoku::Solves;
use crate::ui::shell::{day_and_month, use_store, use_today, words};
use crate::ui::sudoku::opener::use_opener;
use crate::ui::widgets::Button;
use leptos::prelude::*;

#[component]
pub fn Daily() -> impl IntoView {
    let (store, opener, today) = (use_store(), use_opener(), use_today());
    let solves = Memo::new(move |_| store.get::<Solves>());
    let choice = move |level: Level| {
        let label = words(move |language| {
            let is_solved = solves.read().has_daily(today.get(), Some(level));
            let level = names::level(level).say(language);
            if is_solved { say!(language, DailySolved, level) } else { level.to_owned() }
        });
        view! { <Button label on_press=move || opener.open_daily(today.get_untracked(), level) /> }
    };
    view! {
        <p>{words(move |language| say!(language, DailyText, date = day_and_month(language, today.get())))}</p>
        <div class="menu">{Level::GENERATED.into_iter().map(choice).collect_view()}</div>
        <p>{words(move |language| say!(language, Streak, count = solves.read().streak(today.get(), None)))}</p>
    }
}

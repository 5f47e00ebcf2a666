//! The form that makes a new pack.

use crate::engine::sudoku::Level;
use crate::i18n::{Text, names};
use crate::say;
use crate::session::pack::{MOST_PUZZLES, Pack, Solved};
use crate::ui::shell::*;
use crate::ui::widgets::{Button, Radios};
use crate::work::sudoku::Generate;
use leptos::prelude::*;

#[component]
pub fn PackForm(outcome: Outcome, on_made: Callback<Pack>) -> impl IntoView {
    let level = RwSignal::new(use_preferences().now().level);
    let (count, is_making, making) =
        (RwSignal::new("12".to_owned()), RwSignal::new(false), Task::default());
    let make = move || {
        if is_making.get_untracked() {
            return;
        }
        let wanted =
            count.read_untracked().parse().ok().filter(|count| (1..=MOST_PUZZLES).contains(count));
        let Some(total) = wanted else { return outcome.tell(Text::PackCountInvalid) };
        is_making.set(true);
        making.start(async move {
            let pack = generate(level.get_untracked(), total, outcome).await;
            is_making.set(false);
            pack.map_or_else(|| outcome.tell(Text::WorkFailed), |pack| on_made.run(pack));
        });
    };
    let cancel = move || {
        if is_making.get_untracked() {
            making.cancel();
            is_making.set(false);
            outcome.tell(Text::PackCancelled);
        }
    };
    view! {
        <Radios
            name="pack-level"
            legend=t(Text::Difficulty)
            choices=Level::ALL.map(|level| (level, t(names::level(level))))
            chosen=move || level.get()
            on_choose=move |chosen| level.set(chosen)
        />
        <div class="field">
            <label for="pack-count">{t(Text::PackCount)}</label>
            <input id="pack-count" type="number" min="1" max=MOST_PUZZLES.to_string() bind:value=count />
        </div>
        // Two buttons that stay where they are, so that a double click cannot land on Cancel.
        <div class="buttons even">
            <Button label=t(Text::MakePack) unavailable=is_making on_press=make />
            <Button label=t(Text::Cancel) unavailable=Signal::derive(move || !is_making.get()) on_press=cancel />
        </div>
    }
}

async fn generate(level: Level, total: usize, outcome: Outcome) -> Option<Pack> {
    let progress = |done: usize| move |language| say!(language, PackProgress, done, total);
    outcome.tell(progress(0));
    let mut puzzles = Vec::new();
    while puzzles.len() < total {
        let puzzle = use_worker().ask(Generate { level, seed: use_seeds().seed() }).await.ok()??;
        puzzles.push(Solved { givens: *puzzle.givens(), solution: *puzzle.solution() });
        outcome.show(progress(puzzles.len()));
    }
    Some(Pack { level, puzzles })
}

//! A puzzle's hardest technique. It gives something away, so the player has to ask.

use crate::engine::sudoku::explain::Options;
use crate::engine::sudoku::{Grid, Puzzle};
use crate::i18n::{Text, names};
use crate::say;
use crate::ui::shell::{Outcome, Task, on_change, t, use_worker};
use crate::ui::widgets::Button;
use crate::work::sudoku::Assess;
use leptos::prelude::*;

/// Tells `outcome`, unless the givens have changed by then.
#[component]
pub fn AskHardest(givens: Memo<Grid>, outcome: Outcome) -> impl IntoView {
    let asking = Task::default();
    on_change(move || _ = givens.get(), move || asking.cancel());
    let ask = move || {
        let Ok(puzzle) = Puzzle::new(givens.get_untracked()) else { return };
        asking.start(async move {
            match use_worker().ask(Assess(puzzle, Options::default())).await.map(|it| it.hardest) {
                Ok(Some(method)) => outcome.tell(move |language| {
                    say!(language, HardestIs, technique = names::method(language, method))
                }),
                _ => outcome.tell(Text::WorkFailed),
            }
        });
    };
    view! { <Button label=t(Text::AskHardest) class="link" on_press=ask /> }
}

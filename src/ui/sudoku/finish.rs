//! The way on from a finished puzzle, and what it had to teach.

use super::opener::use_opener;
use super::state::use_sudoku;
use crate::engine::sudoku::explain::Method;
use crate::engine::sudoku::{CellSet, Level, Technique};
use crate::i18n::{Text, names};
use crate::route::Page;
use crate::say;
use crate::session::sudoku::{Action, Fingerprint, Game, HintTaken, Solves};
use crate::ui::shell::{Link, Part, Task, later, t, use_store, use_worker, words};
use crate::ui::widgets::Button;
use crate::work::sudoku::ListTechniques;
use leptos::prelude::*;

pub const FINISH: Part = later!(extras, Finish);

#[component]
fn Finish() -> impl IntoView {
    let (sudoku, opener) = (use_sudoku(), use_opener());
    let game = sudoku.game_now(Game::clone)?;
    let (puzzle, level) = (*game.puzzle(), game.level().min(Level::Expert));
    let is_record = !game.round().is_replay()
        && use_store()
            .with(|vault| vault.get::<Solves>())
            .is_record(Fingerprint::of(puzzle.givens()));
    let (needed, hints) = (RwSignal::new(Vec::new()), StoredValue::new(game.hints));
    Task::default().start(async move {
        needed.set(use_worker().ask(ListTechniques(puzzle)).await.unwrap_or_default());
    });
    let hardest_first = move || {
        let was_hinted =
            |technique| hints.read_value().iter().any(|hint| hint.technique == technique);
        let all = Technique::ALL.into_iter().rev();
        all.filter(|technique| needed.read().contains(technique) || was_hinted(*technique))
            .collect::<Vec<_>>()
    };
    Some(view! {
        {is_record.then(|| view! { <p>{t(Text::NewRecord)}</p> })}
        <Button label=t(Text::NextPuzzle) class="primary" on_press=move || opener.open_new(level) />
        <Button label=t(Text::Replay) class="link" on_press=move || sudoku.act(Action::Replay) />
        <h2>{t(Text::TechniquesNeeded)}</h2>
        <ul>
            <For each=hardest_first key=|technique| *technique let(technique)>
                <Needed technique hints=hints.get_value() />
            </For>
        </ul>
    })
}

#[component]
fn Needed(technique: Technique, hints: Vec<HintTaken>) -> impl IntoView {
    let cells: CellSet =
        hints.iter().filter(|hint| hint.technique == technique).map(|hint| hint.cell).collect();
    let label = words(move |language| {
        say!(language, PractiseTechnique, technique = names::technique(language, technique))
    });
    let taken = words(move |language| {
        say!(language, HintsTaken, count = cells.len(), cells = names::cells(language, cells))
    });
    view! { <li><Link to=Page::Lesson(Method::from(technique).into()) part="#practice" label /> " " {(!cells.is_empty()).then_some(taken)}</li> }
}

//! The way on from a finished puzzle, and what it had to teach.

use super::opener::use_opener;
use super::state::use_sudoku;
use crate::engine::sudoku::CellSet;
use crate::engine::sudoku::explain::{Method, Options};
use crate::i18n::{Text, names};
use crate::route::Page;
use crate::say;
use crate::session::sudoku::{Action, Fingerprint, Game, HintTaken, Solves};
use crate::ui::shell::{Link, Part, Task, later, t, use_store, use_worker, words};
use crate::ui::widgets::Button;
use crate::work::sudoku::Assess;
use leptos::prelude::*;

pub const FINISH: Part = later!(extras, Finish);

#[component]
fn Finish() -> impl IntoView {
    let (sudoku, opener) = (use_sudoku(), use_opener());
    let game = sudoku.game_now(Game::clone)?;
    let (puzzle, level) = (*game.puzzle(), game.level());
    let is_record = !game.round().is_replay()
        && use_store()
            .with(|vault| vault.get::<Solves>())
            .is_record(Fingerprint::of(puzzle.givens()));
    let (needed, hints) = (RwSignal::new(Vec::new()), StoredValue::new(game.hints));
    Task::default().start(async move {
        let assessment = use_worker().ask(Assess(puzzle, Options::default())).await;
        needed.set(assessment.map(|it| it.methods).unwrap_or_default());
    });
    let hardest_first = move || {
        let was_hinted =
            |method: Method| hints.read_value().iter().any(|hint| hint.method == method);
        let all = Method::ALL.into_iter().rev();
        all.filter(|method| needed.read().contains(method) || was_hinted(*method))
            .collect::<Vec<_>>()
    };
    Some(view! {
        {is_record.then(|| view! { <p>{t(Text::NewRecord)}</p> })}
        <Button label=t(Text::NextPuzzle) class="primary" on_press=move || opener.open_new(level) />
        <Button label=t(Text::Replay) class="link" on_press=move || sudoku.act(Action::Replay) />
        <h2>{t(Text::TechniquesNeeded)}</h2>
        <ul>
            <For each=hardest_first key=|method| *method let(method)>
                <Needed method hints=hints.get_value() />
            </For>
        </ul>
    })
}

#[component]
fn Needed(method: Method, hints: Vec<HintTaken>) -> impl IntoView {
    let cells: CellSet =
        hints.iter().filter(|hint| hint.method == method).map(|hint| hint.cell).collect();
    let label = words(move |language| {
        say!(language, PractiseTechnique, technique = names::method(language, method))
    });
    let taken = words(move |language| {
        say!(language, HintsTaken, count = cells.len(), cells = names::cells(language, cells))
    });
    view! { <li><Link to=Page::Lesson(method.into()) part="#practice" label /> " " {(!cells.is_empty()).then_some(taken)}</li> }
}

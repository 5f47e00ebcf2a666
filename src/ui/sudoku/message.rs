//! The reserved space under the keypad: hints, results and the finish.

use super::controls::acting;
use crate::engine::sudoku::reader::Found;
use crate::engine::sudoku::{CellSet, Grid, Level, Technique, techniques_needed};
use crate::i18n::{Language, Text, exchange, hints, names, sentences, sudoku};
use crate::route::Page;
use crate::say;
use crate::session::settings::Switch;
use crate::session::sudoku::{Action, Desk, Game, Hint, Report, Solve, Solves};
use crate::ui::app::{App, use_app};
use crate::ui::navigation::Link;
use crate::ui::widgets::{Button, redrawn, text};
use leptos::prelude::*;

/// The latest news, kept as a value so that it can be said again in another language.
#[derive(Clone)]
pub enum Status {
    Quiet,
    Making,
    Report(Box<Report>),
    /// The address has a puzzle that cannot be played, or none that can be made out.
    BadLink(Box<Option<Found>>),
}

pub fn bad_link(language: Language, found: Option<&Found>) -> String {
    let fault = found.and_then(|found| found.fault).map(|fault| exchange::fault(language, fault));
    sentences(&[
        Text::BadLink.say(language),
        fault.as_deref().unwrap_or(Text::NothingFound.say(language)),
    ])
}

/// What goes under the words. It is redrawn only when it changes, so that it keeps the focus.
#[derive(Clone, PartialEq)]
enum Offer {
    Nothing,
    Lesson(Technique),
    Rewind,
    Resume,
    Dismiss,
    Editor(Box<Grid>),
    Finish,
}

#[component]
pub fn Message() -> impl IntoView {
    let app = use_app();
    let state = &app.sudoku;
    let offer = Memo::new(move |_| match state.status.get() {
        Status::BadLink(found) => {
            Offer::Editor(Box::new(found.and_then(|found| found.grid).unwrap_or(Grid::EMPTY)))
        }
        _ => state.with_desk(offer_for).unwrap_or(Offer::Nothing),
    });
    let offered = move || {
        let offer = offer.get();
        untrack(|| controls_for(offer, app))
    };
    view! {
        <div class="message" tabindex="0" role="group" aria-label=text(Text::Messages)>
            <p>{text(move |language| words(language, app))}</p>
            <div class="offer">{redrawn(offered)}</div>
        </div>
    }
}

fn words(language: Language, app: App) -> String {
    let idle =
        if app.is_on(Switch::DigitFirst) { Text::ChooseDigitFirst } else { Text::ChooseCell };
    let of_desk = |desk: &Desk| match desk.hint() {
        Some(hint) => hints::hint(language, hint),
        None if desk.game().sheet().is_solved() => sudoku::report(language, &desk.ending()),
        None if desk.game().paused => Text::Paused.say(language).to_owned(),
        None if desk.game().sheet().grid().blanks().is_empty() => {
            Text::FullButWrong.say(language).to_owned()
        }
        None if desk.game().undoable() == 0 => idle.say(language).to_owned(),
        None => sudoku::summary(language, desk.game()),
    };
    match app.sudoku.status.get() {
        Status::Quiet => app.sudoku.with_desk(of_desk).unwrap_or_default(),
        Status::Making => Text::MakingPuzzle.say(language).to_owned(),
        Status::Report(report) => sudoku::report(language, &report),
        Status::BadLink(found) => bad_link(language, (*found).as_ref()),
    }
}

fn offer_for(desk: &Desk) -> Offer {
    match desk.hint() {
        Some(Hint::Step { step, .. }) => Offer::Lesson(step.technique),
        Some(Hint::Mistake(_)) => Offer::Rewind,
        Some(_) => Offer::Dismiss,
        None if desk.game().sheet().is_solved() => Offer::Finish,
        None if desk.game().paused => Offer::Resume,
        None => Offer::Nothing,
    }
}

fn controls_for(offer: Offer, app: App) -> Vec<AnyView> {
    let link = |label: Text, action| {
        view! { <Button label class="link" on_press=acting(action, app) /> }.into_any()
    };
    let dismiss = || link(Text::CloseHint, Action::DismissHint);
    match offer {
        Offer::Nothing => Vec::new(),
        Offer::Dismiss => vec![dismiss()],
        Offer::Resume => {
            let on_press = acting(Action::TogglePause, app);
            vec![view! { <Button label=Text::Resume class="primary" on_press /> }.into_any()]
        }
        Offer::Rewind => vec![link(Text::Rewind, Action::Rewind), dismiss()],
        Offer::Lesson(technique) => {
            let label = move |language| {
                say!(language, LessonLink, technique = names::technique(language, technique))
            };
            vec![view! { <Link to=Page::Lesson(technique) label /> }.into_any(), dismiss()]
        }
        Offer::Editor(grid) => {
            vec![view! { <Button label=Text::MendInEditor on_press=move || app.drafts.edit(*grid, app) /> }.into_any()]
        }
        Offer::Finish => app
            .sudoku
            .with_desk_now(|desk| desk.game().clone())
            .map_or(Vec::new(), |game| finish(&game, app)),
    }
}

/// The way to the next puzzle, and what this one had to teach, hardest first.
fn finish(game: &Game, app: App) -> Vec<AnyView> {
    let level = game.level().min(Level::Expert);
    let is_record = Solve::of(game)
        .is_some_and(|solve| app.with_vault(|vault| vault.get::<Solves>()).is_record(&solve));
    let needed = techniques_needed(game.puzzle());
    let lesson = |technique: Technique| {
        let taken = game.hints.iter().filter(|hint| hint.technique == technique);
        let (count, cells) =
            (taken.clone().count(), taken.map(|hint| hint.cell).collect::<CellSet>());
        let label = move |language| {
            say!(language, PractiseTechnique, technique = names::technique(language, technique))
        };
        let hints = move |language| match count {
            0 => String::new(),
            _ => say!(language, HintsTaken, count, cells = names::cells(language, cells)),
        };
        (count > 0 || needed.contains(&technique)).then(|| {
            view! { <li><Link to=Page::Lesson(technique) part="#practice" label /> " " {text(hints)}</li> }.into_any()
        })
    };
    let lessons: Vec<_> = Technique::ALL.into_iter().rev().filter_map(lesson).collect();
    let view = view! {
        <p hidden=!is_record>{text(Text::NewRecord)}</p>
        <Button label=Text::NextPuzzle class="primary" on_press=move || app.sudoku.open_new(level, app) />
        <h2>{text(Text::TechniquesNeeded)}</h2>
        <ul>{lessons}</ul>
    };
    vec![view.into_any()]
}

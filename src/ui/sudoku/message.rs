//! The reserved space under the keypad: hints, results and the finish.

use super::buttons::{acting, when};
use super::finish::FINISH;
use super::hint::HINT_PANEL;
use super::state::{Remark, Status, use_sudoku};
use crate::engine::sudoku::Grid;
use crate::i18n::{Language, Text, sudoku};
use crate::session::settings::Switch;
use crate::session::sudoku::{Action, Desk, Report};
use crate::ui::shell::{Deferred, t, use_preferences, words};
use crate::ui::widgets::{Button, afresh};
use leptos::html::Div;
use leptos::prelude::*;

/// What goes under the words. It is built anew only when it changes, so that it keeps the focus.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Offer {
    LastCells,
    Resume,
    Cancel,
    Remarked,
    /// With the givens of the finished puzzle.
    Finish(Grid),
}

#[component]
pub fn Message(node_ref: NodeRef<Div>) -> impl IntoView {
    let (sudoku, preferences) = (use_sudoku(), use_preferences());
    let said = words(move |language| match sudoku.status.get() {
        Status::Report(report) => sudoku::report(language, &report),
        Status::Remark(remark) => remark.words.say(language),
        Status::Quiet => {
            let is_digit_first = preferences.is_on(Switch::DigitFirst);
            sudoku.with_desk(|desk| at_rest(language, desk, is_digit_first)).unwrap_or_default()
        }
    });
    let offer = Memo::new(move |_| match sudoku.status.get() {
        Status::Remark(Remark { offer: Some(_), .. }) => Some(Offer::Remarked),
        Status::Report(report) if matches!(*report, Report::Searching(_)) => Some(Offer::Cancel),
        _ => sudoku.with_desk(offer_for).flatten(),
    });
    let has_hint = when(|desk| desk.hint().is_some());
    view! {
        <div class="message" class:hinting=has_hint tabindex="0" role="group" aria-label=t(Text::Messages) node_ref=node_ref>
            <p>{said}</p>
            <Show when=move || has_hint.get()><Deferred part=HINT_PANEL /></Show>
            <div class="offer">{move || offer.get().map(|offer| afresh(move || controls_for(offer)))}</div>
        </div>
    }
}

fn at_rest(language: Language, desk: &Desk, is_digit_first: bool) -> String {
    let game = desk.game();
    let text = match (desk.hint(), game.ending()) {
        (Some(_), _) => return String::new(),
        (_, Some(ending)) => return sudoku::ending(language, ending),
        _ if game.is_paused() => Text::Paused,
        _ if game.sheet().grid().blanks().is_empty() => Text::FullButWrong,
        _ if game.undoable() > 0 => return sudoku::summary(language, game),
        _ if is_digit_first => Text::ChooseDigitFirst,
        _ => Text::ChooseCell,
    };
    text.say(language).to_owned()
}

fn offer_for(desk: &Desk) -> Option<Offer> {
    let game = desk.game();
    match game.ending() {
        Some(_) => Some(Offer::Finish(*game.puzzle().givens())),
        None if game.is_paused() => Some(Offer::Resume),
        None => (game.sheet().can_finish() && desk.hint().is_none()).then_some(Offer::LastCells),
    }
}

fn controls_for(offer: Offer) -> AnyView {
    let button = |label, class, action| {
        view! { <Button label=t(label) class on_press=acting(action) /> }.into_any()
    };
    match offer {
        Offer::Resume => button(Text::Resume, "primary", Action::TogglePause),
        Offer::LastCells => button(Text::FinishPuzzle, "", Action::Finish),
        Offer::Cancel => {
            let progress = view! { <progress aria-label=t(Text::Searching)></progress> };
            (progress, button(Text::Cancel, "link", Action::Dismiss)).into_any()
        }
        Offer::Remarked => {
            let status = use_sudoku().status;
            let offer =
                move || if let Status::Remark(remark) = status.get() { remark.offer } else { None };
            let label = words(move |language| {
                offer().map_or("", |(label, _)| label.say(language)).to_owned()
            });
            view! { <Button label on_press=move || untrack(offer).into_iter().for_each(|(_, accept)| accept()) /> }.into_any()
        }
        Offer::Finish(_) => view! { <Deferred part=FINISH /> }.into_any(),
    }
}

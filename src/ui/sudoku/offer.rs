//! The controls under a message.

use super::buttons::acting;
use super::finish::FinishPanel;
use super::state::{Remark, Status, Sudoku, use_sudoku};
use crate::engine::sudoku::Grid;
use crate::i18n::Text;
use crate::session::sudoku::{Action, SudokuSession, Report};
use crate::ui::shell::{Part, later, t, words};
use crate::ui::widgets::{Button, afresh};
use leptos::prelude::*;

pub const OFFER: Part = later!(extras, OfferControls);

/// What goes under the words. It is built anew only when it changes, so that it keeps the focus.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    LastCells,
    Resume,
    Cancel,
    Remarked,
    /// With the givens of the finished puzzle.
    Finish(Grid),
}

pub fn current_offer(sudoku: Sudoku) -> Option<Offer> {
    match sudoku.status.get() {
        Status::Remark(Remark { offer: Some(_), .. }) => Some(Offer::Remarked),
        Status::Report(report) if matches!(*report, Report::Searching(_)) => Some(Offer::Cancel),
        _ => sudoku.with_session(offer_for).flatten(),
    }
}

fn offer_for(session: &SudokuSession) -> Option<Offer> {
    let game = session.game();
    match game.ending() {
        Some(_) => Some(Offer::Finish(*game.puzzle().givens())),
        None if game.is_paused() => Some(Offer::Resume),
        // Not before the player has made a move of their own.
        None if game.head_start().is_some() && game.undoable() == 1 => None,
        None => (game.board().can_finish() && session.hint().is_none()).then_some(Offer::LastCells),
    }
}

#[component]
fn OfferControls() -> impl IntoView {
    let sudoku = use_sudoku();
    let offer = Memo::new(move |_| current_offer(sudoku));
    move || offer.get().map(|offer| afresh(move || controls_for(offer)))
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
        Offer::Finish(_) => view! { <FinishPanel /> }.into_any(),
    }
}

//! The reserved space under the keypad: hints, results, offers and the finish.

use super::buttons::{dispatch, session_flag};
use super::finish::FinishPanel;
use super::hint::HintPanel;
use super::state::{Message, use_sudoku};
use crate::i18n::{Language, Text, sudoku};
use crate::session::settings::Switch;
use crate::session::sudoku::{Action, Offer, SudokuSession};
use crate::ui::shell::{t, use_settings, words};
use crate::ui::widgets::Button;
use leptos::html::Div;
use leptos::prelude::*;

#[component]
pub fn MessagePanel(node_ref: NodeRef<Div>) -> impl IntoView {
    let (sudoku, settings) = (use_sudoku(), use_settings());
    let result =
        move |language| sudoku.with_session(|it| sudoku::result(language, it.game())).flatten();
    let said = words(move |language| match sudoku.message.get() {
        Message::Report(report) => sudoku::report(language, &report),
        Message::Remark(remark) => result(language).unwrap_or_else(|| remark.words.say(language)),
        Message::None => {
            let is_digit_first = settings.is_on(Switch::DigitFirst);
            sudoku.with_session(|it| without_news(language, it, is_digit_first)).unwrap_or_default()
        }
    });
    // A finished game's result is its headline, and a remark goes below that.
    let below_result = words(move |language| match sudoku.message.get() {
        Message::Remark(remark) if result(language).is_some() => remark.words.say(language),
        _ => String::new(),
    });
    let has_hint = session_flag(|session| session.hint().is_some());
    let button = move || match sudoku.message.get() {
        Message::Remark(remark) => remark.button,
        _ => None,
    };
    let press = move || {
        if let Some((_, press)) = untrack(button) {
            press();
        }
    };
    let label = Memo::new(move |_| button().map(|(label, _)| label));
    let offer = Memo::new(move |_| {
        sudoku.with_session(SudokuSession::offer).flatten().filter(|_| label.get().is_none())
    });
    view! {
        <div class="message" class:hinting=has_hint tabindex="0" role="group" aria-label=t(Text::Messages) node_ref=node_ref>
            <p>{said}</p>
            <Show when=move || !below_result.read().is_empty()><p>{below_result}</p></Show>
            <Show when=move || has_hint.get()><HintPanel /></Show>
            <div class="offer">
                <For each=move || label.get() key=|label| *label let(label)><Button label=t(label) on_press=press /></For>
                <For each=move || offer.get() key=|offer| *offer children=controls_for />
            </div>
        </div>
    }
}

fn controls_for(offer: Offer) -> AnyView {
    let button =
        |label, class, action| view! { <Button label=t(label) class on_press=dispatch(action) /> };
    match offer {
        Offer::Resume => button(Text::Resume, "primary", Action::TogglePause).into_any(),
        Offer::FillLastCells => button(Text::FinishPuzzle, "", Action::Finish).into_any(),
        Offer::CancelSearch => {
            let progress = view! { <progress aria-label=t(Text::Searching)></progress> };
            (progress, button(Text::Cancel, "link", Action::Dismiss)).into_any()
        }
        Offer::Finish(_) => view! { <FinishPanel /> }.into_any(),
    }
}

fn without_news(language: Language, session: &SudokuSession, is_digit_first: bool) -> String {
    let game = session.game();
    let text = match (session.hint(), sudoku::result(language, game)) {
        (Some(_), _) => return String::new(),
        (_, Some(result)) => return result,
        _ if session.offer() == Some(Offer::CancelSearch) => Text::Searching,
        _ if game.is_paused() => Text::Paused,
        _ if game.board().grid().blanks().is_empty() => Text::FullButWrong,
        _ if game.undoable() > 0 => return sudoku::summary(language, game),
        _ if is_digit_first => Text::ChooseDigitFirst,
        _ => Text::ChooseCell,
    };
    text.say(language).to_owned()
}

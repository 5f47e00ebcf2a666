//! The reserved space under the keypad: hints, results and the finish.

use super::controls::acting;
use super::finish::FINISH;
use super::state::{Remark, Status, use_sudoku};
use crate::engine::sudoku::explain::Method;
use crate::engine::sudoku::{Grid, Technique};
use crate::i18n::{Language, Text, hints, names, sudoku};
use crate::route::Page;
use crate::say;
use crate::session::settings::Switch;
use crate::session::sudoku::{Action, Desk, Hint, Report};
use crate::ui::shell::{Deferred, Link, t, use_preferences, words};
use crate::ui::widgets::Button;
use leptos::prelude::*;

/// What goes under the words. It is built anew only when it changes, so that it keeps the focus.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Offer {
    Lesson(Technique),
    Rewind,
    Resume,
    Dismiss,
    Cancel,
    Remarked,
    /// With the givens of the finished puzzle.
    Finish(Grid),
}

#[component]
pub fn Message() -> impl IntoView {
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
    view! {
        <div class="message" tabindex="0" role="group" aria-label=t(Text::Messages)>
            <p>{said}</p>
            <div class="offer"><For each=move || offer.get() key=|offer| *offer children=controls_for /></div>
        </div>
    }
}

fn at_rest(language: Language, desk: &Desk, is_digit_first: bool) -> String {
    let game = desk.game();
    let text = match (desk.hint(), game.ending()) {
        (Some(hint), _) => return hints::hint(language, hint),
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
    match desk.hint() {
        Some(Hint::Step { step, .. }) => Some(Offer::Lesson(step.technique)),
        Some(Hint::Mistake(_)) => Some(Offer::Rewind),
        Some(_) => Some(Offer::Dismiss),
        None if game.ending().is_some() => Some(Offer::Finish(*game.puzzle().givens())),
        None => game.is_paused().then_some(Offer::Resume),
    }
}

fn controls_for(offer: Offer) -> AnyView {
    let link =
        |label, action| view! { <Button label=t(label) class="link" on_press=acting(action) /> };
    let dismiss = || link(Text::CloseHint, Action::DismissHint);
    match offer {
        Offer::Dismiss => dismiss().into_any(),
        Offer::Cancel => link(Text::Cancel, Action::DismissHint).into_any(),
        Offer::Rewind => (link(Text::Rewind, Action::Rewind), dismiss()).into_any(),
        Offer::Resume => {
            view! { <Button label=t(Text::Resume) class="primary" on_press=acting(Action::TogglePause) /> }.into_any()
        }
        Offer::Lesson(technique) => {
            let label = words(move |language| say!(language, LessonLink, technique = names::technique(language, technique)));
            (view! { <Link to=Page::Lesson(Method::from(technique).into()) label /> }, dismiss()).into_any()
        }
        Offer::Remarked => {
            let status = use_sudoku().status;
            let offer = move || if let Status::Remark(remark) = status.get() { remark.offer } else { None };
            let label = words(move |language| offer().map_or("", |(label, _)| label.say(language)).to_owned());
            view! { <Button label on_press=move || untrack(offer).into_iter().for_each(|(_, accept)| accept()) /> }.into_any()
        }
        Offer::Finish(_) => view! { <Deferred part=FINISH /> }.into_any(),
    }
}

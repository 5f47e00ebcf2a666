//! The words of the hint on show.

use super::buttons::{dispatch, session_flag};
use super::state::use_sudoku;
use crate::i18n::{self, Language, Text, names};
use crate::route::Page;
use crate::say;
use crate::session::sudoku::{Action, Direction, Hint};
use crate::ui::shell::{Link, t, words};
use crate::ui::widgets::{Button, icons};
use leptos::prelude::*;

const BACK: &str = "M15 5l-7 7 7 7";
const ON: &str = "M9 5l7 7-7 7";

/// Words about the hint on show, and none without one.
pub fn of_hint(say: fn(Language, &Hint) -> String) -> Signal<String> {
    let sudoku = use_sudoku();
    words(move |language| {
        sudoku
            .with_session(|session| Some(say(language, session.hint()?)))
            .flatten()
            .unwrap_or_default()
    })
}

#[component]
pub fn HintPanel() -> impl IntoView {
    let sudoku = use_sudoku();
    let method = Memo::new(move |_| {
        sudoku.with_session(|session| Some(session.hint()?.step()?.method)).flatten()
    });
    // The pager stands in for "Next goes on".
    let next_press = of_hint(|language, hint| {
        let next_press =
            i18n::hint::next_press(hint).filter(|&text| text != Text::PressForNextPage);
        next_press.map_or("", |text| text.say(language)).to_owned()
    });
    let can_rewind = session_flag(|session| {
        session.hint().is_some_and(|hint| hint.step().is_none()) && session.game().can_rewind()
    });
    let lesson_or_rewind = move || {
        match method.get() {
        Some(method) => {
            let label = words(move |language| {
                say!(language, LessonLink, technique = names::method(language, method))
            });
            view! { <Link to=Page::Lesson(method.into()) label /> }.into_any()
        }
        None if !can_rewind.get() => view! { <span></span> }.into_any(),
        None => {
            view! { <Button label=t(Text::Rewind) class="link" on_press=dispatch(Action::Rewind) /> }
                .into_any()
        }
    }
    };
    view! {
        <p data-hint="">{of_hint(i18n::hint::text)} " " <span class="next-press">{next_press}</span></p>
        <div class="hint-bar">
            {lesson_or_rewind}
            <div>
                <Pager />
                <Button label=t(Text::CloseHint) icon=icons::CLOSE class="bare" on_press=dispatch(Action::Dismiss) />
            </div>
        </div>
    }
}

/// Previous and Next, while a reasoning of several pages is on show.
#[component]
pub fn Pager() -> impl IntoView {
    let sudoku = use_sudoku();
    let place =
        Memo::new(move |_| sudoku.with_session(|session| session.hint()?.place()).flatten());
    let is_last = session_flag(|session| {
        session.hint().is_none_or(|hint| hint.turned(Direction::Next).is_none())
    });
    let short = move || place.get().map(|(index, total)| format!("{}/{total}", index + 1));
    let counter = of_hint(|language, hint| i18n::hint::counter(language, hint).unwrap_or_default());
    view! {
        <Show when=move || place.get().is_some()>
            <div class="hint-pager">
                <Button label=t(Text::Previous) icon=BACK class="bare" on_press=dispatch(Action::TurnPage(Direction::Previous)) />
                <span aria-hidden="true">{short}</span>
                <span class="unseen">{counter}</span>
                <Button label=t(Text::Next) icon=ON unavailable=is_last on_press=dispatch(Action::TurnPage(Direction::Next)) />
            </div>
        </Show>
    }
}

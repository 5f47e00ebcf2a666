//! A lesson: its prose, its example, its practice, and the ways onward.

use super::example::WorkedExample;
use super::practice::PracticeBoard;
use crate::i18n::{Text, lessons};
use crate::route::Page;
use crate::say;
use crate::session::course::Lesson;
use crate::session::sudoku::{Fingerprint, Opening, Origin, Seen, HelpSeen};
use crate::ui::shell::{Article, Link, t, use_seeds, use_place, use_store, words};
use crate::ui::sudoku::{use_opener, use_sudoku};
use crate::ui::widgets::Button;
use leptos::prelude::*;

/// The route stays the same from one lesson to the next, so each is built by its key.
#[component]
pub fn CurrentLesson() -> impl IntoView {
    let place = use_place();
    let lesson = move || if let Page::Lesson(lesson) = place.page() { Some(lesson) } else { None };
    view! {
        <For each=lesson key=|lesson| *lesson let(lesson)>
            <Article page=Page::Lesson(lesson) />
            <WorkedExample lesson />
            <PracticeBoard lesson />
            <Onward lesson />
        </For>
    }
}

#[component]
fn Onward(lesson: Lesson) -> impl IntoView {
    let (sudoku, opener, seeds) = (use_sudoku(), use_opener(), use_seeds());
    let store = use_store();
    let play = move || {
        let puzzle = seeds.with(|random| lesson.puzzle(random));
        // It is nearly full, so its time must not stand as a best.
        if lesson == Lesson::Rules {
            let fingerprint = Fingerprint::of(puzzle.givens());
            store.update(|help_seen: &mut HelpSeen| help_seen.add(fingerprint, Seen::Help));
        }
        opener.open(Opening::new(puzzle, lesson.puzzle_level(), Origin::Generated));
    };
    let next = |next: Lesson| {
        let name =
            move |language| say!(language, NextLesson, technique = lessons::name(language, next));
        view! { <Link to=Page::Lesson(next) label=words(name) class="button" /> }
    };
    view! {
        <div class="buttons onward">
            <Button label=t(Text::PlayNeeding) class="primary" on_press=play />
            {lesson.next().map(next)}
            <Link to=Page::Learn label=t(Text::AllTechniques) class="button" />
            <Show when=move || sudoku.is(|session| session.game().is_under_way())>
                <Link to=Page::Sudoku label=t(Text::BackToPuzzle) class="button" />
            </Show>
        </div>
    }
}

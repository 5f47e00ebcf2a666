//! The course and its lessons.

use super::shell::{Article, Part, later, t, use_place};
use crate::i18n::Text;
use leptos::prelude::*;

pub const COURSE: Part = later!(learn, Course);
pub const LESSON: Part = later!(learn, Lesson);

#[component]
fn Course() -> impl IntoView {
    view! { <p class="intro">{t(Text::LearnIntro)}</p> }
}

/// The route stays the same from one lesson to the next, so each is built by its key.
#[component]
fn Lesson() -> impl IntoView {
    let place = use_place();
    view! { <For each=move || [place.page()] key=|page| *page let(page)><Article page /></For> }
}

/// A technique's worked example in the guide.
#[cfg(not(target_arch = "wasm32"))]
#[component]
pub fn GuideFigure(technique: crate::engine::sudoku::Technique) -> impl IntoView {
    use crate::session::sudoku::{BoardView, Stage};
    let example = crate::engine::sudoku::practice::Exercise::example(technique);
    let mut board = BoardView::of_lesson(&example.position, &example.step);
    board.draw_step(&example.step, &example.position, Stage::Reasoning);
    let reasoning = super::shell::words(move |language| {
        crate::i18n::hints::reasoning(language, &example.step, &example.position)
    });
    view! {
        <figure>
            <div class="desk"><super::board::Diagram board label=t(Text::Diagram) /></div>
            <figcaption>{reasoning}</figcaption>
        </figure>
    }
}

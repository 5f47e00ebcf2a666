//! What a hint or a lesson draws over a board.

use crate::session::pages::Drawing;
use crate::svg::{self, BOARD, Point, Shape};
use leptos::either::Either;
use leptos::prelude::*;

/// Goes inside a `.board`. The text beside the board says all that it shows.
#[component]
pub fn Overlay(#[prop(into)] drawing: Signal<Drawing>) -> impl IntoView {
    // Every key press changes the game, and hardly any changes the drawing.
    let drawing = Memo::new(move |_| drawing.get());
    view! { <Figure class="drawing">{move || shapes(svg::overlay(&drawing.read()))}</Figure> }
}

/// A square picture in the units of [`svg`].
#[component]
pub fn Figure(class: &'static str, children: Children) -> impl IntoView {
    view! { <svg class=class viewBox=format!("0 0 {BOARD} {BOARD}") aria-hidden="true">{children()}</svg> }
}

pub fn shapes(shapes: Vec<Shape>) -> impl IntoView {
    let element = |shape| match shape {
        Shape::Path { class, outline } => Either::Left(view! { <path class=class d=outline /> }),
        Shape::Digit { class, candidate, at: Point { x, y } } => Either::Right(view! {
            <text class=class data-at=candidate.cell.index() x=x y=y>{candidate.digit.to_string()}</text>
        }),
    };
    shapes.into_iter().map(element).collect_view()
}

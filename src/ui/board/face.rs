//! How one cell looks, on any board.

use crate::engine::sudoku::{Digit, DigitSet};
use crate::session::sudoku::{CellView, Colour, Role};
use leptos::either::Either;
use leptos::prelude::*;

pub fn cell_class(view: &CellView) -> String {
    let flags = [
        (true, "cell"),
        (view.is_given, " given"),
        (view.flaw.is_some(), " flawed"),
        (view.is_doubtful, " doubtful"),
        (view.is_tentative, " tentative"),
        (view.is_peer, " peer"),
        (view.is_twin, " twin"),
        (view.is_pair, " pair"),
        (view.role == Some(Role::Target), " target"),
        (!view.corners.is_empty(), " cornered"),
    ];
    let class: String =
        flags.iter().filter(|(applies, _)| *applies).map(|(_, class)| *class).collect();
    class + &colour_class(view.colour)
}

pub fn colour_class(colour: Option<Colour>) -> String {
    colour.map(|colour| format!(" painted c{}", colour.number())).unwrap_or_default()
}

/// What is written in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Face {
    digit: Option<Digit>,
    notes: DigitSet,
    corners: DigitSet,
    note_colours: [Option<Colour>; 9],
}

impl Face {
    pub fn of(&CellView { digit, notes, corners, note_colours, .. }: &CellView) -> Self {
        Self { digit, notes, corners, note_colours }
    }

    /// Its digit, or its notes and corner marks.
    pub fn view(self) -> impl IntoView {
        let mark = |digit: Digit, class: String| view! { <i class=format!("n{digit}{class}")>{digit.to_string()}</i> };
        // Each digit has a slot, so that the others need no new layout when one note goes.
        let note = |digit: Digit| {
            let colour = self.note_colours[digit.index()];
            self.notes.contains(digit).then(|| mark(digit, colour_class(colour)))
        };
        let corner = |(place, digit)| Some(mark(digit, format!(" corner k{place}")));
        let marks = Digit::all().map(note).chain(self.corners.iter().enumerate().map(corner));
        let has_marks = !(self.notes | self.corners).is_empty();
        match self.digit {
            Some(digit) => Either::Left(digit.to_string()),
            // Without a class, which Leptos would set again, and so restyle it, at every change.
            None => {
                Either::Right(has_marks.then(|| view! { <small>{marks.collect_view()}</small> }))
            }
        }
    }
}

//! How one cell looks, on any board.

use crate::engine::sudoku::{Digit, DigitSet};
use crate::session::sudoku::{CellView, Role};
use leptos::either::Either;
use leptos::prelude::*;

pub fn cell_class(view: &CellView) -> String {
    let classes = [
        (true, "cell"),
        (view.is_given, " given"),
        (view.flaw.is_some(), " flawed"),
        (view.is_peer, " peer"),
        (view.is_twin, " twin"),
        (view.role == Some(Role::Region), " region"),
        (view.role == Some(Role::Evidence), " evidence"),
        (view.role == Some(Role::Target), " target"),
    ];
    classes.iter().filter(|(applies, _)| *applies).map(|(_, class)| *class).collect()
}

/// What is written in a cell. It changes far less often than the highlights around it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Face {
    digit: Option<Digit>,
    notes: DigitSet,
    ringed: DigitSet,
    crossed: DigitSet,
}

impl Face {
    pub fn of(&CellView { digit, notes, ringed, crossed, .. }: &CellView) -> Self {
        Self { digit, notes, ringed, crossed }
    }

    /// Its digit, or its notes with a step's rings and crosses.
    pub fn view(self) -> impl IntoView {
        let note = |digit: Digit| {
            let mark = match digit {
                _ if self.crossed.contains(digit) => " crossed",
                _ if self.ringed.contains(digit) => " ringed",
                _ => "",
            };
            view! { <i class=format!("n{digit}{mark}")>{digit.to_string()}</i> }
        };
        match self.digit {
            Some(digit) => Either::Left(digit.to_string()),
            None => Either::Right(self.notes.iter().map(note).collect_view()),
        }
    }
}

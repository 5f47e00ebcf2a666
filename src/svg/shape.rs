//! One element of a picture.

use super::geometry::Point;
use crate::engine::sudoku::Candidate;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    Path { class: String, outline: String },
    Digit { class: &'static str, candidate: Candidate, at: Point },
}

/// Shapes from the bottom up.
#[derive(Default)]
pub(super) struct Canvas(pub Vec<Shape>);

impl Canvas {
    /// Adds one path of many outlines, unless there are none.
    pub fn path(&mut self, class: impl Into<String>, outline: String) {
        if !outline.is_empty() {
            self.0.push(Shape::Path { class: class.into(), outline });
        }
    }

    pub fn digit(&mut self, class: &'static str, candidate: Candidate, at: Point) {
        self.0.push(Shape::Digit { class, candidate, at });
    }
}

//! One cell to learn from, and how wrong the network is about it.

use tretre::scan::ink::SIDE;
use tretre::scan::network::{outputs, sigmoid, softmax};

/// The turn matters less than the content, since all the cells of a grid vote on it.
pub const TURN_WEIGHT: f32 = 0.4;

/// What the network should say. `None` is for what isn't known or doesn't apply.
#[derive(Clone, Copy)]
pub struct Truth {
    /// One of [`outputs::CONTENT`].
    pub content: usize,
    pub handwritten: Option<bool>,
    pub notes: Option<[bool; 9]>,
    pub turns: usize,
}

impl Truth {
    pub fn of(content: usize) -> Self {
        Self { content, handwritten: None, notes: None, turns: 0 }
    }

    /// The gradient of the cross-entropy with respect to each logit.
    pub fn errors(&self, logits: &[f32]) -> Vec<f32> {
        let mut errors = vec![0.0; logits.len()];
        let mut choice = |among: std::ops::Range<usize>, right: usize, weight: f32| {
            for (index, chance) in softmax(&logits[among.clone()]).into_iter().enumerate() {
                errors[among.start + index] = weight * (chance - f32::from(index == right));
            }
        };
        choice(outputs::TURNS, self.turns, TURN_WEIGHT);
        if self.turns > 0 {
            return errors;
        }
        choice(outputs::CONTENT, self.content, 1.0);
        let notes = outputs::NOTES.zip(self.notes.into_iter().flatten());
        for (output, is_so) in notes.chain(self.handwritten.map(|so| (outputs::HANDWRITTEN, so))) {
            errors[output] = 0.5 * (sigmoid(logits[output]) - f32::from(is_so));
        }
        errors
    }
}

pub struct Sample {
    pub levels: Vec<f32>,
    pub truth: Truth,
}

impl Sample {
    /// Turned clockwise by quarters.
    pub fn turned(self, turns: usize) -> Self {
        let turn = |levels: Vec<f32>, _| {
            (0..SIDE * SIDE).map(|at| levels[(SIDE - 1 - at % SIDE) * SIDE + at / SIDE]).collect()
        };
        Self { levels: (0..turns).fold(self.levels, turn), truth: Truth { turns, ..self.truth } }
    }
}

//! What the network makes of each cell on its own.

use super::ink::Ink;
use super::layers::Layers;
use super::mesh::Mesh;
use super::network::{Network, outputs, sigmoid, softmax};
use super::statistics::best;
use crate::engine::sudoku::{Digit, DigitSet};

/// A network is surer than it should be of what it has not been trained on.
const CAUTION: f32 = 1.3;

pub struct Classification {
    pub ink: Ink,
    logits: Vec<f32>,
    /// The probability of each of [`outputs::CONTENT`].
    contents: Vec<f32>,
}

impl Classification {
    /// Turns the mesh so that the digits stand upright, and looks at each of its cells.
    pub fn at_cells(network: &Network, layers: &Layers, mesh: Mesh) -> (Mesh, Vec<Self>) {
        let look = |mesh: &Mesh| -> Vec<Self> {
            let cells = Ink::in_cells(layers, mesh);
            let usual_peak = Ink::usual_peak(&cells);
            cells
                .into_iter()
                .map(|ink| Self::new(network.run(ink.levels(usual_peak)), ink))
                .collect()
        };
        let classified = look(&mesh);
        match best(0..4, |&turns| {
            classified.iter().map(|classification| classification.vote(turns)).sum()
        }) {
            Some(turns @ 1..) => {
                let upright = mesh.turned(turns);
                let classified = look(&upright);
                (upright, classified)
            }
            _ => (mesh, classified),
        }
    }

    fn new(logits: Vec<f32>, ink: Ink) -> Self {
        let contents: Vec<f32> =
            logits[outputs::CONTENT].iter().map(|logit| logit / CAUTION).collect();
        Self { ink, contents: softmax(&contents), logits }
    }

    /// The probability that the cell holds this digit, or none.
    pub fn chance(&self, digit: Option<Digit>) -> f32 {
        match digit {
            Some(digit) => self.contents[digit.index() + 1],
            None => self.contents[outputs::BLANK] + self.chance_of_notes(),
        }
    }

    pub fn digit(&self) -> Option<Digit> {
        best(Digit::all().map(Some).chain([None]), |&digit| self.chance(digit)).flatten()
    }

    /// The log odds that the digit is written by hand.
    pub fn handwritten(&self) -> f32 {
        self.logits[outputs::HANDWRITTEN] / CAUTION
    }

    pub fn chance_of_notes(&self) -> f32 {
        self.chance_of_keypad_notes() + self.contents[outputs::OTHER_NOTES]
    }

    pub fn chance_of_keypad_notes(&self) -> f32 {
        self.contents[outputs::KEYPAD_NOTES]
    }

    /// The notes, if they are laid out as on a keypad, and the probability of the least sure.
    pub fn keypad_notes(&self) -> (DigitSet, f32) {
        let logits = &self.logits[outputs::NOTES];
        let least_sure = logits.iter().map(|logit| logit.abs()).fold(f32::MAX, f32::min);
        (Digit::all().filter(|digit| logits[digit.index()] > 0.0).collect(), sigmoid(least_sure))
    }

    /// The evidence that the grid lies turned by so many quarters. An empty cell has none.
    fn vote(&self, turns: usize) -> f32 {
        let chance = softmax(&self.logits[outputs::TURNS])[turns];
        (1.0 - self.contents[outputs::BLANK]) * (chance / outputs::TURN_SHARES[turns] + 0.05).ln()
    }
}

//! Sorting the digits into the puzzle's and the player's.

mod hand;
mod look;
mod style;

use super::classify::Classification;
use super::layers::{Colour, Layers};
use super::mesh::Mesh;
use crate::engine::sudoku::Cell;
use look::{Look, difference};

/// A lone entry may be a smudged or shadowed given. Its log odds are held to this, which the
/// rules can outweigh.
const LONE_ENTRY: f32 = 2.5;

/// For each cell, the log odds that a digit there is the player's.
pub fn entry_odds(layers: &Layers, mesh: &Mesh, classified: &[Classification]) -> Vec<f32> {
    let cells = Cell::all().zip(classified);
    let looks: Vec<Look> = cells
        .filter_map(|(cell, classification)| Look::of(layers, mesh, cell, classification))
        .collect();
    let empty = classified.iter().filter(|classification| classification.digit().is_none());
    let blanks: Vec<Colour> = empty.map(|classification| classification.ink.paper).collect();

    let (is_screenshot, has_handwriting) = (is_evenly_lit(classified), hand::is_present(&looks));
    let by_hand = hand::odds(&looks);
    let may_have_styles = is_screenshot || !has_handwriting;
    let by_style = may_have_styles.then(|| style::odds(&looks, &blanks, is_screenshot)).flatten();

    let mut odds: Vec<f32> = classified.iter().map(Classification::handwritten).collect();
    for (index, look) in looks.iter().enumerate() {
        odds[look.cell.index()] = match &by_style {
            // On a scanned page, some of the handwriting may be as dark as the print.
            Some(by_style) if has_handwriting => by_style[index].max(by_hand[index]),
            Some(by_style)
                if is_screenshot || by_style.iter().filter(|&&odds| odds > 0.0).count() > 2 =>
            {
                by_style[index]
            }
            Some(by_style) => by_style[index].min(LONE_ENTRY),
            None if has_handwriting => by_hand[index],
            None => (by_hand[index] - LONE_ENTRY).min(LONE_ENTRY),
        };
    }
    odds
}

/// On a screen, many cells have exactly the same colour. In a photo few do.
fn is_evenly_lit(classified: &[Classification]) -> bool {
    let papers = || classified.iter().map(|classification| classification.ink.paper);
    papers().any(|paper| papers().filter(|&other| difference(paper, other) < 1.1).count() >= 22)
}

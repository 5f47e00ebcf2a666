//! A game ID from Simon Tatham's Solo, such as `3x3:a5d3c…`. A letter is a run of blanks.

use super::link::leading;
use crate::engine::sudoku::reader::cause::{Cause, Tool};
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::limits::NEARLY_A_PUZZLE;
use crate::engine::sudoku::reader::rules::{Regions, Rules};
use crate::engine::sudoku::{Content, Digit};

pub fn read(word: &str) -> Option<Finding> {
    let id = word.split_once(".html#").map_or(word, |(_, id)| id);
    let parameters = leading(id, "");
    let (side, flags) = side_and_flags(parameters)?;
    let (kind, description) = id[parameters.len()..].split_at_checked(1)?;
    let description = leading(description, "_");
    let has_runs =
        description.contains(|symbol| matches!(symbol, 'a'..='n' | 'p'..='w' | 'y' | 'z'));
    Some(match kind {
        // A seed, which only Solo's own generator can turn into a puzzle.
        "#" => Finding::refused(Cause::Unsupported(Tool::Solo)),
        ":" if has_runs => rules(side, flags).refusal().unwrap_or_else(|| givens(description)),
        _ => return None,
    })
}

/// `3x3` is boxes of three by three, and `9j` a jigsaw of nine.
fn side_and_flags(parameters: &str) -> Option<(usize, &str)> {
    let (width, rest) = number(parameters)?;
    match rest.strip_prefix('x').and_then(number) {
        Some((height, flags)) => Some((width * height, flags)),
        None => rest.starts_with('j').then_some((width, rest)),
    }
}

fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u8>().ok()?.into(), rest))
}

fn rules(side: usize, flags: &str) -> Rules {
    Rules {
        regions: if flags.contains('j') { Regions::Irregular } else { Regions::Boxes },
        has_diagonals: flags.contains('x'),
        has_cages: flags.contains('k'),
        ..Rules::sized(side)
    }
}

fn givens(description: &str) -> Finding {
    let mut cells = Vec::new();
    for symbol in description.chars().filter(|&symbol| symbol != '_') {
        match (symbol, Digit::from_char(symbol)) {
            (_, Some(digit)) => cells.push(Content::Given(digit)),
            ('a'..='z', _) => cells.extend(('a'..=symbol).map(|_| Content::BLANK)),
            _ => return Finding::refused(Cause::Damaged(Tool::Solo)),
        }
    }
    if cells.len() > *NEARLY_A_PUZZLE.end() {
        return Finding::refused(Cause::UnpacksTooManyCells(Tool::Solo));
    }
    Finding::counted(cells.iter().copied().collect(), cells.len())
}

//! Sudoku moves as text: a letter, then row, column and digit where they apply.

use crate::engine::sudoku::{Candidate, CandidateSet, Cell, Digit};
use crate::session::sudoku::Move;

pub fn write_move(text: &mut String, step: &Move) {
    text.push(match step {
        Move::Enter { tidy: false, .. } => 'e',
        Move::Enter { tidy: true, .. } => 't',
        Move::Erase(_) => 'x',
        Move::ToggleNote(_) => 'n',
        Move::FillNotes => 'f',
        Move::RestoreNotes(_) => 'r',
        Move::Strike(_) => 's',
        Move::Clear => 'c',
        Move::Load { .. } => 'l',
        Move::Reveal => 'v',
    });
    match step {
        Move::Enter { candidate, .. } | Move::ToggleNote(candidate) => {
            write_candidate(text, *candidate)
        }
        Move::Erase(cell) | Move::RestoreNotes(cell) => write_cell(text, *cell),
        Move::Strike(candidates) => write_candidates(text, candidates),
        Move::Load { entries, notes } => {
            text.push_str(&entries.to_string());
            write_candidates(text, notes);
        }
        Move::FillNotes | Move::Clear | Move::Reveal => {}
    }
}

pub fn write_cell(text: &mut String, cell: Cell) {
    text.push(char::from(b'1' + (cell.index() / 9) as u8));
    text.push(char::from(b'1' + (cell.index() % 9) as u8));
}

fn write_candidate(text: &mut String, candidate: Candidate) {
    write_cell(text, candidate.cell);
    text.push(candidate.digit.to_char());
}

pub fn read_move(word: &str) -> Option<Move> {
    Some(match word.as_bytes().split_first()? {
        (letter @ (b'e' | b't'), rest) => {
            Move::Enter { candidate: read_candidate(rest)?, tidy: *letter == b't' }
        }
        (b'x', rest) => Move::Erase(read_cell(rest)?),
        (b'n', rest) => Move::ToggleNote(read_candidate(rest)?),
        (b'f', []) => Move::FillNotes,
        (b'r', rest) => Move::RestoreNotes(read_cell(rest)?),
        (b's', rest) => Move::Strike(Box::new(read_candidates(rest)?)),
        (b'l', _) => {
            let (entries, notes) = word[1..].split_at_checked(81)?;
            let notes = Box::new(read_candidates(notes.as_bytes())?);
            Move::Load { entries: Box::new(entries.parse().ok()?), notes }
        }
        (b'c', []) => Move::Clear,
        (b'v', []) => Move::Reveal,
        _ => return None,
    })
}

pub fn read_cell(text: &[u8]) -> Option<Cell> {
    let [row, column] = *text else { return None };
    Cell::at(usize::from(row.checked_sub(b'0')?), usize::from(column.checked_sub(b'0')?))
}

fn read_candidate(text: &[u8]) -> Option<Candidate> {
    let (&digit, cell) = text.split_last()?;
    Some(Candidate { cell: read_cell(cell)?, digit: Digit::from_char(char::from(digit))? })
}

pub fn write_candidates(text: &mut String, candidates: &CandidateSet) {
    candidates.iter().for_each(|candidate| write_candidate(text, candidate));
}

pub fn read_candidates(text: &[u8]) -> Option<CandidateSet> {
    let mut candidates = CandidateSet::EMPTY;
    for candidate in text.chunks(3) {
        candidates.insert(read_candidate(candidate)?);
    }
    Some(candidates)
}

//! Games from the first release replay to exactly what their player saw.

use crate::common::*;
use crate::tab::Tab;
use tretre::engine::random::Random;
use tretre::engine::sudoku::{Candidate, CandidateSet, Candidates, Cell, Digit, DigitSet, Grid};
use tretre::save::{KeyValueStore, MemoryStore};
use tretre::session::sudoku::Action;

/// The first release's rules, written out afresh.
#[derive(Clone, PartialEq)]
struct Seen {
    grid: Grid,
    notes: [DigitSet; 81],
    struck: CandidateSet,
}

impl Seen {
    fn options(&self, cell: Cell) -> DigitSet {
        Candidates::new(&self.grid).options(cell) - self.struck.in_cell(cell)
    }

    /// Makes the move with that letter, and returns it as it was stored.
    fn play(&mut self, letter: char, cell: Cell, digit: Digit) -> String {
        let (at, is_empty) = (cell.index(), self.grid[cell].is_none());
        let is_true = puzzle(SAMPLE).solution()[cell] == Some(digit);
        match letter {
            'e' | 't' => {
                (self.grid[cell], self.notes[at]) = (Some(digit), DigitSet::EMPTY);
                for peer in cell.peers().iter().filter(|_| letter == 't') {
                    self.notes[peer.index()] = self.notes[peer.index()].without(digit);
                }
            }
            'x' => (self.grid[cell], self.notes[at]) = (None, DigitSet::EMPTY),
            'n' if self.notes[at].contains(digit) => self.notes[at] = self.notes[at].without(digit),
            'n' if is_empty => self.notes[at] = self.notes[at].with(digit),
            'f' => Cell::all().for_each(|cell| self.notes[cell.index()] = self.options(cell)),
            'r' => self.notes[at] = self.options(cell),
            's' if is_empty && !is_true => {
                let notes =
                    if self.notes[at].is_empty() { self.options(cell) } else { self.notes[at] };
                self.notes[at] = notes.without(digit);
                self.struck.insert(Candidate { cell, digit });
            }
            _ => {}
        }
        let place = format!("{}{}", cell.row().number(), cell.column().number());
        match letter {
            'f' => letter.to_string(),
            'x' | 'r' => format!("{letter}{place}"),
            _ => format!("{letter}{place}{digit}"),
        }
    }
}

fn tab_with(moves: &[String]) -> Tab {
    let store = MemoryStore::default();
    let record = format!(
        r#"{{"version":1,"givens":"{SAMPLE}","origin":"imported","moves":"{}","undone":0,"milliseconds":0,"state":"playing","assisted":false,"hints":"","order":1}}"#,
        moves.join(" ")
    );
    store.put(&format!("tretre:sudoku:game:{SAMPLE}"), Some(&record)).unwrap();
    Tab::on(&store)
}

#[test]
fn random_games_look_as_they_did_at_every_move() {
    let mut random = Random::from_seed(24);
    // Few cells, so that the moves get in each other's way.
    let cells: Vec<_> = grid(SAMPLE).blanks().iter().take(12).collect();
    for _ in 0..20 {
        let start =
            Seen { grid: grid(SAMPLE), notes: [DigitSet::EMPTY; 81], struck: CandidateSet::EMPTY };
        let (mut history, mut moves) = (vec![start], Vec::new());
        while moves.len() < 120 {
            let mut seen = history.last().unwrap().clone();
            let letter = char::from(random.pick(b"etttxxxxxnnnnnnfrs").unwrap());
            let word = seen.play(letter, random.pick(&cells).unwrap(), digit(1 + random.below(9)));
            if Some(&seen) != history.last() {
                history.push(seen);
                moves.push(word);
            }
        }
        let mut tab = tab_with(&moves);
        tab.act(Action::Check);
        let mut game = tab.another().game().clone();
        for seen in history.iter().rev() {
            assert_eq!(game.board().grid(), seen.grid);
            assert!(Cell::all().all(|cell| game.board().notes(cell) == seen.notes[cell.index()]));
            game.undo();
        }
    }
}

#[test]
fn a_wrong_digit_from_then_gives_its_notes_back_now() {
    let filled = tab_with(&["f".into()]).board().position();
    let mut tab = tab_with(&["f".into(), "t115".into()]);
    tab.select(&[11]);
    tab.keys("0");
    assert_eq!(tab.board().position(), filled);
}

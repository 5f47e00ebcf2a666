//! Games to take screenshots of.

use tretre::engine::random::Random;
use tretre::engine::sudoku::{
    Candidate, Candidates, Digit, Level, Position, Puzzle, Symmetry, generate,
};

/// A game at any stage, with notes and now and then a wrong digit. Half are not symmetric.
pub fn game(random: &mut Random) -> Position {
    let level = random.pick(&[Level::Easy, Level::Medium]).unwrap();
    let mut givens = *generate(level, random).unwrap().givens();
    if random.below(2) == 0 {
        givens = *Symmetry::random(random).apply(&Candidates::new(&givens)).grid();
    }
    let solution = *Puzzle::new(givens).unwrap().solution();
    let mut position = Position::of(givens);
    let (entered, noted) = (random.below(80), random.below(100));
    for cell in givens.blanks() {
        if random.below(100) < entered {
            let is_wrong = random.below(40) == 0;
            position.entries[cell] =
                if is_wrong { Digit::new(1 + random.below(9)) } else { solution[cell] };
        }
    }
    let candidates = Candidates::new(&position.grid());
    for cell in position.grid().blanks().iter().filter(|_| random.below(100) < noted) {
        candidates
            .options(cell)
            .iter()
            .for_each(|digit| position.notes.insert(Candidate { cell, digit }));
    }
    position
}

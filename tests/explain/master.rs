//! Generated Master puzzles keep their promises.

use std::collections::HashSet;
use tretre::engine::random::Random;
use tretre::engine::sudoku::explain::{Options, explain};
use tretre::engine::sudoku::{Level, generate_master};

#[test]
fn master_puzzles_are_beyond_symmetric_and_need_no_forcing_step() {
    let mut random = Random::from_seed(1);
    let mut seen = HashSet::new();
    for _ in 0..100 {
        let puzzle = generate_master(&mut random);
        let givens = puzzle.givens().filled();
        assert_eq!(puzzle.level(), Level::Beyond);
        assert!(givens.len() <= 32 && givens.iter().all(|cell| givens.contains(cell.opposite())));
        for uniqueness in [true, false] {
            let steps = explain(&puzzle, Options { uniqueness }).steps;
            assert!(steps.iter().all(|step| !step.method.is_forcing()), "{puzzle:?}");
        }
        assert!(seen.insert(*puzzle.givens()));
    }
}

use std::collections::HashSet;
use tretre::engine::random::Random;
use tretre::engine::sudoku::*;

fn sixty(level: Level) -> Vec<Puzzle> {
    let mut random = Random::from_seed(level as u64);
    (0..60).map(|_| generate(level, &mut random).unwrap()).collect()
}

#[test]
fn every_puzzle_is_exactly_its_level_and_symmetric() {
    for (level, givens) in Level::GENERATED.into_iter().zip([34..=42, 28..=33, 17..=32, 17..=32]) {
        for puzzle in sixty(level) {
            let filled = puzzle.givens().filled();
            assert_eq!(puzzle.level(), level);
            assert!(givens.contains(&filled.len()));
            assert!(filled.iter().all(|cell| filled.contains(cell.opposite())));
            assert_eq!(count_solutions(puzzle.givens(), 2), 1);
        }
    }
    assert_eq!(generate(Level::Beyond, &mut Random::from_seed(0)), None);
}

#[test]
fn no_puzzle_is_a_relabelled_copy() {
    let puzzles = sixty(Level::Medium);
    let patterns: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.givens().filled()).collect();
    let places_of_first_digit =
        |solution: &Grid| solution.cells_with(solution[Cell::default()].unwrap());
    let solutions: HashSet<_> =
        puzzles.iter().map(|puzzle| places_of_first_digit(puzzle.solution())).collect();
    assert_eq!((patterns.len(), solutions.len()), (60, 60));
}

#[test]
fn an_easy_puzzle_keeps_several_moves_open_in_any_order() {
    let mut random = Random::from_seed(5);
    for puzzle in sixty(Level::Easy) {
        let mut position = Candidates::new(puzzle.givens());
        while position.open_cells().len() > 10 {
            let mut singles = Technique::HiddenSingle.steps(&position);
            singles.extend(Technique::NakedSingle.steps(&position));
            let cells: CellSet = singles.iter().flat_map(Step::cells).collect();
            assert!(cells.len() >= 2, "{}", position.grid());
            position.apply(&singles[random.below(singles.len())].effect);
        }
    }
}

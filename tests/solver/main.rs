//! The solver on grids that stall a plain search. `examples/awkward_grids.rs` finds and times them.

use tretre::engine::random::Random;
use tretre::engine::sudoku::{Candidates, Grid, Solutions, Symmetry, count_solutions, solve};

/// The answers are those of a backtracking search without the learner, given all the time it took.
fn awkward_grids() -> impl Iterator<Item = (Grid, Solutions)> {
    include_str!("../fixtures/awkward-grids.txt").lines().map(|line| {
        let (grid, answer) = line.split_once(' ').unwrap();
        let answer = match answer {
            "no-solution" => Solutions::None,
            "many-solutions" => Solutions::Many,
            solution => Solutions::One(solution.parse().unwrap()),
        };
        (grid.parse().unwrap(), answer)
    })
}

#[test]
fn awkward_grids_get_the_right_answer_in_any_disguise() {
    let mut random = Random::from_seed(1);
    for (grid, answer) in awkward_grids() {
        assert_eq!(solve(&grid), answer, "{grid}");
        for _ in 0..10 {
            let symmetry = Symmetry::random(&mut random);
            let disguised = |grid: &Grid| *symmetry.apply(&Candidates::new(grid)).grid();
            let expected = match answer {
                Solutions::One(solution) => Solutions::One(disguised(&solution)),
                other => other,
            };
            assert_eq!(solve(&disguised(&grid)), expected, "{}", disguised(&grid));
        }
    }
}

#[test]
fn a_count_reaches_its_limit_past_a_stall() {
    // With so few digits, a grid that has any solution has far more than these.
    let is_sparse = |(grid, _): &(Grid, Solutions)| grid.filled().len() <= 12;
    let sparse: Vec<_> = awkward_grids().filter(is_sparse).collect();
    assert!(sparse.iter().any(|(_, answer)| *answer == Solutions::Many));
    for (grid, answer) in sparse {
        for limit in [0, 1, 3, 20_000] {
            let expected = if answer == Solutions::None { 0 } else { limit };
            assert_eq!(count_solutions(&grid, limit), expected, "{grid}");
        }
    }
}

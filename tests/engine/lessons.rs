use tretre::engine::random::Random;
use tretre::engine::sudoku::practice::{Exercise, Mistake};
use tretre::engine::sudoku::*;

#[test]
fn every_shipped_position_is_a_real_one_with_its_technique_next() {
    for technique in Technique::ALL {
        let sources = Exercise::sources(technique);
        assert_eq!(sources.len(), 4, "{technique:?}");
        for grid in sources {
            let exercise = Exercise::find(technique, &grid).unwrap();
            assert!(Puzzle::new(grid).is_ok());
            assert_eq!(Step::easiest(&exercise.position)[0].technique, technique);
        }
    }
}

#[test]
fn practice_accepts_every_instance_and_explains_everything_else() {
    let mut random = Random::from_seed(8);
    for technique in Technique::ALL {
        let mut previous = Exercise::example(technique).position;
        for round in 0..8 {
            let exercise = Exercise::practice(technique, round, &mut random);
            let position = &exercise.position;
            let solution = *Puzzle::new(*position.grid()).unwrap().solution();
            let steps = Step::easiest(position);
            assert_eq!((steps[0].technique, exercise.step.technique), (technique, technique));
            assert_ne!(*position, previous);

            let right =
                steps.iter().fold(CandidateSet::EMPTY, |all, step| all | step.effect.candidates());
            for answer in CandidateSet::product(DigitSet::ALL, CellSet::ALL).iter() {
                let is_true = solution[answer.cell] == Some(answer.digit);
                let is_fair = match exercise.judge(answer) {
                    Ok(step) => {
                        step.effect.candidates().contains(answer)
                            && is_true == technique.is_single()
                    }
                    Err(_) if right.contains(answer) => false,
                    Err(Mistake::CellIsFilled) => position.grid()[answer.cell].is_some(),
                    Err(Mistake::NotACandidate) => !is_true && !position.all().contains(answer),
                    Err(Mistake::WrongDigit) => !is_true,
                    Err(Mistake::RemovesSolution) => is_true,
                    Err(Mistake::OtherReasoning) => is_true == technique.is_single(),
                };
                assert!(is_fair, "{technique:?} {answer:?}");
            }
            previous = exercise.position;
        }
    }
}

//! Whole puzzles whose hardest step is a lesson's method.

use crate::finds::Finds;
use crate::positions::thinned;
use crate::rare;
use tretre::engine::random::Random;
use tretre::engine::sudoku::explain::{self, Method, Options};
use tretre::engine::sudoku::{
    Candidate, Candidates, Cell, Grid, House, Level, Puzzle, Symmetry, Technique, generate,
    minimal_puzzle,
};
use tretre::session::course::Lesson;

const PER_LESSON: usize = 3;
/// Enough to turn up every method but the rarest.
const RANDOM_PUZZLES: usize = 6000;
const MOST_CHANGES: usize = 20_000;
const BLANKS_FOR_RULES: usize = 16;
/// Hints break ties by a cell's place, so a disguise can lead them another way. A puzzle is kept
/// only if its hardest step survives this many.
const DISGUISES: usize = 60;
/// More givens than this, and it no longer feels like a whole puzzle.
const MOST_GIVENS: usize = 34;

pub fn find(random: &mut Random) -> Finds {
    let mut finds = Finds::new(PER_LESSON);
    while finds.wants(Lesson::Rules) {
        finds.add(Lesson::Rules, thinned(BLANKS_FOR_RULES, random, falls_to_counting));
    }
    while finds.wants(Method::from(Technique::HiddenSingle)) {
        let easy = generate(Level::Easy, random).expect("easy puzzles are generated");
        offer(&mut finds, *easy.givens(), random);
    }
    for _ in 0..RANDOM_PUZZLES {
        let givens = *minimal_puzzle(random).givens();
        offer(&mut finds, givens, random);
    }
    for method in Method::ALL {
        let positions = Lesson::from(method).positions();
        let mut sources = positions.iter().cycle();
        while let Some(source) = sources.next().filter(|_| finds.wants(method)) {
            if let Some(givens) = wander(method, *source.grid(), random) {
                offer(&mut finds, pared(method, givens, random), random);
            }
        }
    }
    finds
}

/// From a position that needs a rare method, changes a few digits at a time while it is still
/// needed, until nothing harder is.
fn wander(method: Method, mut givens: Grid, random: &mut Random) -> Option<Grid> {
    for _ in 0..MOST_CHANGES {
        let mut changed = givens;
        for _ in 0..=random.below(3) {
            let cell = random.pick(&Vec::from_iter(changed.filled()))?;
            changed[cell] = None;
        }
        for _ in 0..=random.below(2) {
            let free: Vec<Candidate> = Candidates::new(&changed).all().iter().collect();
            let Some(Candidate { cell, digit }) = random.pick(&free) else { break };
            changed[cell] = Some(digit);
        }
        if Puzzle::new(changed).is_ok() && needs(method, &changed) {
            givens = changed;
            if is_hardest(method, givens) {
                return Some(givens);
            }
        }
    }
    None
}

/// Without the givens that it can spare.
fn pared(method: Method, mut givens: Grid, random: &mut Random) -> Grid {
    let mut cells = Vec::from_iter(givens.filled());
    random.shuffle(&mut cells);
    for cell in cells {
        let mut fewer = givens;
        fewer[cell] = None;
        if is_hardest(method, fewer) {
            givens = fewer;
        }
    }
    givens
}

fn needs(method: Method, givens: &Grid) -> bool {
    let mut steps = explain::steps(Candidates::new(givens), Options::default());
    match method.technique() {
        Some(technique) => rare::position_needing(technique, givens).is_some(),
        None => steps.any(|step| step.method == method),
    }
}

fn is_hardest(method: Method, givens: Grid) -> bool {
    Puzzle::new(givens).is_ok_and(|puzzle| match method.technique() {
        Some(technique) => puzzle.hardest_technique() == Some(technique),
        None => hardest(&Candidates::new(&givens)) == Some(method),
    })
}

fn offer(finds: &mut Finds, givens: Grid, random: &mut Random) {
    let position = Candidates::new(&givens);
    let wants_advanced = Method::ADVANCED.into_iter().any(|method| finds.wants(method));
    let advanced = || wants_advanced.then(|| hardest(&position))?;
    let Some(method) = graded(givens).or_else(advanced) else { return };
    // Notes earn their keep first in the search for naked singles.
    let for_notes = method == Technique::NakedSingle.into() && !finds.wants(method);
    let lesson = if for_notes { Lesson::Notes } else { method.into() };
    let is_whole = method.is_single() || givens.filled().len() <= MOST_GIVENS;
    let mut disguises = (0..DISGUISES).map(|_| Symmetry::random(random).apply(&position));
    if finds.wants(lesson) && is_whole && disguises.all(|each| hardest(&each) == Some(method)) {
        finds.add(lesson, position);
    }
}

fn graded(givens: Grid) -> Option<Method> {
    Puzzle::new(givens).ok()?.hardest_technique().map(Method::from)
}

fn hardest(position: &Candidates) -> Option<Method> {
    explain::steps(position.clone(), Options::default()).map(|step| step.method).max()
}

/// Whether it can be finished by filling the last cell of one house after another.
fn falls_to_counting(position: &Candidates) -> bool {
    let mut position = position.clone();
    let last_cell = |position: &Candidates| {
        let cell: Cell =
            House::all().find_map(|house| (house.cells() & position.open_cells()).only())?;
        Some(Candidate { cell, digit: position.options(cell).only()? })
    };
    while let Some(candidate) = last_cell(&position) {
        position.place(candidate);
    }
    position.open_cells().is_empty()
}

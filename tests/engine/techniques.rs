//! Each technique on a small made-up position, and on near misses that it must reject.

use crate::common::*;
use tretre::engine::sudoku::Technique::*;
use tretre::engine::sudoku::*;

#[derive(Clone, Copy)]
enum Fact {
    /// This cell has only these digits.
    Holds(usize, &'static [usize]),
    /// In the house of this kind around the first cell, the digit has only these cells.
    Only(usize, HouseKind, &'static [usize]),
}
use Fact::*;
use HouseKind::{Box, Column, Row};

/// An empty board with every candidate, narrowed down by `facts`.
fn position(facts: &[Fact]) -> Candidates {
    let mut position = Candidates::new(&Grid::EMPTY);
    for fact in facts {
        position.remove(&match *fact {
            Holds(at, digits) => CandidateSet::product(
                DigitSet::ALL - digits.iter().copied().map(digit).collect(),
                CellSet::of(cell(at)),
            ),
            Only(value, kind, cells) => {
                let house = cell(cells[0]).house(kind).cells();
                CandidateSet::of_digit(
                    digit(value),
                    house - cells.iter().copied().map(cell).collect(),
                )
            }
        });
    }
    position
}

/// The technique acts on `changed` but not on `spared`, and finds nothing once the last fact is
/// replaced by any of `near_misses`.
fn check(
    technique: Technique,
    facts: &[Fact],
    [changed, spared]: [usize; 2],
    near_misses: &[Fact],
) {
    let steps = technique.steps(&position(facts));
    let touches =
        |number| steps.iter().any(|step| step.effect.candidates().contains(candidate(number)));
    assert!(touches(changed) && !touches(spared), "{steps:?}");
    for miss in near_misses {
        let facts = [&facts[..facts.len() - 1], &[*miss]].concat();
        assert_eq!(technique.steps(&position(&facts)), []);
    }
}

#[test]
fn singles() {
    check(HiddenSingle, &[Only(5, Row, &[14])], [514, 515], &[Only(5, Row, &[14, 18])]);
    check(NakedSingle, &[Holds(14, &[5])], [514, 515], &[Holds(14, &[5, 6])]);
}

#[test]
fn intersections() {
    check(
        Pointing,
        &[Only(5, Box, &[11, 13])],
        [517, 511],
        &[Only(5, Box, &[11, 23]), Only(5, Row, &[11, 13])],
    );
    check(
        Claiming,
        &[Only(5, Row, &[11, 13])],
        [522, 541],
        &[Only(5, Row, &[11, 14]), Only(5, Box, &[11, 13])],
    );
}

#[test]
fn naked_subsets() {
    check(
        NakedPair,
        &[Holds(11, &[1, 2]), Holds(15, &[1, 2])],
        [119, 121],
        &[Holds(15, &[1, 2, 3]), Holds(25, &[1, 2])],
    );
    let triple = [Holds(11, &[1, 2]), Holds(15, &[2, 3]), Holds(19, &[1, 3])];
    check(NakedTriple, &triple, [312, 412], &[Holds(19, &[1, 4]), Holds(29, &[1, 3])]);
    let quad = [Holds(11, &[1, 2]), Holds(14, &[2, 3]), Holds(17, &[3, 4]), Holds(19, &[1, 4])];
    check(NakedQuad, &quad, [412, 512], &[Holds(19, &[1, 5]), Holds(29, &[1, 4])]);
}

#[test]
fn hidden_subsets() {
    check(
        HiddenPair,
        &[Only(1, Row, &[11, 15]), Only(2, Row, &[11, 15])],
        [311, 111],
        &[Only(2, Row, &[11, 15, 19])],
    );
    let triple = [Only(1, Row, &[11, 15]), Only(2, Row, &[15, 19]), Only(3, Row, &[11, 19])];
    check(HiddenTriple, &triple, [419, 219], &[Only(3, Row, &[11, 18])]);
    let quad = [
        Only(1, Row, &[11, 14]),
        Only(2, Row, &[14, 17]),
        Only(3, Row, &[17, 19]),
        Only(4, Row, &[11, 19]),
    ];
    check(HiddenQuad, &quad, [914, 912], &[Only(4, Row, &[12, 19])]);
}

#[test]
fn fish() {
    check(
        XWing,
        &[Only(5, Row, &[11, 15]), Only(5, Row, &[41, 45])],
        [575, 576],
        &[Only(5, Row, &[41, 46]), Only(5, Row, &[41, 45, 49])],
    );
    check(
        XWing,
        &[Only(5, Column, &[11, 51]), Only(5, Column, &[14, 54])],
        [557, 567],
        &[Only(6, Column, &[14, 54])],
    );
    let three = [Only(5, Row, &[11, 15]), Only(5, Row, &[45, 49]), Only(5, Row, &[71, 79])];
    check(Swordfish, &three, [529, 579], &[Only(5, Row, &[71, 78])]);
    let four = [
        Only(5, Row, &[11, 14]),
        Only(5, Row, &[34, 37]),
        Only(5, Row, &[57, 59]),
        Only(5, Row, &[81, 89]),
    ];
    check(Jellyfish, &four, [527, 528], &[Only(5, Row, &[82, 89])]);
}

#[test]
fn chains() {
    let misses = [Only(5, Row, &[52, 56]), Only(5, Row, &[51, 55]), Only(5, Row, &[51, 56, 59])];
    check(Skyscraper, &[Only(5, Row, &[11, 15]), Only(5, Row, &[51, 56])], [526, 525], &misses);
    let misses = [Only(5, Column, &[41, 71]), Only(5, Column, &[21, 71, 91])];
    check(
        TwoStringKite,
        &[Only(5, Row, &[12, 17]), Only(5, Column, &[21, 71])],
        [577, 578],
        &misses,
    );
}

#[test]
fn wings() {
    let xy = [Holds(11, &[1, 2]), Holds(15, &[1, 3]), Holds(51, &[2, 3])];
    check(
        XyWing,
        &xy,
        [355, 356],
        &[Holds(51, &[2, 4]), Holds(52, &[2, 3]), Holds(51, &[2, 3, 4])],
    );
    let xyz = [Holds(11, &[1, 2, 3]), Holds(15, &[1, 3]), Holds(22, &[2, 3])];
    check(XyzWing, &xyz, [313, 325], &[Holds(51, &[2, 3]), Holds(22, &[2, 4])]);
    let w = [Holds(11, &[1, 2]), Holds(55, &[1, 2]), Only(1, Row, &[91, 95])];
    check(WWing, &w, [215, 115], &[Only(1, Row, &[91, 96]), Only(1, Row, &[91, 95, 99])]);
}

#[test]
#[cfg_attr(not(outside_data), ignore = "needs ../shared/data")]
fn every_outside_position_gives_its_stated_deduction() {
    let text = outside_data("technique-positions.txt");
    let codes =
        "0002 0003 0100 0101 0200 0210 0201 0211 0202 0212 0300 0301 0302 0400 0401 0800 0801 0803";
    let set = |list: &str| {
        let mut set = CandidateSet::EMPTY;
        list.split_whitespace().for_each(|item| set.insert(candidate(item.parse().unwrap())));
        set
    };
    assert_eq!(text.lines().count(), 374);
    for line in text.lines() {
        let fields: Vec<_> = line.split(':').collect();
        let technique =
            Technique::ALL[codes.split(' ').position(|code| fields[1].starts_with(code)).unwrap()];
        let mut position = Candidates::new(&grid(&fields[3].replace('+', "")));
        position.remove(&set(fields[4]));
        let expected = set(fields[5]) | set(fields[6]);
        assert!(
            technique.steps(&position).iter().any(|step| step.effect.candidates() == expected),
            "{line}"
        );
    }
}

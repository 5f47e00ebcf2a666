//! The rules of three pieces, its solution, and the computer and coach that rest on it.

mod retrograde;

use retrograde::{Graph, State, successors};
use std::collections::{HashMap, HashSet};
use tretre::engine::random::Random;
use tretre::engine::tictactoe::*;

/// `"5 19"` places a mark on 5, and then moves one from 1 to 9.
fn moves(text: &str) -> Vec<Move> {
    let square = |number: u8| Square::numbered(usize::from(number - b'0')).unwrap();
    let parse = |word: &str| match *word.as_bytes() {
        [from, to] => Move::shift(square(from), square(to)),
        _ => Move::place(square(word.as_bytes()[0])),
    };
    text.split_whitespace().map(parse).collect()
}

fn after(rules: Rules, text: &str) -> Position {
    moves(text).into_iter().fold(rules.start(), |position, play| position.after(play).unwrap())
}

fn state(position: &Position) -> State {
    let symbol = |mark: Mark| mark.symbol().as_bytes()[0];
    let squares = Square::ALL.map(|square| position.marks().get(square).map_or(b'.', symbol));
    (squares, symbol(position.turn()))
}

fn next_positions(position: &Position) -> Vec<Position> {
    position.moves().into_iter().map(|play| position.after(play).unwrap()).collect()
}

/// Each by a shortest way, so that none has come up before.
fn every_position() -> Vec<Position> {
    let (mut positions, mut seen, mut done) = (vec![Rules::ThreePieces.start()], HashSet::new(), 0);
    while let Some(position) = positions.get(done) {
        let next = next_positions(position);
        positions.extend(next.into_iter().filter(|next| seen.insert(state(next))));
        done += 1;
    }
    positions
}

fn as_prospect(plies: Option<usize>) -> (Verdict, usize) {
    plies.map_or((Verdict::Draw, 0), |plies| {
        ([Verdict::Loss, Verdict::Win][plies % 2], plies.div_ceil(2))
    })
}

fn parts(prospect: Prospect) -> (Verdict, usize) {
    (prospect.verdict(), prospect.moves())
}

const ALL_DOWN: &str = "1 5 9 2 8 7";

#[test]
fn with_three_marks_down_a_player_moves_one_of_their_own_to_any_free_square() {
    let position = after(Rules::ThreePieces, ALL_DOWN);
    assert_eq!(position.moves(), moves("13 14 16 83 84 86 93 94 96"));
    for illegal in moves("3 53 15 11 34") {
        assert_eq!(position.after(illegal), None);
    }
    for rules in Rules::ALL {
        assert_eq!(after(rules, "1 5").after(moves("12")[0]), None);
    }
}

#[test]
fn the_third_time_that_a_position_comes_up_is_a_draw() {
    let there_and_back = " 14 26 41 62";
    let twice = after(Rules::ThreePieces, &(ALL_DOWN.to_owned() + there_and_back));
    assert_eq!((twice.occurrences(), twice.outcome()), (2, None));
    let thrice = after(Rules::ThreePieces, &(ALL_DOWN.to_owned() + &there_and_back.repeat(2)));
    assert_eq!((thrice.outcome(), thrice.moves()), (Some(Outcome::Draw), vec![]));

    let other_turn = after(Rules::ThreePieces, &(ALL_DOWN.to_owned() + " 14 26 43 62 31"));
    assert_eq!((other_turn.marks(), other_turn.occurrences()), (twice.marks(), 1));
}

#[test]
fn every_position_agrees_with_a_retrograde_analysis() {
    let graph = Graph::new();
    let (solution, positions) = (graph.solve(&HashSet::new()), every_position());
    assert_eq!(positions.len(), 5_390);
    for position in positions {
        let here = state(&position);
        assert_eq!(
            next_positions(&position).iter().map(state).collect::<Vec<_>>(),
            successors(here)
        );
        assert_eq!(parts(position.prospect()), as_prospect(solution(here)), "{position:?}");
        // This leaves a repetition no longer win to fall back on: where a win in two is cut short,
        // the only other ways to win are other wins in two.
        assert!(!position.is_shifting() || solution(here).is_none_or(|plies| plies <= 3));
    }
}

#[test]
fn a_win_that_repetition_would_cut_short_is_a_draw() {
    let (graph, mut random) = (Graph::new(), Random::from_seed(1));
    let fresh = graph.solve(&HashSet::new());
    let mut cut_short = 0;
    for _ in 0..150 {
        let (mut position, mut visits) = (Rules::ThreePieces.start(), HashMap::new());
        while position.outcome().is_none() {
            let twice = visits.iter().filter(|&(_, &count)| count == 2).map(|(&state, _)| state);
            let twice: HashSet<_> = twice.collect();
            let here = state(&position);
            if !twice.is_empty() {
                let exact = graph.solve(&twice)(here);
                assert_eq!(parts(position.prospect()), as_prospect(exact), "{position:?}");
                cut_short += usize::from(exact != fresh(here));
            }
            *visits.entry(here).or_insert(0) += 1;
            // Two players who overlook every win, and like to go back to where they have been.
            let mut next = next_positions(&position);
            random.shuffle(&mut next);
            let liking = |next: &Position| (next.outcome().is_none(), next.occurrences());
            let is_bored = visits.len() > 16;
            let choice =
                |next: &Position| if is_bored { (true, next.occurrences()) } else { liking(next) };
            position = next.into_iter().max_by_key(choice).unwrap();
        }
    }
    assert!(cut_short > 10, "{cut_short}");
}

#[test]
fn hard_never_loses_and_wins_as_fast_as_it_can() {
    let (graph, mut random) = (Graph::new(), Random::from_seed(2));
    let solution = graph.solve(&HashSet::new());
    assert_eq!(solution(retrograde::START), None);
    for position in every_position() {
        let best = position.best_moves();
        for &play in &best {
            let left = solution(state(&position.after(play).unwrap()));
            assert_eq!(left.map(|plies| plies + 1), solution(state(&position)), "{position:?}");
        }
        match Difficulty::Hard.reply(&position, &mut random) {
            Some(play) => assert!(best.contains(&play)),
            None => assert!(position.outcome().is_some()),
        }
    }
}

/// How 400 games end for `player`, who starts every other one: wins, draws, losses.
fn results(player: fn(&Position, &mut Random) -> Option<Move>, level: Difficulty) -> [usize; 3] {
    let (mut results, mut random) = ([0; 3], Random::from_seed(3));
    for side in Mark::ALL.repeat(200) {
        let mut position = Rules::ThreePieces.start();
        while let Some(play) = match position.turn() == side {
            true => player(&position, &mut random),
            false => level.reply(&position, &mut random),
        } {
            position = position.after(play).unwrap();
        }
        let winner = position.marks().winner();
        results[winner.map_or(1, |winner| if winner == side { 0 } else { 2 })] += 1;
    }
    results
}

#[test]
fn the_levels_suit_a_child_and_a_good_player() {
    // Sees a win when it is there, and otherwise moves anything anywhere.
    let child = |position: &Position, random: &mut Random| match hint(position)? {
        Hint { play, reason: Reason::Wins, .. } => Some(play),
        _ => random.pick(&position.moves()),
    };
    let expert = |position: &Position, random: &mut Random| random.pick(&position.best_moves());
    let [easy, medium, hard] = Difficulty::ALL.map(|level| results(child, level));
    assert!(easy[0] > 300 && medium[0] < 100 && hard[0] == 0, "{easy:?} {medium:?} {hard:?}");
    let [wins, _, losses] = results(expert, Difficulty::Medium);
    assert!(wins > 200 && losses == 0, "{wins}");
    assert_eq!(results(expert, Difficulty::Hard), [0, 400, 0]);
}

#[test]
fn medium_always_takes_a_win_and_otherwise_blocks() {
    let mut random = Random::from_seed(4);
    for position in every_position() {
        let Some(play) = Difficulty::Medium.reply(&position, &mut random) else { continue };
        let threats = |mark| position.marks().threats(mark).collect::<Vec<_>>();
        let (player, opponent) = (position.turn(), position.turn().other());
        if !threats(player).is_empty() {
            assert_eq!(position.after(play).unwrap().outcome(), Some(Outcome::Won(player)));
        } else if !threats(opponent).is_empty() {
            assert!(threats(opponent).contains(&play.to), "{position:?}");
        }
    }
}

#[test]
fn every_hint_gives_a_true_reason() {
    for position in every_position() {
        let Some(Hint { play, reason, prospect }) = hint(&position) else { continue };
        assert_eq!(position.prospect_of(play), Some(position.prospect()));
        let (player, next) = (position.turn(), position.after(play).unwrap());
        let is_true = match reason {
            Reason::Wins => next.outcome() == Some(Outcome::Won(player)),
            Reason::Blocks => position.marks().threats(player.other()).any(|at| at == play.to),
            Reason::Forks => next.marks().has_fork(player) && parts(prospect) == (Verdict::Win, 2),
            Reason::ForcesWin => prospect.verdict() == Verdict::Win,
            Reason::StopsFork | Reason::HoldsDraw => prospect.verdict() == Verdict::Draw,
            Reason::Delays => prospect.verdict() == Verdict::Loss,
        };
        assert!(is_true, "{reason:?} in {position:?}");
    }
}

#[test]
fn a_move_in_a_lost_game_and_a_win_passed_up_are_not_called_sound() {
    let judged = |before, play| judge(&after(Rules::Classic, before), moves(play)[0]).unwrap();
    assert_eq!(judged("8 4 7", "1"), Judgement::AlreadyLost);
    assert!(
        matches!(judged("1 2 4 3", "5"), Judgement::PassedUpWin(Hint { play, .. }) if play == moves("7")[0])
    );
    assert!(
        matches!(judged("1", "2"), Judgement::GaveAway(Hint { play, .. }) if play == moves("5")[0])
    );
    assert_eq!(judged("1", "5"), Judgement::Sound);
}

#[test]
fn the_guide_is_true() {
    let position = |moves| after(Rules::ThreePieces, moves);
    assert_eq!(position("").prospect().verdict(), Verdict::Draw);
    assert_eq!(position("1").best_moves(), moves("5"));
    assert_eq!(position("5").best_moves(), moves("1 3 7 9"));

    let diagram = position(ALL_DOWN);
    assert!(diagram.marks().threats(Mark::O).eq(Square::numbered(3)));
    assert_eq!(diagram.prospect().verdict(), Verdict::Draw);
    assert_eq!(position("1 5 9 2 8 7 83 78").outcome(), Some(Outcome::Won(Mark::O)));
}

use std::collections::{HashMap, HashSet};
use tretre::engine::random::Random;
use tretre::engine::tictactoe::*;

fn square(number: usize) -> Square {
    Square::numbered(number).unwrap()
}

fn after(moves: &[usize]) -> Board {
    Board::after(&moves.iter().map(|&number| square(number)).collect::<Vec<_>>()).unwrap()
}

fn moves(board: Board) -> impl Iterator<Item = (Square, Board)> {
    Square::ALL.into_iter().filter_map(move |square| Some((square, board.play(square).ok()?)))
}

fn count_games(board: Board, positions: &mut HashSet<Board>) -> usize {
    positions.insert(board);
    moves(board).map(|(_, next)| count_games(next, positions)).sum::<usize>().max(1)
}

fn open_positions() -> Vec<Board> {
    let mut positions = HashSet::new();
    count_games(Board::default(), &mut positions);
    let mut open: Vec<_> =
        positions.into_iter().filter(|board| board.outcome().is_none()).collect();
    open.sort_by_key(|board| format!("{board:?}"));
    open
}

/// A minimax of the tests' own: 1, 0 or -1 for the player to move.
fn value(board: Board, known: &mut HashMap<Board, i32>) -> i32 {
    if let Some(&value) = known.get(&board) {
        return value;
    }
    let result = match board.outcome() {
        Some(Outcome::Won(_)) => -1,
        Some(Outcome::Draw) => 0,
        None => moves(board).map(|(_, next)| -value(next, known)).max().unwrap(),
    };
    known.insert(board, result);
    result
}

fn winning_moves(board: Board) -> Vec<Square> {
    moves(board)
        .filter(|(_, next)| matches!(next.outcome(), Some(Outcome::Won(_))))
        .map(|(square, _)| square)
        .collect()
}

fn share(difficulty: Difficulty, board: Board, of: Square) -> f64 {
    let mut random = Random::from_seed(7);
    (0..48_000).filter(|_| difficulty.choose(board, &mut random) == Some(of)).count() as f64
        / 48_000.0
}

#[test]
fn the_tree_has_the_known_size() {
    let mut positions = HashSet::new();
    assert_eq!(count_games(Board::default(), &mut positions), 255_168);
    assert_eq!(positions.len(), 5_478);
}

#[test]
fn a_ninth_move_can_win_and_light_two_lines() {
    let board = after(&[1, 2, 3, 4, 7, 6, 9, 8, 5]);
    assert_eq!(board.outcome(), Some(Outcome::Won(Mark::X)));
    assert_eq!(board.winning_lines().count(), 2);
}

#[test]
fn hard_never_loses_whichever_best_move_it_picks() {
    fn can_lose(board: Board, computer: Mark) -> bool {
        let best = best_moves(board);
        let mut replies =
            moves(board).filter(|(square, _)| board.turn() != computer || best.contains(square));
        board.outcome() == Some(Outcome::Won(computer.other()))
            || replies.any(|(_, next)| can_lose(next, computer))
    }
    assert!(!can_lose(Board::default(), Mark::X));
    assert!(!can_lose(Board::default(), Mark::O));
}

#[test]
fn every_level_answers_every_position_by_its_own_rule() {
    let mut random = Random::from_seed(1);
    for board in open_positions() {
        let (wins, blocks) = (winning_moves(board), board.threats(board.turn().other()));
        for _ in 0..8 {
            let [easy, medium, hard] =
                Difficulty::ALL.map(|level| level.choose(board, &mut random).unwrap());
            assert!(board.play(easy).is_ok() && board.play(medium).is_ok());
            assert!(best_moves(board).contains(&hard));
            if !wins.is_empty() {
                assert!(wins.contains(&medium) && wins.contains(&hard), "{board:?}");
            } else if !blocks.is_empty() {
                assert!(blocks.contains(&medium), "{board:?}");
            }
        }
    }
}

#[test]
fn a_fork_can_beat_medium() {
    let mut random = Random::from_seed(2);
    let mut play = || {
        let mut board = after(&[1]);
        while board.outcome().is_none() {
            let level = if board.turn() == Mark::X { Difficulty::Hard } else { Difficulty::Medium };
            board = board.play(level.choose(board, &mut random).unwrap()).unwrap();
        }
        board.outcome()
    };
    assert!((0..20).any(|_| play() == Some(Outcome::Won(Mark::X))));
}

#[test]
fn the_odds_are_as_the_guide_says() {
    assert!((share(Difficulty::Medium, after(&[1]), Square::CENTRE) - 17.0 / 24.0).abs() < 0.01);
    for free in after(&[1]).free_squares() {
        assert!((share(Difficulty::Easy, after(&[1]), free) - 1.0 / 8.0).abs() < 0.01);
    }
    for edge in [2, 4, 6, 8] {
        assert!((share(Difficulty::Hard, after(&[1, 5, 9]), square(edge)) - 0.25).abs() < 0.01);
    }
}

#[test]
fn the_guides_strategy_is_true() {
    assert_eq!(verdict(Board::default()), Verdict::Draw);
    let lines_through =
        |number| Line::ALL.iter().filter(|line| line.0.contains(&square(number))).count();
    assert_eq!([5, 1, 2].map(lines_through), [4, 3, 2]);

    for corner in [1, 3, 7, 9] {
        for (reply, board) in moves(after(&[corner])) {
            assert_eq!(verdict(board) == Verdict::Draw, reply == Square::CENTRE);
            let reason = hint(&Position::Classic(board)).unwrap().reason;
            assert!(reply == Square::CENTRE || matches!(reason, Reason::Forks | Reason::ForcesWin));
        }
    }

    // The two diagrams.
    assert_eq!(after(&[1, 5, 9, 3, 7]).threats(Mark::X), [square(4), square(8)]);
    assert_eq!(after(&[1, 5, 9, 7, 3]).threats(Mark::X).len(), 2);
    assert_eq!(best_moves(after(&[1, 5, 9])), [2, 4, 6, 8].map(square));
    for edge in [2, 4, 6, 8] {
        let board = after(&[1, 5, 9, edge]);
        assert_eq!(best_moves(board), board.threats(Mark::O));
    }
}

#[test]
fn the_coach_agrees_with_minimax_everywhere() {
    let mut known = HashMap::new();
    let as_verdict =
        |value: i32| [Verdict::Loss, Verdict::Draw, Verdict::Win][(value + 1) as usize];
    for board in open_positions() {
        let best = value(board, &mut known);
        for (square, next) in moves(board) {
            let result = -value(next, &mut known);
            assert_eq!(verdict_of_move(board, square), Some(as_verdict(result)));
            let judgement = judge(&Position::Classic(board), Move::place(square));
            assert_eq!(matches!(judgement, Some(Judgement::GaveAway(_))), result < best);
        }

        let advice = hint(&Position::Classic(board)).unwrap();
        let (me, them, next) =
            (board.turn(), board.turn().other(), board.play(advice.play.to).unwrap());
        assert_eq!((advice.prospect.verdict(), -value(next, &mut known)), (as_verdict(best), best));
        let is_true = match advice.reason {
            Reason::Wins => next.outcome() == Some(Outcome::Won(me)),
            Reason::Blocks => {
                winning_moves(board).is_empty()
                    && next.threats(them).len() < board.threats(them).len()
            }
            Reason::Forks => {
                best == 1 && next.threats(me).len() >= 2 && winning_moves(next).is_empty()
            }
            Reason::ForcesWin => match next.threats(me)[..] {
                [block] => best == 1 && !next.play(block).unwrap().forks(me).is_empty(),
                _ => false,
            },
            Reason::StopsFork => best == 0 && !board.forks(them).is_empty(),
            Reason::HoldsDraw => best == 0,
            Reason::Delays => best == -1,
        };
        assert!(is_true, "{advice:?} in {board:?}");
    }
}

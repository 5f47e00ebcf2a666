use crate::tab::Tab;
use tretre::engine::tictactoe::{Difficulty, Square};
use tretre::session::tictactoe::*;

const X_WINS: &[usize] = &[1, 4, 2, 5, 3];
const O_WINS: &[usize] = &[1, 4, 2, 5, 9, 6];
const DRAW: &[usize] = &[1, 5, 9, 2, 8, 7, 3, 6, 4];

fn play(number: usize) -> Action {
    Action::Play(Square::numbered(number).unwrap())
}

#[test]
fn the_run_follows_games_against_the_computer_only() {
    let (mut scores, mut id) = (Scores::default(), 0);
    let mut count = |moves: &[usize], mode, coached| {
        id += 1;
        let mut game = Game::with_id(GameId(id), Options { mode, ..Options::default() });
        moves.iter().for_each(|&number| game.play(Square::numbered(number).unwrap()).unwrap());
        game.coached = coached;
        scores.count(&game);
        scores.count(&game);
        let run = scores.tally.runs[Difficulty::Medium as usize];
        (run.current, run.longest)
    };
    assert_eq!(count(X_WINS, Mode::Computer, false), (1, 1));
    assert_eq!(count(DRAW, Mode::Computer, false), (2, 2));
    assert_eq!(count(O_WINS, Mode::TwoPlayers, false), (2, 2));
    assert_eq!(count(&[1, 2], Mode::Computer, false), (2, 2));
    assert_eq!(count(X_WINS, Mode::Computer, true), (2, 2));
    assert_eq!(count(O_WINS, Mode::Computer, true), (0, 2));
    let tally = scores.tally;
    assert_eq!(
        (tally.x_wins, tally.o_wins, tally.draws, tally.runs[Difficulty::Hard as usize]),
        (2, 2, 1, Run::default())
    );

    scores.reset();
    scores.reset();
    assert_eq!(scores.tally, Tally::default());
    scores.undo_reset();
    assert_eq!(scores.tally, tally);
}

#[test]
fn a_games_first_result_stands() {
    let mut tab = Tab::with_sample();
    tab.two_player_game(X_WINS);
    let mut tab = tab.another();
    assert!(tab.table(Action::Undo).contains("already counted"));
    tab.table(play(9));
    assert_eq!(tab.table(play(6)), "O in row 2, column 3. O wins!");
    let tally = tab.another().tic_tac_toe.scores().tally;
    assert_eq!((tally.x_wins, tally.o_wins), (1, 0));
}

#[test]
fn nothing_can_be_played_during_the_computers_turn_and_undo_returns_to_the_players() {
    let mut tab = Tab::with_sample();
    tab.table(play(1));
    assert_eq!(tab.table(play(2)), "");
    assert!(tab.table(Action::Reply).starts_with("The computer plays O"));
    assert_eq!(tab.table(Action::Reply), "");
    assert_eq!(tab.table(Action::Undo), "Taken back. Your turn (X).");
    let game = tab.tic_tac_toe.table().game();
    assert!(game.moves().is_empty() && game.coached);
}

#[test]
fn a_review_names_the_losing_move_and_offers_to_try_again() {
    let mut tab = Tab::with_sample();
    tab.two_player_game(&[1, 5, 9, 3, 7, 4, 8]);
    assert!(tab.table(Action::Review(1)).starts_with("O gave away the draw on move 4."));
    assert_eq!(
        tab.table(Action::Review(4)),
        "Move 4 of 7: O in row 1, column 3. That gave away the draw. Row 1, column 2 was better. That stops the opponent’s fork."
    );
    tab.table(Action::TryAgain);
    assert_eq!(tab.tic_tac_toe.table().game().moves().len(), 3);
}

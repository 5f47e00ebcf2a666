//! The game on the table, with the cursor and whatever the coach is showing.

use super::{Game, Options, Turn};
use crate::engine::cursor::Movement;
use crate::engine::random::Random;
use crate::engine::tictactoe::{
    Advice, Board, IllegalMove, Mark, Square, Verdict, advise, verdict_of_move,
};
use crate::session::keys::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Square),
    /// The computer's move, when the pause before it is over.
    Reply,
    NewGame,
    Choose(Options),
    Select(Square),
    Move(Movement),
    ReadBoard,
    ReadLastMove,
    Undo,
    Hint,
    ShowOverlay(bool),
    /// Shows a finished game as it stood after the move with this number.
    Review(usize),
    EndReview,
    /// Plays on from just before the turning point.
    TryAgain,
}

impl Action {
    pub fn for_key(key: Key) -> Option<Self> {
        Some(match key {
            Key::Number(number) | Key::ShiftedNumber(number) => {
                Self::Play(Square::numbered(number)?)
            }
            Key::Move(movement) | Key::ShiftedMove(movement) => Self::Move(movement),
            Key::Undo => Self::Undo,
            Key::Escape => Self::EndReview,
            Key::Letter(letter) | Key::ShiftedLetter(letter) => match letter {
                'n' => Self::NewGame,
                'h' => Self::Hint,
                'b' => Self::ReadBoard,
                'l' => Self::ReadLastMove,
                _ => return None,
            },
            _ => return None,
        })
    }
}

/// What the player should be told. The details are in the table as the action left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Moved,
    Taken(Square),
    GameOver,
    NewGame,
    Board,
    Undone,
    NothingToUndo,
    Hint(Advice),
    Overlay(bool),
    Review,
    ReviewEnded,
}

/// Everything that one square shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SquareView {
    pub mark: Option<Mark>,
    pub is_winning: bool,
    /// What playing here leads to, while the overlay is on.
    pub verdict: Option<Verdict>,
    /// Whether the coach recommends it.
    pub is_advised: bool,
    /// Whether it is the move under review.
    pub is_reviewed: bool,
    pub has_cursor: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    game: Game,
    cursor: Square,
    hint: Option<Advice>,
    overlay: bool,
    review: Option<usize>,
}

impl Table {
    pub fn new(game: Game) -> Self {
        Self { game, cursor: Square::default(), hint: None, overlay: false, review: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn cursor(&self) -> Square {
        self.cursor
    }

    pub fn hint(&self) -> Option<Advice> {
        self.hint
    }

    pub fn shows_overlay(&self) -> bool {
        self.overlay
    }

    /// The number of the move under review.
    pub fn review(&self) -> Option<usize> {
        self.review
    }

    /// Puts another game on the table, such as this one as another tab has played it on.
    pub fn replace_game(&mut self, game: Game) {
        *self = Self { cursor: self.cursor, overlay: self.overlay, ..Self::new(game) };
        self.game.coached |= self.overlay;
    }

    /// The position on show: the game's, or an earlier one in a review.
    pub fn board(&self) -> Board {
        self.review.map_or_else(|| self.game.board(), |moves| self.game.board_after(moves))
    }

    pub fn view(&self, square: Square) -> SquareView {
        let board = self.board();
        let reviewed = self.review.and_then(|number| self.game.turn(number));
        let advice = self.hint.or(reviewed.and_then(|turn| turn.slip()).map(|slip| slip.better));
        let is_for_a_person = !self.game.options.is_computer(board.turn());
        SquareView {
            mark: board.get(square),
            is_winning: board.winning_lines().any(|line| line.0.contains(&square)),
            verdict: (self.overlay && is_for_a_person)
                .then(|| verdict_of_move(board, square))
                .flatten(),
            is_advised: advice.is_some_and(|advice| advice.square == square),
            is_reviewed: reviewed.is_some_and(|turn| turn.square == square),
            has_cursor: self.cursor == square,
        }
    }

    pub fn act(&mut self, action: Action, random: &mut Random) -> Option<Report> {
        match action {
            Action::Play(_) | Action::Hint if self.game.awaits_computer() => None,
            Action::Play(square) => Some(self.play(square)),
            Action::Reply if !self.game.awaits_computer() => None,
            Action::Reply => {
                let square = self.game.options.difficulty.choose(self.game.board(), random)?;
                Some(self.play(square))
            }
            Action::NewGame => self.act(Action::Choose(self.game.options), random),
            Action::Choose(options) => {
                self.replace_game(Game::new(options, random));
                Some(Report::NewGame)
            }
            Action::Select(square) => {
                self.cursor = square;
                None
            }
            Action::Move(movement) => self.act(Action::Select(self.cursor.moved(movement)), random),
            Action::ReadBoard => Some(Report::Board),
            Action::ReadLastMove => Some(Report::Moved),
            Action::Undo => Some(self.rewind(self.game.last_own_turn())),
            Action::TryAgain => Some(self.rewind(self.retry_point())),
            Action::Hint => {
                self.hint = advise(self.game.board());
                self.game.coached |= self.hint.is_some();
                Some(self.hint.map_or(Report::GameOver, Report::Hint))
            }
            Action::ShowOverlay(on) => {
                self.overlay = on;
                self.game.coached |= on;
                Some(Report::Overlay(on))
            }
            Action::Review(number) => {
                self.game.board().outcome()?;
                self.review = Some(number.clamp(1, self.game.moves().len()));
                Some(Report::Review)
            }
            Action::EndReview => self.review.take().map(|_| Report::ReviewEnded),
        }
    }

    /// The turning point, if it was a person's move.
    pub fn retry_point(&self) -> Option<Turn> {
        let (turn, _) = self.game.turning_point()?;
        (!self.game.options.is_computer(turn.mark())).then_some(turn)
    }

    fn play(&mut self, square: Square) -> Report {
        match self.game.play(square) {
            Ok(()) => {
                self.hint = None;
                Report::Moved
            }
            Err(IllegalMove::Taken) => Report::Taken(square),
            Err(IllegalMove::GameOver) => Report::GameOver,
        }
    }

    fn rewind(&mut self, turn: Option<Turn>) -> Report {
        let Some(turn) = turn else { return Report::NothingToUndo };
        self.game.rewind(turn);
        (self.hint, self.review) = (None, None);
        Report::Undone
    }
}

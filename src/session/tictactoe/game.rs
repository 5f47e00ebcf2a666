//! One game: who plays it, and the moves so far.

use crate::engine::history::History;
use crate::engine::random::Random;
use crate::engine::tictactoe::{
    Board, Difficulty, IllegalMove, Mark, Outcome, Slip, Square, Verdict, slip,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Computer,
    TwoPlayers,
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::Computer, Self::TwoPlayers];

    pub fn slug(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::TwoPlayers => "two-players",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// The player's mark against the computer.
    pub side: Mark,
}

impl Options {
    pub fn is_computer(self, mark: Mark) -> bool {
        self.mode == Mode::Computer && mark != self.side
    }
}

/// Tells one game from the next, so that none is counted twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameId(pub u32);

/// A move that was made, and the position it was made in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Counted from 1.
    pub number: usize,
    pub before: Board,
    pub square: Square,
}

impl Turn {
    pub fn mark(self) -> Mark {
        self.before.turn()
    }

    pub fn slip(self) -> Option<Slip> {
        slip(self.before, self.square)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub options: Options,
    /// Whether undo, a hint or the overlay has been used.
    pub coached: bool,
    /// Whether it has had its first result. Any play after that is unscored.
    pub settled: bool,
    moves: History<Square>,
}

impl Game {
    pub fn new(options: Options, random: &mut Random) -> Self {
        Self::with_id(GameId(random.below(u32::MAX as usize) as u32), options)
    }

    pub fn with_id(id: GameId, options: Options) -> Self {
        Self { id, options, coached: false, settled: false, moves: History::default() }
    }

    pub fn moves(&self) -> &[Square] {
        self.moves.applied()
    }

    pub fn board(&self) -> Board {
        self.board_after(self.moves().len())
    }

    pub fn board_after(&self, moves: usize) -> Board {
        self.moves()
            .iter()
            .take(moves)
            .fold(Board::default(), |board, &square| board.play(square).unwrap_or(board))
    }

    /// The move with this number, counted from 1.
    pub fn turn(&self, number: usize) -> Option<Turn> {
        let square = *self.moves().get(number.checked_sub(1)?)?;
        Some(Turn { number, before: self.board_after(number - 1), square })
    }

    pub fn last_turn(&self) -> Option<Turn> {
        self.turn(self.moves().len())
    }

    pub fn awaits_computer(&self) -> bool {
        let board = self.board();
        board.outcome().is_none() && self.options.is_computer(board.turn())
    }

    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.settled |= self.board().play(square)?.outcome().is_some();
        self.moves.push(square);
        Ok(())
    }

    /// The latest move that a person made.
    pub fn last_own_turn(&self) -> Option<Turn> {
        self.turns_backwards().find(|turn| !self.options.is_computer(turn.mark()))
    }

    /// Takes back `turn` and every move after it.
    pub fn rewind(&mut self, turn: Turn) {
        while self.moves().len() >= turn.number && self.moves.undo().is_some() {}
        self.moves.forget_undone();
        self.coached = true;
    }

    /// The move that decided a finished game: the loser's last slip or, in a draw, the last win
    /// that a person let go.
    pub fn turning_point(&self) -> Option<(Turn, Slip)> {
        let outcome = self.board().outcome()?;
        let mut slips = self.turns_backwards().filter_map(|turn| Some((turn, turn.slip()?)));
        slips.find(|(turn, slip)| match outcome {
            Outcome::Won(winner) => turn.mark() != winner,
            Outcome::Draw => {
                slip.better.verdict == Verdict::Win && !self.options.is_computer(turn.mark())
            }
        })
    }

    fn turns_backwards(&self) -> impl Iterator<Item = Turn> {
        (1..=self.moves().len()).rev().filter_map(|number| self.turn(number))
    }
}

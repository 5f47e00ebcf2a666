//! The stored form of the tic-tac-toe scores.

use super::record::{Merged, Record, Singleton};
use crate::session::tictactoe::{GameId, Run, Scoreboard, Scores, Tally};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct StoredScores {
    version: u32,
    tally: Vec<u32>,
    before_reset: Vec<u32>,
    counted: Vec<u32>,
    /// Its own `tally` and `before_reset`, once it has been played.
    #[serde(skip_serializing_if = "Option::is_none")]
    three_pieces: Option<[Vec<u32>; 2]>,
}

impl Record for Scoreboard {
    const VERSION: u32 = 1;

    type Stored = StoredScores;

    fn to_stored(&self) -> StoredScores {
        let [classic, three_pieces] = self.by_rules;
        let [tally, before_reset] = write_scores(classic);
        StoredScores {
            version: Self::VERSION,
            tally,
            before_reset,
            counted: self.last_counted.iter().map(|id| id.0).collect(),
            three_pieces: (three_pieces != Scores::default()).then(|| write_scores(three_pieces)),
        }
    }

    fn from_stored(stored: StoredScores) -> Option<Self> {
        let classic = read_scores([stored.tally, stored.before_reset])?;
        let three_pieces = stored.three_pieces.map_or(Some(Scores::default()), read_scores)?;
        let last_counted = stored.counted.last().copied().map(GameId);
        Some(Self { by_rules: [classic, three_pieces], last_counted })
    }
}

impl Singleton for Scoreboard {
    const KEY: &'static str = "tic-tac-toe:scores";

    fn merge(&mut self, other: Self) -> Merged {
        self.take_in(&other);
        Merged::Whole
    }
}

fn write_scores(scores: Scores) -> [Vec<u32>; 2] {
    [write_tally(scores.tally), scores.before_reset.map(write_tally).unwrap_or_default()]
}

fn read_scores([tally, before_reset]: [Vec<u32>; 2]) -> Option<Scores> {
    let before_reset =
        if before_reset.is_empty() { None } else { Some(read_tally(&before_reset)?) };
    Some(Scores { tally: read_tally(&tally)?, before_reset })
}

fn write_tally(tally: Tally) -> Vec<u32> {
    let mut numbers = vec![tally.x_wins, tally.o_wins, tally.draws];
    tally.runs.iter().for_each(|run| numbers.extend([run.current, run.longest]));
    numbers
}

fn read_tally(numbers: &[u32]) -> Option<Tally> {
    let [x_wins, o_wins, draws, runs @ ..] = <[u32; 9]>::try_from(numbers).ok()?;
    let runs = [0, 2, 4].map(|at| Run { current: runs[at], longest: runs[at + 1] });
    runs.iter().all(|run| run.current <= run.longest).then_some(Tally {
        x_wins,
        o_wins,
        draws,
        runs,
    })
}

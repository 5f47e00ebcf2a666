//! Everything in one file, and merging such a file back in.

use super::record::check_version;
use super::sudoku::{Current, GAME_KEYS, game_key};
use super::vault::SET_ASIDE;
use super::{Record, Shelved, Singleton, Unreadable, VERSION, Vault};
use crate::engine::sudoku::Technique;
use crate::session::settings::Settings;
use crate::session::sudoku::{Practised, Solves};
use crate::session::tictactoe::{self, Scores};
use serde::{Deserialize, Serialize};

/// A store holds about 5 MB, and quoting can at most double that.
pub const MAX_BYTES: usize = 12_000_000;

#[derive(Serialize, Deserialize)]
struct Backup {
    version: u32,
    /// Each is a key, a space and that record's text.
    tretre: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// Another kind of file, or a backup that was cut short.
    NotABackup,
    Newer,
    /// The record with this key is damaged.
    Damaged(String),
}

pub fn export(vault: &mut Vault) -> String {
    let mut records = Vec::new();
    for key in vault.keys("") {
        let Some(text) = vault.read(&key) else { continue };
        // Damage that nothing has noticed yet must not make the whole backup unusable.
        let aside = if Entry::decode(&key, &text).is_ok() { "" } else { "set-aside:0:" };
        records.push(format!("{aside}{key} {text}"));
    }
    serde_json_wasm::to_string(&Backup { version: VERSION, tretre: records }).unwrap_or_default()
}

/// Adds a backup to what is here. If any of it is unreadable, nothing changes.
pub fn restore(vault: &mut Vault, text: &str) -> Result<(), BackupError> {
    if check_version(text) == Err(Unreadable::Newer) && text.contains("tretre") {
        return Err(BackupError::Newer);
    }
    let backup: Backup = serde_json_wasm::from_str(text).map_err(|_| BackupError::NotABackup)?;
    check_version(text).map_err(|_| BackupError::NotABackup)?;
    let mut entries = Vec::new();
    for record in &backup.tretre {
        let (key, text) = record.split_once(' ').ok_or(BackupError::NotABackup)?;
        let entry = Entry::decode(key, text).map_err(|cause| match cause {
            Unreadable::Newer => BackupError::Newer,
            Unreadable::Damaged => BackupError::Damaged(key.chars().take(24).collect()),
        })?;
        entries.push((key, text, entry));
    }
    // Judged first, since the games about to arrive would change the answer.
    let here = vault
        .load::<Current>(Current::KEY)
        .and_then(|current| vault.load::<Shelved>(&game_key(&current.givens)));
    let is_busy = here.is_some_and(|shelved| shelved.game.is_under_way());
    for (key, text, entry) in entries {
        if entry.merge(vault, key, is_busy) {
            vault.write(key, Some(text.to_owned()));
        }
    }
    Ok(())
}

enum Entry {
    Settings(Settings),
    TicTacToe,
    Scores(Scores),
    Current,
    Sudoku { moves: usize },
    Solves(Solves),
    Practised(Practised),
    SetAside,
}

impl Entry {
    fn decode(key: &str, text: &str) -> Result<Self, Unreadable> {
        Ok(match key {
            Settings::KEY => Self::Settings(Settings::decode(text)?),
            tictactoe::Game::KEY => tictactoe::Game::decode(text).map(|_| Self::TicTacToe)?,
            Scores::KEY => Self::Scores(Scores::decode(text)?),
            Current::KEY => Current::decode(text).map(|_| Self::Current)?,
            Solves::KEY => Self::Solves(Solves::decode(text)?),
            Practised::KEY => Self::Practised(Practised::decode(text)?),
            _ if key.starts_with(GAME_KEYS) => {
                let game = Shelved::decode(text)?.game;
                if key != game_key(game.puzzle().givens()) {
                    return Err(Unreadable::Damaged);
                }
                Self::Sudoku { moves: game.moves().count() }
            }
            _ if key.starts_with(SET_ASIDE) => Self::SetAside,
            _ => return Err(Unreadable::Damaged),
        })
    }

    /// Merges it with what is here, or says that it should simply be written.
    fn merge(self, vault: &mut Vault, key: &str, is_busy_with_sudoku: bool) -> bool {
        match self {
            Self::Settings(theirs) => {
                vault.update(|settings: &mut Settings| *settings = theirs);
            }
            Self::Current => return !is_busy_with_sudoku,
            Self::SetAside => return vault.read(key).is_none(),
            Self::TicTacToe => {
                let here = vault.load::<tictactoe::Game>(key);
                return here.is_none_or(|game| game.settled || game.moves().is_empty());
            }
            Self::Sudoku { moves } => {
                return vault
                    .load::<Shelved>(key)
                    .is_none_or(|here| here.game.moves().count() < moves);
            }
            Self::Scores(theirs) => {
                vault.update(|scores: &mut Scores| scores.merge(&theirs));
            }
            Self::Solves(theirs) => {
                vault.update(|solves: &mut Solves| {
                    theirs.all().iter().for_each(|&solve| solves.add(solve))
                });
            }
            Self::Practised(theirs) => {
                vault.update(|mine: &mut Practised| {
                    for technique in Technique::ALL {
                        mine.set(technique, mine.count(technique).max(theirs.count(technique)));
                    }
                });
            }
        }
        false
    }
}

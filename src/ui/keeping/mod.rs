//! Keeping a player's games safe: backups, and the way from Safari to the installed app.

mod backup;
mod ios;
mod restore;

pub use backup::Backup;
pub use ios::{ArrivalCard, SafariWarning, install_dialog};

//! Keeping a player's games safe: backups, and the way from Safari to the installed app.

mod dialog;
mod ios;
mod restore;

pub use dialog::Backup;
pub use ios::{PasteFromSafariCard, SafariWarning, install_dialog};

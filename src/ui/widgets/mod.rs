//! The small parts that every page is built from. They know neither a game nor a language.

mod button;
mod choices;
mod icon;

pub use button::Button;
pub use choices::{Checkbox, Disclosure, FilePicker, Radios};
pub use icon::{Icon, icons};

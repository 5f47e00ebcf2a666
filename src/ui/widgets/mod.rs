//! The small parts that every page is built from.

mod button;
mod choices;
mod reactive;

pub use button::{Button, Icon, Press, rescue_focus};
pub use choices::{Checkbox, Disclosure, FilePicker, Radios};
pub use reactive::{Live, Words, effect, handler, live, redrawn, text};

//! From a photo or a screenshot to the editor.

mod corners;
mod flow;
mod offer;
mod pickers;
mod scanning;

pub use offer::{PhotoPickers, listen_for_pictures, read_photo};

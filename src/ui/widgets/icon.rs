//! Icons, drawn as outlines.

use leptos::prelude::*;

#[component]
pub fn Icon(outline: &'static str) -> impl IntoView {
    view! {
        <span class="icon" aria-hidden="true">
            <svg viewBox="0 0 24 24"><path d=outline /></svg>
        </span>
    }
}

/// The outlines, on a 24 by 24 grid.
pub mod icons {
    pub const BRAND: &str = "M9 3v18M15 3v18M3 9h18M3 15h18";
    pub const MENU: &str = "M4 7h16M4 12h16M4 17h16";
    pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
    pub const UNDO: &str = "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3";
    pub const REDO: &str = "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3";
    pub const ERASE: &str = "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6";
    pub const NOTES: &str = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4";
    pub const CHECK: &str = "M4 13l5 5L20 6";
    pub const HINT: &str = "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4";
    pub const PAUSE: &str = "M9 6v12M15 6v12";
    pub const GRID: &str = "M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18";
    pub const MARKS: &str = "M3 3l8 8M11 3l-8 8M12.5 17a4.5 4.5 0 109 0 4.5 4.5 0 10-9 0";
}

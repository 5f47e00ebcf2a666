//! Which feature shows which page.

use crate::route::Page;
use crate::ui::shell::use_place;
use crate::ui::sudoku::SudokuPage;
use crate::ui::widgets::afresh;
use crate::ui::{exchange, home, learn, tictactoe};
use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route};
use leptos_router::path;

/// The language is a parameter, so changing it keeps the page with its focus and selection.
#[component]
pub fn Pages() -> impl IntoView {
    let sudoku = || view! { <SudokuPage link_reader=exchange::LINK_READER /> };
    view! {
        <FlatRoutes fallback=|| page(home::PAGE.into())>
            <Route path=path!("/:language") view=|| page(home::PAGE.into()) />
            <Route path=path!("/:language/tic-tac-toe") view=|| page(tictactoe::PAGE.into()) />
            <Route path=path!("/:language/sudoku") view=move || page(sudoku.into()) />
            <Route path=path!("/:language/learn") view=|| page(learn::COURSE.into()) />
            <Route path=path!("/:language/learn/:lesson") view=|| page(learn::LESSON.into()) />
        </FlatRoutes>
    }
}

/// A route's content, unless its parameters name no language or lesson.
fn page(content: ViewFn) -> impl IntoView {
    let place = use_place();
    let exists = Memo::new(move |_| place.page() != Page::NotFound);
    move || afresh(if exists.get() { content.clone() } else { home::PAGE.into() })
}

//! Which feature shows which page.

use crate::route::Page;
use crate::ui::shell::{Part, later, use_place};
use crate::ui::sudoku::SudokuPage;
use crate::ui::widgets::afresh;
use crate::ui::{exchange, home, learn, tictactoe};
use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route};
use leptos_router::location::{BrowserUrl, LocationProvider};
use leptos_router::path;

pub const ROUTES: Part = later!(routes, Routes);

/// A visit that begins on the sudoku page does without the routes until it leaves that page.
#[component]
pub fn Pages() -> impl IntoView {
    let place = use_place();
    let has_left = Memo::new(move |had| had == Some(&true) || place.page() != Page::Sudoku);
    let routes = || {
        // A link's address is shown once the routes have changed, which they do not as they come.
        with_context(BrowserUrl::ready_to_complete);
        afresh(ROUTES)
    };
    view! { <Show when=move || has_left.get() fallback=sudoku>{routes()}</Show> }
}

/// The language is a parameter, so changing it keeps the page with its focus and selection.
#[component]
fn Routes() -> impl IntoView {
    view! {
        <FlatRoutes fallback=|| page(home::PAGE.into())>
            <Route path=path!("/:language") view=|| page(home::PAGE.into()) />
            <Route path=path!("/:language/tic-tac-toe") view=|| page(tictactoe::PAGE.into()) />
            <Route path=path!("/:language/sudoku") view=|| page(sudoku.into()) />
            <Route path=path!("/:language/learn") view=|| page(learn::COURSE.into()) />
            <Route path=path!("/:language/learn/:lesson") view=|| page(learn::LESSON.into()) />
        </FlatRoutes>
    }
}

fn sudoku() -> impl IntoView {
    view! { <SudokuPage link_reader=exchange::LINK_READER /> }
}

/// A route's content, unless its parameters name no language or lesson.
fn page(content: ViewFn) -> impl IntoView {
    let place = use_place();
    let exists = Memo::new(move |_| place.page() != Page::NotFound);
    move || afresh(if exists.get() { content.clone() } else { home::PAGE.into() })
}

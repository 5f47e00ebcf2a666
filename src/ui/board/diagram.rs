//! A picture of a board.

use super::contents::{Contents, cell_class};
use crate::engine::sudoku::{Cell, House, HouseKind};
use crate::session::sudoku::BoardView;
use leptos::prelude::*;

/// A screen reader knows it only by `label`.
#[component]
pub fn Diagram(
    board: BoardView,
    #[prop(into)] label: Signal<String>,
    /// What is drawn over the cells.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let cell = |cell: Cell| {
        view! { <div class=cell_class(&board[cell])><span class="face">{Contents::of(&board[cell]).view()}</span></div> }
    };
    let row =
        |row: House| view! { <div class="row">{row.cells().iter().map(cell).collect_view()}</div> };
    view! {
        <div class="board" role="img" aria-label=label>
            {HouseKind::Row.houses().iter().map(row).collect_view()}
            {children.map(|children| children())}
        </div>
    }
}

//! A board too small to read, for lists. It is three shapes, so that a list can have hundreds.

use crate::engine::sudoku::{CellSet, Grid};
use leptos::prelude::*;

/// Decoration: the text beside it must tell the games apart.
#[component]
pub fn Thumbnail(givens: Grid, grid: Grid) -> impl IntoView {
    view! {
        <svg class="thumbnail" viewBox="0 0 90 90" aria-hidden="true">
            <path class="givens" d=squares(givens.filled()) />
            <path class="entries" d=squares(grid.filled() - givens.filled()) />
            <path class="boxes" d="M0 0H90V90H0ZM30 0V90M60 0V90M0 30H90M0 60H90" />
        </svg>
    }
}

fn squares(cells: CellSet) -> String {
    let corner = |index: usize| format!("M{} {}h6v6h-6z", index % 9 * 10 + 2, index / 9 * 10 + 2);
    cells.iter().map(|cell| corner(cell.index())).collect()
}

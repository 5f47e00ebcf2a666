//! Sheets of paper. A grid is four shapes, which scale to any paper and are quick to build.

use crate::engine::sudoku::{Cell, CellSet, Grid};
use crate::i18n::{Language, names};
use crate::say;
use crate::session::pack::{Contents, Pack, Solved};
use leptos::prelude::*;

#[derive(Clone)]
pub struct Figure {
    pub caption: String,
    pub givens: Grid,
    /// The givens, and whatever else is to be shown.
    pub grid: Grid,
}

/// The figures on each sheet. The solutions start on a sheet of their own.
pub fn of_pack(
    language: Language,
    pack: &Pack,
    contents: Contents,
    per_page: usize,
) -> Vec<Vec<Figure>> {
    let (mark, level) = (pack.mark(), names::level(pack.level).say(language));
    let (mut puzzles, mut solutions) = (Vec::new(), Vec::new());
    for (number, &Solved { givens, solution }) in (1..).zip(&pack.puzzles) {
        if contents != Contents::Solutions {
            puzzles.push(Figure {
                caption: say!(language, PrintedPuzzle, number, level, mark),
                givens,
                grid: givens,
            });
        }
        if contents != Contents::Puzzles {
            solutions.push(Figure {
                caption: say!(language, PrintedSolution, number, mark),
                givens,
                grid: solution,
            });
        }
    }
    puzzles.chunks(per_page).chain(solutions.chunks(per_page)).map(<[Figure]>::to_vec).collect()
}

#[component]
pub fn Sheets(sheets: Vec<Vec<Figure>>, per_page: usize) -> impl IntoView {
    let sheet = |figures: Vec<Figure>| {
        view! { <section class=format!("per-page-{per_page}")>{figures.into_iter().map(figure).collect_view()}</section> }
    };
    sheets.into_iter().map(sheet).collect_view()
}

/// The caption is part of the drawing, so that it stays at the grid's corner at any size.
fn figure(Figure { caption, givens, grid }: Figure) -> impl IntoView {
    let lines = |step: usize| {
        (0..=90).step_by(step).map(|at| format!("M{at} 0v90M0 {at}h90")).collect::<String>()
    };
    view! {
        <svg viewBox="-0.5 -6 91 96.5">
            <text class="caption" y="-2">{caption}</text>
            <path class="cells" d=lines(10) />
            <path class="boxes" d=lines(30) />
            {digits(&grid, givens.filled(), "givens")}
            {digits(&grid, grid.filled() - givens.filled(), "answers")}
        </svg>
    }
}

/// One text, in which each character has a place of its own.
fn digits(grid: &Grid, cells: CellSet, class: &'static str) -> impl IntoView + use<> {
    let places = |place: fn(Cell) -> usize| {
        cells.iter().map(|cell| format!("{} ", place(cell))).collect::<String>()
    };
    let (x, y) =
        (places(|cell| cell.index() % 9 * 10 + 5), places(|cell| cell.index() / 9 * 10 + 7));
    let text: String =
        cells.iter().filter_map(|cell| grid[cell]).map(|digit| digit.to_char()).collect();
    view! { <text class=class x=x y=y>{text}</text> }
}

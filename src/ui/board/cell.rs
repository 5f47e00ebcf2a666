//! One cell of the live grid. A key press touches only the cells that it changed.

use super::face::{Face, cell_class};
use super::handle::BoardHandle;
use crate::engine::sudoku::{Cell, Digit};
use crate::i18n::sudoku;
use crate::session::sudoku::{BoardView, CellView};
use crate::ui::shell::use_locale;
use leptos::prelude::*;

/// These are signals and not memos, because a memo wakes all its readers to see if it has changed,
/// and the cells have some 700 between them.
#[derive(Clone, Copy)]
pub(super) struct CellSignals {
    whole: RwSignal<CellView>,
    /// Without what follows the selection.
    content: RwSignal<CellView>,
}

impl CellSignals {
    pub fn following(board: Memo<BoardView>) -> StoredValue<Vec<Self>> {
        let new = |view: CellView| Self {
            whole: RwSignal::new(view),
            content: RwSignal::new(view.without_selection()),
        };
        let cells = StoredValue::new(Vec::from_iter(views(&board.read_untracked()).map(new)));
        Effect::new(move || {
            for (signals, view) in cells.read_value().iter().zip(views(&board.read())) {
                for (signal, new) in [(signals.whole, view), (signals.content, view.without_selection())] {
                    signal.maybe_update(|old| std::mem::replace(old, new) != new);
                }
            }
        });
        cells
    }
}

/// Until a cell is selected, the Tab key stops at the first.
fn views(board: &BoardView) -> impl Iterator<Item = CellView> {
    let start = board.selected().is_none().then(Cell::default);
    Cell::all().map(move |cell| CellView {
        is_cursor: board[cell].is_cursor || Some(cell) == start,
        ..board[cell]
    })
}

#[component]
pub(super) fn GridCell(cell: Cell, signals: CellSignals, handle: BoardHandle) -> impl IntoView {
    let (CellSignals { whole, content }, locale) = (signals, use_locale());
    let view = move || content.get();
    // A hint changes many cells' parts in it, and hardly any of their faces.
    let face = Memo::new(move |_| Face::of(&view()));
    let is_invalid = move || view().flaw.is_some() && !view().is_given;
    view! {
        <div
            role="gridcell"
            node_ref=handle.cell(cell)
            data-cell=cell.index().to_string()
            data-value=move || view().digit.map(|digit| digit.to_string()).unwrap_or_default()
            data-notes=move || String::from_iter(view().notes.iter().map(Digit::to_char))
            class=move || cell_class(&whole.get())
            tabindex=move || if whole.get().is_cursor { "0" } else { "-1" }
            aria-selected=move || whole.get().is_selected.then_some("true")
            aria-readonly=move || view().is_given.then_some("true")
            // Orca goes on calling a cell invalid if the attribute is merely removed.
            aria-invalid=move || if is_invalid() { "true" } else { "false" }
        >
            <span class="face" aria-hidden="true">{move || face.get().view()}</span>
            <span class="unseen">{move || sudoku::cell(locale.get(), cell, &view())}</span>
        </div>
    }
}

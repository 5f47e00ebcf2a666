//! The live grid. Its cells are built once, and each follows its own memo, so that focus is never
//! lost and a key press touches only the cells that changed.

use super::face::{Face, cell_class};
use super::handle::BoardHandle;
use crate::engine::sudoku::{Cell, House, HouseKind};
use crate::i18n::{Text, sudoku};
use crate::session::keys::Key;
use crate::session::sudoku::BoardView;
use crate::ui::shell::{offer_key, t, use_locale};
use leptos::prelude::*;

#[component]
pub fn Board(
    handle: BoardHandle,
    #[prop(optional)] id: Option<&'static str>,
    label: Text,
    board: Memo<BoardView>,
    /// A cell has taken the focus.
    on_select: Callback<Cell>,
    /// A cell was tapped, or got Enter or Space.
    on_activate: Callback<Cell>,
    /// Has first refusal of every key, and says whether it took it.
    #[prop(optional)]
    on_key: Option<Callback<Key, bool>>,
) -> impl IntoView {
    // Touch screen readers activate a cell without focusing it.
    let activate = move |cell| {
        handle.focus(cell);
        on_activate.run(cell);
    };
    let keydown = move |event: leptos::ev::KeyboardEvent| {
        offer_key(&event, |key| {
            on_key.is_some_and(|take| take.run(key))
                || matches!(key, Key::Enter | Key::Space)
                    && handle.cell_of(&event).map(activate).is_some()
        });
    };
    let row = |row: House| {
        let cells = row.cells().iter().map(|cell| view! { <GridCell cell board handle /> });
        view! { <div class="row" role="row">{cells.collect_view()}</div> }
    };
    view! {
        <div
            id=id
            class="board"
            role="grid"
            aria-label=t(label)
            node_ref=handle.grid
            on:click=move |event| handle.cell_of(&event).into_iter().for_each(activate)
            on:keydown=keydown
            on:focusin=move |event| handle.cell_of(&event).into_iter().for_each(|cell| on_select.run(cell))
        >
            {HouseKind::Row.houses().iter().map(row).collect_view()}
        </div>
    }
}

#[component]
fn GridCell(cell: Cell, board: Memo<BoardView>, handle: BoardHandle) -> impl IntoView {
    let locale = use_locale();
    let state = Memo::new(move |_| {
        let board = board.read();
        let is_first_stop = cell == Cell::default() && board.selected().is_none();
        (board[cell], board[cell].is_selected || is_first_stop)
    });
    let view = move || state.get().0;
    let face = Memo::new(move |_| Face::of(&view()));
    let is_invalid = move || view().flaw.is_some() && !view().is_given;
    view! {
        <div
            role="gridcell"
            node_ref=handle.cell(cell)
            data-cell=cell.index().to_string()
            data-value=move || view().digit.map(|digit| digit.to_string()).unwrap_or_default()
            class=move || cell_class(&view())
            tabindex=move || if state.get().1 { "0" } else { "-1" }
            aria-selected=move || view().is_selected.then_some("true")
            aria-readonly=move || view().is_given.then_some("true")
            // Orca goes on calling a cell invalid if the attribute is merely removed.
            aria-invalid=move || if is_invalid() { "true" } else { "false" }
        >
            <span class="face" aria-hidden="true">{move || face.get().view()}</span>
            <span class="unseen">{move || sudoku::cell(locale.get(), cell, &view())}</span>
        </div>
    }
}

//! The live grid. Each cell follows its own memo, so that focus is never lost and a key press
//! touches only the cells that changed.

use super::drag::{Drag, Pick};
use super::face::{Face, cell_class};
use super::handle::BoardHandle;
use crate::engine::sudoku::{Cell, Digit, House, HouseKind};
use crate::i18n::{Text, sudoku};
use crate::platform::page;
use crate::session::keys::Key;
use crate::session::sudoku::BoardView;
use crate::ui::shell::{offer_key, t, use_locale};
use crate::ui::widgets::afresh;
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
    /// Lets a drag, or a click with Ctrl, select several cells.
    #[prop(optional)]
    on_pick: Option<Callback<Pick>>,
    /// What is drawn over the cells. It must be hidden from screen readers.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    let drag = Drag::new(handle, on_pick);
    // Touch screen readers activate a cell without focusing it.
    let activate = move |cell| {
        handle.focus(cell);
        on_activate.run(cell);
    };
    let click = move |event: leptos::ev::MouseEvent| {
        handle
            .cell_of(&event)
            .filter(|&cell| !drag.takes(&event, cell))
            .into_iter()
            .for_each(activate);
    };
    let keydown = move |event: leptos::ev::KeyboardEvent| {
        offer_key(&event, |key| {
            on_key.is_some_and(|take| take.run(key))
                || matches!(key, Key::Enter | Key::Space)
                    && handle.cell_of(&event).map(activate).is_some()
        });
    };
    let row = move |row: House| {
        let cells = row.cells().iter().map(|cell| view! { <GridCell cell board handle /> });
        view! { <div class="row" role="row">{cells.collect_view()}</div> }
    };
    // While a dialog makes the page inert, Chromium keeps the grid and its selected cell, but drops
    // their parents. Orca never learns of the new ones, so the keyboard's focus returns to new elements.
    let (is_covered, returned_to) = (StoredValue::new(false), RwSignal::new(None::<Cell>));
    let focusin = move |event: leptos::ev::FocusEvent| {
        let Some(cell) = handle.cell_of(&event) else { return };
        on_select.run(cell);
        if std::mem::take(&mut *is_covered.write_value()) && page::is_keyboard_focus(&event) {
            returned_to.set(Some(cell));
        }
    };
    let grid = ViewFn::from(move || {
        view! {
            <div
                id=id
                class="board"
                role="grid"
                aria-label=t(label)
                aria-multiselectable=on_pick.map(|_| "true")
                node_ref=handle.grid
                on:pointerdown=move |event| drag.begin(&event)
                on:pointermove=move |event| drag.follow(&event)
                on:mousedown=move |event| drag.hold_focus(&event)
                on:click=click
                on:keydown=keydown
                on:focusin=focusin
                on:focusout=move |event| is_covered.set_value(page::happened_behind_dialog(&event))
            >
                {HouseKind::Row.houses().iter().map(row).collect_view()}
                {children.as_ref().map(|children| children())}
            </div>
        }
    });
    move || {
        if let Some(cell) = returned_to.get() {
            Effect::new(move || untrack(|| handle.focus(cell)));
        }
        afresh(grid.clone())
    }
}

#[component]
fn GridCell(cell: Cell, board: Memo<BoardView>, handle: BoardHandle) -> impl IntoView {
    let locale = use_locale();
    let state = Memo::new(move |_| {
        let board = board.read();
        let is_first_stop = cell == Cell::default() && board.selected().is_none();
        (board[cell], board[cell].is_cursor || is_first_stop)
    });
    let content = Memo::new(move |_| state.get().0.unlit());
    let view = move || content.get();
    let is_invalid = move || view().flaw.is_some() && !view().is_given;
    view! {
        <div
            role="gridcell"
            node_ref=handle.cell(cell)
            data-cell=cell.index().to_string()
            data-value=move || view().digit.map(|digit| digit.to_string()).unwrap_or_default()
            data-notes=move || String::from_iter(view().notes.iter().map(Digit::to_char))
            class=move || cell_class(&state.get().0)
            tabindex=move || if state.get().1 { "0" } else { "-1" }
            aria-selected=move || state.get().0.is_selected.then_some("true")
            aria-readonly=move || view().is_given.then_some("true")
            // Orca goes on calling a cell invalid if the attribute is merely removed.
            aria-invalid=move || if is_invalid() { "true" } else { "false" }
        >
            <span class="face" aria-hidden="true">{move || Face::of(&view()).view()}</span>
            <span class="unseen">{move || sudoku::cell(locale.get(), cell, &view())}</span>
        </div>
    }
}

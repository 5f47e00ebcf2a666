//! The grid. Its cells are built once, and each follows its own memo, so that focus is never lost
//! and a key press touches only the cells that changed.

use crate::engine::sudoku::{Cell, CellSet, HouseKind};
use crate::i18n::{Text, sudoku};
use crate::markup::{cell_class, cell_face};
use crate::platform::dom;
use crate::session::keys::Key;
use crate::session::sudoku::{BoardView, CellView};
use crate::ui::keyboard::offer_key;
use crate::ui::widgets::{handler, live, text};
use leptos::prelude::*;
use std::rc::Rc;
use web_sys::Event;

pub fn focus_cell(board: &str, cell: Cell) {
    dom::focus(&format!("#{board} [data-cell='{}']", cell.index()));
}

fn cell_of(event: &Event) -> Option<Cell> {
    Cell::new(dom::target_within(event, "[data-cell]")?.get_attribute("data-cell")?.parse().ok()?)
}

#[component]
pub fn Board(
    id: &'static str,
    label: Text,
    view: Memo<BoardView>,
    /// A cell has taken the focus.
    on_select: Box<dyn Fn(Cell)>,
    /// A cell was tapped, or got Enter or Space.
    on_activate: Box<dyn Fn(Cell)>,
    /// Has first refusal of every key, and says whether it took it.
    #[prop(optional)]
    on_key: Option<Box<dyn Fn(Key) -> bool>>,
) -> impl IntoView {
    // Touch screen readers activate a cell without focusing it.
    let activate: Rc<dyn Fn(Cell)> = Rc::new(move |cell| {
        focus_cell(id, cell);
        on_activate(cell);
    });
    let click = {
        let activate = activate.clone();
        handler(move |event| cell_of(&event).into_iter().for_each(&*activate))
    };
    let keydown = handler(move |event| {
        offer_key(&event, &|key| {
            on_key.as_ref().is_some_and(|take| take(key))
                || matches!(key, Key::Enter | Key::Space)
                    && cell_of(&event).map(&*activate).is_some()
        });
    });
    let focusin = handler(move |event| cell_of(&event).into_iter().for_each(&on_select));
    let row = |cells: CellSet| {
        let cells: Vec<_> = cells.iter().map(|cell| grid_cell(cell, view)).collect();
        view! { <div class="row" role="row">{cells}</div> }.into_any()
    };
    view! {
        <div id=id class="board" role="grid" aria-label=text(label) on:click=click on:keydown=keydown on:focusin=focusin>
            {HouseKind::Row.houses().iter().map(|house| row(house.cells())).collect::<Vec<_>>()}
        </div>
    }
}

fn grid_cell(cell: Cell, board: Memo<BoardView>) -> AnyView {
    let state = Memo::new(move |_| {
        let board = board.read();
        let is_tab_stop =
            board[cell].is_selected || cell == Cell::default() && board.selected().is_none();
        (board[cell], is_tab_stop)
    });
    let view = move || state.get().0;
    let is_invalid = move || view().flaw.is_some() && !view().is_given;
    let flag = |is_set: fn(CellView) -> bool| live(move || is_set(view()).then_some("true"));
    view! {
        <div
            role="gridcell"
            data-cell=cell.index().to_string()
            data-value=live(move || view().digit.map(|digit| digit.to_string()).unwrap_or_default())
            class=live(move || cell_class(&view()))
            tabindex=live(move || Some(if state.get().1 { "0" } else { "-1" }))
            aria-selected=flag(|view| view.is_selected)
            aria-readonly=flag(|view| view.is_given)
            // Orca goes on calling a cell invalid if the attribute is merely removed.
            aria-invalid=live(move || Some(if is_invalid() { "true" } else { "false" }))
        >
            <span class="face" aria-hidden="true" inner_html=live(move || cell_face(&view()))></span>
            <span class="unseen">{text(move |language| sudoku::cell(language, cell, &view()))}</span>
        </div>
    }
    .into_any()
}

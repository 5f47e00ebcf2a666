//! A way to a live board's elements, for moving the focus.

use crate::engine::sudoku::Cell;
use crate::platform::page;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::Event;

#[derive(Clone, Copy)]
pub struct BoardHandle {
    pub(super) grid: NodeRef<Div>,
    cells: StoredValue<[NodeRef<Div>; 81]>,
}

impl Default for BoardHandle {
    fn default() -> Self {
        Self {
            grid: NodeRef::new(),
            cells: StoredValue::new(std::array::from_fn(|_| NodeRef::new())),
        }
    }
}

impl BoardHandle {
    pub fn focus(self, cell: Cell) {
        page::focus(self.cell(cell).get_untracked());
    }

    pub fn has_focus(self) -> bool {
        self.grid.get_untracked().is_some_and(|grid| page::has_focus(&grid))
    }

    pub(super) fn cell(self, cell: Cell) -> NodeRef<Div> {
        self.cells.read_value()[cell.index()]
    }

    /// The cell that an event happened in.
    pub(super) fn cell_of(self, event: &Event) -> Option<Cell> {
        let index = page::control_of(event)?.get_attribute("data-cell")?;
        Cell::all().nth(index.parse().ok()?)
    }
}

//! Which dialog is open. Each feature makes its own, and [`DialogHost`](super::DialogHost) shows it.

use super::lasting::lasting;
use super::locale::Phrase;
use leptos::prelude::*;

#[derive(Clone)]
pub struct Dialog {
    pub title: Phrase,
    content: ViewFn,
    is_part_of_play: bool,
}

impl Dialog {
    /// `content` is a component without props, a closure or a [`Part`](super::Part).
    pub fn new(title: impl Into<Phrase>, content: impl Into<ViewFn>) -> Self {
        Self { title: title.into(), content: content.into(), is_part_of_play: false }
    }

    /// Marks it as a way of making moves, behind which a game's clock runs on.
    #[must_use]
    pub fn part_of_play(self) -> Self {
        Self { is_part_of_play: true, ..self }
    }
}

/// Tells one opening of a dialog from the next.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Turn(usize);

#[derive(Clone, Copy)]
pub struct Dialogs {
    last_turn: StoredValue<Turn>,
    pub(super) current: RwSignal<Option<Dialog>>,
    /// That of a dialog which is part of play stays a moment after it has closed.
    pub(super) content: RwSignal<Option<ViewFn>>,
}

pub fn use_dialogs() -> Dialogs {
    lasting(|| Dialogs {
        last_turn: StoredValue::default(),
        current: RwSignal::new(None),
        content: RwSignal::new(None),
    })
}

impl Dialogs {
    /// Shows it in place of any that is open.
    pub fn open(self, dialog: Dialog) {
        self.last_turn.write_value().0 += 1;
        self.content.set(Some(dialog.content.clone()));
        self.current.set(Some(dialog));
    }

    pub fn close(self) {
        // Other dialogs have work under way, which must stop at once.
        if self.is_open_now() && self.current.write().take().is_some_and(|it| !it.is_part_of_play) {
            self.content.set(None);
        }
    }

    pub fn is_open_now(self) -> bool {
        self.current.read_untracked().is_some()
    }

    /// That of the dialog which is open.
    pub fn turn(self) -> Option<Turn> {
        self.is_open_now().then(|| self.last_turn.get_value())
    }

    /// Whether one is open that takes the player away from the game.
    pub fn interrupts_play(self) -> bool {
        self.current.read().as_ref().is_some_and(|dialog| !dialog.is_part_of_play)
    }
}

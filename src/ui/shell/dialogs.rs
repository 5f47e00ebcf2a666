//! Which dialog is open. Each feature makes its own, and [`DialogHost`](super::DialogHost) shows it.

use super::locale::Phrase;
use leptos::prelude::*;

#[derive(Clone)]
pub struct Dialog {
    pub title: Phrase,
    pub(super) content: ViewFn,
    pub(super) closes_on_backdrop: bool,
    is_part_of_play: bool,
}

impl Dialog {
    /// `content` is a component without props, or a closure.
    pub fn new(title: impl Into<Phrase>, content: impl Into<ViewFn>) -> Self {
        let (title, content) = (title.into(), content.into());
        Self { title, content, closes_on_backdrop: true, is_part_of_play: false }
    }

    /// Marks it as a way of making moves, behind which a game's clock runs on.
    #[must_use]
    pub fn part_of_play(self) -> Self {
        Self { is_part_of_play: true, ..self }
    }

    /// For one with work in it that a stray click must not throw away.
    #[must_use]
    pub fn ignoring_backdrop(self) -> Self {
        Self { closes_on_backdrop: false, ..self }
    }
}

/// Tells one opening of a dialog from the next.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DialogId(usize);

#[derive(Clone, Copy, Default)]
pub struct Dialogs {
    last_id: StoredValue<DialogId>,
    pub(super) open: RwSignal<Option<DialogId>>,
    /// A dialog which is part of play stays here a moment after it has closed.
    pub(super) shown: RwSignal<Option<(DialogId, Dialog)>>,
}

pub(super) fn provide() {
    provide_context(Dialogs::default());
}

pub fn use_dialogs() -> Dialogs {
    expect_context()
}

impl Dialogs {
    /// Shows it in place of any that is open.
    pub fn open(self, dialog: Dialog) {
        self.last_id.write_value().0 += 1;
        self.shown.set(Some((self.last_id.get_value(), dialog)));
        self.open.set(Some(self.last_id.get_value()));
    }

    pub fn close(self) {
        if self.is_open_untracked() {
            self.open.set(None);
            // Other dialogs have work under way, which must stop at once.
            self.shown.write().take_if(|(_, dialog)| !dialog.is_part_of_play);
        }
    }

    pub fn is_open_untracked(self) -> bool {
        self.id_untracked().is_some()
    }

    /// That of the dialog which is open.
    pub fn id_untracked(self) -> Option<DialogId> {
        self.open.get_untracked()
    }

    /// Whether one is open that takes the player away from the game.
    pub fn interrupts_play(self) -> bool {
        self.shown.read().as_ref().is_some_and(|(_, dialog)| !dialog.is_part_of_play)
    }
}

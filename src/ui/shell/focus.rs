//! Keeping the focus somewhere sensible when the control that had it goes away.

use super::lasting::lasting;
use super::task::spawn;
use crate::platform::{IN_BROWSER, clock, page};
use leptos::prelude::*;
use leptos::{ev, html};

#[derive(Clone, Copy)]
pub struct Focus {
    dialog: StoredValue<Option<NodeRef<html::H2>>>,
    /// Focuses the board of the page on show.
    board: StoredValue<Option<Callback<()>>>,
    /// The page's own heading.
    pub heading: NodeRef<html::H1>,
}

pub fn use_focus() -> Focus {
    lasting(|| Focus {
        dialog: StoredValue::new(None),
        board: StoredValue::new(None),
        heading: NodeRef::new(),
    })
}

impl Focus {
    /// Follows every click and key press with a [`rescue`](Self::rescue), if anything had the focus.
    pub fn watch(self) {
        if IN_BROWSER {
            let had_focus = StoredValue::new(false);
            window_event_listener(ev::focusin, move |_| had_focus.set_value(true));
            window_event_listener(ev::mousedown, move |_| had_focus.set_value(false));
            let check = move || _ = had_focus.get_value().then(|| self.rescue());
            window_event_listener(ev::click, move |_| check());
            window_event_listener(ev::keydown, move |_| check());
        }
    }

    /// Makes a board the first refuge, for as long as the calling component lasts.
    pub fn set_board_refuge(self, focus_board: impl Into<Callback<()>>) {
        self.board.set_value(Some(focus_board.into()));
    }

    pub(super) fn set_dialog_refuge(self, heading: NodeRef<html::H2>) {
        self.dialog.set_value(Some(heading));
    }

    /// Once the page shows the latest changes, gives a lost focus to the open dialog, else to the
    /// board, else to the page's heading.
    pub fn rescue(self) {
        spawn(async move {
            clock::next_task().await;
            let refuges: [&dyn Fn(); 3] = [
                &|| {
                    _ = self
                        .dialog
                        .get_value()
                        .and_then(|it| it.get_untracked())
                        .map(|it| it.focus())
                },
                &|| self.to_board(),
                &|| self.to_heading(),
            ];
            refuges.into_iter().take_while(|_| page::focus_is_lost()).for_each(|refuge| refuge());
        });
    }

    pub fn to_board(self) {
        if let Some(focus_board) = self.board.get_value() {
            focus_board.try_run(());
        }
    }

    pub fn to_heading(self) {
        _ = self.heading.get_untracked().map(|heading| heading.focus());
    }

    /// Calls `focus` once the calling component is on show, after its dialog or page has taken the
    /// focus in the usual way.
    pub fn on_arrival(self, focus: impl Into<Callback<()>>) {
        let focus: Callback<()> = focus.into();
        Effect::new(move || {
            spawn(async move {
                clock::next_task().await;
                focus.try_run(());
            });
        });
    }
}

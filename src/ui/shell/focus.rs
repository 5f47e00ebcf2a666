//! Keeping the focus somewhere sensible when the control that had it goes away.

use crate::platform::{clock, page};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::{ev, html};

#[derive(Clone, Copy, Default)]
pub struct Focus {
    dialog: StoredValue<Option<NodeRef<html::H2>>>,
    /// Focuses the board of the page on show.
    board: StoredValue<Option<Callback<()>>>,
    /// The page's own heading.
    pub heading: NodeRef<html::H1>,
}

pub(super) fn provide() {
    provide_context(Focus::default());
}

pub fn use_focus() -> Focus {
    expect_context()
}

impl Focus {
    /// Follows every click and key press with a [`rescue`](Self::rescue), if anything had the focus.
    pub fn watch(self) {
        let had_focus = StoredValue::new(false);
        window_event_listener(ev::focusin, move |_| had_focus.set_value(true));
        window_event_listener(ev::mousedown, move |_| had_focus.set_value(false));
        let check = move || {
            if had_focus.get_value() {
                self.rescue();
            }
        };
        window_event_listener(ev::click, move |_| check());
        window_event_listener(ev::keydown, move |_| check());
    }

    /// Says how to focus the page's board, for as long as the calling component lasts.
    pub fn set_board(self, focus_board: impl Into<Callback<()>>) {
        self.board.set_value(Some(focus_board.into()));
    }

    pub(super) fn set_dialog_heading(self, heading: NodeRef<html::H2>) {
        self.dialog.set_value(Some(heading));
    }

    /// Once the page shows the latest changes, gives a lost focus to the open dialog, else to the
    /// board, else to the page's heading.
    pub fn rescue(self) {
        spawn_local(async move {
            clock::next_task().await;
            if page::focus_is_lost() {
                page::focus(self.dialog.get_value().and_then(|heading| heading.get_untracked()));
            }
            if page::focus_is_lost() {
                self.to_board();
            }
            if page::focus_is_lost() {
                self.to_heading();
            }
        });
    }

    pub fn to_board(self) {
        if let Some(focus_board) = self.board.get_value() {
            focus_board.try_run(());
        }
    }

    pub fn to_heading(self) {
        page::focus(self.heading.get_untracked());
    }

    /// Calls `focus` once the calling component is on show, after its dialog or page has taken the
    /// focus in the usual way.
    pub fn on_arrival(self, focus: impl Into<Callback<()>>) {
        let focus: Callback<()> = focus.into();
        Effect::new(move || {
            spawn_local(async move {
                clock::next_task().await;
                focus.try_run(());
            });
        });
    }
}

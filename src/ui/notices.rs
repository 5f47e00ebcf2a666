//! News that stays until it is dismissed: trouble with the store, and new releases.

use super::app::{App, Unwatched, use_app};
use super::widgets::{Button, redrawn, text};
use crate::i18n::Text;
use crate::platform::updates;
use crate::save::{Problem, StoreError, Unreadable};
use leptos::prelude::*;
use std::rc::Rc;

#[derive(Default)]
pub struct Notices {
    showing: RwSignal<Vec<Text>>,
    /// Each is told only once.
    told: Unwatched<Vec<Text>>,
    has_accepted_release: Unwatched<bool>,
}

impl Notices {
    pub fn report(&self, problems: &[Problem], app: App) {
        for problem in problems {
            let notice = match problem {
                Problem::Store(StoreError::Blocked) => Text::StorageBlocked,
                Problem::Store(StoreError::Full) => Text::StorageFull,
                Problem::Record(Unreadable::Damaged) => Text::StorageDamaged,
                Problem::Record(Unreadable::Newer) => Text::StorageNewer,
            };
            self.show(notice, app);
        }
    }

    pub fn watch_for_releases(&'static self, app: App) {
        let on_replaced = move || {
            app.sudoku.store_time(app);
            // Another tab accepted the release. A game that lives only in this one outweighs it.
            if *self.has_accepted_release.lock()
                || !app.with_vault(|vault| vault.has_unsaved_changes())
            {
                updates::reload();
            }
        };
        let on_ready = move || {
            // The offer promises to keep the game, which a full store cannot.
            if !self.told.lock().contains(&Text::StorageFull) {
                self.show(Text::UpdateReady, app);
            }
        };
        updates::watch(Rc::new(on_ready), Box::new(on_replaced));
    }

    fn show(&self, notice: Text, app: App) {
        if !self.told.lock().contains(&notice) {
            self.told.lock().push(notice);
            self.showing.write().push(notice);
            // Whatever raised it has its own message, and this one must not replace that.
            app.announcer.hold();
            app.announce_text(notice);
        }
    }
}

#[component]
pub fn NoticeBar() -> impl IntoView {
    let notices = &use_app().notices;
    let one = move |notice: Text| {
        let is_offer = notice == Text::UpdateReady;
        let accept = move || {
            *notices.has_accepted_release.lock() = true;
            updates::accept();
        };
        let dismiss = move || notices.showing.write().retain(|shown| *shown != notice);
        view! {
            <div class="notice">
                <p>{text(notice)}</p>
                {is_offer.then(|| view! { <Button label=Text::Update class="primary" on_press=accept /> }.into_any())}
                <Button label=if is_offer { Text::Later } else { Text::Dismiss } on_press=dismiss />
            </div>
        }
        .into_any()
    };
    view! { <div class="notices">{redrawn(move || notices.showing.get().into_iter().map(one).collect())}</div> }
}

//! The settings.

use super::lasting::lasting;
use super::store::{Store, use_store};
use crate::session::settings::{Settings, Switch};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Preferences {
    settings: Memo<Settings>,
    store: Store,
}

pub fn use_preferences() -> Preferences {
    lasting(|| {
        let store = use_store();
        Preferences { settings: Memo::new(move |_| store.get()), store }
    })
}

impl Preferences {
    pub fn get(self) -> Settings {
        self.settings.get()
    }

    /// For event handlers, which must not subscribe to anything.
    pub fn now(self) -> Settings {
        self.settings.get_untracked()
    }

    pub fn is_on(self, switch: Switch) -> bool {
        self.get().is_on(switch)
    }

    pub fn set(self, switch: Switch, on: bool) {
        if self.now().is_on(switch) != on {
            self.change(|settings| settings.set(switch, on));
        }
    }

    pub fn change(self, change: impl FnOnce(&mut Settings)) {
        self.store.update(change);
    }
}

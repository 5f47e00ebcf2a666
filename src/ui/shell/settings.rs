//! The settings.

use super::store::{Store, use_store};
use crate::session::settings::{Settings, Switch};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct SettingsStore {
    settings: Memo<Settings>,
    store: Store,
}

pub(super) fn provide() {
    let store = use_store();
    provide_context(SettingsStore { settings: Memo::new(move |_| store.get()), store });
}

pub fn use_settings() -> SettingsStore {
    expect_context()
}

impl SettingsStore {
    pub fn get(self) -> Settings {
        self.settings.get()
    }

    pub fn get_untracked(self) -> Settings {
        self.settings.get_untracked()
    }

    pub fn is_on(self, switch: Switch) -> bool {
        self.get().is_on(switch)
    }

    pub fn set(self, switch: Switch, on: bool) {
        if self.get_untracked().is_on(switch) != on {
            self.change(|settings| settings.set(switch, on));
        }
    }

    pub fn change(self, change: impl FnOnce(&mut Settings)) {
        self.store.update(change);
    }
}

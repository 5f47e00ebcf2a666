//! Keeping the browser around the page in step with the app.

use crate::platform::{clock, page};
use crate::route::manifest_path;
use crate::session::keys::Key;
use crate::session::settings::Theme;
use crate::ui::menu;
use crate::ui::shell::*;
use leptos::prelude::*;

pub fn connect_document() {
    let (place, locale, preferences) = (use_place(), use_locale(), use_preferences());
    let (dialogs, announcer, focus) = (use_dialogs(), use_announcer(), use_focus());
    Effect::new(move || {
        page::set_root_attribute("lang", locale.get().code());
        page::set_head_attribute("manifest", "href", &manifest_path(locale.get()));
        document().set_title(&place.page().title(locale.get()));
    });
    Effect::new(move || apply(preferences.get().theme));
    let arrive = move || {
        dialogs.close();
        announcer.settle();
        spawn(async move {
            clock::next_task().await;
            focus.to_heading();
        });
    };
    on_change(move || _ = place.page(), arrive);
    focus.watch();
    guard_double_taps();
    listen_for_keys(
        || false,
        move |key| {
            match key {
                Key::Help => dialogs.open(menu::keys()),
                Key::Letter('a') => announcer.repeat(),
                _ => return false,
            }
            true
        },
    );
}

/// The head has a colour for the browser's own bars in each theme, and a media query picks one.
fn apply(theme: Theme) {
    page::set_root_attribute("data-theme", theme.slug());
    for own in [Theme::Light, Theme::Dark] {
        let media = match theme {
            Theme::System => format!("(prefers-color-scheme: {})", own.slug()),
            _ => if theme == own { "all" } else { "not all" }.to_owned(),
        };
        page::set_head_attribute(&format!("{}-bars", own.slug()), "media", &media);
    }
}

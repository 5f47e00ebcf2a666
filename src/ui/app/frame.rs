//! What surrounds every page.

use super::routes::Pages;
use crate::i18n::Text;
use crate::platform::IN_BROWSER;
use crate::route::Page;
use crate::ui::menu;
use crate::ui::shell::*;
use crate::ui::widgets::{Button, Icon, icons};
use leptos::prelude::*;

const SECTIONS: [(Page, Text); 3] =
    [(Page::TicTacToe, Text::TicTacToe), (Page::Sudoku, Text::Sudoku), (Page::Learn, Text::Learn)];

#[component]
pub fn Frame() -> impl IntoView {
    let (place, focus) = (use_place(), use_focus());
    view! {
        <InTurn><Header /></InTurn>
        <main class=move || place.page().kind()>
            <NoticeBar />
            <h1 tabindex=IN_BROWSER.then_some("-1") node_ref=focus.heading>
                {words(move |language| place.page().heading(language))}
            </h1>
            <InTurn><Pages /></InTurn>
        </main>
        <InTurn>
            <footer>
                <Languages />
                <p>{t(Text::Footer)}</p>
            </footer>
            {IN_BROWSER.then(Overlays)}
        </InTurn>
    }
}

#[component]
fn Header() -> impl IntoView {
    let (place, locale, focus, dialogs) = (use_place(), use_locale(), use_focus(), use_dialogs());
    // With a `<base>`, a plain `#main` would lead to the home page.
    let skip = move |event: leptos::ev::MouseEvent| {
        event.prevent_default();
        focus.to_heading();
    };
    view! {
        <header>
            <a class="skip" href=move || place.page().path(locale.get()) on:click=skip>{t(Text::SkipToContent)}</a>
            <a class="brand" href=move || Page::Home.path(locale.get())>
                <Icon outline=icons::BRAND />
                <span>{t(Text::AppName)}</span>
            </a>
            <nav aria-label=t(Text::Pages)>
                {SECTIONS.into_iter().map(|(to, label)| view! { <Link to label=t(label) /> }).collect_view()}
            </nav>
            <Languages />
            <Button label=t(Text::Menu) icon=icons::MENU class="bare" on_press=move || dialogs.open(menu::menu()) />
        </header>
    }
}

/// What only a running app has use for.
#[component]
fn Overlays() -> impl IntoView {
    view! {
        <LiveRegion in_dialog=false />
        <DialogHost />
        // The loader opens this if the app stops, when nothing else can.
        <dialog id="crash" aria-labelledby="crash-title">
            <h2 id="crash-title">{t(Text::CrashTitle)}</h2>
            <p>{t(Text::CrashText)}</p>
            <button type="button" class="primary" data-reload="">{t(Text::Reload)}</button>
        </dialog>
    }
}

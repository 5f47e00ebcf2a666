//! What surrounds every page. `xtask` pre-renders the same frame, so that nothing jumps.

use super::announcer::LiveRegion;
use super::app::{App, AppState, use_app};
use super::dialogs::{Dialog, DialogHost};
use super::home::Home;
use super::learn::{Lesson, Lessons};
use super::navigation::{self, Languages, Link};
use super::notices::NoticeBar;
use super::sudoku::SudokuPage;
use super::tictactoe::TicTacToePage;
use super::widgets::{Button, Icon, effect, handler, live, redrawn, text};
use super::{keyboard, words};
use crate::engine::sudoku::Puzzle;
use crate::i18n::{Language, Text};
use crate::markup::icons;
use crate::platform::{dom, install, tasks};
use crate::route::Page;
use leptos::prelude::*;
use leptos_meta::Title;
use std::time::Duration;

/// What the first page does not need waits this long, so as not to compete with it.
const SETTLED: Duration = Duration::from_millis(300);

/// `first_page` is the pre-rendered HTML that the app takes over from.
/// `spare` is an easy puzzle for a player who has none.
#[component]
pub fn Frame(first_page: String, spare: Option<Puzzle>) -> impl IntoView {
    let app = AppState::provide(navigation::use_place());
    app.articles.keep(app.page_now(), app.language_now(), &first_page);
    app.sudoku.keep_spare(spare);
    connect(app);

    // A change of language must not rebuild the page, or focus and selection would be lost.
    let page = Memo::new(move |_| app.page());
    let content = move || {
        let page = page.get();
        vec![untrack(|| content_of(page))]
    };
    view! {
        <Title text=move || app.page().title(app.language()) />
        <Header />
        <main class=live(move || app.page().kind())>
            <NoticeBar />
            <h1 tabindex="-1">{text(move |language| app.page().heading(language))}</h1>
            {redrawn(content)}
        </main>
        <footer>
            <Languages />
            <p>{text(Text::Footer)}</p>
        </footer>
        <LiveRegion in_dialog=false />
        <DialogHost />
        <div class="printout" inner_html=live(|| app.drafts.printout.get())></div>
        // The loader opens this if the app stops, when nothing else can.
        <dialog id="crash" aria-labelledby="crash-title">
            <h2 id="crash-title">{text(Text::CrashTitle)}</h2>
            <p>{text(Text::CrashText)}</p>
            <button type="button" class="primary" data-reload="">{text(Text::Reload)}</button>
        </dialog>
    }
}

/// Connects the state to the world outside the page.
fn connect(app: App) {
    navigation::follow_navigation(app);
    keyboard::listen(app);
    app.sudoku.connect(app);
    app.tic_tac_toe.connect(app);
    effect(move || {
        dom::set_root_attribute("lang", app.language().code());
        dom::set_root_attribute("data-theme", app.settings.get().theme.slug());
    });
    tasks::after(SETTLED, move || {
        Language::ALL.into_iter().for_each(|language| words::load(language, Box::new(drop)));
        app.notices.watch_for_releases(app);
        install::persist_once_installed();
    });
}

fn content_of(page: Page) -> AnyView {
    match page {
        Page::Home => view! { <Home intro=Text::HomeIntro /> }.into_any(),
        Page::NotFound => view! { <Home intro=Text::NotFoundText /> }.into_any(),
        Page::TicTacToe => view! { <TicTacToePage /> }.into_any(),
        Page::Sudoku => view! { <SudokuPage /> }.into_any(),
        Page::Learn => view! { <Lessons /> }.into_any(),
        Page::Lesson(technique) => view! { <Lesson technique /> }.into_any(),
    }
}

#[component]
fn Header() -> impl IntoView {
    let app = use_app();
    // With a `<base>`, a plain `#main` would lead to the home page.
    let skip = handler(|event| {
        event.prevent_default();
        dom::focus("h1");
    });
    let sections = Page::SECTIONS.map(|(to, label, _)| view! { <Link to label /> }.into_any());
    view! {
        <header>
            <a class="skip" href=live(move || app.page().path(app.language())) on:click=skip>
                {text(Text::SkipToContent)}
            </a>
            <a class="brand" href=live(move || Page::Home.path(app.language()))>
                <Icon path=icons::BRAND />
                <span>{text(Text::AppName)}</span>
            </a>
            <nav aria-label=text(Text::Pages)>{Vec::from(sections)}</nav>
            <Languages />
            <Button label=Text::Menu icon=icons::MENU class="bare" on_press=move || app.open(Dialog::Menu) />
        </header>
    }
}

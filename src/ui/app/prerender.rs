//! The same components as HTML, for the build.

use super::frame::Frame;
use super::root::Root;
use crate::engine::tictactoe::Board;
use crate::i18n::{Language, Text};
use crate::route::Page;
use crate::save::{MemoryStore, Storage};
use crate::session::course::Lesson;
use crate::ui::shell::{Prose, t};
use crate::ui::{learn, tictactoe};
use leptos::prelude::*;
use leptos_router::location::RequestUrl;

/// A page's `<body>`, as a new visitor sees it until the app takes over. `prose` is its article.
pub fn body(page: Page, language: Language, prose: Option<String>) -> String {
    render(page, language, move || {
        prose.map(Prose).into_iter().for_each(provide_context);
        view! {
            <div id="app" class="pending">
                <noscript><p class="notice">{t(Text::NeedsJavascript)}</p></noscript>
                <Frame />
                <div class="notice startup outdated" role="alert"><p>{t(Text::BrowserOutdated)}</p></div>
                <div class="notice startup failure" role="alert">
                    <p>{t(Text::LoadFailed)}</p>
                    <a class="button primary" href=page.path(language) data-reload="">{t(Text::TryAgain)}</a>
                </div>
            </div>
        }
    })
}

pub fn sudoku_figure(lesson: Lesson, language: Language) -> String {
    render(Page::Sudoku, language, move || view! { <learn::GuideFigure lesson /> })
}

pub fn tic_tac_toe_figure(board: Board, language: Language) -> String {
    render(Page::TicTacToe, language, move || view! { <tictactoe::GuideFigure board /> })
}

fn render<V: IntoView + 'static>(
    page: Page,
    language: Language,
    content: impl FnOnce() -> V + Send + 'static,
) -> String {
    let html = Owner::new().with(|| {
        provide_context(RequestUrl::new(&format!("/{}", page.path(language))));
        let storage = Storage::new(MemoryStore::default());
        view! { <Root base=String::new() language storage>{content()}</Root> }.to_html()
    });
    // Those markers are for hydration, and the app replaces the page instead.
    html.replace("<!>", "")
}

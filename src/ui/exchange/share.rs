//! Getting the game out: as a link, or as a line for another program.

use crate::engine::sudoku::Position;
use crate::engine::sudoku::reader::write;
use crate::i18n::Text;
use crate::platform::page;
use crate::platform::sharing::{self, Passed};
use crate::route::Page;
use crate::ui::shell::{Outcome, OutcomeLine, spawn, t, use_locale};
use crate::ui::sudoku::use_sudoku;
use crate::ui::widgets::Button;
use leptos::either::Either;
use leptos::prelude::*;

#[derive(Clone, Copy)]
enum Way {
    Link,
    Copy,
}

#[component]
pub fn Share() -> impl IntoView {
    match use_sudoku().with_session_untracked(|session| session.game().board().position()) {
        Some(position) => Either::Left(view! { <Ways position /> }),
        None => Either::Right(view! { <p>{t(Text::NothingToShare)}</p> }),
    }
}

#[component]
fn Ways(position: Position) -> impl IntoView {
    let (outcome, unbegun) = (Outcome::default(), Position::of(position.givens));
    let address = page::site_address() + &Page::Sudoku.path(use_locale().now());
    let link = |position| format!("{address}?{}", write::query(&position, &Default::default()));
    let shown = RwSignal::new(link(unbegun));
    let button = move |label: Text, way: Way, text: String| {
        let pass_on = move || {
            let text = text.clone();
            shown.set(text.clone());
            spawn(async move {
                let passed = match way {
                    Way::Link => sharing::share_link(&text).await,
                    Way::Copy => sharing::copy(&text).await,
                };
                match passed {
                    Passed::ToShareSheet => outcome.show(|_| String::new()),
                    Passed::ToClipboard => outcome.tell(Text::Copied),
                    Passed::Nowhere => outcome.tell(Text::CopyFailed),
                }
            });
        };
        view! { <Button label=t(label) on_press=pass_on /> }
    };
    view! {
        <section class="menu-group">
            <h3>{t(Text::ShareFromStart)}</h3>
            <div class="menu">
                {button(Text::ShareLink, Way::Link, link(unbegun))}
                {button(Text::CopyPuzzle, Way::Copy, write::text(&unbegun, &Default::default()))}
            </div>
        </section>
        <section class="menu-group">
            <h3>{t(Text::ShareFromHere)}</h3>
            <div class="menu">
                {button(Text::ShareProgress, Way::Link, link(position))}
                {button(Text::CopyPosition, Way::Copy, write::text(&position, &Default::default()))}
            </div>
        </section>
        <p class="aside">{t(Text::ShareText)}</p>
        {button(Text::CopyDigits, Way::Copy, position.grid().to_string())}
        <div class="field">
            <label for="shared">{t(Text::SharedText)}</label>
            <input id="shared" type="text" readonly="" prop:value=move || shown.get() />
        </div>
        <OutcomeLine outcome />
    }
}

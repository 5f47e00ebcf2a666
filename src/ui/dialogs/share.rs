//! Getting the puzzle out: as a link, or as a line for another program.

use super::Outcome;
use crate::engine::sudoku::Grid;
use crate::i18n::Text;
use crate::platform::sharing::{self, AfterCopy, Copied};
use crate::route::Page;
use crate::ui::app::use_app;
use crate::ui::navigation::site_address;
use crate::ui::widgets::{Button, live, text};
use leptos::prelude::*;

#[component]
pub fn Share() -> impl IntoView {
    let app = use_app();
    let outcome = Outcome::default();
    let grids = app
        .sudoku
        .with_desk_now(|desk| [*desk.game().puzzle().givens(), desk.game().sheet().grid()]);
    let [givens, position] = grids.unwrap_or([Grid::EMPTY; 2]).map(|grid| grid.to_string());
    // Zeroes, since mail programs take a link's final dots for the end of a sentence.
    let link = format!(
        "{}{}?p={}",
        site_address(),
        Page::Sudoku.path(app.language_now()),
        givens.replace('.', "0")
    );
    let shown = RwSignal::new(link.clone());
    let button = |label: Text, content: String, send: fn(&str, AfterCopy)| {
        let press = move || {
            shown.set(content.clone());
            let tell = move |copied| {
                outcome.tell_text(
                    if copied == Copied::Yes { Text::Copied } else { Text::CopyFailed },
                    app,
                )
            };
            send(&content, Box::new(tell));
        };
        view! { <Button label on_press=press /> }
    };
    view! {
        <p>{text(Text::ShareText)}</p>
        <div class="buttons">
            {button(Text::ShareLink, link, sharing::share_link)}
            {button(Text::CopyPuzzle, givens, sharing::copy)}
            {button(Text::CopyPosition, position, sharing::copy)}
        </div>
        <div class="field">
            <label for="shared">{text(Text::SharedText)}</label>
            <input id="shared" type="text" readonly="" prop:value=live(move || shown.get()) />
        </div>
        {outcome.view()}
    }
}

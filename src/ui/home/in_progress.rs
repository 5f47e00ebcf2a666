//! The latest sudoku games in progress, as small boards.

use crate::i18n::{self, Text};
use crate::save::SavedGame;
use crate::save::games::{self, GameId};
use crate::session::sudoku::Origin;
use crate::ui::board::Thumbnail;
use crate::ui::shell::{day_and_month, t, use_dialogs, use_store, words};
use crate::ui::sudoku::{unfinished_dialog, use_opener};
use crate::ui::widgets::Button;
use leptos::prelude::*;

const SHOWN: usize = 4;

#[component]
pub fn InProgress() -> impl IntoView {
    let (store, dialogs) = (use_store(), use_dialogs());
    let games = Memo::new(move |_| {
        store.track();

        store.with(|storage| games::latest(storage, SHOWN + 1))
    });
    let shown = move || games.get().into_iter().take(SHOWN).collect::<Vec<_>>();
    view! {
        <Show when=move || !games.read().is_empty()>
            <section class="waiting" aria-labelledby="waiting">
                <h2 id="waiting">{t(Text::InProgress)}</h2>
                <Show when=move || { games.read().len() > SHOWN }>
                    <Button label=t(Text::SeeAll) class="link" on_press=move || dialogs.open(unfinished_dialog()) />
                </Show>
                <div class="boards">
                    <For each=shown key=|(id, saved)| (*id, saved.game.board().grid()) let((id, saved))>
                        <SmallBoard id saved />
                    </For>
                </div>
            </section>
        </Show>
    }
}

#[component]
fn SmallBoard(id: GameId, saved: SavedGame) -> impl IntoView {
    let (opener, game) = (use_opener(), saved.game);
    let (grid, time) = (game.board().grid(), i18n::clock(game.elapsed()));
    let origin = game.origin;
    let details = words(move |language| match origin {
        Origin::Daily(day) => format!("{}, {time}", day_and_month(language, day)),
        _ => time.clone(),
    });
    view! {
        <button type="button" on:click=move |_| opener.resume(id)>
            <Thumbnail givens=id.givens grid />
            <span>{words(move |language| i18n::sudoku::summary(language, &game))} " " <span class="aside">{details}</span></span>
        </button>
    }
}

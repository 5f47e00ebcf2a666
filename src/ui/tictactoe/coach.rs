//! The coach: undo, hints, the overlay and the review, behind one disclosure.

use super::command;
use crate::i18n::{Text, tictactoe};
use crate::say;
use crate::session::tictactoe::Action;
use crate::ui::app::use_app;
use crate::ui::widgets::{Button, Checkbox, Disclosure, effect, live, text};
use leptos::prelude::*;

#[component]
pub fn Coach() -> impl IntoView {
    let app = use_app();
    let game = &app.tic_tac_toe;
    let is_reviewing = || game.table().review().is_some();
    let step = move |change: fn(usize) -> usize| {
        game.act(Action::Review(change(game.table_now().review().unwrap_or(0))), app);
    };
    let toggle_review = move || {
        game.act(game.table_now().review().map_or(Action::Review(1), |_| Action::EndReview), app)
    };
    let retry_label = move |language| {
        say!(language, RetryFrom, number = game.table().retry_point().map_or(0, |turn| turn.number))
    };

    // A hint asked for by key must be seen too.
    let is_open = RwSignal::new(false);
    effect(move || {
        if game.table().hint().is_some() {
            is_open.set(true);
        }
    });
    view! {
        <Disclosure summary=Text::Coach open=live(move || is_open.get()) on_toggle=Box::new(move |open| is_open.set(open))>
            <p class="message">{text(|language| tictactoe::coach(language, &game.table()))}</p>
            <div class="buttons">
                {command(Text::Undo, Action::Undo)}
                {command(Text::Hint, Action::Hint)}
                <Button
                    label=move |language| if is_reviewing() { Text::EndReview } else { Text::Review }.say(language).to_owned()
                    hidden=live(|| game.table().game().board().outcome().is_none())
                    on_press=toggle_review
                />
            </div>
            <div class="buttons" hidden=live(move || !is_reviewing())>
                <Button label=Text::Previous on_press=move || step(|number| number.saturating_sub(1)) />
                <Button label=Text::Next on_press=move || step(|number| number + 1) />
                <Button
                    label=retry_label
                    class="primary"
                    hidden=live(|| game.table().retry_point().is_none())
                    on_press=move || game.act(Action::TryAgain, app)
                />
            </div>
            <Checkbox
                label=Text::Overlay
                checked=live(|| game.table().shows_overlay())
                on_change=Box::new(move |on| game.act(Action::ShowOverlay(on), app))
            />

        </Disclosure>
    }
}

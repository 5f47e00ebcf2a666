//! What stands next to the board: New game, and the coach behind one disclosure.

use super::state::use_tic_tac_toe;
use crate::i18n::{Text, tictactoe};
use crate::say;
use crate::session::tictactoe::{Action, TicTacToeSession};
use crate::ui::shell::{t, words};
use crate::ui::widgets::{Button, Checkbox, Disclosure};
use leptos::prelude::*;

#[component]
pub fn Coach() -> impl IntoView {
    let game = use_tic_tac_toe();
    let (is_open, hint) = (RwSignal::new(false), game.select(TicTacToeSession::hint));
    // A hint asked for by key must be seen too.
    Effect::new(move || {
        if hint.get().is_some() {
            is_open.set(true);
        }
    });
    let can_bring_back = game.select(|session| session.series().can_bring_back());
    view! {
        <div class="coach">
            <div class="buttons">
                <Command label=Text::NewGame action=Action::NewGame class="primary" />
                <Show when=move || can_bring_back.get() && !is_open.get()>
                    <Command label=Text::Undo action=Action::Undo />
                </Show>
            </div>
            <Disclosure summary=t(Text::Coach) open=is_open on_toggle=move |open| is_open.set(open)>
                <p class="message">{game.describe(tictactoe::coach)}</p>
                <Tools />
                <Checkbox
                    label=t(Text::Overlay)
                    checked=game.select(TicTacToeSession::shows_overlay)
                    on_change=move |on| game.act(Action::ShowOverlay(on))
                />
            </Disclosure>
            <p class="note aside" hidden=is_open>{game.describe(tictactoe::note)}</p>
        </div>
    }
}

#[component]
fn Tools() -> impl IntoView {
    let game = use_tic_tac_toe();
    let is_over = game.select(|session| session.game().is_over());
    let reviewed = game.select(|session| session.review().map(|review| review.turn.number));
    let retry = game.select(|session| session.retry_point().map(|turn| turn.number));
    let review_label = words(move |language| {
        reviewed.get().map_or(Text::Review, |_| Text::EndReview).say(language).to_owned()
    });
    let toggle_review =
        move || game.act(reviewed.get_untracked().map_or(Action::Review(1), |_| Action::Cancel));
    let step = move |by| {
        game.act(Action::Review(reviewed.get_untracked().unwrap_or(0).saturating_add_signed(by)));
    };
    let retry_label =
        words(move |language| say!(language, RetryFrom, number = retry.get().unwrap_or(0)));
    view! {
        <div class="buttons">
            <Command label=Text::Undo action=Action::Undo unavailable=game.select(|session| !session.can_undo()) />
            <Command label=Text::Hint action=Action::Hint unavailable=is_over />
            <Show when=move || is_over.get()>
                <Button label=review_label on_press=toggle_review />
            </Show>
        </div>
        <Show when=move || reviewed.get().is_some()>
            <div class="buttons">
                <Button label=t(Text::Previous) on_press=move || step(-1) />
                <Button label=t(Text::Next) on_press=move || step(1) />
                <Show when=move || retry.get().is_some()>
                    <Button label=retry_label class="primary" on_press=move || game.act(Action::TryAgain) />
                </Show>
            </div>
        </Show>
    }
}

#[component]
pub fn Command(
    label: Text,
    action: Action,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] unavailable: Option<Signal<bool>>,
) -> impl IntoView {
    let game = use_tic_tac_toe();
    view! { <Button label=t(label) class=class nostrip:unavailable=unavailable on_press=move || game.act(action) /> }
}

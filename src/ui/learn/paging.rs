//! Previous and Next, with the number of the page between them.

use crate::i18n::{Text, pages};
use crate::session::course::Pager;
use crate::ui::shell::{t, words};
use crate::ui::widgets::Button;
use leptos::prelude::*;

#[component]
pub fn Paging(#[prop(into)] pager: Signal<Pager>, on_turn: Callback<isize>) -> impl IntoView {
    let counter = move |language| {
        let pager = pager.read();
        let counter = |_| pages::counter(language, pager.index(), pager.pages().len());
        pager.page().map(counter).unwrap_or_default()
    };
    view! {
        <div class="paging">
            <Button
                label=t(Text::Previous)
                unavailable=Signal::derive(move || pager.read().is_at_start())
                on_press=move || on_turn.run(-1)
            />
            <p class="aside">{words(counter)}</p>
            <Button
                label=t(Text::Next)
                class="primary"
                unavailable=Signal::derive(move || pager.read().is_at_end())
                on_press=move || on_turn.run(1)
            />
        </div>
    }
}

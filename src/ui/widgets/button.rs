//! Buttons and icons.

use super::{Live, Words, handler, live, text};
use crate::markup;
use crate::platform::{dom, tasks};
use leptos::prelude::*;

/// What a button does.
pub struct Press(pub Box<dyn Fn()>);

impl<F: Fn() + 'static> From<F> for Press {
    fn from(action: F) -> Self {
        Self(Box::new(action))
    }
}

/// Gives the focus a sensible home if the control that had it is gone.
pub fn rescue_focus() {
    const REFUGES: [&str; 3] = ["dialog[open] h2", "main [data-cell][tabindex='0']", "h1"];
    tasks::after_render(|| _ = dom::focus_is_lost() && REFUGES.into_iter().any(dom::focus));
}

#[component]
pub fn Button(
    #[prop(into)] label: Words,
    #[prop(into)] on_press: Press,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional, into)] description: Option<Words>,
    /// Makes it a toggle.
    #[prop(optional)]
    pressed: Option<Live<bool>>,
    /// An unavailable button keeps the focus, and says why it does nothing.
    #[prop(optional)]
    unavailable: Option<Live<bool>>,
    #[prop(optional)] hidden: Option<Live<bool>>,
) -> impl IntoView {
    let flag = |state: Option<Live<bool>>| {
        live(move || state.as_ref().map(|is_set| if is_set() { "true" } else { "false" }))
    };
    let press = handler(move |_| {
        let had_focus = dom::has_focus("button");
        on_press.0();
        if had_focus {
            rescue_focus();
        }
    });
    let description = description.map(text);
    view! {
        <button
            type="button"
            class=class
            aria-pressed=flag(pressed)
            aria-disabled=flag(unavailable)
            hidden=hidden.unwrap_or_else(|| live(|| false))
            title=live(move || description.as_ref().map(|describe| describe()))
            on:click=press
        >
            {icon.map(|path| view! { <Icon path /> }.into_any())}
            <span>{text(label)}</span>
        </button>
    }
}

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    view! { <span class="icon" aria-hidden="true" inner_html=markup::icon(path)></span> }
}

//! Buttons.

use super::icon::Icon;
use leptos::prelude::*;

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional, into)] description: Option<Signal<String>>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// An unavailable button keeps the focus, and can say why it does nothing.
    #[prop(optional, into)]
    unavailable: Option<Signal<bool>>,
) -> impl IntoView {
    let flag = |state: Signal<bool>| move || if state.get() { "true" } else { "false" };
    view! {
        <button
            type="button"
            class=class
            title=description
            aria-pressed=pressed.map(flag)
            aria-disabled=unavailable.map(flag)
            on:click=move |_| on_press.run(())
        >
            {icon.map(|outline| view! { <Icon outline /> })}
            <span>{label}</span>
        </button>
    }
}

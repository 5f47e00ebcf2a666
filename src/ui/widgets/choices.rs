//! Native form controls, with their labels.

use super::{Live, Words, handler, live, text};
use crate::i18n::Text;
use leptos::prelude::*;
use std::sync::Arc;
use wasm_bindgen::JsCast;
use web_sys::{Event, File, HtmlDetailsElement, HtmlInputElement};

fn input_of(event: &Event) -> Option<HtmlInputElement> {
    event.target().map(JsCast::unchecked_into)
}

/// A group of radio buttons. The choice is an index into `labels`.
#[component]
pub fn Radios(
    name: &'static str,
    legend: Text,
    labels: Vec<Words>,
    chosen: Live<usize>,
    on_choose: Box<dyn Fn(usize) + Send + Sync>,
) -> impl IntoView {
    let shared = Arc::new((chosen, on_choose));
    let radio = |(index, label): (usize, Words)| {
        let (reader, writer) = (shared.clone(), shared.clone());
        view! {
            <label>
                <input
                    type="radio"
                    name=name
                    prop:checked=live(move || reader.0() == index)
                    on:change=handler(move |_| writer.1(index))
                />
                <span>{text(label)}</span>
            </label>
        }
        .into_any()
    };
    view! {
        <fieldset class="radios">
            <legend>{text(legend)}</legend>
            <div>{labels.into_iter().enumerate().map(radio).collect::<Vec<_>>()}</div>
        </fieldset>
    }
}

#[component]
pub fn Checkbox(label: Text, checked: Live<bool>, on_change: Box<dyn Fn(bool)>) -> impl IntoView {
    let change =
        handler(move |event| on_change(input_of(&event).is_some_and(|input| input.checked())));
    view! {
        <label class="checkbox">
            <input type="checkbox" prop:checked=checked on:change=change />
            <span>{text(label)}</span>
        </label>
    }
}

#[component]
pub fn FilePicker(label: Text, on_pick: Box<dyn Fn(File)>) -> impl IntoView {
    let change = handler(move |event| {
        let Some(input) = input_of(&event) else { return };
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_pick(file);
        }
        // Or choosing the same file again, after mending it, would do nothing.
        input.set_value("");
    });
    view! {
        <label class="button">
            <input type="file" class="unseen" on:change=change />
            <span>{text(label)}</span>
        </label>
    }
}

#[component]
pub fn Disclosure(
    summary: Text,
    #[prop(optional)] open: Option<Live<bool>>,
    #[prop(optional)] on_toggle: Option<Box<dyn Fn(bool)>>,
    children: Children,
) -> impl IntoView {
    let toggle = handler(move |event| {
        if let Some((on_toggle, details)) = on_toggle.as_ref().zip(event.target()) {
            on_toggle(details.unchecked_into::<HtmlDetailsElement>().open());
        }
    });
    view! {
        <details prop:open=open.unwrap_or_else(|| live(|| false)) on:toggle=toggle>
            <summary>{text(summary)}</summary>
            {children()}
        </details>
    }
}

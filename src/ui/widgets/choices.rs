//! Native form controls, with their labels.

use leptos::prelude::*;
use web_sys::File;

/// A group of radio buttons.
#[component]
pub fn Radios<T: Copy + PartialEq + Send + Sync + 'static>(
    name: &'static str,
    #[prop(into)] legend: Signal<String>,
    /// Each value with its label.
    #[prop(into)]
    choices: Vec<(T, Signal<String>)>,
    chosen: impl Fn() -> T + Copy + Send + Sync + 'static,
    on_choose: impl Fn(T) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let radio = |(value, label)| {
        let checked = Signal::derive(move || chosen() == value);
        view! { <Radio name label checked on_choose=move || on_choose(value) /> }
    };
    view! {
        <fieldset class="radios">
            <legend>{legend}</legend>
            <div>{choices.into_iter().map(radio).collect_view()}</div>
        </fieldset>
    }
}

#[component]
fn Radio(
    name: &'static str,
    label: Signal<String>,
    checked: Signal<bool>,
    #[prop(into)] on_choose: Callback<()>,
) -> impl IntoView {
    view! {
        <label>
            <input type="radio" name=name prop:checked=move || checked.get() on:change=move |_| on_choose.run(()) />
            <span>{label}</span>
        </label>
    }
}

#[component]
pub fn Checkbox(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="checkbox">
            <input
                type="checkbox"
                prop:checked=move || checked.get()
                on:change:target=move |event| on_change.run((event.target().checked(),))
            />
            <span>{label}</span>
        </label>
    }
}

#[component]
pub fn FilePicker(
    #[prop(into)] label: Signal<String>,
    /// The kinds of file to offer, as the attribute lists them.
    #[prop(optional)]
    accept: Option<&'static str>,
    /// The camera that a phone should open, in place of a list of files.
    #[prop(optional)]
    capture: Option<&'static str>,
    on_pick: impl Fn(File) + 'static,
) -> impl IntoView {
    view! {
        <label class="button">
            <input
                type="file"
                class="unseen"
                accept=accept
                capture=capture
                on:change:target=move |event| {
                    let input = event.target();
                    if let Some(file) = input.files().and_then(|files| files.get(0)) {
                        on_pick(file);
                    }
                    // Or choosing the same file again, after mending it, would do nothing.
                    input.set_value("");
                }
            />
            <span>{label}</span>
        </label>
    }
}

#[component]
pub fn Disclosure(
    #[prop(into)] summary: Signal<String>,
    #[prop(optional, into)] open: Signal<bool>,
    #[prop(optional, into)] on_toggle: Option<Callback<(bool,)>>,
    children: Children,
) -> impl IntoView {
    let details = NodeRef::<leptos::html::Details>::new();
    let toggle = move |_| {
        if let Some((on_toggle, details)) = on_toggle.zip(details.get_untracked()) {
            on_toggle.run((details.open(),));
        }
    };
    view! {
        <details node_ref=details prop:open=move || open.get() on:toggle=toggle>
            <summary>{summary}</summary>
            {children()}
        </details>
    }
}

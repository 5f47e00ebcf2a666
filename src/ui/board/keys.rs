//! Nine plain keys, for the editor, the picker and practice.

use crate::engine::sudoku::Digit;
use crate::i18n::Text;
use crate::ui::shell::t;
use crate::ui::widgets::Button;
use leptos::html::Div;
use leptos::prelude::*;

#[component]
pub fn DigitKeys(
    on_press: Callback<Digit>,
    #[prop(optional)] node_ref: NodeRef<Div>,
) -> impl IntoView {
    let key = |digit: Digit| view! { <Button label=digit.to_string() on_press=move || on_press.run(digit) /> };
    view! {
        <div class="keypad" role="group" aria-label=t(Text::Keypad) node_ref=node_ref>
            {Digit::all().map(key).collect_view()}
        </div>
    }
}

//! The remembered disclosure of buttons that do for a touch screen reader what the keys do.

use super::announcer::use_announcer;
use super::locale::t;
use super::settings::use_settings;
use crate::i18n::Text;
use crate::session::settings::Switch;
use crate::ui::widgets::{Button, Disclosure};
use leptos::prelude::*;

/// Its children are built only while it is open.
#[component]
pub fn ScreenReaderTools(children: ChildrenFn) -> impl IntoView {
    let (settings, announcer) = (use_settings(), use_announcer());
    let open = Memo::new(move |_| settings.is_on(Switch::ByEar));
    view! {
        <Disclosure summary=t(Text::ByEar) open on_toggle=move |open| settings.set(Switch::ByEar, open)>
            <Show when=move || open.get()>
                <div class="buttons">
                    {children()}
                    <Button label=t(Text::Repeat) on_press=move || announcer.repeat() />
                </div>
            </Show>
        </Disclosure>
    }
}

//! The remembered disclosure of buttons that do for a touch screen reader what the keys do.

use super::app::use_app;
use super::widgets::{Button, Disclosure, live};
use crate::i18n::Text;
use crate::session::settings::Switch;
use leptos::prelude::*;

#[component]
pub fn ByEar(buttons: Vec<AnyView>, #[prop(optional)] more: Vec<AnyView>) -> impl IntoView {
    let app = use_app();
    let remember = move |open| {
        if open != app.settings.get_untracked().is_on(Switch::ByEar) {
            app.change_settings(&|settings| settings.set(Switch::ByEar, open));
        }
    };
    view! {
        <Disclosure summary=Text::ByEar open=live(move || app.is_on(Switch::ByEar)) on_toggle=Box::new(remember)>
            <div class="buttons">
                {buttons}
                <Button label=Text::Repeat on_press=move || app.announcer.repeat(app) />
            </div>
            {more}
        </Disclosure>
    }
}

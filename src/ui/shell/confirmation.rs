//! Asking before something is done.

use super::dialogs::{Dialog, use_dialogs};
use super::locale::{Phrase, t, words};
use crate::i18n::Text;
use crate::ui::widgets::Button;
use leptos::prelude::*;
use std::sync::Arc;

/// A dialog with a question. Either answer closes it.
pub fn confirmation(
    title: Text,
    question: impl Into<Phrase>,
    [yes, no]: [Text; 2],
    on_yes: impl Fn() + Send + Sync + 'static,
) -> Dialog {
    let (question, on_yes) = (question.into(), Arc::new(on_yes));
    Dialog::new(title, move || {
        let (dialogs, question, on_yes) = (use_dialogs(), question.clone(), on_yes.clone());
        let go_on = move || {
            dialogs.close();
            on_yes();
        };
        view! {
            <p>{words(move |language| question.say(language))}</p>
            <div class="buttons">
                <Button label=t(no) on_press=move || dialogs.close() />
                <Button label=t(yes) class="primary" on_press=go_on />
            </div>
        }
    })
}

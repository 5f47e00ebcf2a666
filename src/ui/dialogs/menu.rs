//! The menu: everything that is not needed every minute.

use super::Dialog;
use crate::i18n::Text;
use crate::platform::install::{self, Installation};
use crate::ui::app::use_app;
use crate::ui::navigation::Languages;
use crate::ui::widgets::{Button, text};
use leptos::prelude::*;

#[component]
pub fn Menu() -> impl IntoView {
    let app = use_app();
    let item = |dialog: Dialog| {
        let titled = dialog.clone();
        view! { <Button label=move |language| titled.title(language) on_press=move || app.open(dialog.clone()) /> }.into_any()
    };
    let mut general = Vec::from([Dialog::Settings, Dialog::Keys, Dialog::Backup].map(item));
    general.extend(install::installation().map(|installation| match installation {
        Installation::ByHand => item(Dialog::InstallByHand),
        Installation::Offered => {
            let accept = move || {
                install::accept_offer();
                app.close_dialog();
            };
            view! { <Button label=Text::Install on_press=accept /> }.into_any()
        }
    }));
    let mut sudoku = vec![
        Dialog::Daily,
        Dialog::Shelf,
        Dialog::Statistics,
        Dialog::Import,
        Dialog::Editor,
        Dialog::Print,
    ];
    sudoku.extend(app.sudoku.with_desk_now(|_| Dialog::Share));
    view! {
        <Languages />
        <div class="menu">{general}</div>
        <h3>{text(Text::Sudoku)}</h3>
        <div class="menu">{sudoku.into_iter().map(item).collect::<Vec<_>>()}</div>
    }
}

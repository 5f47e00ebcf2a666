//! The settings, and the list of keys.

use crate::i18n::Text;
use crate::route::Page;
use crate::session::settings::{Switch, Theme};
use crate::ui::app::use_app;
use crate::ui::widgets::{Checkbox, Radios, Words, live, text};
use leptos::prelude::*;

const FOR_SUDOKU: [(Switch, Text); 6] = [
    (Switch::MarkRepeats, Text::MarkRepeats),
    (Switch::Highlights, Text::Highlights),
    (Switch::TidyNotes, Text::TidyNotes),
    (Switch::ShowTimer, Text::ShowTimer),
    (Switch::DigitFirst, Text::DigitFirst),
    (Switch::DigitPicker, Text::DigitPicker),
];

#[component]
pub fn SettingsForm() -> impl IntoView {
    let app = use_app();
    let checkbox = |(switch, label): (Switch, Text)| {
        let change = move |on| app.change_settings(&|settings| settings.set(switch, on));
        view! { <Checkbox label checked=live(move || app.is_on(switch)) on_change=Box::new(change) /> }.into_any()
    };
    view! {
        <Radios
            name="theme"
            legend=Text::Theme
            labels=Vec::from([Text::ThemeSystem, Text::ThemeLight, Text::ThemeDark].map(Words::from))
            chosen=live(move || app.settings.get().theme as usize)
            on_choose=Box::new(move |index| app.change_settings(&|settings| settings.theme = Theme::ALL[index]))
        />
        {checkbox((Switch::Shortcuts, Text::Shortcuts))}
        <h3>{text(Text::Sudoku)}</h3>
        <div>{Vec::from(FOR_SUDOKU.map(checkbox))}</div>
    }
}

#[component]
pub fn Keys() -> impl IntoView {
    let app = use_app();
    let list = |(heading, keys): (Text, Text)| {
        let entry = |(keys, effect)| format!("<dt>{keys}</dt><dd>{effect}</dd>");
        let entries = move |language| {
            keys.say(language)
                .lines()
                .filter_map(|line| line.split_once('\t'))
                .map(entry)
                .collect::<String>()
        };
        view! {
            <h3>{text(heading)}</h3>
            <dl class="keys" inner_html=text(entries)></dl>
        }
        .into_any()
    };
    let mut lists = [
        (Text::KeysEverywhere, Text::KeysForBoth),
        (Text::Sudoku, Text::KeysForSudoku),
        (Text::TicTacToe, Text::KeysForTicTacToe),
    ];
    if app.page_now() == Page::TicTacToe {
        lists.swap(1, 2);
    }
    view! {
        {Vec::from(lists.map(list))}
        <p class="aside">{text(Text::KeysNote)}</p>
    }
}

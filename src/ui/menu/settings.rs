//! The settings. `docs/architecture.md` says how to add one.

use crate::i18n::Text;
use crate::session::settings::{Switch, Theme};
use crate::ui::shell::{t, use_settings};
use crate::ui::widgets::{Checkbox, Radios};
use leptos::prelude::*;

const THEMES: [(Theme, Text); 3] = [
    (Theme::System, Text::ThemeSystem),
    (Theme::Light, Text::ThemeLight),
    (Theme::Dark, Text::ThemeDark),
];

const FOR_SUDOKU: [(Switch, Text); 8] = [
    (Switch::MarkRepeats, Text::MarkRepeats),
    (Switch::Highlights, Text::Highlights),
    (Switch::TidyNotes, Text::TidyNotes),
    (Switch::ShowTimer, Text::ShowTimer),
    (Switch::KeepAwake, Text::KeepAwake),
    (Switch::Uniqueness, Text::Uniqueness),
    (Switch::DigitFirst, Text::DigitFirst),
    (Switch::DigitPicker, Text::DigitPicker),
];

#[component]
pub fn SettingsForm() -> impl IntoView {
    let settings = use_settings();
    let checkbox = move |(switch, label): (Switch, Text)| {
        let checked = Signal::derive(move || settings.is_on(switch));
        view! { <Checkbox label=t(label) checked on_change=move |on| settings.set(switch, on) /> }
    };
    view! {
        <Radios
            name="theme"
            legend=t(Text::Theme)
            choices=THEMES.map(|(theme, label)| (theme, t(label)))
            chosen=move || settings.get().theme
            on_choose=move |theme| settings.change(|settings| settings.theme = theme)
        />
        {checkbox((Switch::Shortcuts, Text::Shortcuts))}
        <h3>{t(Text::Sudoku)}</h3>
        <div>{FOR_SUDOKU.into_iter().map(checkbox).collect_view()}</div>
    }
}

//! Everything that is not needed every minute, with what is needed most first.

use super::keys::Keys;
use super::settings::SettingsForm;
use crate::i18n::Text;
use crate::platform::install::{self, Installation};
use crate::ui::backup::{Backup, install_dialog};
use crate::ui::shell::{Dialog, Languages, OfflineCopy, t, use_dialogs, use_offline_copy, words};
use crate::ui::widgets::Button;
use crate::ui::{import, print, sudoku};
use leptos::prelude::*;

#[component]
pub fn Menu() -> impl IntoView {
    let offline = use_offline_copy();
    let in_and_out = vec![
        import::import_dialog(),
        import::editor_dialog(),
        sudoku::share_dialog(),
        print::print_dialog(),
    ];
    let own = vec![
        Dialog::new(Text::Settings, SettingsForm),
        Dialog::new(Text::Backup, Backup),
        Dialog::new(Text::Keys, Keys),
    ];
    let state_of_copy = words(move |language| {
        let text = match offline.get() {
            OfflineCopy::Coming => Text::OfflineComing,
            OfflineCopy::Ready => Text::OfflineReady,
            OfflineCopy::Failed => Text::OfflineFailed,
            OfflineCopy::Impossible => Text::OfflineImpossible,
        };
        text.say(language).to_owned()
    });
    view! {
        <Group heading=Text::Sudoku dialogs=sudoku::menu() />
        <Group heading=Text::MenuImport dialogs=in_and_out />
        <Group heading=Text::MenuApp dialogs=own>{install::installation().map(install_button)}</Group>
        <Languages />
        <p class="aside">
            {state_of_copy} " " <a href="LICENSE.txt" target="_blank">{t(Text::Licences)}</a>
        </p>
    }
}

#[component]
fn Group(
    heading: Text,
    dialogs: Vec<Dialog>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let host = use_dialogs();
    let entry = |dialog: Dialog| {
        let title = dialog.title.clone();
        let label = words(move |language| title.say(language));
        view! { <Button label on_press=move || host.open(dialog.clone()) /> }
    };
    view! {
        <section class="menu-group">
            <h3>{t(heading)}</h3>
            <div class="menu">{dialogs.into_iter().map(entry).collect_view()} {children.map(|more| more())}</div>
        </section>
    }
}

fn install_button(installation: Installation) -> impl IntoView {
    let dialogs = use_dialogs();
    let install = move || match installation {
        Installation::Offered => {
            install::accept_offer();
            dialogs.close();
        }
        Installation::ByHand => dialogs.open(install_dialog()),
    };
    view! { <Button label=t(Text::Install) on_press=install /> }
}

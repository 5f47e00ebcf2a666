//! On iOS, Safari deletes a site's data after seven days without a visit. An app on the home screen
//! is spared that, but starts with an empty store. The clipboard is all that the two share.

use super::restore::{refuse, restore};
use crate::i18n::Text;
use crate::platform::IN_BROWSER;
use crate::platform::install::{is_installed, is_ios};
use crate::platform::sharing::{self, Passed};
use crate::save::backup::{self, BackupError};
use crate::ui::shell::{Dialog, Outcome, OutcomeLine, spawn, t, use_dialogs, use_store};
use crate::ui::widgets::Button;
use leptos::prelude::*;

pub fn is_ios_app() -> bool {
    IN_BROWSER && is_ios() && is_installed()
}

pub fn install_dialog() -> Dialog {
    Dialog::new(Text::Install, InstallSteps)
}

#[component]
fn InstallSteps() -> impl IntoView {
    let (store, outcome) = (use_store(), Outcome::default());
    let copy = move || {
        let games = store.with(backup::export);
        spawn(async move {
            let is_copied = sharing::copy(&games).await == Passed::ToClipboard;
            outcome.tell(if is_copied { Text::GamesCopied } else { Text::GamesNotCopied });
        });
    };
    view! {
        <p>{t(Text::InstallOnIos)}</p>
        <p>{t(Text::AppStartsEmpty)}</p>
        <div class="buttons"><Button label=t(Text::CopyGames) class="primary" on_press=copy /></div>
        <OutcomeLine outcome />
    }
}

/// Shown in Safari, once there is something to lose.
#[component]
pub fn SafariWarning() -> impl IntoView {
    let is_at_risk =
        IN_BROWSER && is_ios() && !is_installed() && use_store().with(backup::holds_progress);
    let keep = || use_dialogs().open(install_dialog());
    is_at_risk.then(|| {
        view! {
            <div class="notice">
                <p>{t(Text::SafariForgets)}</p>
                <Button label=t(Text::KeepGames) on_press=keep />
            </div>
        }
    })
}

/// Shown in the installed app, while it is empty.
#[component]
pub fn ArrivalCard() -> impl IntoView {
    let outcome = Outcome::default();
    (is_ios_app() && !use_store().with(backup::holds_progress)).then(|| {
        view! {
            <div class="notice">
                <p>{t(Text::PlayedInSafari)}</p>
                <PasteButton outcome />
                <OutcomeLine outcome />
            </div>
        }
    })
}

#[component]
pub fn PasteButton(outcome: Outcome) -> impl IntoView {
    let paste = move || {
        spawn(async move {
            let pasted = sharing::paste().await.filter(|text| text.len() <= backup::MAX_BYTES);
            match restore(&pasted.unwrap_or_default(), outcome).await {
                Ok(()) => {}
                Err(BackupError::NotABackup) => outcome.tell(Text::NoGamesToPaste),
                Err(error) => refuse(error, outcome),
            }
        });
    };
    view! { <Button label=t(Text::PasteGames) on_press=paste /> }
}

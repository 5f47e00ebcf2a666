//! On iOS, Safari deletes a site's data after seven days without a visit. An app on the home screen
//! is spared that, but starts with an empty store. The clipboard is all that the two share.

use super::restore::Restorer;
use crate::i18n::Text;
use crate::platform::IN_BROWSER;
use crate::platform::install::{is_installed, is_ios};
use crate::platform::sharing::{self, ShareOutcome};
use crate::save::backup::{self};
use crate::ui::shell::{Dialog, Feedback, FeedbackLine, t, use_dialogs, use_store};
use crate::ui::widgets::Button;
use leptos::prelude::*;
use leptos::task::spawn_local;

pub fn is_ios_app() -> bool {
    IN_BROWSER && is_ios() && is_installed()
}

pub fn install_dialog() -> Dialog {
    Dialog::new(Text::Install, InstallSteps)
}

#[component]
fn InstallSteps() -> impl IntoView {
    let (store, feedback) = (use_store(), Feedback::default());
    let copy = move || {
        let games = store.with(backup::export);
        spawn_local(async move {
            let is_copied = sharing::copy(&games).await == ShareOutcome::ToClipboard;
            feedback.tell(if is_copied { Text::GamesCopied } else { Text::GamesNotCopied });
        });
    };
    view! {
        <p>{t(Text::InstallOnIos)}</p>
        <p>{t(Text::AppStartsEmpty)}</p>
        <div class="buttons"><Button label=t(Text::CopyGames) class="primary" on_press=copy /></div>
        <FeedbackLine feedback />
    }
}

/// Shown in Safari, once there is something to lose.
#[component]
pub fn SafariWarning() -> impl IntoView {
    let is_at_risk =
        IN_BROWSER && is_ios() && !is_installed() && use_store().with(backup::holds_progress);
    let dialogs = use_dialogs();
    let keep = move || dialogs.open(install_dialog());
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
pub fn PasteFromSafariCard() -> impl IntoView {
    let restorer = Restorer::default();
    (is_ios_app() && !use_store().with(backup::holds_progress)).then(|| {
        view! {
            <div class="notice">
                <p>{t(Text::PlayedInSafari)}</p>
                <PasteButton restorer />
                <FeedbackLine feedback=restorer.feedback />
            </div>
        }
    })
}

#[component]
pub fn PasteButton(restorer: Restorer) -> impl IntoView {
    let paste = move || {
        spawn_local(async move {
            let pasted = sharing::paste().await.filter(|text| text.len() <= backup::MAX_BYTES);
            restorer.restore(&pasted.unwrap_or_default(), Text::NoGamesToPaste).await;
        });
    };
    view! { <Button label=t(Text::PasteGames) on_press=paste /> }
}

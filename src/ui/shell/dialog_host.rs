//! The one native `<dialog>`.

use super::announcer::{LiveRegion, use_announcer};
use super::dialogs::use_dialogs;
use super::focus::use_focus;
use super::locale::{t, words};
use super::startup::use_startup;
use super::task::spawn;
use crate::i18n::Text;
use crate::platform::foothold::Foothold;
use crate::platform::{clock, page};
use crate::ui::widgets::{Button, afresh, icons};
use leptos::ev::{Event, MouseEvent};
use leptos::html;
use leptos::prelude::*;
use std::time::Duration;

/// A second tap this soon after the first is half of a double tap.
const DOUBLE_TAP: Duration = Duration::from_millis(400);
/// How long a screen reader is given to follow the focus into or out of the dialog.
const HANDOVER: Duration = Duration::from_millis(300);

#[component]
pub fn DialogHost() -> impl IntoView {
    let (dialogs, announcer, focus) = (use_dialogs(), use_announcer(), use_focus());
    let (sheet, heading) = (NodeRef::<html::Dialog>::new(), NodeRef::<html::H2>::new());
    let (frame, startup) = (NodeRef::<html::Div>::new(), use_startup());
    let opened_at = StoredValue::new(Duration::ZERO);
    focus.set_dialog_refuge(heading);

    let hand_over = move || {
        let foothold = Foothold::take();
        spawn(async move {
            clock::sleep(HANDOVER).await;
            drop(foothold);
            if !dialogs.is_open_now() {
                dialogs.content.set(None);
            }
        });
    };
    Effect::new(move || {
        let is_wanted = startup.is_over() && dialogs.current.read().is_some();
        let Some(sheet) = sheet.get().filter(|sheet| is_wanted || sheet.open()) else { return };
        announcer.settle();
        if !is_wanted {
            hand_over();
            // The browser returns the focus to where it was, if that is still there.
            sheet.close();
            return focus.rescue();
        }
        if !sheet.open() {
            opened_at.set_value(clock::monotonic());
            hand_over();
            _ = sheet.show_modal();
        }
        sheet.set_scroll_top(0);
        _ = heading.get_untracked().map(|heading| heading.focus());
    });

    let on_close = move |_| {
        // The event comes late, and the dialog may have been opened again since.
        if sheet.get_untracked().is_some_and(|sheet| !sheet.open()) && dialogs.is_open_now() {
            dialogs.close();
            announcer.settle();
            focus.rescue();
        }
    };
    let is_new = move || clock::monotonic().saturating_sub(opened_at.get_value()) < DOUBLE_TAP;
    let on_backdrop = move |event: MouseEvent| {
        if frame.get_untracked().is_some_and(|frame| !page::happened_in(&event, &frame)) {
            event.prevent_default();
            if !is_new() {
                dialogs.close();
            }
        }
    };
    let title = words(move |language| {
        dialogs.current.read().as_ref().map(|dialog| dialog.title.say(language)).unwrap_or_default()
    });
    view! {
        <dialog
            id="sheet"
            aria-labelledby="sheet-title"
            node_ref=sheet
            on:cancel=move |_: Event| hand_over()
            on:close=on_close
            on:mousedown=on_backdrop
        >
            <div node_ref=frame>
                <div class="sheet-head">
                    <h2 id="sheet-title" tabindex="-1" node_ref=heading>{title}</h2>
                    <Button label=t(Text::Close) icon=icons::CLOSE class="bare" on_press=move || dialogs.close() />
                </div>
                <div class="sheet-body stack">
                    {move || dialogs.content.get().map(afresh)}
                </div>
            </div>
            <LiveRegion in_dialog=true />
        </dialog>
    }
}

/// The content of a dialog that asks before something is done. Either answer closes it.
#[component]
pub fn Confirmation(
    #[prop(into)] question: Signal<String>,
    yes: Text,
    no: Text,
    #[prop(into)] on_yes: Callback<()>,
) -> impl IntoView {
    let dialogs = use_dialogs();
    let go_on = move || {
        dialogs.close();
        on_yes.run(());
    };
    view! {
        <p>{question}</p>
        <div class="buttons">
            <Button label=t(no) on_press=move || dialogs.close() />
            <Button label=t(yes) class="primary" on_press=go_on />
        </div>
    }
}

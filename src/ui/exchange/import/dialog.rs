//! The ways in, with what was found below them.

use super::choice::Choice;
use super::state::{Importer, use_importer};
use crate::i18n::Text;
use crate::platform::text_source::TextSource;
use crate::platform::transfer::{self, Transfer};
use crate::ui::exchange::editor::open_editor;
use crate::ui::exchange::photo::{PhotoPickers, read_photo};
use crate::ui::exchange::reader::use_reader;
use crate::ui::shell::{Dialog, OutcomeLine, later, spawn, t};
use crate::ui::widgets::{Button, FilePicker};
use leptos::prelude::*;
use leptos::{ev, html};
use web_sys::{Event, File, InputEvent};

/// A phone's keyboard pastes by typing everything at once. No word that it types is this long.
const LONGEST_WORD: usize = 30;

pub fn import_dialog() -> Dialog {
    Dialog::new(Text::Import, later!(exchange, Import))
}

#[component]
fn Import() -> impl IntoView {
    let (importer, field) = (use_importer(), NodeRef::<html::Textarea>::new());
    spawn(use_reader().warm_up());
    let listeners = [
        window_event_listener(ev::paste, move |event| receive(&event, importer)),
        window_event_listener(ev::drop, move |event| receive(&event, importer)),
        window_event_listener(ev::dragover, |event| event.prevent_default()),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));

    let before_input = move |event: InputEvent| {
        let is_whole = event.data().is_some_and(|text| text.len() > LONGEST_WORD);
        if !is_whole {
            importer.is_typed_in.set_value(true);
        } else if let Some(field) =
            field.get_untracked().filter(|_| !importer.is_typed_in.get_value())
        {
            field.select();
        }
    };
    let has_found = move || importer.listing.read().is_some();
    view! {
        <div class="import stack" class:found=has_found>
            <div class="buttons even"><PhotoPickers /></div>
            <div class="field">
                <label for="pasted">{t(Text::ImportLabel)}</label>
                <textarea
                    id="pasted"
                    spellcheck="false"
                    autocapitalize="off"
                    node_ref=field
                    prop:value=move || importer.text.get()
                    on:beforeinput=before_input
                    on:input:target=move |event| importer.take_typed(event.target().value())
                ></textarea>
            </div>
            <div class="buttons even">
                <FilePicker label=t(Text::OpenFile) on_pick=move |file| take_file(file, importer) />
                <Button label=t(Text::TypeIn) on_press=open_editor />
            </div>
            <OutcomeLine outcome=importer.outcome />
            <Show when=has_found><Choice /></Show>
        </div>
    }
}

fn take_file(file: File, importer: Importer) {
    if transfer::is_picture(&file) {
        read_photo(file)
    } else {
        importer.take(TextSource::File(file))
    }
}

/// A paste or a drop replaces the last import. Only a short one can join what is being typed.
fn receive(event: &Event, importer: Importer) {
    let Some(transfer) = Transfer::of(event) else { return };
    match (transfer.file(), transfer.text()) {
        // A spreadsheet copies its cells as a picture too, but a copied file's text is only its name.
        (Some(file), _) if !transfer.has_table() => take_file(file, importer),
        (_, Some(text))
            if importer.is_typed_in.get_value() && text.least_size() <= LONGEST_WORD =>
        {
            return;
        }
        (_, Some(text)) => importer.take(text),
        (_, None) => importer.tell_of_empty_paste(),
    }
    event.prevent_default();
}

//! The ways in, with what was found below them.

use super::choice::Choice;
use super::state::{Importer, use_importer};
use crate::i18n::Text;
use crate::platform::text_source::TextSource;
use crate::platform::transfer::{self, Transfer};
use crate::ui::import::editor::use_editor_dialog;
use crate::ui::import::photo::{PhotoPickers, use_photo_dialog};
use crate::ui::import::transfers::listen_for_transfers;
use crate::ui::shell::{Dialog, FeedbackLine, t, use_workers};
use crate::ui::widgets::{Button, FilePicker};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{Event, File, InputEvent};

/// A phone's keyboard pastes by typing everything at once. No word that it types is this long.
const LONGEST_WORD: usize = 30;

pub fn import_dialog() -> Dialog {
    Dialog::new(Text::Import, Import)
}

#[component]
fn Import() -> impl IntoView {
    let (importer, field) = (use_importer(), NodeRef::<html::Textarea>::new());
    let (editor, photos) = (use_editor_dialog(), use_photo_dialog());
    spawn_local(use_workers().reader.warm_up());
    let take_file = move |file: File| {
        if transfer::is_picture(&file) {
            photos.open(file)
        } else {
            importer.take(TextSource::File(file))
        }
    };
    listen_for_transfers(move |event| receive(event, importer, take_file));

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
            <div class="buttons even"><PhotoPickers on_pick=move |file| photos.open(file) /></div>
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
                <FilePicker label=t(Text::OpenFile) on_pick=take_file />
                <Button label=t(Text::TypeIn) on_press=move || editor.open() />
            </div>
            <FeedbackLine feedback=importer.feedback />
            <Show when=has_found><Choice /></Show>
        </div>
    }
}

/// A paste or a drop replaces the last import. Only a short one can join what is being typed.
fn receive(event: &Event, importer: Importer, take_file: impl Fn(File)) {
    let Some(transfer) = Transfer::of(event) else { return };
    match (transfer.file(), transfer.text()) {
        // A spreadsheet copies its cells as a picture too, but a copied file's text is only its name.
        (Some(file), _) if !transfer.has_table() => take_file(file),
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

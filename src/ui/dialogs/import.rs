//! Pasting a puzzle, or opening or dropping a file.

use super::{Outcome, paragraph};
use crate::engine::sudoku::reader::{self, Found, Reader, Refusal};
use crate::engine::sudoku::{Grid, Puzzle};
use crate::i18n::{Language, Text, exchange, names, sentences};
use crate::markup;
use crate::platform::files::{self, FileError};
use crate::platform::{dom, tasks};
use crate::say;
use crate::session::sudoku::{BoardView, Origin};
use crate::ui::app::{App, use_app};
use crate::ui::sudoku::Opening;
use crate::ui::widgets::{Button, FilePicker, handler, live, redrawn, text};
use leptos::prelude::*;
use std::sync::Arc;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Event, File, HtmlTextAreaElement};

/// A text box lays out everything in it, which for more than this would stall the page.
const LONGEST_SHOWN: usize = 50_000;
const PER_PAGE: usize = 8;

/// What the latest text held.
#[derive(Clone, Default)]
struct Findings {
    sound: Arc<Vec<Found>>,
    faulty: Arc<Vec<Found>>,
}

#[derive(Clone, Copy)]
struct Importer {
    app: App,
    outcome: Outcome,
    findings: RwSignal<Findings>,
    /// The index of the sound puzzle in the preview.
    chosen: RwSignal<usize>,
}

impl Importer {
    /// Reads text from a file or a long paste, and shows it if it is short enough.
    fn take(self, text: String) {
        if let Some(field) = dom::find("#pasted") {
            field
                .unchecked_into::<HtmlTextAreaElement>()
                .set_value(if text.len() <= LONGEST_SHOWN { &text } else { "" });
        }
        self.read(text);
    }

    fn take_file(self, file: &File) {
        let is_wanted = self.app.drafts.jobs.issue();
        let arrive = move |text| match text {
            _ if !is_wanted() => {}
            Ok(text) => self.take(text),
            Err(FileError::TooLarge) => self.conclude(Err(Refusal::TooLarge)),
            Err(FileError::Unreadable) => self.outcome.tell_text(Text::FileUnreadable, self.app),
        };
        files::read_text(file, reader::MAX_BYTES, Box::new(arrive));
    }

    fn read(self, text: String) {
        let is_wanted = self.app.drafts.jobs.issue();
        *self.app.drafts.pasted.lock() =
            if text.len() <= LONGEST_SHOWN { text.clone() } else { String::new() };
        self.findings.set(Findings::default());
        let mut reader = Reader::new(text);
        tasks::in_slices(Box::new(move || {
            if !is_wanted() {
                return false;
            }
            // Looking at the clock costs more than a step does.
            if let Some(result) = (0..32).find_map(|_| reader.advance()) {
                self.conclude(result);
                return false;
            }
            let (done, total) = reader.progress();
            if total > PER_PAGE {
                self.outcome.0.set(say!(self.app.language_now(), Reading, done, total));
            }
            true
        }));
    }

    fn conclude(self, result: Result<Vec<Found>, Refusal>) {
        let language = self.app.language_now();
        let (sound, faulty): (Vec<_>, Vec<_>) =
            result.iter().flatten().partition(|found| found.fault.is_none());
        let message = match result.as_deref() {
            Err(&refusal) => exchange::refusal(refusal).say(language).to_owned(),
            Ok([only]) => exchange::verdict(language, &only.puzzle()),
            Ok(_) if faulty.is_empty() => say!(language, FoundMany, count = sound.len()),
            Ok(_) => sentences(&[
                &say!(language, FoundMany, count = sound.len()),
                &say!(language, FoundFaulty, count = faulty.len()),
            ]),
        };
        self.chosen.set(0);
        self.findings.set(Findings { sound: Arc::new(sound), faulty: Arc::new(faulty) });
        // Typing gives the same verdict at every key.
        if self.outcome.0.get_untracked() != message {
            self.outcome.tell(message, self.app);
        }
    }

    fn chosen_puzzle(self) -> Option<Puzzle> {
        self.findings.get().sound.get(self.chosen.get())?.puzzle().ok()
    }
}

#[component]
pub fn Import() -> impl IntoView {
    let app = use_app();
    let importer = Importer {
        app,
        outcome: Outcome::default(),
        findings: RwSignal::default(),
        chosen: RwSignal::new(0),
    };
    let kept = app.drafts.pasted.lock().clone();
    if !kept.is_empty() {
        tasks::after_render(move || _ = dom::find("#pasted").map(|_| importer.take(kept)));
    }
    let input = handler(move |event| importer.read(event_target_value(&event)));
    let paste = handler(move |event: Event| {
        let pasted = event
            .unchecked_ref::<ClipboardEvent>()
            .clipboard_data()
            .and_then(|data| data.get_data("text").ok());
        if let Some(text) = pasted.filter(|text| text.len() > LONGEST_SHOWN) {
            event.prevent_default();
            importer.take(text);
        }
    });
    let drop = handler(move |event: Event| {
        if let Some(file) =
            event.unchecked_ref::<DragEvent>().data_transfer().and_then(|data| data.files()?.get(0))
        {
            event.prevent_default();
            importer.take_file(&file);
        }
    });
    let edit = move || {
        let findings = importer.findings.get_untracked();
        let shown = findings.sound.get(importer.chosen.get_untracked()).or(findings.faulty.first());
        app.drafts.edit(shown.and_then(|found| found.grid).unwrap_or(Grid::EMPTY), app);
    };
    view! {
        <div class="stack" on:dragover=handler(|event| event.prevent_default()) on:drop=drop>
            <div class="field">
                <label for="pasted">{text(Text::ImportLabel)}</label>
                <textarea id="pasted" spellcheck="false" autocapitalize="off" on:input=input on:paste=paste></textarea>
            </div>
            <div class="buttons">
                <FilePicker label=Text::OpenFile on_pick=Box::new(move |file| importer.take_file(&file)) />
                <Button label=Text::MendInEditor on_press=edit />
            </div>
            {importer.outcome.view()}
            {redrawn(move || preview(importer))}
            {redrawn(move || lists(importer))}
        </div>
    }
}

fn preview(importer: Importer) -> Vec<AnyView> {
    let Some(puzzle) = importer.chosen_puzzle() else { return Vec::new() };
    let (app, givens) = (importer.app, *puzzle.givens());
    let picture = move |language| {
        let label = say!(language, Preview, rows = names::rows(language, &givens).join(" "));
        markup::diagram(&BoardView::new(&givens, &givens), &label)
    };
    let play = move || app.sudoku.open(Opening::new(puzzle, Origin::Imported), app);
    let view = view! {
        <div class="desk preview" inner_html=text(picture)></div>
        <Button label=Text::PlayThis class="primary" on_press=play />
    };
    vec![view.into_any()]
}

fn describe(language: Language, found: &Found) -> String {
    let what = match found.puzzle() {
        Ok(puzzle) => exchange::rating(language, &puzzle, puzzle.hardest_technique()),
        Err(fault) => exchange::fault(language, fault),
    };
    say!(language, AtLine, line = found.line, what)
}

/// For a text with several puzzles: those to pick from, and those that could not be read.
fn lists(importer: Importer) -> Vec<AnyView> {
    let Findings { sound, faulty } = importer.findings.get();
    let choice = move |index: usize, found: Found| {
        let pressed = live(move || importer.chosen.get() == index);
        view! { <Button label=move |language| describe(language, &found) pressed on_press=move || importer.chosen.set(index) /> }
            .into_any()
    };
    let complaint =
        |_, found: Found| paragraph((move |language| describe(language, &found)).into());
    if sound.len() + faulty.len() <= 1 {
        return Vec::new();
    }
    [
        paged(Text::PuzzlesFound, sound, Box::new(choice)),
        paged(Text::UnreadLines, faulty, Box::new(complaint)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn paged(
    heading: Text,
    all: Arc<Vec<Found>>,
    item: Box<dyn Fn(usize, Found) -> AnyView + Send>,
) -> Option<AnyView> {
    let (app, total, start) = (use_app(), all.len(), RwSignal::new(0_usize));
    let range = move |language, start: usize| {
        say!(language, ListRange, first = start + 1, last = total.min(start + PER_PAGE), total)
    };
    let turn = move |to: fn(usize) -> usize| {
        start.set(
            Some(to(start.get_untracked()))
                .filter(|&next| next < total)
                .unwrap_or(start.get_untracked()),
        );
        app.announce(range(app.language_now(), start.get_untracked()));
    };
    let items = move || {
        all.iter()
            .enumerate()
            .skip(start.get())
            .take(PER_PAGE)
            .map(|(index, found)| item(index, *found))
            .collect()
    };
    (total > 0).then(|| {
        view! {
            <h3>{text(heading)}</h3>
            <div class="stack listing">{redrawn(items)}</div>
            <div class="buttons" hidden={total <= PER_PAGE}>
                <Button label=Text::Previous on_press=move || turn(|start| start.saturating_sub(PER_PAGE)) />
                <Button label=Text::Next on_press=move || turn(|start| start + PER_PAGE) />
                <p>{text(move |language| range(language, start.get()))}</p>
            </div>
        }
        .into_any()
    })
}

//! One native `<dialog>`, and everything that is shown in it.

mod backup;
mod collection;
mod editor;
mod import;
mod menu;
mod picker;
mod print;
mod settings;
mod share;

use super::announcer::LiveRegion;
use super::app::{App, Tickets, Unwatched, use_app};
use super::sudoku::Opening;
use super::widgets::{Button, Words, effect, handler, live, redrawn, rescue_focus, text};
use crate::engine::sudoku::{Cell, Grid};
use crate::i18n::{Language, Text, capitalised, names};
use crate::markup::icons;
use crate::platform::{dom, tasks};
use crate::session::sudoku::{Editor, Game};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    Settings,
    Keys,
    Backup,
    InstallByHand,
    Daily,
    Shelf,
    Statistics,
    Import,
    Editor,
    Share,
    Print,
    Picker(Cell),
    GoTo,
    GiveUp,
    /// The puzzle to open, and the game that would have to go.
    ShelfFull(Box<(Opening, Game)>),
}

impl Dialog {
    fn title(&self, language: Language) -> String {
        let title = match self {
            Self::Menu => Text::Menu,
            Self::Settings => Text::Settings,
            Self::Keys => Text::Keys,
            Self::Backup => Text::Backup,
            Self::InstallByHand => Text::Install,
            Self::Daily => Text::Daily,
            Self::Shelf => Text::Shelf,
            Self::Statistics => Text::Statistics,
            Self::Import => Text::Import,
            Self::Editor => Text::TypeIn,
            Self::Share => Text::Share,
            Self::Print => Text::Print,
            Self::Picker(cell) => return capitalised(&names::position(language, *cell)),
            Self::GoTo => Text::GoToCell,
            Self::GiveUp => Text::GiveUp,
            Self::ShelfFull(_) => Text::ShelfFull,
        };
        title.say(language).to_owned()
    }

    fn content(self) -> AnyView {
        match self {
            Self::Menu => menu::Menu().into_any(),
            Self::Settings => settings::SettingsForm().into_any(),
            Self::Keys => settings::Keys().into_any(),
            Self::Backup => backup::Backup().into_any(),
            Self::InstallByHand => paragraph(Text::InstallOnIos.into()),
            Self::Daily => collection::Daily().into_any(),
            Self::Shelf => collection::Shelf().into_any(),
            Self::Statistics => collection::Statistics().into_any(),
            Self::Import => import::Import().into_any(),
            Self::Editor => editor::PuzzleEditor().into_any(),
            Self::Share => share::Share().into_any(),
            Self::Print => print::Print().into_any(),
            Self::Picker(_) => picker::DigitPicker().into_any(),
            Self::GoTo => picker::GoTo().into_any(),
            Self::GiveUp => collection::confirm_giving_up(),
            Self::ShelfFull(choice) => collection::confirm_dropping(choice),
        }
    }
}

/// What the player has begun in a dialog, kept so that closing it by accident loses nothing.
#[derive(Default)]
pub struct Drafts {
    pasted: Unwatched<String>,
    editor: RwSignal<Editor>,
    /// Reading a file or making a pack. Leaving the dialog cancels it.
    jobs: Tickets,
    /// The pages to print, as HTML.
    pub printout: RwSignal<String>,
}

impl Drafts {
    pub fn edit(&self, grid: Grid, app: App) {
        if grid != Grid::EMPTY {
            self.editor.set(Editor::new(grid));
        }
        app.open(Dialog::Editor);
    }
}

#[component]
pub fn DialogHost() -> impl IntoView {
    let app = use_app();
    let mut was_open = false;
    effect(move || {
        let is_open = app.dialog.read().is_some();
        app.drafts.jobs.cancel();
        app.drafts.printout.set(String::new());
        if is_open || was_open {
            app.announcer.settle(is_open);
            show(is_open);
        }
        was_open = is_open;
    });
    let on_close = handler(move |_| {
        // The event comes late, and the dialog may have been opened again since.
        if dom::find("#sheet[open]").is_none() {
            app.close_dialog();
        }
    });
    let on_backdrop = handler(move |event| {
        if dom::target_within(&event, "#sheet > *").is_none() {
            event.prevent_default();
            app.close_dialog();
        }
    });
    let title = text(move |language| {
        app.dialog.read().as_ref().map(|dialog| dialog.title(language)).unwrap_or_default()
    });
    let content =
        move || app.dialog.get().map(|dialog| untrack(|| dialog.content())).into_iter().collect();
    view! {
        <dialog id="sheet" aria-labelledby="sheet-title" on:close=on_close on:mousedown=on_backdrop>
            <div class="sheet-head">
                <h2 id="sheet-title" tabindex="-1">{title}</h2>
                <Button label=Text::Close icon=icons::CLOSE class="bare" on_press=move || app.close_dialog() />
            </div>
            <div class="sheet-body stack">{redrawn(content)}</div>
            <LiveRegion in_dialog=true />
        </dialog>
    }
}

/// Opens or closes the element. On closing, the browser returns the focus to where it was.
fn show(is_open: bool) {
    let Some(dialog) = dom::find("#sheet").map(JsCast::unchecked_into::<HtmlDialogElement>) else {
        return;
    };
    if !is_open {
        dialog.close();
        return rescue_focus();
    }
    if !dialog.open() {
        _ = dialog.show_modal();
    }
    let starts = [
        "#sheet textarea",
        "#sheet [data-cell][tabindex='0']",
        "#sheet .first :is(button, select)",
        "#sheet-title",
    ];
    tasks::after_render(move || _ = starts.into_iter().any(dom::focus));
}

fn paragraph(words: Words) -> AnyView {
    view! { <p>{text(words)}</p> }.into_any()
}

/// A line in a dialog that shows, and speaks, how something went.
#[derive(Clone, Copy, Default)]
struct Outcome(RwSignal<String>);

impl Outcome {
    fn tell(self, message: String, app: App) {
        // The answer may come after the dialog has closed.
        _ = self.0.try_set(message.clone());
        app.announce(message);
    }

    fn tell_text(self, message: Text, app: App) {
        self.tell(message.say(app.language_now()).to_owned(), app);
    }

    fn view(self) -> AnyView {
        view! { <p class="outcome">{live(move || self.0.get())}</p> }.into_any()
    }
}

//! Printing the current puzzle, or a pack of new ones.

use super::Outcome;
use crate::engine::sudoku::{Level, Puzzle, try_generate};
use crate::i18n::{Text, names};
use crate::markup::{Pack, printout};
use crate::platform::{dom, tasks};
use crate::say;
use crate::ui::app::{App, use_app};
use crate::ui::widgets::{Button, Checkbox, Radios, Words, live, text};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

const MOST_PUZZLES: usize = 60;
const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

#[component]
pub fn Print() -> impl IntoView {
    let app = use_app();
    let outcome = Outcome::default();
    let level = RwSignal::new(app.settings.get_untracked().level as usize);
    let layout = RwSignal::new(2_usize);
    let (with_solutions, is_making) = (RwSignal::new(false), RwSignal::new(false));

    let current = app.sudoku.with_desk_now(|desk| *desk.game().puzzle());
    let print_current = move || {
        print(Pack { puzzles: current.as_slice(), per_page: 1, with_solutions: false }, app)
    };
    let make = move || {
        let typed = dom::find("#pack-count")
            .and_then(|field| field.unchecked_into::<HtmlInputElement>().value().parse().ok());
        let Some(total) = typed.filter(|count| (1..=MOST_PUZZLES).contains(count)) else {
            return outcome.tell_text(Text::PackCountInvalid, app);
        };
        let (level, is_wanted) = (Level::GENERATED[level.get_untracked()], app.drafts.jobs.issue());
        let mut puzzles: Vec<Puzzle> = Vec::new();
        is_making.set(true);
        outcome.tell(say!(app.language_now(), PackProgress, done = 0, total), app);
        tasks::in_slices(Box::new(move || {
            if !is_wanted() {
                return false;
            }
            puzzles.extend(try_generate(level, &mut app.random.lock()));
            outcome.0.set(say!(app.language_now(), PackProgress, done = puzzles.len(), total));
            if puzzles.len() < total {
                return true;
            }
            is_making.set(false);
            outcome.tell_text(Text::PackReady, app);
            let (per_page, with_solutions) =
                (PER_PAGE[layout.get_untracked()], with_solutions.get_untracked());
            print(Pack { puzzles: &puzzles, per_page, with_solutions }, app);
            false
        }));
    };
    let make_or_cancel = move || {
        if !is_making.get_untracked() {
            return make();
        }
        app.drafts.jobs.cancel();
        is_making.set(false);
        outcome.tell_text(Text::PackCancelled, app);
    };
    let radios = |name, legend, labels, chosen: RwSignal<usize>| {
        view! { <Radios name legend labels chosen=live(move || chosen.get()) on_choose=Box::new(move |index| chosen.set(index)) /> }
    };
    let has_no_game = current.is_none();
    view! {
        <Button label=Text::PrintCurrent hidden=live(move || has_no_game) on_press=print_current />
        <h3>{text(Text::Pack)}</h3>
        {radios("pack-level", Text::Difficulty, Level::GENERATED.map(|level| Words::from(names::level(level))).into(), level)}
        <div class="field">
            <label for="pack-count">{text(Text::PackCount)}</label>
            <input id="pack-count" type="number" min="1" max="60" value="12" />
        </div>
        {radios("pack-layout", Text::PerPage, PER_PAGE.map(|count| Words::from(move |_| count.to_string())).into(), layout)}
        <Checkbox
            label=Text::WithSolutions
            checked=live(move || with_solutions.get())
            on_change=Box::new(move |on| with_solutions.set(on))
        />
        <Button
            label=move |language| if is_making.get() { Text::Cancel } else { Text::PrintPack }.say(language).to_owned()
            class="primary"
            on_press=make_or_cancel
        />
        {outcome.view()}
    }
}

/// The pages stay in the document until the dialog closes, since phones print asynchronously.
fn print(pack: Pack<'_>, app: App) {
    app.drafts.printout.set(printout(app.language_now(), &pack));
    tasks::after_render(|| _ = window().print());
}

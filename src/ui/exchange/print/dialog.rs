//! Choosing what to print.

use super::making::PackForm;
use super::printer::Printer;
use super::sheets::{self, Contents, Figure, Sheets};
use crate::i18n::{Text, import, names};
use crate::platform::clock;
use crate::say;
use crate::session::pack::{Pack, Packs};
use crate::ui::shell::*;
use crate::ui::sudoku::use_sudoku;
use crate::ui::widgets::{Button, Radios};
use leptos::html::Div;
use leptos::prelude::*;

const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

#[component]
pub fn Print() -> impl IntoView {
    let (store, locale, printer, outcome) =
        (use_store(), use_locale(), Printer::default(), Outcome::default());
    let packs = Memo::new(move |_| store.get::<Packs>().0);
    let (chosen, printing) = (RwSignal::new(0), NodeRef::<Div>::new());

    let current =
        use_sudoku().with_session_untracked(|session| (*session.game().puzzle().givens(), session.game().level()));
    let print_current = current.map(|(givens, level)| {
        let print = move || {
            let caption = names::level(level).say(locale.now()).to_owned();
            let sheets = vec![vec![Figure { caption, givens, grid: givens }]];
            printer.print(move || view! { <Sheets sheets per_page=1 /> });
        };
        view! { <Button label=t(Text::PrintCurrent) on_press=print /> }
    });
    let on_made = Callback::new(move |pack: Pack| {
        let mark = pack.mark();
        store.update(|packs: &mut Packs| packs.add(pack));
        chosen.set(0);
        outcome.tell(move |language| say!(language, PackReady, mark));
        spawn(async move {
            clock::next_task().await;
            _ = printing
                .try_get_untracked()
                .flatten()
                .map(|it| it.scroll_into_view_with_bool(false));
        });
    });
    view! {
        {print_current}
        <h3>{t(Text::Pack)}</h3>
        <PackForm outcome on_made />
        <OutcomeLine outcome />
        <Show when=move || !packs.read().is_empty()>
            <div class="stack" node_ref=printing><PackPrinting packs chosen printer /></div>
        </Show>
    }
}

#[component]
fn PackPrinting(
    packs: Memo<Vec<Pack>>,
    chosen: RwSignal<usize>,
    printer: Printer,
) -> impl IntoView {
    let (locale, per_page, contents) =
        (use_locale(), RwSignal::new(6), RwSignal::new(Contents::Puzzles));
    let print = move || {
        let Some(pack) = packs.read_untracked().get(chosen.get_untracked()).cloned() else {
            return;
        };
        let per_page = per_page.get_untracked();
        let sheets = sheets::of_pack(locale.now(), &pack, contents.get_untracked(), per_page);
        printer.print(move || view! { <Sheets sheets per_page /> });
    };
    let option = move |(index, pack): (usize, &Pack)| {
        let label = import::pack(locale.get(), pack);
        view! { <option value=index.to_string() prop:selected=move || chosen.get() == index>{label}</option> }
    };
    let kinds = [
        (Contents::Puzzles, t(Text::OnlyPuzzles)),
        (Contents::Both, t(Text::WithSolutions)),
        (Contents::Solutions, t(Text::OnlySolutions)),
    ];
    view! {
        <div class="field">
            <label for="pack">{t(Text::PackToPrint)}</label>
            <select id="pack" on:change:target=move |event| chosen.set(event.target().value().parse().unwrap_or(0))>
                {move || packs.read().iter().enumerate().map(option).collect_view()}
            </select>
        </div>
        <Radios
            name="pack-contents"
            legend=t(Text::PackContents)
            choices=kinds
            chosen=move || contents.get()
            on_choose=move |kind| contents.set(kind)
        />
        <Radios
            name="pack-layout"
            legend=t(Text::PerPage)
            choices=PER_PAGE.map(|count| (count, Signal::from(count.to_string())))
            chosen=move || per_page.get()
            on_choose=move |count| per_page.set(count)
        />
        <Button label=t(Text::PrintPack) class="primary" on_press=print />
    }
}

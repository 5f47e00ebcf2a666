//! The puzzle on show, the list to choose it from, and what could not be read.

use super::state::use_importer;
use crate::engine::sudoku::Grid;
use crate::i18n::{Text, import, names};
use crate::say;
use crate::session::editor;
use crate::session::listing::{Listed, Listing, WINDOW};
use crate::ui::board::Diagram;
use crate::ui::exchange::editor::open_in_editor;
use crate::ui::exchange::hardest::AskHardest;
use crate::ui::exchange::play;
use crate::ui::shell::{t, use_locale, words};
use crate::ui::widgets::Button;
use leptos::either::Either;
use leptos::prelude::*;

#[component]
pub fn Choice() -> impl IntoView {
    let importer = use_importer();
    let listed = Memo::new(move |_| importer.listed());
    let position = Memo::new(move |_| listed.read().as_ref()?.finding.position);
    let givens = Memo::new(move |_| position.get().map_or(Grid::EMPTY, |position| position.givens));
    let level = move || listed.read().as_ref()?.level;
    let is_list = move || importer.listing.read().as_ref().is_some_and(|listing| listing.total > 1);

    let preview = move || {
        let position = position.get()?;
        let label = words(move |language| {
            say!(language, Preview, rows = names::rows(language, &position.grid()).join(" "))
        });
        Some(view! { <Diagram board=editor::preview(&position) label /> })
    };
    let play = move || {
        let chosen = untrack(|| position.get().zip(level()));
        // A list stays, since its next puzzle may be wanted too.
        let is_used_up = !untrack(is_list);
        let forget = move || _ = is_used_up.then(|| importer.clear());
        chosen.into_iter().for_each(|(position, level)| play::play(position, level, forget));
    };
    let mend = move || position.get_untracked().into_iter().for_each(open_in_editor);
    let description = words(move |language| {
        listed.read().as_ref().map(|listed| import::listed(language, listed)).unwrap_or_default()
    });
    view! {
        <Show when=is_list><Chooser /></Show>
        <div class="choice">
            <div class="desk preview">{preview}</div>
            <div class="stack">
                <Show when=is_list><p class="aside">{description}</p></Show>
                <Show when=move || level().is_some()>
                    <Button label=t(Text::PlayThis) class="primary" on_press=play />
                </Show>
                <Show when=move || position.get().is_some()>
                    <Button label=t(Text::MendInEditor) on_press=mend />
                </Show>
                <Show when=move || level().is_some()><AskHardest givens outcome=importer.outcome /></Show>
            </div>
        </div>
        <Show when=is_list><Faults /></Show>
    }
}

/// A part of the listing, which is empty while there is none.
fn listing_part<T: Default + PartialEq + Send + Sync + 'static>(
    part: fn(&Listing) -> T,
) -> Memo<T> {
    let importer = use_importer();
    Memo::new(move |_| importer.listing.read().as_ref().map(part).unwrap_or_default())
}

#[component]
fn Chooser() -> impl IntoView {
    let (importer, locale) = (use_importer(), use_locale());
    let (window, total) = (listing_part(|it| it.window.clone()), listing_part(|it| it.total));
    let option = move |listed: &Listed| {
        let (index, label) = (listed.index, import::list_entry(locale.get(), listed));
        view! { <option value=index.to_string() prop:selected=move || importer.chosen.get() == index>{label}</option> }
    };
    let by_index =
        move |index: String| index.parse().into_iter().for_each(|index| importer.choose(index));
    let by_number = move |number: String| {
        let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        index.into_iter().for_each(|index| importer.choose(index));
    };
    view! {
        <div class="chooser">
            <div class="field">
                <label for="chosen">{t(Text::PuzzlesFound)}</label>
                <select id="chosen" on:change:target=move |event| by_index(event.target().value())>
                    {move || window.read().iter().map(option).collect_view()}
                </select>
            </div>
            <Show when=move || { total.get() > WINDOW }>
                <div class="field">
                    <label for="chosen-number">{t(Text::PuzzleNumber)}</label>
                    <input
                        id="chosen-number"
                        type="number"
                        min="1"
                        max=move || total.get().to_string()
                        prop:value=move || (importer.chosen.get() + 1).to_string()
                        on:change:target=move |event| by_number(event.target().value())
                    />
                </div>
            </Show>
        </div>
    }
}

#[component]
fn Faults() -> impl IntoView {
    let locale = use_locale();
    let (faults, count) =
        (listing_part(|it| it.first_faults.clone()), listing_part(|it| it.faulty));
    let fault = move |listed: Listed| {
        let label = import::listed(locale.get(), &listed);
        match listed.finding.position {
            Some(position) => Either::Left(view! {
                <Button label description=t(Text::MendInEditor) on_press=move || open_in_editor(position) />
            }),
            None => Either::Right(view! { <p>{label}</p> }),
        }
    };
    let unnamed = move || count.get().saturating_sub(faults.read().len());
    view! {
        <Show when=move || { count.get() > 0 }>
            <h3>{t(Text::UnreadLines)}</h3>
            <div class="stack listing">{move || faults.get().into_iter().map(fault).collect_view()}</div>
            <Show when=move || { unnamed() > 0 }>
                <p class="aside">{words(move |language| say!(language, MoreFaults, count = unnamed()))}</p>
            </Show>
        </Show>
    }
}

//! The editor's buttons.

use super::state::use_editor;
use crate::engine::sudoku::{CellSet, Content};
use crate::i18n::Text;
use crate::session::editor::{Action, Layer};
use crate::ui::board::DigitKeys;
use crate::ui::shell::{t, words};
use crate::ui::widgets::{Button, Radios};
use leptos::prelude::*;

/// Those for typing.
#[component]
pub fn Tools(act: Callback<Action>, suspects: Memo<CellSet>) -> impl IntoView {
    let state = use_editor();
    let has_doubts = Memo::new(move |_| !state.draft().doubts.is_empty());
    let is_doubtful = move || state.draft().doubts.contains(state.draft().cursor());
    let onward = words(move |language| {
        if is_doubtful() { Text::ConfirmCell } else { Text::NextMarked }.say(language).to_owned()
    });
    let go_on = move || {
        act.run(if has_doubts.get_untracked() {
            Action::Confirm
        } else {
            Action::Visit(suspects.get_untracked())
        });
    };
    let layers =
        vec![(Layer::Givens, t(Text::PrintedDigits)), (Layer::Entries, t(Text::OwnDigits))];
    view! {
        <DigitKeys on_press=Callback::new(move |digit| act.run(Action::Write(Some(digit)))) />
        <div class="buttons even">
            <Button label=t(Text::Blank) on_press=move || act.run(Action::Write(None)) />
            <Button label=t(Text::Backspace) on_press=move || act.run(Action::StepBack) />
            <Button
                label=t(Text::Undo)
                unavailable=Signal::derive(move || state.editor.read().earlier().is_empty())
                on_press=move || act.run(Action::Undo)
            />
            <Button
                label=onward
                class="to-doubt"
                unavailable=Signal::derive(move || !has_doubts.get() && suspects.get().is_empty())
                on_press=go_on
            />
        </div>
        <Radios
            name="layer"
            legend=t(Text::LayerLegend)
            choices=layers
            chosen=move || state.draft().layer
            on_choose=move |layer| act.run(Action::TurnTo(layer))
        />
    }
}

/// Those that are seldom needed.
#[component]
pub fn MoreTools(act: Callback<Action>) -> impl IntoView {
    let state = use_editor();
    let content = move || state.draft().position.get(state.draft().cursor());
    let swap = words(move |language| {
        if matches!(content(), Content::Entry(_)) { Text::MakeGiven } else { Text::MakeOwn }
            .say(language)
            .to_owned()
    });
    view! {
        <div class="buttons even">
            <Button
                label=swap
                unavailable=Signal::derive(move || content().digit().is_none())
                on_press=move || act.run(Action::Swap)
            />
            <Button
                label=t(Text::Redo)
                unavailable=Signal::derive(move || !state.editor.read().can_redo())
                on_press=move || act.run(Action::Redo)
            />
            <Button label=t(Text::StartOver) on_press=move || act.run(Action::StartOver) />
        </div>
        <div class="buttons even">
            <Button label=t(Text::InsertCell) on_press=move || act.run(Action::InsertCell) />
            <Button label=t(Text::RemoveCell) on_press=move || act.run(Action::RemoveCell) />
        </div>
    }
}

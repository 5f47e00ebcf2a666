//! A real position, stepped through from the nudge to the conclusion.

use crate::engine::sudoku::Technique;
use crate::engine::sudoku::practice::Exercise;
use crate::i18n::{Language, Text, hints, sentences};
use crate::markup;
use crate::say;
use crate::session::sudoku::Stage;
use crate::ui::app::use_app;
use crate::ui::widgets::{Button, Disclosure, live, text};
use leptos::prelude::*;
use std::sync::Arc;

#[component]
pub fn WorkedExample(technique: Technique) -> impl IntoView {
    let app = use_app();
    let example = Arc::new(Exercise::example(technique));
    let reached = RwSignal::new(0_usize);
    let counter = |language, index: usize| {
        say!(language, ExampleStep, number = index + 1, total = Stage::ALL.len())
    };
    let from_example = |show: fn(Language, &Exercise, Stage) -> String| {
        let example = example.clone();
        text(move |language| show(language, &example, Stage::ALL[reached.get()]))
    };
    let stepper = |step: fn(usize) -> usize| {
        let example = example.clone();
        move || {
            let (index, language) =
                (step(reached.get_untracked()).min(Stage::ALL.len() - 1), app.language_now());
            reached.set(index);
            app.announce(sentences(&[
                &(counter(language, index) + "."),
                &hints::stage(language, &example, Stage::ALL[index]),
            ]));
        }
    };
    let as_text = from_example(|language, example, _| markup::position_as_text(language, example));
    view! {
        <h2>{text(Text::WorkedExample)}</h2>
        <div class="study">
            <div class="desk" inner_html=from_example(markup::example_diagram)></div>
            <div class="panel">
                <div class="message">
                    <p class="aside">{text(move |language| counter(language, reached.get()))}</p>
                    <p>{from_example(hints::stage)}</p>
                </div>
                <div class="buttons">
                    <Button
                        label=Text::Previous
                        unavailable=live(move || reached.get() == 0)
                        on_press=stepper(|index| index.saturating_sub(1))
                    />
                    <Button
                        label=Text::Next
                        class="primary"
                        unavailable=live(move || reached.get() == Stage::ALL.len() - 1)
                        on_press=stepper(|index| index + 1)
                    />
                </div>
                <Disclosure summary=Text::DiagramAsText>
                    <ul inner_html=as_text></ul>
                </Disclosure>
            </div>
        </div>
    }
}

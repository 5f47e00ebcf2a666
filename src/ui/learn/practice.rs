//! Positions to find the technique in.

use crate::engine::sudoku::{Cell, Digit, Technique};
use crate::i18n::{Text, hints};
use crate::session::keys::Key;
use crate::session::sudoku::{Practice, Practised};
use crate::ui::app::use_app;
use crate::ui::sudoku::{Board, DigitKeys, focus_cell};
use crate::ui::widgets::{Button, text};
use leptos::prelude::*;
use std::rc::Rc;

const BOARD: &str = "practice-board";

#[component]
pub fn PracticeDesk(technique: Technique) -> impl IntoView {
    let app = use_app();
    let round = app.with_vault(|vault| vault.get::<Practised>()).count(technique) as usize;
    let practice = RwSignal::new(Practice::new(technique, round, &mut app.random.lock()));
    let tell =
        move || app.announce(hints::practice(app.language_now(), &practice.read_untracked()));
    let select = move |cell: Cell| practice.write().selected = Some(cell);
    let answer = move |digit: Digit| {
        if practice.write().answer(digit) {
            app.with_vault(|vault| {
                vault.update(|practised: &mut Practised| practised.add(technique))
            });
        }
        tell();
    };
    let on_key = move |key| match key {
        Key::Number(number) | Key::ShiftedNumber(number) => {
            Digit::new(number).map(answer).is_some()
        }
        Key::Move(movement) => {
            let from = practice.read_untracked().selected.unwrap_or_default();
            focus_cell(BOARD, from.moved(movement));
            true
        }
        _ => false,
    };
    let show = move || {
        practice.write().show();
        tell();
    };
    let another = move || {
        practice.write().next(&mut app.random.lock());
        tell();
    };
    view! {
        <h2 id="practice" tabindex="-1">{text(Text::Practice)}</h2>
        <div class="study">
            <div class="desk">
                <Board
                    id=BOARD
                    label=Text::PracticeBoard
                    view=Memo::new(move |_| practice.read().view())
                    on_select=Box::new(select)
                    on_activate=Box::new(select)
                    on_key=Box::new(on_key)
                />
            </div>
            <div class="panel">
                <DigitKeys on_press=Rc::new(answer) />
                <p class="message">{text(move |language| hints::practice(language, &practice.read()))}</p>
                <div class="buttons">
                    <Button label=Text::ShowMe on_press=show />
                    <Button label=Text::AnotherPosition class="primary" on_press=another />
                </div>
            </div>
        </div>
    }
}

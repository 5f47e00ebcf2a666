//! Positions to use the lesson in, and its goal.

use super::paging::Paging;
use super::searcher::Searcher;
use crate::engine::sudoku::{Cell, Digit};
use crate::i18n::{Text, course, sentences};
use crate::session::course::{Action, GOAL, Lesson, Practice, Practised, Response};
use crate::session::keys::Key;
use crate::ui::board::{Board, BoardHandle, DigitKeys, LineNumbers, Overlay};
use crate::ui::shell::{
    Announcer, Seeds, Locale, Store, t, use_announcer, use_seeds, use_focus, use_locale, use_store,
    words,
};
use crate::ui::widgets::{Button, Icon, icons};
use leptos::prelude::*;

/// The practice under way, and the only ways to change it.
#[derive(Clone, Copy)]
struct Trainer {
    practice: RwSignal<Practice>,
    solved: Memo<u32>,
    searcher: Searcher,
    store: Store,
    seeds: Seeds,
    announcer: Announcer,
    locale: Locale,
}

impl Trainer {
    fn new(lesson: Lesson) -> Self {
        let (store, seeds) = (use_store(), use_seeds());
        let solved = Memo::new(move |_| store.get::<Practised>().count(lesson.slug()));
        let round = solved.get_untracked() as usize;
        let practice = RwSignal::new(seeds.with(|random| Practice::new(lesson, round, random)));
        let (announcer, locale) = (use_announcer(), use_locale());
        let trainer = Self {
            practice,
            solved,
            searcher: Searcher::default(),
            store,
            seeds,
            announcer,
            locale,
        };
        trainer.search();
        trainer
    }

    fn search(self) {
        self.searcher.start(self.practice.read_untracked().search(), move |search, found| {
            let action = Action::Found(Box::new(search), found);
            if self.is_waiting() {
                self.act(action);
            } else {
                self.practice.write().act(action);
            }
        });
    }

    fn is_waiting(self) -> bool {
        matches!(self.practice.read_untracked().response(), Some(Response::Waiting(_)))
    }

    /// Carries out an action, counts the position if that solved it, and says what came of it.
    fn act(self, action: Action) {
        let has_solved = self.practice.write().act(action);
        let (language, lesson) = (self.locale.now(), self.practice.read_untracked().lesson());
        let mut goal = String::new();
        if has_solved {
            self.store.update(|practised: &mut Practised| practised.add(lesson.slug()));
            goal = course::goal(language, self.solved.get_untracked());
        } else if self.is_waiting() {
            self.search();
        }
        let response = course::response(language, &self.practice.read_untracked());
        self.announcer.say(sentences(&[&response, &goal]));
    }

    fn another(self) {
        let next = self.seeds.with(|random| self.practice.read_untracked().next(random));
        self.announcer.say(course::task(self.locale.now(), next.task()));
        self.practice.set(next);
        self.search();
    }
}

#[component]
pub fn PracticeBoard(lesson: Lesson) -> impl IntoView {
    let (trainer, handle) = (Trainer::new(lesson), BoardHandle::default());
    let Trainer { practice, solved, .. } = trainer;
    let cursor = move || practice.read_untracked().selected().unwrap_or_default();
    use_focus().set_board_refuge(move || handle.focus(cursor()));
    let select = Callback::new(move |cell: Cell| _ = practice.write().act(Action::Select(cell)));
    let press = move |digit: Digit| trainer.act(Action::Press(digit));
    let on_key = move |key| match key {
        Key::Number(number) | Key::ShiftedNumber(number) => Digit::new(number).map(press).is_some(),
        Key::Move(movement) | Key::ShiftedMove(movement) => {
            handle.focus(cursor().moved(movement));
            true
        }
        _ => false,
    };
    let is_over = Memo::new(move |_| practice.read().is_over());
    let explanation = Memo::new(move |_| practice.read().explanation().clone());
    let has_pages = move || explanation.read().pages().len() > 1;
    view! {
        <h2 id="practice" tabindex="-1">{t(Text::Practice)}</h2>
        <div class="study practice">
            <p class="task">{words(move |language| course::task(language, practice.read().task()))}</p>
            <div class="desk">
                <Board
                    handle
                    id="practice-board"
                    label=Text::PracticeBoard
                    board=Memo::new(move |_| practice.read().board())
                    on_select=select
                    on_activate=select
                    on_key=Callback::new(on_key)
                >
                    <LineNumbers />
                    <Overlay drawing=Signal::derive(move || practice.read().drawing()) />
                </Board>
            </div>
            <div class="panel">
                <p class="message">{words(move |language| course::response(language, &practice.read()))}</p>
                <Show when=has_pages fallback=move || view! { <DigitKeys on_press=Callback::new(press) /> }>
                    <Paging pager=explanation on_turn=Callback::new(move |pages| trainer.act(Action::Turn(pages))) />
                </Show>
                <div class="buttons even">
                    <Button label=t(Text::ShowMe) unavailable=is_over on_press=move || trainer.act(Action::ShowMe) />
                    <Button label=t(Text::AnotherPosition) on_press=move || trainer.another() />
                </div>
                <Goal solved />
            </div>
        </div>
    }
}

#[component]
fn Goal(solved: Memo<u32>) -> impl IntoView {
    let tick = |number: u32| {
        view! { <span class="tick" class:met=move || { solved.get() >= number }><Icon outline=icons::CHECK /></span> }
    };
    view! {
        <p class="goal">
            {(1..=GOAL).map(tick).collect_view()}
            <span>{words(move |language| course::goal(language, solved.get()))}</span>
        </p>
    }
}

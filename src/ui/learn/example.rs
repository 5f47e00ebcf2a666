//! A real position, walked through from the nudge to the conclusion.

use super::paging::Paging;
use super::position::PositionAsText;
use super::searcher::Searcher;
use crate::i18n::{Text, course};
use crate::session::course::{Example, Lesson, Pager};
use crate::session::pages::Drawing;
use crate::ui::board::{Diagram, LineNumbers, Overlay};
use crate::ui::shell::{t, use_announcer, use_locale, words};
use leptos::prelude::*;

#[component]
pub fn WorkedExample(lesson: Lesson) -> impl IntoView {
    let (announcer, locale, searcher) = (use_announcer(), use_locale(), Searcher::default());
    let example = StoredValue::new(Example::of(lesson));
    let pager = RwSignal::new(Pager::new(example.read_value().pages(&[])));
    let search = move || {
        searcher.start(example.read_value().search(), move |_, found| {
            pager.set(Pager::new(example.read_value().pages(&found)));
        });
    };
    search();
    let turn = move |pages| {
        if pager.read_untracked().pages().is_empty() {
            search();
        }
        pager.write().turn(pages);
        announcer.say(course::numbered_page(locale.now(), &pager.read_untracked()));
    };
    let drawing = Memo::new(move |_| pager.read().drawing());
    let board = Memo::new(move |_| example.read_value().board(&drawing.read()));
    let diagram = move || {
        let board = board.get();
        view! { <Diagram board label=t(Text::Diagram)><LineNumbers /><Overlay drawing /></Diagram> }
    };
    view! {
        <h2>{t(Text::WorkedExample)}</h2>
        <div class="study" id="example">
            <div class="desk">
                {diagram}
            </div>
            <div class="panel">
                <p class="message">{words(move |language| course::open_page(language, &pager.read()))}</p>
                <Paging pager on_turn=Callback::new(turn) />
                <PositionAsText board=example.read_value().board(&Drawing::default()) />
            </div>
        </div>
    }
}

//! The list of techniques, and a lesson for each.

mod example;
mod practice;

use super::app::use_app;
use super::article::Article;
use super::navigation::Link;
use super::widgets::text;
use crate::engine::sudoku::{Level, Technique};
use crate::i18n::{Text, names};
use crate::route::Page;
use crate::say;
use crate::session::sudoku::Practised;
use example::WorkedExample;
use leptos::prelude::*;
use practice::PracticeDesk;

#[component]
pub fn Lessons() -> impl IntoView {
    let practised: Practised = use_app().with_vault(|vault| vault.get());
    let item = |technique: Technique| {
        let (to, count) = (Page::Lesson(technique), practised.count(technique) as usize);
        let progress = move |language| {
            if count == 0 { String::new() } else { say!(language, Practised, count) }
        };
        view! { <li><Link to label=move |language| to.heading(language) /> <span>{text(progress)}</span></li> }.into_any()
    };
    let group = |level: Level| {
        let items: Vec<_> = Technique::ALL
            .into_iter()
            .filter(|technique| technique.level() == level)
            .map(item)
            .collect();
        view! {
            <h2>{text(names::level(level))}</h2>
            <ul class="lessons">{items}</ul>
        }
        .into_any()
    };
    view! {
        <p class="intro">{text(Text::LearnIntro)}</p>
        {Vec::from(Level::GENERATED.map(group))}
    }
}

#[component]
pub fn Lesson(technique: Technique) -> impl IntoView {
    let has_game =
        use_app().sudoku.with_desk_now(|desk| desk.game().finish.is_none()) == Some(true);
    let mut links =
        vec![view! { <Link to=Page::Learn label=Text::AllTechniques class="button" /> }.into_any()];
    if let Some(&next) = Technique::ALL.get(technique as usize + 1) {
        let label = move |language| {
            say!(language, NextLesson, technique = names::technique(language, next))
        };
        links.push(view! { <Link to=Page::Lesson(next) label class="button" /> }.into_any());
    }
    if has_game {
        links.push(
            view! { <Link to=Page::Sudoku label=Text::BackToPuzzle class="button" /> }.into_any(),
        );
    }
    view! {
        <Article page=Page::Lesson(technique) />
        <WorkedExample technique />
        <PracticeDesk technique />
        <div class="buttons onward">{links}</div>
    }
}

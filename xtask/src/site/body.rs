//! A page's `<body>`, as it stands until the app takes over. It mirrors the app's own frame.

use super::{article, stand_ins};
use anyhow::Result;
use tretre::engine::sudoku::practice::Exercise;
use tretre::engine::sudoku::{Level, Technique};
use tretre::i18n::{Language, Text, hints, names};
use tretre::markup::{self, icons};
use tretre::route::Page;
use tretre::session::sudoku::Stage;

pub fn html(page: Page, language: Language) -> Result<String> {
    let say = |text: Text| text.say(language);
    let sections: String =
        Page::SECTIONS.iter().map(|&(to, label, _)| link(to, say(label), page, language)).collect();
    let languages = languages(page, language);
    let (brand, menu) = (markup::icon(icons::BRAND), markup::icon(icons::MENU));
    let (kind, heading, content) = (page.kind(), page.heading(language), content(page, language)?);
    let (home, here) = (Page::Home.path(language), page.path(language));
    let [name, pages, footer, failed, retry, no_script] = [
        Text::AppName,
        Text::Pages,
        Text::Footer,
        Text::LoadFailed,
        Text::TryAgain,
        Text::NeedsJavascript,
    ]
    .map(say);
    Ok(format!(
        r#"<div id="app">
<header><a class="brand" href="{home}"><span class="icon" aria-hidden="true">{brand}</span><span>{name}</span></a><nav aria-label="{pages}">{sections}</nav>{languages}<span class="button bare pending"><span class="icon">{menu}</span></span></header>
<main class="{kind}">
<div class="notices"><noscript><p class="notice">{no_script}</p></noscript></div>
<h1>{heading}</h1>
{content}
<div class="notice startup failure" role="alert"><p>{failed}</p><a class="button primary" href="{here}" data-reload>{retry}</a></div>
</main>
<footer>{languages}<p>{footer}</p></footer>
</div>
"#
    ))
}

fn link(to: Page, label: &str, from: Page, language: Language) -> String {
    let current = if to == from { r#" aria-current="page""# } else { "" };
    format!(r#"<a href="{}"{current}>{label}</a>"#, to.path(language))
}

fn languages(page: Page, language: Language) -> String {
    let link = |other: Language| {
        let current = if other == language { r#" aria-current="true""# } else { "" };
        format!(
            r#"<a href="{}" lang="{}"{current}>{}</a>"#,
            page.path(other),
            other.code(),
            other.own_name()
        )
    };
    let (label, links) = (Text::Language.say(language), Language::ALL.map(link).concat());
    format!(r#"<div class="languages" role="group" aria-label="{label}">{links}</div>"#)
}

fn content(page: Page, language: Language) -> Result<String> {
    let article = article::html(page, language)?
        .map(|html| format!("<article><!--article-->{html}<!--article--></article>"));
    let article = article.unwrap_or_default();
    Ok(match page {
        Page::Home | Page::NotFound => home(language),
        Page::Learn => lessons(language),
        Page::Lesson(technique) => article + &worked_example(technique, language),
        Page::TicTacToe => {
            format!(r#"<div class="game">{}</div>{article}"#, stand_ins::tic_tac_toe(language))
        }
        Page::Sudoku => {
            format!(r#"<div class="game">{}</div>{article}"#, stand_ins::sudoku(language))
        }
    })
}

fn home(language: Language) -> String {
    let card = |((page, label, description), icon): ((Page, Text, Text), &str)| {
        let (icon, link) =
            (markup::icon(icon), link(page, label.say(language), Page::Home, language));
        let description = description.say(language);
        format!(
            r#"<li class="card"><span class="icon" aria-hidden="true">{icon}</span><h2>{link}</h2><p>{description}</p><p class="progress"></p></li>"#
        )
    };
    let cards: String = Page::SECTIONS.into_iter().zip(icons::SECTIONS).map(card).collect();
    format!(
        r#"<p class="intro">{}</p><ul class="cards">{cards}</ul>"#,
        Text::HomeIntro.say(language)
    )
}

fn lessons(language: Language) -> String {
    let item = |lesson: Page| {
        format!("<li>{}</li>", link(lesson, &lesson.heading(language), Page::Learn, language))
    };
    let group = |level: Level| {
        let techniques = Technique::ALL.into_iter().filter(|technique| technique.level() == level);
        let items: String = techniques.map(Page::Lesson).map(item).collect();
        format!(r#"<h2>{}</h2><ul class="lessons">{items}</ul>"#, names::level(level).say(language))
    };
    format!(
        r#"<p class="intro">{}</p>{}"#,
        Text::LearnIntro.say(language),
        Level::GENERATED.map(group).concat()
    )
}

/// All the steps at once, since there are no buttons yet.
fn worked_example(technique: Technique, language: Language) -> String {
    let example = Exercise::example(technique);
    let steps = [Stage::Nudge, Stage::Reasoning]
        .map(|stage| format!("<p>{}</p>", hints::stage(language, &example, stage)))
        .concat();
    let (heading, diagram) = (
        Text::WorkedExample.say(language),
        markup::example_diagram(language, &example, Stage::Nudge),
    );
    let as_text = article::position_in_words(&example, language);
    format!(
        r#"<h2>{heading}</h2><div class="study"><div class="desk">{diagram}</div><div class="panel"><div class="message">{steps}</div>{as_text}</div></div>"#
    )
}

//! A page's file: its `<head>`, and the app's own components as its `<body>`.

use super::assets::Assets;
use super::folder::integrity;
use super::{article, manifest};
use anyhow::Result;
use tretre::i18n::{Language, Text, lessons};
use tretre::route::{Page, manifest_path};
use tretre::ui::prerender;

pub struct Site {
    pub assets: Assets,
    /// With a trailing slash.
    pub address: Option<String>,
}

impl Site {
    /// The file at `path`. The one at the root only passes the visitor on to their language.
    pub fn document(&self, page: Page, language: Language, path: &str) -> Result<String> {
        let Assets { modules, words, style, more_style, .. } = &self.assets;
        let (code, glue, parts) = (language.code(), &modules.glue, modules.parts_of(page)?);
        // Code that is fetched later has its words in the second volume, and a style sheet of its own.
        let has_parts = !parts.is_empty();
        let volumes = words.iter().take(if has_parts { words.len() } else { 1 });
        let styles: &[&str] = if has_parts { &[style, more_style] } else { &[style] };
        let mut start = vec![modules.main.clone()];
        start.extend(volumes.map(|(_, file)| format!("{code}/{file}")).chain(parts));
        let mut root =
            format!(r#"lang="{code}" data-glue="{glue}" data-start="{}""#, start.join(" "));
        root.extend(
            words
                .iter()
                .chain(&modules.workers)
                .map(|(name, file)| format!(r#" data-{name}="{file}""#)),
        );
        root.extend((!has_parts).then(|| format!(r#" data-later-style="{more_style}""#)));
        root += if path.is_empty() { " data-choose-language" } else { "" };
        let head = head(self, page, language, path, styles);
        let body = prerender::body(page, language, article::html(page, language)?);
        Ok(format!(
            "<!doctype html>\n<html {root}>\n<head>\n{head}</head>\n<body>\n{body}\n</body>\n</html>\n"
        ))
    }
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

fn head(site: &Site, page: Page, language: Language, path: &str, styles: &[&str]) -> String {
    let loader = &site.assets.loader;
    let styles: String =
        styles.iter().map(|style| format!(r#"<link rel="stylesheet" href="{style}">"#)).collect();
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' '{}'; object-src 'none'; base-uri 'self'; form-action 'none'",
        integrity(loader.as_bytes())
    );
    let base =
        if path.is_empty() { "./".to_owned() } else { "../".repeat(path.matches('/').count()) };
    let (title, description) =
        (escaped(&page.title(language)), escaped(description(page, language)));
    let (name, manifest) = (Text::AppName.say(language), manifest_path(language));
    let (light, dark) = (manifest::PAPER, manifest::DARK_PAPER);
    let mut head = format!(
        r#"<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<base href="{base}">
<title>{title}</title>
<meta name="description" content="{description}">
<script>{loader}</script>
{styles}
<meta id="light-bars" name="theme-color" content="{light}" media="(prefers-color-scheme: light)">
<meta id="dark-bars" name="theme-color" content="{dark}" media="(prefers-color-scheme: dark)">
<link rel="icon" href="icons/icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="icons/apple-touch-icon.png">
<link id="manifest" rel="manifest" href="{manifest}">
<meta property="og:type" content="website">
<meta property="og:site_name" content="{name}">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
<meta name="twitter:card" content="summary">
"#
    );
    let root = site.address.as_deref().unwrap_or_default();
    for other in Language::ALL {
        head += &format!(
            "<link rel=\"alternate\" hreflang=\"{}\" href=\"{root}{}\">\n",
            other.code(),
            page.path(other)
        );
    }
    if site.address.is_some() {
        let fallback =
            if page == Page::Home { String::new() } else { page.path(Language::English) };
        head += &format!(
            r#"<link rel="alternate" hreflang="x-default" href="{root}{fallback}">
<link rel="canonical" href="{root}{path}">
<meta property="og:url" content="{root}{path}">
<meta property="og:image" content="{root}icons/icon-512.png">
"#
        );
    }
    head
}

fn description(page: Page, language: Language) -> &'static str {
    match page {
        Page::Home | Page::NotFound => Text::HomeDescription.say(language),
        Page::TicTacToe => Text::TicTacToeDescription.say(language),
        Page::Sudoku => Text::SudokuDescription.say(language),
        Page::Learn => Text::CourseIntro.say(language),
        Page::Lesson(lesson) => lessons::prose(lesson).0.say(language),
    }
}

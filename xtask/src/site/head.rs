//! A page's `<head>`.

use super::assets::Assets;
use super::{Site, article, escaped, manifest};
use tretre::i18n::{Language, Text};
use tretre::route::Page;

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'self'; form-action 'none'";

pub fn html(site: &Site, page: Page, language: Language, path: &str) -> String {
    let Assets { style, loader, glue, wasm, words } = &site.assets;
    let base =
        if path.is_empty() { "./".to_owned() } else { "../".repeat(path.matches('/').count()) };
    let (title, description) =
        (escaped(&page.title(language)), escaped(description(page, language)));
    let (name, manifest) = (Text::AppName.say(language), manifest::path(language));
    let (light, dark, code) = (manifest::PAPER, manifest::DARK_PAPER, language.code());
    let mut head = format!(
        r#"<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<base href="{base}">
<title>{title}</title>
<meta name="description" content="{description}">
<link rel="stylesheet" href="{style}">
<script src="{loader}" data-glue="{glue}" data-wasm="{wasm}"></script>
<link id="words" rel="preload" href="{code}/{words}" as="fetch" crossorigin>
<meta name="theme-color" content="{light}" media="(prefers-color-scheme: light)">
<meta name="theme-color" content="{dark}" media="(prefers-color-scheme: dark)">
<link rel="icon" href="icons/icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="icons/apple-touch-icon.png">
<link rel="manifest" href="{manifest}">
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
        Page::Learn => Text::LearnIntro.say(language),
        Page::Lesson(technique) => article::lesson(technique).0.say(language),
    }
}

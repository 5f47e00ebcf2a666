//! A page's file: Trunk's `index.html`, filled in by the app's own components.

use super::article;
use super::folder::integrity;
use anyhow::{Context, Result};
use tretre::i18n::Language;
use tretre::route::Page;
use tretre::ui::prerender;

pub struct Site {
    pub template: String,
    /// The folder of the workers and the articles.
    pub release: String,
    /// With a trailing slash.
    pub address: Option<String>,
}

impl Site {
    /// The file at `path`. The one at the root only passes the visitor on to their language.
    pub fn document(&self, page: Page, language: Language, path: &str) -> Result<String> {
        let (base, root) = match path.matches('/').count() {
            0 => ("./".to_owned(), " data-choose-language"),
            depth => ("../".repeat(depth), ""),
        };
        let policy = self.security_policy();
        let mut links = self.links(page, path);
        // The app waits for the article before it replaces the page.
        if let Some(article) = page.article_path(language) {
            links += &format!(
                r#"<link rel="preload" as="fetch" crossorigin href="{}{article}">"#,
                self.release
            );
        }
        let template = (self.template)
            .replacen("<html", &format!(r#"<html data-release="{}"{root}"#, self.release), 1)
            .replace("<!--ADDRESS-->", &format!(r#"{policy}<base href="{base}">{links}"#));
        let html = prerender::document(&template, page, language, article::html(page, language)?);
        // The app renders these tags again, and then removes what is marked.
        let (before, rest) =
            html.split_once("<!--HEAD-->").context("the template has no marker")?;
        let (tags, body) = rest.split_once("</head>").context("the template has no head")?;
        let tags = tags
            .replace("<meta ", "<meta data-prerendered ")
            .replace("<link ", "<link data-prerendered ");
        Ok(format!("{before}{tags}</head>{body}"))
    }

    /// It allows the template's inline scripts by their hashes.
    fn security_policy(&self) -> String {
        let scripts =
            self.template.split("<script>").skip(1).filter_map(|it| it.split_once("</script>"));
        let hashes: String =
            scripts.map(|(code, _)| format!(" '{}'", integrity(code.as_bytes()))).collect();
        format!(
            r#"<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{hashes}; object-src 'none'; base-uri 'self'; form-action 'none'">"#
        )
    }

    /// The page's other addresses, for search engines.
    fn links(&self, page: Page, path: &str) -> String {
        let root = self.address.as_deref().unwrap_or_default();
        let alternate = |code: &str, path: &str| {
            format!(r#"<link rel="alternate" hreflang="{code}" href="{root}{path}">"#)
        };
        let mut links = Language::ALL.map(|it| alternate(it.code(), &page.path(it))).concat();
        if self.address.is_some() {
            let fallback =
                if page == Page::Home { String::new() } else { page.path(Language::English) };
            links += &alternate("x-default", &fallback);
            links += &format!(
                r#"<link rel="canonical" href="{root}{path}">
<meta property="og:url" content="{root}{path}">
<meta property="og:image" content="{root}icons/icon-512.png">"#
            );
        }
        links
    }
}

//! The tags in `<head>` that follow the page, the language and the theme.

use crate::route::manifest_path;
use crate::session::settings::Theme;
use crate::ui::shell::{use_locale, use_navigation, use_settings, words};
use leptos::prelude::*;
use leptos_meta::{Html, Link, Meta, Title};

#[component]
pub fn Head() -> impl IntoView {
    let (navigation, locale, settings) = (use_navigation(), use_locale(), use_settings());
    let theme = Memo::new(move |_| settings.get().theme);
    let title = words(move |language| navigation.page().title(language));
    let description =
        words(move |language| navigation.page().description().say(language).to_owned());
    // The browser's own bars have a colour for each theme, and a media query picks one.
    let bars = move |own: Theme| {
        let media = move || match theme.get() {
            Theme::System => format!("(prefers-color-scheme: {})", own.slug()),
            chosen => if chosen == own { "all" } else { "not all" }.to_owned(),
        };
        view! { <Meta name="theme-color" content=own.page_colour() attr:media=media /> }
    };
    view! {
        <Html attr:lang=move || locale.get().code() attr:data-theme=move || theme.get().slug() />
        <Title text=move || title.get() />
        <Meta name="description" content=move || description.get() />
        <Meta property="og:title" content=move || title.get() />
        <Meta property="og:description" content=move || description.get() />
        {[Theme::Light, Theme::Dark].map(bars)}
        {move || view! { <Link rel="manifest" href=manifest_path(locale.get()) /> }}
    }
}

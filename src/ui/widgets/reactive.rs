//! Boxed closures for views.
//!
//! Leptos compiles its rendering code afresh for every closure type that it is given. Boxing them
//! all into these few types is what keeps the download small.

use crate::i18n::{Language, Text};
use crate::ui::app::use_app;
use leptos::either::Either;
use leptos::prelude::*;
use web_sys::Event;

/// A value that follows the signals it reads.
pub type Live<T> = Box<dyn Fn() -> T + Send + Sync>;

pub fn live<T>(value: impl Fn() -> T + Send + Sync + 'static) -> Live<T> {
    Box::new(value)
}

/// Something to say in whichever language is current: a [`Text`], or a function of the language.
pub struct Words(Box<dyn Fn(Language) -> String + Send + Sync>);

impl From<Text> for Words {
    fn from(text: Text) -> Self {
        Self::from(move |language| text.say(language).to_owned())
    }
}

impl<F: Fn(Language) -> String + Send + Sync + 'static> From<F> for Words {
    fn from(say: F) -> Self {
        Self(Box::new(say))
    }
}

pub fn text(words: impl Into<Words>) -> Live<String> {
    fn follow_language(Words(say): Words) -> Live<String> {
        let app = use_app();
        live(move || say(app.language()))
    }
    follow_language(words.into())
}

/// An event handler.
pub fn handler<E: Into<Event> + 'static>(handle: impl Fn(Event) + 'static) -> Box<dyn FnMut(E)> {
    Box::new(move |event| handle(event.into()))
}

/// Runs `work` after rendering, and again whenever a signal that it read changes.
pub fn effect(work: impl FnMut() + 'static) {
    fn start(work: Box<dyn FnMut()>) {
        Effect::new(work);
    }
    start(Box::new(work));
}

/// Views that are built anew whenever a signal that `build` read changes.
pub fn redrawn(build: impl Fn() -> Vec<AnyView> + Send + 'static) -> AnyView {
    fn alternate(build: Box<dyn Fn() -> Vec<AnyView> + Send>) -> AnyView {
        // With view types erased, Leptos would otherwise patch one page's elements into another's.
        let mut is_left = false;
        let view = move || {
            is_left = !is_left;
            if is_left { Either::Left(build()) } else { Either::Right(build()) }
        };
        view.into_any()
    }
    alternate(Box::new(build))
}

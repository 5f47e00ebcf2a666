//! Code that is not in the first download.
//!
//! The build moves whatever only a [`later!`] expression needs into a wasm module of that name.
//! Leptos's `#[lazy]` rests on the same mechanism, but panics if the module cannot be fetched.

use super::lasting::lasting;
use super::locale::{t, use_locale};
use super::task::Task;
use crate::i18n::Text;
use crate::platform::clock;
use crate::ui::widgets::Button;
use futures::FutureExt;
use futures::channel::oneshot;
use futures::future::LocalBoxFuture;
use leptos::either::EitherOf3;
use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;
use std::fmt;

/// A function, usually a component, that may have to be fetched before it can be called.
#[derive(Clone, Copy)]
pub struct Part<F = fn() -> AnyView>(
    pub fn() -> LocalBoxFuture<'static, Result<F, SplitLoaderError>>,
);

/// Makes a [`Part`] in the named module: of a component without props, or of any function.
macro_rules! later {
    ($module:ident, $component:path) => {
        later!(
            $module,
            || leptos::prelude::IntoAny::into_any($component()),
            fn() -> leptos::prelude::AnyView
        )
    };
    ($module:ident, $function:expr, $signature:ty) => {{
        #[leptos::wasm_split::wasm_split($module, wasm_split_path = leptos::wasm_split, fallible)]
        fn part() -> Result<$signature, leptos::wasm_split::SplitLoaderError> {
            Ok($function)
        }
        $crate::ui::shell::Part::<$signature>(|| Box::pin(part()))
    }};
}
pub(crate) use later;

/// A part, or its words, could not be fetched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

impl fmt::Display for Unavailable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a part of the app could not be fetched")
    }
}

impl std::error::Error for Unavailable {}

impl<F> Part<F> {
    pub async fn load(self) -> Result<F, Unavailable> {
        let mut function = None;
        beside_words(async { function = self.0().await.ok() }.boxed_local()).await?;
        function.ok_or(Unavailable)
    }
}

/// Fetches the words that all parts use, at the same time as one's code.
async fn beside_words(code: LocalBoxFuture<'_, ()>) -> Result<(), Unavailable> {
    let locale = use_locale();
    let ((), words) = futures::future::join(code, locale.fetch(locale.now()).boxed_local()).await;
    words.map_err(|_| Unavailable)
}

impl From<Part> for ViewFn {
    fn from(part: Part) -> Self {
        Self::from(move || view! { <Deferred part /> })
    }
}

/// The parts that are on their way to the page. Each holds a sender until it has arrived.
#[derive(Clone, Copy, Default)]
pub struct Arrivals(StoredValue<Vec<oneshot::Receiver<()>>>);

pub fn use_arrivals() -> Arrivals {
    lasting(Arrivals::default)
}

impl Arrivals {
    /// Waits until every part that has been asked for is on show, or has failed.
    pub async fn all_in(self) {
        while let Some(arrival) = self.0.try_update_value(Vec::pop).flatten() {
            _ = arrival.await;
            clock::next_task().await;
        }
    }

    fn expect(self) -> oneshot::Sender<()> {
        let (sender, arrival) = oneshot::channel();
        self.0.write_value().retain_mut(|earlier| earlier.try_recv().is_ok());
        self.0.write_value().push(arrival);
        sender
    }
}

/// Shows a part once it is here, and until then that it is loading or why it could not.
#[component]
pub fn Deferred(part: Part) -> impl IntoView {
    let (loading, arrivals) = (Task::default(), use_arrivals());
    let loaded = RwSignal::new(None::<Result<fn() -> AnyView, Unavailable>>);
    let load = move || {
        let mut download = part.load().boxed_local();
        match (&mut download).now_or_never() {
            Some(result) => loaded.set(Some(result)),
            None => {
                let expected = arrivals.expect();
                loading.start(async move {
                    loaded.set(Some(download.await));
                    drop(expected);
                });
            }
        }
    };
    load();
    let failure = move || {
        view! {
            <div class="notice">
                <p>{t(Text::PartFailed)}</p>
                <Button label=t(Text::TryAgain) on_press=load />
            </div>
        }
    };
    move || match loaded.get() {
        Some(Ok(component)) => EitherOf3::A(untrack(component)),
        Some(Err(Unavailable)) => EitherOf3::B(failure()),
        None => EitherOf3::C(view! { <p class="aside">{t(Text::Loading)}</p> }),
    }
}

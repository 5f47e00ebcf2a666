//! State that outlives the page or dialog that first needs it.

use leptos::prelude::*;

/// The owner of everything that lasts as long as the app.
#[derive(Clone)]
pub struct AppOwner(pub Owner);

/// The app's one `T`, which is made when it is first asked for. A page thus pays nothing for the
/// state of other pages, and a feature needs no line in `app` to have state of its own.
pub fn lasting<T: Clone + Send + Sync + 'static>(make: impl FnOnce() -> T) -> T {
    use_context().unwrap_or_else(|| {
        let AppOwner(app) = expect_context();
        app.with(|| {
            let value = untrack(make);
            provide_context(value.clone());
            value
        })
    })
}

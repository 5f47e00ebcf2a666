//! Running futures.

use super::lasting::AppOwner;
use futures::FutureExt;
use futures::future::{AbortHandle, Abortable, LocalBoxFuture};
use leptos::prelude::*;
use leptos::reactive::computed::ScopedFuture;

/// Runs a future to its end, whatever becomes of the caller. It can use the app's contexts.
pub fn spawn(future: impl Future<Output = ()> + 'static) {
    spawn_in_app(future.boxed_local());
}

fn spawn_in_app(future: LocalBoxFuture<'static, ()>) {
    let AppOwner(app) = expect_context();
    leptos::task::spawn_local(app.with(|| ScopedFuture::new_untracked(future)));
}

/// Runs one future at a time. Starting another cancels it, and so does the end of its component.
#[derive(Clone, Copy)]
pub struct Task(StoredValue<Option<Running>>);

struct Running(AbortHandle);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Default for Task {
    fn default() -> Self {
        Self(StoredValue::new(None))
    }
}

impl Task {
    pub fn start(self, future: impl Future<Output = ()> + 'static) {
        self.replace(future.boxed_local());
    }

    pub fn cancel(self) {
        self.0.try_set_value(None);
    }

    fn replace(self, future: LocalBoxFuture<'static, ()>) {
        let (handle, registration) = AbortHandle::new_pair();
        self.0.try_set_value(Some(Running(handle)));
        spawn(Abortable::new(future, registration).map(drop));
    }
}

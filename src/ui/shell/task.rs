//! A future that can be cancelled.

use futures::FutureExt;
use futures::future::{AbortHandle, Abortable};
use leptos::prelude::*;
use leptos::task::spawn_local;

/// Runs one future at a time. Starting another cancels it, and so does the end of its component.
#[derive(Clone, Copy, Default)]
pub struct Task(StoredValue<Option<Running>>);

struct Running(AbortHandle);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Task {
    pub fn start(self, future: impl Future<Output = ()> + 'static) {
        let (handle, registration) = AbortHandle::new_pair();
        self.0.try_set_value(Some(Running(handle)));
        spawn_local(Abortable::new(future.boxed_local(), registration).map(drop));
    }

    pub fn cancel(self) {
        self.0.try_set_value(None);
    }
}

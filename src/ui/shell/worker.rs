//! Asking for slow work, which is done off the page's thread.

use super::lasting::lasting;
use crate::platform::text_source::TextSource;
use crate::platform::worker::{self, WorkerError};
use crate::platform::{IN_BROWSER, page};
use crate::work::{Job, decode, encode};
use leptos::prelude::*;

/// Answers its requests in turn. To cancel one, drop its future, as a [`Task`](super::Task) does.
#[derive(Clone, Copy)]
pub struct Worker(StoredValue<worker::Worker, LocalStorage>);

/// The worker for what the player is waiting for.
pub fn use_worker() -> Worker {
    lasting(|| Worker::new("worker"))
}

impl Worker {
    /// A worker of its own, running the binary with this name.
    pub fn new(module: &str) -> Self {
        let writer = if IN_BROWSER { page::asset(module) } else { String::new() };
        Self(StoredValue::new_local(worker::Worker::new(&writer)))
    }

    pub async fn warm_up(self) {
        self.0.get_value().warm_up().await;
    }

    pub async fn ask<J: Job>(self, job: J) -> Result<J::Reply, WorkerError> {
        self.ask_about(job, None).await
    }

    /// Sends a text or a file along, which only the worker reads. See [`Job::attach`].
    pub async fn ask_about<J: Job>(
        self,
        job: J,
        text: Option<&TextSource>,
    ) -> Result<J::Reply, WorkerError> {
        let request = encode(&job).map_err(|_| WorkerError)?;
        let reply = self.0.get_value().ask(J::NAME, &request, text).await?;
        decode(&reply).map_err(|_| WorkerError)
    }
}

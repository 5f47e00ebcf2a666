//! Asking for slow work, which is done off the page's thread.

use super::notices::{Notices, use_notices};
use crate::i18n::Text;
use crate::platform::text_source::TextSource;
use crate::platform::worker::{self, WorkerError};
use crate::work::{Job, decode, encode};
use leptos::prelude::*;

/// Each starts with its first request.
#[derive(Clone, Copy)]
pub struct Workers {
    /// For what the player is waiting for.
    pub engine: Worker,
    /// The same module for work done ahead, so that a hint never waits behind that.
    pub background: Worker,
    pub reader: Worker,
    pub scanner: Worker,
}

pub(super) fn provide() {
    let notices = use_notices();
    let new = |module, notices| Worker {
        client: StoredValue::new_local(worker::Worker::new(module)),
        notices,
    };
    provide_context(Workers {
        engine: new("engine", Some(notices)),
        background: new("engine", None),
        reader: new("reader", Some(notices)),
        scanner: new("scanner", Some(notices)),
    });
}

pub fn use_workers() -> Workers {
    expect_context()
}

/// Answers its requests in turn. To cancel one, drop its future, as a [`Task`](super::Task) does.
#[derive(Clone, Copy)]
pub struct Worker {
    client: StoredValue<worker::Worker, LocalStorage>,
    /// `None` if the player is not to hear of its failures.
    notices: Option<Notices>,
}

impl Worker {
    pub async fn warm_up(self) {
        self.client.get_value().warm_up().await;
    }

    /// The error is what to tell the player.
    pub async fn ask<J: Job>(self, job: J) -> Result<J::Reply, Text> {
        self.ask_about(job, None).await
    }

    /// Sends a text or a file along, which only the worker reads. See [`Job::attach`].
    pub async fn ask_about<J: Job>(
        self,
        job: J,
        text: Option<&TextSource>,
    ) -> Result<J::Reply, Text> {
        let request = encode(&job).map_err(|_| Text::WorkFailed)?;
        let reply = self.client.get_value().ask(J::NAME, &request, text).await;
        decode(&reply.map_err(|error| self.explain(error))?).map_err(|_| Text::WorkFailed)
    }

    fn explain(self, error: WorkerError) -> Text {
        match (error, self.notices) {
            (WorkerError::Gone, Some(notices)) => {
                notices.offer_reload();
                Text::ReloadNeeded
            }
            _ => Text::WorkFailed,
        }
    }
}

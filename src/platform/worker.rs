//! A Web Worker that answers one request at a time. `public/worker.js` is the other end.

use super::clock::{sleep, within};
use super::events;
use super::files::{FileError, fetch_text};
use super::page::release_file;
use super::text_source::TextSource;
use futures::StreamExt;
use futures::channel::oneshot;
use futures::future::{Either, select};
use futures::lock::Mutex;
use futures::stream::LocalBoxStream;
use js_sys::{Array, Uint8Array};
use std::fmt;
use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, MessageEvent, WorkerOptions};

/// It loads the module that the worker is named for.
const LOADER: &str = "worker.js";
/// A request that nobody waits for any more may run this long, which is cheaper than a new worker.
const TIME_TO_FINISH_UNWANTED: Duration = Duration::from_millis(200);
/// A worker that has been stopped says nothing, so a living one acknowledges each request.
const TIME_TO_ACKNOWLEDGE: Duration = Duration::from_secs(2);
const TIME_TO_LOAD: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerError {
    /// It could not be loaded, or stopped twice over the same request.
    Failed,
    /// Its files are no longer on the site, since a new release has replaced them.
    Gone,
}

impl fmt::Display for WorkerError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Failed => "the worker did not answer",
            Self::Gone => "the worker belongs to a release that has been replaced",
        })
    }
}

impl std::error::Error for WorkerError {}

impl From<JsValue> for WorkerError {
    fn from(_: JsValue) -> Self {
        Self::Failed
    }
}

type Reply = Result<Vec<u8>, WorkerError>;

/// It starts with the first request, and again after it has died.
#[derive(Clone)]
pub struct Worker {
    module: &'static str,
    thread: Rc<Mutex<Option<Thread>>>,
}

impl Worker {
    pub fn new(module: &'static str) -> Self {
        Self { module, thread: Rc::default() }
    }

    /// Starts it ahead of its first request.
    pub async fn warm_up(&self) {
        let mut thread = self.thread.lock().await;
        if thread.is_none() {
            *thread = Thread::start(self.module).await.ok();
        }
    }

    /// Dropping the future cancels the request, so a reply can never be a stale one.
    pub async fn ask(&self, name: &str, request: &[u8], text: Option<&TextSource>) -> Reply {
        let message = Array::of3(&name.into(), &Uint8Array::from(request), &text.cloned().into());
        let (sender, reply) = oneshot::channel();
        spawn_local(self.clone().serve(message, sender));
        reply.await.unwrap_or(Err(WorkerError::Failed))
    }

    async fn serve(self, message: Array, mut asker: oneshot::Sender<Reply>) {
        let mut slot = self.thread.lock().await;
        for _attempt in 0..2 {
            let mut thread = match slot.take() {
                Some(thread) => thread,
                None if asker.is_canceled() => return,
                None => match Thread::start(self.module).await {
                    Ok(thread) => thread,
                    Err(error) => {
                        let is_gone =
                            fetch_text(&release_file(LOADER)).await == Err(FileError::Missing);
                        _ = asker.send(Err(if is_gone { WorkerError::Gone } else { error }));
                        return;
                    }
                },
            };
            if asker.is_canceled() {
                *slot = Some(thread);
                return;
            }
            let abandoned = async {
                asker.cancellation().await;
                sleep(TIME_TO_FINISH_UNWANTED).await;
            };
            let reply = match select(pin!(thread.call(&message)), pin!(abandoned)).await {
                Either::Left((reply, _)) => reply,
                Either::Right(_) => return,
            };
            if reply.is_ok() {
                *slot = Some(thread);
                _ = asker.send(reply);
                return;
            }
        }
    }
}

/// A running worker. Dropping it stops it.
struct Thread {
    worker: web_sys::Worker,
    events: LocalBoxStream<'static, Event>,
}

impl Thread {
    async fn start(module: &str) -> Result<Self, WorkerError> {
        let options = WorkerOptions::new();
        options.set_name(module);
        let worker = web_sys::Worker::new_with_options(&release_file(LOADER), &options)?;
        let events = events::stream(&worker, &["message", "messageerror", "error"]).boxed_local();
        let mut thread = Self { worker, events };
        within(TIME_TO_LOAD, thread.message()).await.ok_or(WorkerError::Failed)??;
        Ok(thread)
    }

    async fn call(&mut self, request: &Array) -> Reply {
        self.worker.post_message(request)?;
        within(TIME_TO_ACKNOWLEDGE, self.message()).await.ok_or(WorkerError::Failed)??;
        Ok(self.message().await?.dyn_into::<Uint8Array>()?.to_vec())
    }

    /// An error, or a message of `null`, means that it can do no more.
    async fn message(&mut self) -> Result<JsValue, WorkerError> {
        let event = self.events.next().await.ok_or(WorkerError::Failed)?;
        let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data);
        data.filter(JsValue::is_truthy).ok_or(WorkerError::Failed)
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

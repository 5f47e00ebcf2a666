//! Keeping the screen on.

use super::probe::{navigator, optional};
use futures::channel::oneshot;
use js_sys::Promise;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

// `web-sys` has these only behind its flag for unstable interfaces.
#[wasm_bindgen]
extern "C" {
    type WakeLocks;
    #[wasm_bindgen(method)]
    fn request(this: &WakeLocks, kind: &str) -> Promise;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// The screen stays on until this is dropped or the page is hidden.
pub struct WakeLock {
    was_refused: Arc<AtomicBool>,
    _until_dropped: oneshot::Sender<()>,
}

impl WakeLock {
    pub fn request() -> Self {
        let ((sender, dropped), was_refused) = (oneshot::channel(), Arc::<AtomicBool>::default());
        if let Some(locks) = optional::<WakeLocks>(&navigator(), "wakeLock") {
            let (answer, was_refused) = (locks.request("screen"), was_refused.clone());
            spawn_local(async move {
                match JsFuture::from(answer).await {
                    Ok(sentinel) => {
                        _ = dropped.await;
                        sentinel.unchecked_into::<Sentinel>().release();
                    }
                    Err(_) => was_refused.store(true, Ordering::Relaxed),
                }
            });
        }
        Self { was_refused, _until_dropped: sender }
    }

    /// Safari refuses a request that follows no key or tap, so call this after each.
    pub fn retry_if_refused(&mut self) {
        if self.was_refused.load(Ordering::Relaxed) {
            *self = Self::request();
        }
    }
}

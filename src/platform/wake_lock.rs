//! Keeping the screen on.

use super::probe::{navigator, optional};
use futures::channel::oneshot;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

// `web-sys` has these only behind its flag for unstable interfaces.
#[wasm_bindgen]
extern "C" {
    type WakeLock;
    #[wasm_bindgen(method)]
    fn request(this: &WakeLock, kind: &str) -> Promise;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// The screen stays on until this is dropped or the page is hidden.
pub struct Awake {
    _until_dropped: oneshot::Sender<()>,
}

/// A browser may refuse, as when its battery is low. The screen then dims as usual.
pub fn hold() -> Awake {
    let (sender, dropped) = oneshot::channel();
    if let Some(lock) = optional::<WakeLock>(&navigator(), "wakeLock") {
        spawn_local(async move {
            if let Ok(sentinel) = JsFuture::from(lock.request("screen")).await {
                _ = dropped.await;
                sentinel.unchecked_into::<Sentinel>().release();
            }
        });
    }
    Awake { _until_dropped: sender }
}

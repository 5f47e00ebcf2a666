//! A copy of the latest writes to local storage, in IndexedDB.
//!
//! Chromium can take a minute to write local storage to disk, but writes IndexedDB at once. Every
//! write therefore goes to both, with a stamp. After a crash, local storage is as it was at some
//! earlier stamp, and the writes since then are made again.

use js_sys::{Array, Date, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const DATABASE: &str = "tretre:journal";
const WRITES: &str = "writes";
/// By now, local storage has long been written too.
const KEPT_FOR_MILLISECONDS: u64 = 3_600_000;

/// Orders the writes: the time in milliseconds, but always more than the stamp before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp(pub u64);

impl Stamp {
    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1).max(Date::now() as u64))
    }
}

pub struct Write {
    pub stamp: Stamp,
    pub key: String,
    /// `None` if the key was removed.
    pub text: Option<String>,
}

pub struct Journal(IdbDatabase);

impl Journal {
    /// Opens it, and gives the last write to each key that has been written lately.
    pub async fn open() -> Result<(Self, Vec<Write>), JsValue> {
        let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open(DATABASE)?;
        let opening = request.clone();
        let create = Closure::once_into_js(move || {
            _ = opening
                .result()
                .and_then(|it| IdbDatabase::unchecked_from_js(it).create_object_store(WRITES));
        });
        request.set_onupgradeneeded(Some(create.unchecked_ref()));
        let journal = Self(result_of(&request).await?.unchecked_into());
        let entries: Array = result_of(&journal.writes()?.get_all()?).await?.unchecked_into();
        let writes = entries.iter().filter_map(|entry| {
            let entry: Array = entry.dyn_into().ok()?;
            let stamp = Stamp(entry.get(0).as_f64()? as u64);
            Some(Write { stamp, key: entry.get(1).as_string()?, text: entry.get(2).as_string() })
        });
        Ok((journal, writes.collect()))
    }

    /// A journal that fails only leaves local storage as safe as it is by itself.
    pub fn add(&self, stamp: Stamp, key: &str, text: Option<&str>) {
        let entry = Array::of3(&(stamp.0 as f64).into(), &key.into(), &text.into());
        _ = self.writes().and_then(|writes| writes.put_with_key(&entry, &key.into()));
    }

    pub fn forget_if_old(&self, write: &Write) {
        if write.stamp.0.saturating_add(KEPT_FOR_MILLISECONDS) < Date::now() as u64 {
            _ = self.writes().and_then(|writes| writes.delete(&write.key.as_str().into()));
        }
    }

    fn writes(&self) -> Result<IdbObjectStore, JsValue> {
        self.0
            .transaction_with_str_and_mode(WRITES, IdbTransactionMode::Readwrite)?
            .object_store(WRITES)
    }
}

async fn result_of(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let settled = Promise::new(&mut |succeed, fail| {
        request.set_onsuccess(Some(&succeed));
        request.set_onerror(Some(&fail));
    });
    JsFuture::from(settled).await?;
    request.result()
}

//! The offline copy, and new releases.

use super::notices::{Notices, use_notices};
use super::store::{Store, use_store};
use super::task::Task;
use crate::i18n::Text;
use crate::platform::updates::{self, News};
use crate::platform::{IN_BROWSER, clock, page};
use crate::save::{Problem, StoreError};
use futures::StreamExt;
use futures::channel::mpsc;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::time::Duration;

/// The download of the whole site waits this long, so as not to compete with the first moves.
const HEAD_START: Duration = Duration::from_millis(500);
/// The wait before a failed download is tried again. It doubles each time, as in `public/sw.js`.
const FIRST_RETRY: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfflineCopy {
    Coming,
    Ready,
    /// It will be tried again.
    Failed,
    /// The browser, or a host without HTTPS, allows none.
    Impossible,
}

#[derive(Clone, Copy)]
struct Offline {
    copy: RwSignal<OfflineCopy>,
    has_accepted_release: StoredValue<bool>,
    retry: Task,
    store: Store,
    notices: Notices,
}

pub(super) fn provide() {
    let offline = Offline {
        copy: RwSignal::new(OfflineCopy::Coming),
        has_accepted_release: StoredValue::new(false),
        retry: Task::default(),
        store: use_store(),
        notices: use_notices(),
    };
    let accept = Callback::new(move |()| {
        offline.has_accepted_release.set_value(true);
        spawn_local(updates::accept());
    });
    if IN_BROWSER {
        spawn_local(offline.maintain(accept));
    }
    provide_context(offline);
}

pub fn use_offline_copy() -> ReadSignal<OfflineCopy> {
    expect_context::<Offline>().copy.read_only()
}

impl Offline {
    /// Keeps the offline copy whole and offers new releases, for as long as the page lives.
    async fn maintain(self, accept_release: Callback<()>) {
        let (sender, mut news) = mpsc::unbounded();
        if !updates::watch(&sender) {
            return self.copy.set(OfflineCopy::Impossible);
        }
        let refresh = || updates::refresh(sender.clone());
        let (mut wait, mut has_offered) = (FIRST_RETRY, false);
        clock::sleep(HEAD_START).await;
        spawn_local(refresh());
        while let Some(news) = news.next().await {
            match news {
                News::Awake => spawn_local(refresh()),
                News::CopyIsWhole => {
                    self.retry.cancel();
                    self.copy.set(OfflineCopy::Ready);
                }
                News::CopyIsIncomplete => {
                    self.copy.set(OfflineCopy::Failed);
                    let refresh = refresh();
                    self.retry.start(async move {
                        clock::sleep(wait).await;
                        refresh.await;
                    });
                    wait = wait.saturating_mul(2);
                }
                // The offer promises to keep the game, which a full store cannot.
                News::ReleaseIsReady
                    if self.store.problems().contains(&Problem::Store(StoreError::Full)) => {}
                News::ReleaseIsReady if std::mem::replace(&mut has_offered, true) => {}
                News::ReleaseIsReady => {
                    self.notices.offer(Text::UpdateReady, Text::Update, accept_release);
                }
                // Another tab accepted the release. A game that lives only in this one outweighs it.
                News::Replaced => {
                    if self.has_accepted_release.get_value()
                        || !self.store.with(|storage| storage.has_unsaved_changes())
                    {
                        page::reload();
                    }
                }
            }
        }
    }
}

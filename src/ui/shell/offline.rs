//! The offline copy, and new releases.

use super::lasting::lasting;
use super::notices::use_notices;
use super::store::use_store;
use super::task::{Task, spawn};
use crate::i18n::Text;
use crate::platform::updates::{self, News};
use crate::platform::{clock, page};
use crate::save::{Problem, StoreError};
use futures::StreamExt;
use futures::channel::mpsc;
use leptos::prelude::*;
use std::time::Duration;

/// The wait before a failed download is tried again. It doubles each time.
const FIRST_RETRY: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OfflineCopy {
    #[default]
    Coming,
    Ready,
    /// It will be tried again.
    Failed,
    /// The browser, or a host without HTTPS, allows none.
    Impossible,
}

#[derive(Clone, Copy, Default)]
pub struct Offline {
    copy: RwSignal<OfflineCopy>,
    has_accepted_release: StoredValue<bool>,
    retry: Task,
}

pub fn use_offline() -> Offline {
    lasting(Offline::default)
}

impl Offline {
    pub fn copy(self) -> OfflineCopy {
        self.copy.get()
    }

    /// Keeps the offline copy whole and offers new releases, for as long as the page lives.
    pub async fn maintain(self) {
        let (sender, mut news) = mpsc::unbounded();
        if !updates::watch(&sender) {
            return self.copy.set(OfflineCopy::Impossible);
        }
        let refresh = || updates::refresh(sender.clone());
        let (mut wait, mut has_offered, store) = (FIRST_RETRY, false, use_store());
        spawn(refresh());
        while let Some(news) = news.next().await {
            match news {
                News::Awake => spawn(refresh()),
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
                    if store.problems().contains(&Problem::Store(StoreError::Full)) => {}
                News::ReleaseIsReady if std::mem::replace(&mut has_offered, true) => {}
                News::ReleaseIsReady => {
                    use_notices().offer(Text::UpdateReady, Text::Update, accept_release)
                }
                // Another tab accepted the release. A game that lives only in this one outweighs it.
                News::Replaced => {
                    if self.has_accepted_release.get_value()
                        || !store.with(|storage| storage.has_unsaved_changes())
                    {
                        page::reload();
                    }
                }
            }
        }
    }
}

fn accept_release() {
    use_offline().has_accepted_release.set_value(true);
    spawn(updates::accept());
}

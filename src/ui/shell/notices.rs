//! News that stays until it is dismissed, such as trouble with the store or a new release.

use super::announcer::{Announcer, use_announcer};
use super::dialogs::{DialogId, Dialogs, use_dialogs};
use super::locale::t;
use super::store::use_store;
use crate::i18n::Text;
use crate::platform::{clock, page};
use crate::save::{Problem, StoreError, Unreadable};
use crate::ui::widgets::Button;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;

#[derive(Clone, Copy)]
struct Notice {
    text: Text,
    /// A button's label, and what it does.
    offer: Option<(Text, Callback<()>)>,
    /// The dialog that was open when it came. It shows there, or that dialog would cover it.
    dialog: Option<DialogId>,
}

#[derive(Clone, Copy)]
pub struct Notices {
    showing: RwSignal<Vec<Notice>>,
    announcer: Announcer,
    dialogs: Dialogs,
    reload: Callback<()>,
}

pub(super) fn provide() {
    let (announcer, dialogs, store) = (use_announcer(), use_dialogs(), use_store());
    let reload = Callback::new(|()| page::reload());
    let notices = Notices { showing: RwSignal::default(), announcer, dialogs, reload };
    // Each problem is told once, and its notice goes if the problem does.
    Effect::new(move |told: Option<Vec<Problem>>| {
        let (told, problems) = (told.unwrap_or_default(), store.problems());
        for &old in told.iter().filter(|old| !problems.contains(old)) {
            notices.dismiss(text_of(old));
        }
        for &new in problems.iter().filter(|new| !told.contains(new)) {
            notices.show(text_of(new));
        }
        problems
    });
    provide_context(notices);
}

pub fn use_notices() -> Notices {
    expect_context()
}

fn text_of(problem: Problem) -> Text {
    match problem {
        Problem::Store(StoreError::Blocked) => Text::StorageBlocked,
        Problem::Store(StoreError::Full) => Text::StorageFull,
        Problem::Record(Unreadable::Damaged) => Text::StorageDamaged,
        Problem::Record(Unreadable::Newer) => Text::StorageNewer,
    }
}

impl Notices {
    pub fn show(self, text: Text) {
        self.add(text, None);
    }

    pub fn offer(self, text: Text, label: Text, accept: Callback<()>) {
        self.add(text, Some((label, accept)));
    }

    /// For when a file of this release is gone from the site.
    pub fn offer_reload(self) {
        self.offer(Text::ReloadNeeded, Text::Reload, self.reload);
    }

    pub fn dismiss(self, text: Text) {
        self.showing
            .maybe_update(|showing| showing.extract_if(.., |it| it.text == text).count() > 0);
    }

    fn add(self, text: Text, offer: Option<(Text, Callback<()>)>) {
        // One that offers something says more than the same words without.
        if offer.is_none()
            && self.showing.read_untracked().iter().any(|it| it.text == text && it.offer.is_some())
        {
            return;
        }
        self.dismiss(text);
        self.showing.write().push(Notice { text, offer, dialog: self.dialogs.id_untracked() });
        // Whatever raised it has its own message, and this one must not replace that.
        self.announcer.hold();
        self.announcer.say_text(text);
    }
}

#[component]
pub fn NoticeBar(#[prop(optional)] in_dialog: bool) -> impl IntoView {
    let (notices, bar) = (use_notices(), NodeRef::<Div>::new());
    let here = move || {
        let (mut showing, open) = (notices.showing.get(), notices.dialogs.open.get());
        showing.retain(|notice| (open.is_some() && notice.dialog == open) == in_dialog);
        showing
    };
    let count = Memo::new(move |_| here().len());
    let make_room = move || async move {
        clock::next_task().await;
        if let Some(bar) = bar.try_get_untracked().flatten().filter(|_| !in_dialog) {
            page::keep_clear_of(&bar);
        }
    };
    Effect::watch(move || count.get(), move |_, _, _| spawn_local(make_room()), true);
    view! {
        <div class="notices" node_ref=bar>
            <For each=here key=|notice| notice.text let(notice)><OneNotice notice /></For>
        </div>
    }
}

#[component]
fn OneNotice(notice: Notice) -> impl IntoView {
    let (notices, Notice { text, offer, .. }) = (use_notices(), notice);
    let accept = move |(label, accept): (Text, Callback<()>)| {
        let on_press = move || {
            notices.dismiss(text);
            accept.run(());
        };
        view! { <Button label=t(label) class="primary" on_press /> }
    };
    let decline = if offer.is_some() { Text::Later } else { Text::Dismiss };
    view! {
        <div class="notice">
            <p>{t(text)}</p>
            {offer.map(accept)}
            <Button label=t(decline) on_press=move || notices.dismiss(text) />
        </div>
    }
}

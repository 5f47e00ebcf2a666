//! News that stays until it is dismissed, such as trouble with the store or a new release.

use super::announcer::{Announcer, use_announcer};
use super::lasting::lasting;
use super::locale::t;
use super::store::use_store;
use crate::i18n::Text;
use crate::save::{Problem, StoreError, Unreadable};
use crate::ui::widgets::{Button, afresh};
use leptos::prelude::*;

#[derive(Clone, Copy)]
struct Notice {
    text: Text,
    /// A button's label, and what it does.
    offer: Option<(Text, fn())>,
}

#[derive(Clone, Copy)]
pub struct Notices {
    showing: RwSignal<Vec<Notice>>,
    announcer: Announcer,
}

pub fn use_notices() -> Notices {
    lasting(|| {
        let notices = Notices { showing: RwSignal::default(), announcer: use_announcer() };
        let store = use_store();
        // Each problem is told once, and its notice goes if the problem does.
        Effect::new(move |told: Option<Vec<Problem>>| {
            let (told, problems) = (told.unwrap_or_default(), store.problems());
            told.iter()
                .filter(|old| !problems.contains(old))
                .for_each(|&old| notices.dismiss(text_of(old)));
            problems
                .iter()
                .filter(|new| !told.contains(new))
                .for_each(|&new| notices.show(text_of(new)));
            problems
        });
        notices
    })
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
        self.add(Notice { text, offer: None });
    }

    pub fn offer(self, text: Text, label: Text, accept: fn()) {
        self.add(Notice { text, offer: Some((label, accept)) });
    }

    pub fn dismiss(self, text: Text) {
        self.showing.write().retain(|notice| notice.text != text);
    }

    fn add(self, notice: Notice) {
        self.dismiss(notice.text);
        self.showing.write().push(notice);
        // Whatever raised it has its own message, and this one must not replace that.
        self.announcer.hold();
        self.announcer.say_text(notice.text);
    }
}

#[component]
pub fn NoticeBar() -> impl IntoView {
    let notices = use_notices();
    let notice = move |Notice { text, offer }| {
        let accept = move |(label, accept): (Text, fn())| {
            let on_press = move || {
                notices.dismiss(text);
                accept();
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
    };
    view! {
        <div class="notices">
            {move || notices.showing.get().into_iter().map(|shown| afresh(move || notice(shown))).collect_view()}
        </div>
    }
}

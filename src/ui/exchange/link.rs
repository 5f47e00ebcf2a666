//! Opening a link that holds more, or less, than 81 sound givens.

use super::editor::open_in_editor;
use super::play::play_linked;
use super::reader::use_reader;
use crate::i18n::{Text, import, sentences};
use crate::session::listing::Listed;
use crate::ui::shell::Phrase;
use crate::ui::sudoku::Remark;
use std::sync::Arc;

pub async fn open(text: String) -> Result<(), Remark> {
    let listing = use_reader().list(&text.as_str().into(), 0).await.map_err(bad_link)?;
    let Some(Listed { finding, level, .. }) = listing.window.into_iter().next() else {
        return Err(bad_link(Text::NothingFound));
    };
    if finding
        .position
        .zip(level)
        .and_then(|(position, level)| play_linked(position, level))
        .is_some()
    {
        return Ok(());
    }
    let mut remark = bad_link(move |language| {
        finding.cause.as_ref().map(|cause| import::cause(language, cause)).unwrap_or_default()
    });
    if let Some(position) = finding.position {
        remark.offer = Some((Text::MendInEditor, Arc::new(move || open_in_editor(position))));
    }
    Err(remark)
}

fn bad_link(cause: impl Into<Phrase>) -> Remark {
    let cause = cause.into();
    Remark::plain(move |language| sentences(&[Text::BadLink.say(language), &cause.say(language)]))
}

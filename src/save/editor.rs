//! The stored form of the editor's draft, with its latest steps for undo.

use super::record::{Merged, Record, Singleton};
use crate::engine::sudoku::{Cell, CellSet, Content, Digit, Position};
use crate::session::editor::{Draft, Editor, Layer, PhotoId};
use serde::{Deserialize, Serialize};

/// It is written at every key, so it must stay small.
const STEPS_KEPT: usize = 20;

#[derive(Serialize, Deserialize)]
pub struct StoredEditor {
    version: u32,
    /// Oldest first. The last is the one on show.
    drafts: Vec<StoredDraft>,
}

#[derive(Serialize, Deserialize)]
struct StoredDraft {
    /// 81 fields between commas: `g5` is a given, `e5` an entry, and bare digits are notes.
    cells: String,
    doubts: Vec<usize>,
    photo: Option<u32>,
    cursor: usize,
    types_entries: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    erased_from_other_layer: Vec<usize>,
}

impl Record for Editor {
    const VERSION: u32 = 1;
    const LIST: Option<&str> = Some("drafts");

    type Stored = StoredEditor;

    fn to_stored(&self) -> StoredEditor {
        let earlier = &self.earlier()[self.earlier().len().saturating_sub(STEPS_KEPT)..];
        let drafts = earlier.iter().chain([self.draft()]).map(store).collect();
        StoredEditor { version: Self::VERSION, drafts }
    }

    fn from_stored(stored: StoredEditor) -> Option<Self> {
        let mut earlier: Vec<Draft> = stored.drafts.iter().map(restore).collect::<Option<_>>()?;
        let draft = earlier.pop()?;
        Some(Self::resume(earlier, draft))
    }
}

fn store(draft: &Draft) -> StoredDraft {
    let field = |cell| match draft.position.get(cell) {
        Content::Given(digit) => String::from_iter(['g', digit.to_char()]),
        Content::Entry(digit) => String::from_iter(['e', digit.to_char()]),
        Content::Notes(notes) => notes.iter().map(Digit::to_char).collect(),
    };
    StoredDraft {
        cells: Cell::all().map(field).collect::<Vec<_>>().join(","),
        doubts: draft.doubts.iter().map(Cell::index).collect(),
        photo: draft.photo.map(|photo| photo.0),
        cursor: draft.cursor().index(),
        types_entries: draft.layer == Layer::Entries,
        erased_from_other_layer: draft.erased_from_other_layer.iter().map(Cell::index).collect(),
    }
}

fn restore(stored: &StoredDraft) -> Option<Draft> {
    let content = |field: &str| match field.split_at_checked(1) {
        Some(("g", digit)) => Digit::new(digit.parse().ok()?).map(Content::Given),
        Some(("e", digit)) => Digit::new(digit.parse().ok()?).map(Content::Entry),
        _ => field.chars().map(Digit::from_char).collect::<Option<_>>().map(Content::Notes),
    };
    let cells: Vec<Content> = stored.cells.split(',').map(content).collect::<Option<_>>()?;
    let position = (cells.len() == 81).then(|| Position::from_iter(cells))?;
    let mut draft = Draft::of(position).at(Cell::new(stored.cursor)?);
    let cells = |indices: &[usize]| {
        indices.iter().map(|&index| Cell::new(index)).collect::<Option<CellSet>>()
    };
    draft.doubts = cells(&stored.doubts)?;
    draft.erased_from_other_layer = cells(&stored.erased_from_other_layer)?;
    draft.photo = stored.photo.map(PhotoId);
    draft.layer = if stored.types_entries { Layer::Entries } else { Layer::Givens };
    Some(draft)
}

impl Singleton for Editor {
    const KEY: &'static str = "editor";

    /// The other draft takes this one's place, from where undo brings this one back.
    fn merge(&mut self, other: Self) -> Merged {
        if other.draft().position != Position::EMPTY {
            self.replace(*other.draft());
        }
        Merged::Whole
    }
}

//! OpenSudoku: XML with a `<game data="…">` for each puzzle. Its forks write `cells_data`.

use crate::engine::sudoku::reader::cause::{Cause, Tool};
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::limits::MAX_PUZZLES;
use crate::engine::sudoku::reader::symbols::symbols_in;
use crate::engine::sudoku::reader::written::finding_of;
use crate::engine::sudoku::{Content, Digit, DigitSet, Position};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

const DAMAGED: Cause = Cause::Damaged(Tool::OpenSudoku);

/// The games of a document that `text` starts with on `line`, and the document's length.
pub fn read(text: &str, mut line: usize) -> Option<(Vec<Finding>, usize)> {
    let indent =
        text.char_indices().take(80).find(|(_, symbol)| !" \t>\u{FEFF}".contains(*symbol))?.0;
    let start = &text[indent..];
    let is_document = start.starts_with("<opensudoku")
        || start.starts_with("<?xml")
            && start[..start.floor_char_boundary(200)].contains("<opensudoku");
    if !is_document {
        return None;
    }
    let (mut reader, mut games, mut folder) = (Reader::from_str(start), Vec::new(), String::new());
    let mut offset = 0;
    while games.len() <= MAX_PUZZLES {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.name().as_ref() {
                "folder" => folder = attribute(&tag, ["name", "folder_name"]).unwrap_or_default(),
                "game" => games.push(game(&tag).titled(&folder).at(line)),
                _ => {}
            },
            Ok(Event::End(tag)) if tag.name().as_ref().starts_with("opensudoku") => {
                return Some((games, text.len() - start.len() + reader.buffer_position() as usize));
            }
            Ok(Event::Eof) | Err(_) => break,
            Ok(_) => {}
        }
        let end = reader.buffer_position() as usize;
        line += start.as_bytes()[offset..end].iter().filter(|&&byte| byte == b'\n').count();
        offset = end;
    }
    games.push(Finding::refused(DAMAGED).at(line));
    Some((games, text.len()))
}

fn attribute(tag: &BytesStart<'_>, names: [&str; 2]) -> Option<String> {
    let attribute = names.into_iter().find_map(|name| tag.try_get_attribute(name).ok()?)?;
    let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?;
    // No game is this long, and a folder's name is repeated for each of its games.
    (value.len() <= 4_000).then(|| value.into_owned())
}

fn game(tag: &BytesStart<'_>) -> Finding {
    let Some(data) = attribute(tag, ["cells_data", "data"]) else {
        return Finding::refused(DAMAGED);
    };
    match data.strip_prefix("version:") {
        Some(versioned) => played(versioned).ok_or(DAMAGED).into(),
        None => finding_of(&symbols_in(&data)),
    }
}

/// The version's number, and then `VALUE|NOTES|EDITABLE|` for each cell. Version 4 has two masks
/// of notes, and version 5 a colour after them.
fn played(data: &str) -> Option<Position> {
    let (version, cells) = data.trim().split_once(char::is_whitespace)?;
    let fields: Vec<&str> = cells.trim().split('|').filter(|field| !field.is_empty()).collect();
    let (width, last_mask) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => return None,
    };
    if fields.len() != 81 * width {
        return None;
    }
    let notes = |field: &str| match version {
        "1" => Some(field.chars().filter_map(Digit::from_char).collect()),
        _ => field.parse().ok().map(DigitSet::from_bits),
    };
    let content = |fields: &[&str]| {
        Some(match (Digit::new(fields[0].parse().ok()?), fields[width - 1]) {
            (Some(digit), "0") => Content::Given(digit),
            (Some(digit), _) => Content::Entry(digit),
            (None, _) => Content::Notes(notes(fields[1])? | notes(fields[last_mask])?),
        })
    };
    fields.chunks(width).map(content).collect()
}

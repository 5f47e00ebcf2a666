//! A row from a spreadsheet, a ruled table or Markdown: one field for each cell.

use crate::engine::sudoku::reader::symbols::{Written, from_scientific, is_blank_word, is_quote};

/// `None` is a field that is no cell.
pub type Field = Option<Written>;

pub enum Fields {
    Cells(Vec<Field>),
    /// The line under the head of a Markdown table. With one hyphen to a field, it looks just
    /// like an empty row in a table whose blanks are hyphens.
    Delimiter {
        looks_like_row: bool,
    },
}

impl Fields {
    pub fn has_digits(&self) -> bool {
        matches!(self, Self::Cells(fields) if fields.iter().flatten().any(|cell| cell.digit().is_some()))
    }
}

fn separator(text: &str) -> (char, usize) {
    let count = |separator| text.chars().filter(|&symbol| symbol == separator).count();
    let counted = ['\t', ';', ',', '|'].map(|separator| (separator, count(separator)));
    counted.into_iter().max_by_key(|&(_, count)| count).unwrap_or_default()
}

/// The fields of a line that has about as many as a row, or more.
pub fn split(text: &str) -> Option<Vec<&str>> {
    let (separator, _) = Some(separator(text)).filter(|&(_, count)| count >= 6)?;
    let is_padding =
        |symbol| symbol != separator && (is_quote(symbol) || " \t[](){}=".contains(symbol));
    let mut row = text.trim_matches(is_padding);
    // A ruled table closes both ends of a row, and may double the rule between boxes.
    let is_ruled = separator == '|' && row.starts_with('|') && row.ends_with('|');
    let may_double = is_ruled && row.contains(' ');
    if is_ruled {
        row = row.get(1..row.len() - 1)?;
    }
    let fields = row.split(separator).filter(|field| !(may_double && field.is_empty()));
    Some(fields.map(|field| field.trim_matches(is_padding)).collect())
}

/// A short row whose empty fields were trimmed from its end.
pub fn trimmed(text: &str) -> Option<Fields> {
    let (separator, _) = Some(separator(text)).filter(|&(it, count)| it != '|' && count > 0)?;
    let fields: Vec<Field> = text.split(separator).map(cell).collect();
    let is_plain = fields.iter().all(|field| field.is_some_and(|cell| !cell.is_notes()));
    (is_plain && fields.last()?.and_then(Written::digit).is_some()).then_some(Fields::Cells(fields))
}

pub fn delimiter(text: &str, fields: &[&str]) -> Option<Fields> {
    let is_dashes = |field: &&str| field.contains('-') && field.trim_matches(['-', ':']).is_empty();
    (text.contains('|') && fields.len() >= 9 && fields.iter().all(is_dashes))
        .then(|| Fields::Delimiter { looks_like_row: fields == ["-"; 9] })
}

pub fn cell(field: &str) -> Field {
    let bold = field.strip_prefix("**").and_then(|field| field.strip_suffix("**"));
    let field = bold.unwrap_or(field);
    // Programs that store numbers as decimals write a 5 as 5.0.
    let field = field.strip_suffix(".0").or(field.strip_suffix(",0")).unwrap_or(field);
    let mut symbols = field.chars();
    match (symbols.next(), symbols.next()) {
        (Some(symbol), None) => Written::from_char(symbol),
        (Some(_), Some(_)) if !is_blank_word(field) => {
            Written::from_digits(field).or_else(|| from_scientific(field))
        }
        _ => Some(Written::UNMARKED),
    }
}

//! What the forms that are packed JSON have in common.

use crate::engine::sudoku::Digit;
use crate::engine::sudoku::reader::cause::Variant;
use serde_json::{Map, Value};

/// A classic sudoku with every note takes a tenth of this.
pub const LARGEST: usize = 100_000;

pub type Object = Map<String, Value>;

/// The keys whose values say anything.
pub fn keys_in_use(object: &Object) -> impl Iterator<Item = &str> {
    let says_anything = |value: &Value| match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        _ => true,
    };
    object.iter().filter(move |(_, value)| says_anything(value)).map(|(key, _)| key.as_str())
}

/// A number, which some tools write as a string.
pub fn number(value: &Value) -> Option<usize> {
    value
        .as_u64()
        .and_then(|number| number.try_into().ok())
        .or_else(|| value.as_str()?.parse().ok())
}

pub fn digit(value: &Value) -> Option<Digit> {
    Digit::new(number(value)?)
}

/// The variant that a constraint's key stands for.
pub fn variant(key: &str) -> Variant {
    let mentions = |word| key.to_lowercase().contains(word);
    if mentions("diagonal") {
        Variant::Diagonals
    } else if mentions("cage") {
        Variant::Cages
    } else if mentions("region") || mentions("jigsaw") {
        Variant::Regions
    } else {
        Variant::Rule(key.chars().filter(char::is_ascii_graphic).take(30).collect())
    }
}

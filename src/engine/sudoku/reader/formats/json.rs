//! What the forms that are packed JSON have in common.

use crate::engine::sudoku::Digit;
use serde_json::{Map, Value};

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

/// The text under a key, unless it is missing or empty.
pub fn text<'a>(object: &'a Object, key: &str) -> Option<&'a str> {
    object.get(key)?.as_str().filter(|text| !text.is_empty())
}

/// The items of a list. Anything else has none.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

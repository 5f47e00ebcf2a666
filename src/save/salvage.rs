//! Saving the readable items of a damaged list.

use super::record::{Record, from_json};
use serde_json::{Map, Value, json};

pub struct Salvaged<R> {
    pub record: R,
    /// What could not be read, as text to set aside.
    pub damaged: String,
}

/// `None` if the record is no list, or none of its items can be read.
pub fn salvage<R: Record>(text: &str) -> Option<Salvaged<R>> {
    let (list, parsed) = (R::LIST?, from_json::<Map<String, Value>>(text));
    let is_json = parsed.is_some();
    let mut fields = parsed.or_else(|| quoted_strings(text, list))?;
    let Value::Array(items) = fields.remove(list)? else { return None };
    let with = |items: Vec<Value>| {
        let mut fields = fields.clone();
        fields.insert(list.to_owned(), Value::Array(items));
        Value::Object(fields).to_string()
    };
    let (good, bad): (Vec<_>, Vec<_>) =
        items.into_iter().partition(|item| R::decode(&with(vec![item.clone()])).is_ok());
    if good.is_empty() {
        return None;
    }
    let record = R::decode(&with(good)).ok()?;
    Some(Salvaged { record, damaged: if is_json { with(bad) } else { text.to_owned() } })
}

/// A record with a list of all that stands between two quotes, for a text whose JSON is broken.
fn quoted_strings(text: &str, list: &str) -> Option<Map<String, Value>> {
    let (version, rest) = text.strip_prefix(r#"{"version":"#)?.split_once(',')?;
    let strings: Vec<&str> = rest.rsplit_once('"')?.0.split('"').collect();
    let version: u32 = version.parse().ok()?;
    Some(Map::from_iter([
        ("version".to_owned(), json!(version)),
        (list.to_owned(), json!(strings)),
    ]))
}

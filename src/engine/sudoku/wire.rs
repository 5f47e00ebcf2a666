//! Checks that keep a deserialised index on the board.

use serde::de::{Deserialize, Deserializer, Error};
use std::num::NonZeroU8;

pub fn below<'de, const LIMIT: u8, D: Deserializer<'de>>(input: D) -> Result<u8, D::Error> {
    Some(u8::deserialize(input)?)
        .filter(|&index| index < LIMIT)
        .ok_or(D::Error::custom("off the board"))
}

pub fn digit<'de, D: Deserializer<'de>>(input: D) -> Result<NonZeroU8, D::Error> {
    NonZeroU8::new(below::<10, D>(input)?).ok_or(D::Error::custom("0 is no digit"))
}

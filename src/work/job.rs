//! What a request is, and how it and its reply travel.

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt;

/// A request. It carries all that it needs, so the same request always has the same reply.
pub trait Job: Serialize + DeserializeOwned {
    /// Tells it from the other kinds on its way.
    const NAME: &'static str;

    type Reply: Serialize + DeserializeOwned;

    fn run(self) -> Self::Reply;

    /// Takes the text that was sent along with it. A text can be megabytes long, so the page hands
    /// it over unread.
    fn attach(&mut self, _text: String) {}
}

/// The bytes are not the request or reply that they should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Malformed;

impl fmt::Display for Malformed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a request or its reply is malformed")
    }
}

impl std::error::Error for Malformed {}

pub fn encode(value: &impl Serialize) -> Result<Vec<u8>, Malformed> {
    postcard::to_allocvec(value).map_err(|_| Malformed)
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Malformed> {
    postcard::from_bytes(bytes).map_err(|_| Malformed)
}

/// Answers an encoded request of one kind.
pub fn serve<J: Job>(request: &[u8], text: Option<String>) -> Result<Vec<u8>, Malformed> {
    let mut job: J = decode(request)?;
    if let Some(text) = text {
        job.attach(text);
    }
    encode(&job.run())
}

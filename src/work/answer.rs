//! Answering any request.

use super::job::{Job, Malformed, serve};
use super::sudoku::{FindStep, Generate, ListTechniques, MakeDaily};

/// The encoded reply to the encoded request that goes by `name`.
pub fn answer(name: &str, request: &[u8], text: Option<String>) -> Result<Vec<u8>, Malformed> {
    let serve = match name {
        Generate::NAME => serve::<Generate>,
        MakeDaily::NAME => serve::<MakeDaily>,
        FindStep::NAME => serve::<FindStep>,
        ListTechniques::NAME => serve::<ListTechniques>,
        _ => return Err(Malformed),
    };
    serve(request, text)
}

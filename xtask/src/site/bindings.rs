//! Makes the names that connect the wasm with its JavaScript compress well.
//!
//! wasm-bindgen ends each of some 250 names with sixteen random hex digits, in both files. Zeroes
//! in their place save about 4 kB of download. The length stays the same, so the wasm stays valid.

use std::collections::BTreeSet;

const HASH_LENGTH: usize = 16;

pub fn flatten_hashes(glue: &str, mut wasm: Vec<u8>) -> (String, Vec<u8>) {
    let words = glue.split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_');
    let names: BTreeSet<&str> = words.filter(|word| stem(word).is_some()).collect();
    let (mut glue, mut stems) = (glue.to_owned(), Vec::new());
    for name in names {
        let stem = stem(name).unwrap_or_default();
        let namesakes = stems.iter().filter(|earlier| **earlier == stem).count();
        stems.push(stem);
        let flat = format!("{stem}{namesakes:0HASH_LENGTH$}");
        let places: Vec<_> = memchr::memmem::find_iter(&wasm, name).collect();
        for at in places {
            wasm[at..at + flat.len()].copy_from_slice(flat.as_bytes());
        }
        glue = glue.replace(name, &flat);
    }
    (glue, wasm)
}

/// What stands before the hash, if this is one of wasm-bindgen's names.
fn stem(word: &str) -> Option<&str> {
    let (stem, hash) = word.split_at(word.len().checked_sub(HASH_LENGTH)?);
    let is_binding = stem.starts_with("__wbg_") || stem.starts_with("wasm_bindgen_");
    (is_binding && hash.bytes().all(|digit| digit.is_ascii_hexdigit())).then_some(stem)
}

#[cfg(test)]
mod tests {
    #[test]
    fn namesakes_stay_apart_and_both_files_agree() {
        let names = "__wbg_get_955bde2b2fe2defa __wbg_get_3b5c3071b43e97ee other_955bde2b2fe2defa";
        let (glue, wasm) = super::flatten_hashes(names, names.into());
        assert_eq!(
            glue,
            "__wbg_get_0000000000000001 __wbg_get_0000000000000000 other_955bde2b2fe2defa"
        );
        assert_eq!(wasm, glue.as_bytes());
    }
}

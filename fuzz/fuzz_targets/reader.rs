//! No text makes the reader panic or hang, and what it accepts it also reads back whole.
#![no_main]

use tretre::engine::sudoku::reader::{find, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let findings = find(&String::from_utf8_lossy(bytes)).unwrap_or_default().findings;
    for finding in findings.iter().filter(|finding| finding.cause.is_none()) {
        let again = &find(&write::text(&finding.position.unwrap())).unwrap().findings[0];
        assert_eq!((again.position, &again.cause), (finding.position, &None));
    }
});

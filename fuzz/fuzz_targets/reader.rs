//! No text makes the reader panic or hang, and what it accepts it also reads back.
#![no_main]

use tretre::engine::sudoku::reader::read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for found in read(&String::from_utf8_lossy(bytes)).unwrap_or_default() {
        if let Ok(puzzle) = found.puzzle() {
            assert_eq!(read(&puzzle.givens().to_string()).unwrap()[0].puzzle(), Ok(puzzle));
        }
    }
});

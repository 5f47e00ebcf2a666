//! Searches for the positions and the puzzles that the course ships with.
//!
//! ```sh
//! cargo run --release --example find_course -- positions > positions.txt
//! mv positions.txt src/session/course/
//! cargo run --release --example find_course -- puzzles > puzzles.txt
//! mv puzzles.txt src/session/course/
//! ```

mod finds;
mod positions;
mod puzzles;
mod rare;

use std::process::ExitCode;
use tretre::engine::random::Random;

const SEED: u64 = 1;

fn main() -> ExitCode {
    let mut random = Random::from_seed(SEED);
    let finds = match std::env::args().nth(1).as_deref() {
        Some("positions") => positions::find(&mut random),
        Some("puzzles") => puzzles::find(&mut random),
        _ => {
            eprintln!("usage: find_course positions|puzzles");
            return ExitCode::FAILURE;
        }
    };
    print!("{finds}");
    ExitCode::SUCCESS
}

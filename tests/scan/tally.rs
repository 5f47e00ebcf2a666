//! Counting the pictures that fall short.

use std::io::Write;

pub struct Tally {
    what: &'static str,
    pictures: usize,
    failures: Vec<String>,
}

impl Tally {
    pub fn of(what: &'static str) -> Self {
        Self { what, pictures: 0, failures: Vec::new() }
    }

    pub fn count(&mut self, picture: impl ToString, passes: bool) {
        self.pictures += 1;
        if !passes {
            self.failures.push(picture.to_string());
        }
    }

    fn reaches(&self, percent: usize) -> bool {
        self.pictures > 0 && 100 * self.failures.len() <= (100 - percent) * self.pictures
    }
}

/// Prints the figures that `docs/photos.md` quotes, and holds each to its percentage.
pub fn assert_targets(targets: &[(Tally, usize)]) {
    for (Tally { what, pictures, failures }, _) in targets {
        // Written past the test harness, which hides what a passing test prints.
        let line = format!("{what}: {} of {pictures}\n", pictures - failures.len());
        std::io::stderr().write_all(line.as_bytes()).unwrap();
    }
    for (tally, percent) in targets {
        assert!(
            tally.reaches(*percent),
            "{}: under {percent}%, because of {:?}",
            tally.what,
            tally.failures
        );
    }
}

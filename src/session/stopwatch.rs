//! Measuring time played.

use std::time::Duration;

/// Turns readings of a monotonic clock into time played, so the system clock cannot affect it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    running_since: Option<Duration>,
}

impl Stopwatch {
    /// The time it has run since the last lap. It then runs on, or stops, as `keep_running` says.
    pub fn lap(&mut self, now: Duration, keep_running: bool) -> Duration {
        let since = std::mem::replace(&mut self.running_since, keep_running.then_some(now));
        since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_only_the_time_it_runs() {
        let mut watch = Stopwatch::default();
        let laps = [(10, true), (13, false), (60, true), (62, true)]
            .map(|(now, running)| watch.lap(Duration::from_secs(now), running).as_secs());
        assert_eq!(laps, [0, 3, 0, 2]);
    }
}

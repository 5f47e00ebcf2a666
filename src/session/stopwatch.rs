//! Measuring time played.

use std::time::Duration;

/// A running stopwatch is read every second. A gap this long means that the machine slept.
const LONGEST_LAP: Duration = Duration::from_secs(60);

/// Turns readings of a monotonic clock into time played, so the system clock cannot affect it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    running_since: Option<Duration>,
}

impl Stopwatch {
    /// The time it has run since the last lap. It then runs on, or stops, as `keep_running` says.
    pub fn lap(&mut self, now: Duration, keep_running: bool) -> Duration {
        let since = std::mem::replace(&mut self.running_since, keep_running.then_some(now));
        let lap = since.map(|since| now.saturating_sub(since));
        lap.filter(|&lap| lap <= LONGEST_LAP).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn laps<const N: usize>(readings: [(u64, bool); N]) -> [u64; N] {
        let mut watch = Stopwatch::default();
        readings.map(|(now, running)| watch.lap(Duration::from_secs(now), running).as_secs())
    }

    #[test]
    fn counts_only_the_time_it_runs() {
        assert_eq!(laps([(10, true), (13, false), (60, true), (62, true)]), [0, 3, 0, 2]);
    }

    #[test]
    fn leaves_out_a_machines_sleep() {
        assert_eq!(laps([(0, true), (1, true), (28_801, true), (28_802, true)]), [0, 1, 0, 1]);
    }
}

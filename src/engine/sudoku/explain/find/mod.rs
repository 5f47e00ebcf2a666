//! One finder per family of methods past the levels.

pub mod almost_locked;
pub mod bug;
pub mod chains;
pub mod empty_rectangles;
pub mod finned_fish;
pub mod nets;
pub mod rectangles;
mod subsets;

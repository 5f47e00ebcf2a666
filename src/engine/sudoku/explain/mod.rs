//! Explaining any puzzle to the end, one deduction at a time.
//!
//! ```
//! use tretre::engine::sudoku::Puzzle;
//! use tretre::engine::sudoku::explain::{Options, explain};
//!
//! let line = "..2....36....8....7..9..4.2.........9.....36......67..6.7..4...3.4.9.2.5.9..58.4.";
//! let explanation = explain(&Puzzle::new(line.parse().unwrap()).unwrap(), Options::default());
//! let placements = explanation.steps.iter().filter(|step| step.method.is_single());
//! assert_eq!(placements.count(), line.matches('.').count());
//! ```

mod choose;
mod deduction;
mod explanation;
mod find;
mod method;
mod proof;
mod rating;
mod roles;
mod rule;

pub use choose::{Options, next};
pub use deduction::Deduction;
pub use explanation::{Explanation, explain, steps};
pub use method::Method;
pub use proof::Proof;
pub use proof::chain::{Chain, ChainLink, Node, Strength};
pub use proof::net::{Claim, Exclusion, Inference, Net};
pub use proof::shapes::{
    AlmostLockedSet, AlsXz, Bug, EmptyRectangle, Escape, FinnedFish, Rectangle,
};
pub use rating::Rating;
pub use roles::{Group, Role};
pub use rule::Rule;

//! Explaining any puzzle to the end, one deduction at a time.

mod deduction;
mod method;
mod proof;
mod rating;
mod roles;
mod rule;

pub use deduction::Deduction;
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

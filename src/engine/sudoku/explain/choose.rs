//! Choosing the deduction that a hint shows.

use super::deduction::Deduction;
use super::find::chains::Chains;
use super::find::{almost_locked, bug, empty_rectangles, finned_fish, nets, rectangles};
use super::method::Method;
use crate::engine::sudoku::{Candidates, Step, next_step};
use serde::{Deserialize, Serialize};

/// What a player can choose about hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Whether a step may assume that the puzzle has exactly one solution.
    pub uniqueness: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { uniqueness: true }
    }
}

/// The step to show in a position, from the candidates that it has left.
///
/// If the position belongs to a puzzle, with no wrong digit and no true candidate removed, the step
/// is sound, and there is one until the grid is full.
pub fn next(position: &Candidates, options: Options) -> Option<Deduction> {
    graded(position)
        .or_else(|| shape(position, options))
        .or_else(|| smallest_chain_or_net(position))
        .or_else(|| nets::nested(position))
}

/// One of the 18 techniques: on the way to a placement if they reach one, and else the easiest.
fn graded(position: &Candidates) -> Option<Deduction> {
    let easiest = Step::easiest(position).into_iter().next()?;
    let step = if easiest.technique.is_single() { None } else { next_step(position) };
    Some(step.unwrap_or(easiest).into())
}

/// The easiest of the shapes that a player can learn to see at a glance.
fn shape(position: &Candidates, options: Options) -> Option<Deduction> {
    let mut found = finned_fish::all(position);
    found.extend(empty_rectangles::all(position));
    if options.uniqueness {
        found.extend(rectangles::all(position));
        found.extend(bug::find(position));
    }
    found.into_iter().min_by_key(|shape| (shape.rating(), shape.rank()))
}

/// The step that rests on the fewest rules, and of those the one with the easiest method.
/// Each search looks only for what would beat the best so far.
fn smallest_chain_or_net(position: &Candidates) -> Option<Deduction> {
    let size = |best: &Option<Deduction>| best.as_ref().map_or(usize::MAX, |it| it.rests_on.len());
    let chains = Chains::new(position);
    let aic = chains.best(Method::Aic, usize::MAX);
    let net = nets::best(position, size(&aic) - 1);
    let als = almost_locked::all(position, size(&net).min(size(&aic) - 1));
    als.into_iter().min_by_key(Deduction::rank).or(net).or_else(|| {
        let most_rules = aic.as_ref()?.rests_on.len();
        let plainer = [Method::XChain, Method::XyChain].into_iter();
        plainer.filter_map(|method| chains.best(method, most_rules)).next().or(aic)
    })
}

impl Method {
    /// What it can deduce in a position, smallest first, whether or not something easier could.
    ///
    /// A shape is there every time it occurs. Of chains there is the shortest between each two
    /// nodes, and of forcing steps the smallest for each candidate; a nested net is there only if
    /// there is no other. A method includes its special cases: an X-chain is also an AIC.
    pub fn deductions(self, position: &Candidates) -> Vec<Deduction> {
        let mut found = match self {
            Self::Graded(technique) => {
                return technique.steps(position).into_iter().map(Deduction::from).collect();
            }
            Self::FinnedFish => finned_fish::all(position),
            Self::EmptyRectangle => empty_rectangles::all(position),
            Self::UniqueRectangle | Self::HiddenRectangle => rectangles::all(position),
            Self::Bug => Vec::from_iter(bug::find(position)),
            Self::XChain | Self::XyChain | Self::Aic => Chains::new(position).all(self),
            Self::AlsXz => almost_locked::all(position, usize::MAX),
            Self::ForcingChain | Self::ForcingNet => nets::all(position, self),
        };
        found.retain(|deduction| deduction.method == self);
        if self == Self::ForcingNet && found.is_empty() && Step::easiest(position).is_empty() {
            found.extend(nets::nested(position));
        }
        found.sort_by_cached_key(Deduction::rank);
        found
    }
}

//! Chains, one link to a page.

use super::script::{Script, cells_of};
use super::statement::Statement;
use crate::engine::sudoku::explain::{Chain, Node, Rule, Strength};
use crate::engine::sudoku::{Candidate, CandidateSet};

pub(super) fn tell(script: &mut Script, chain: &Chain) {
    // Until the end, what is true and false so far says more than the roles do.
    let groups = std::mem::take(&mut script.drawing.groups);
    let (mut are_true, mut are_false) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
    for &link in &chain.links {
        let (right, wrong) = match link.strength {
            Strength::Strong => (link.to, link.from),
            Strength::Weak => (link.from, link.to),
        };
        are_true = (are_true - wrong.candidates()) | right.candidates();
        are_false = (are_false - right.candidates()) | wrong.candidates();
        script.suppose(are_true, are_false);
        script.link(link.from, link.to, link.strength);
        script.say_of(cells_of(link.rule), Statement::Link(link));
    }
    script.drawing.groups = groups;
    if chain.is_loop() {
        close_loop(script, chain);
    } else if let Some(ends) = chain.ends() {
        either(script, ends);
    }
}

/// Says that one of two nodes is true.
pub(super) fn either(script: &mut Script, ends: [Node; 2]) {
    script.suppose_nothing();
    script.say_of(ends[0].cells | ends[1].cells, Statement::Either(ends));
}

/// Goes back to each weak link that removes something.
fn close_loop(script: &mut Script, chain: &Chain) {
    script.suppose_nothing();
    let cells = chain.nodes().flat_map(|node| node.cells).collect();
    script.say_of(cells, Statement::Loop);
    let removed = script.effect.candidates();
    for link in chain.links.iter().filter(|link| link.strength == Strength::Weak) {
        let ends = link.from.candidates() | link.to.candidates();
        let clashes =
            |victim: Candidate| ends.iter().all(|end| Rule::between(victim, end).is_some());
        if removed.iter().any(clashes) {
            script.link(link.from, link.to, link.strength);
            either(script, [link.from, link.to]);
        }
    }
}

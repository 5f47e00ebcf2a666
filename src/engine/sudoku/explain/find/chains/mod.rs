//! X-chains, XY-chains and AICs, by a breadth-first search from every node.

mod graph;

use crate::engine::sudoku::explain::{
    Chain, ChainLink, Deduction, Method, Node, Proof, Rule, Strength,
};
use crate::engine::sudoku::{CandidateSet, Candidates};
use graph::Graph;

pub struct Chains<'a> {
    position: &'a Candidates,
    graph: Graph,
}

/// A strong link that the search has crossed.
#[derive(Clone, Copy)]
struct Hop {
    from: usize,
    to: usize,
    rule: Rule,
    /// The hop before it, as an index into the same list.
    previous: Option<usize>,
    /// How many hops it took to get here.
    length: usize,
}

impl<'a> Chains<'a> {
    pub fn new(position: &'a Candidates) -> Self {
        Self { position, graph: Graph::new(position) }
    }

    /// The shortest chain between each two nodes, where it removes something.
    pub fn all(&self, method: Method) -> Vec<Deduction> {
        let starts = 0..self.graph.vertices.len();
        starts.flat_map(|start| self.starting_at(start, method, usize::MAX)).collect()
    }

    /// The best chain that has at most `most_rules` strong links.
    pub fn best(&self, method: Method, mut most_rules: usize) -> Option<Deduction> {
        let mut found = Vec::new();
        for start in 0..self.graph.vertices.len() {
            for chain in self.starting_at(start, method, most_rules) {
                most_rules = most_rules.min(chain.rests_on.len());
                found.push(chain);
            }
        }
        found.into_iter().min_by_key(Deduction::rank)
    }

    fn starting_at(&self, start: usize, method: Method, most_rules: usize) -> Vec<Deduction> {
        let hops = self.hops_from(start, method, most_rules);
        // Every chain is found from both of its ends, and counts from the first.
        let ends = (0..hops.len()).filter(|&end| hops[end].length > 1 && hops[end].to > start);
        ends.filter_map(|end| self.deduction(start, &hops, end, method)).collect()
    }

    /// What follows if `start` is false, nearest first.
    fn hops_from(&self, start: usize, method: Method, most_rules: usize) -> Vec<Hop> {
        let vertices = &self.graph.vertices;
        let mut is_true = vec![false; vertices.len()];
        let mut hops = Vec::new();
        let mut cross = |hops: &mut Vec<Hop>, from: usize, previous, length| {
            for &(to, rule) in &vertices[from].strong {
                let ends = [vertices[from].node, vertices[to].node];
                if !is_true[to] && allows(method, rule, ends, vertices[start].node) {
                    is_true[to] = true;
                    hops.push(Hop { from, to, rule, previous, length });
                }
            }
        };
        cross(&mut hops, start, None, 1);
        let mut next = 0;
        while let Some(&hop) = hops.get(next).filter(|hop| hop.length < most_rules) {
            for &from in vertices[hop.to].weak.iter().filter(|&&from| from != hop.from) {
                cross(&mut hops, from, Some(next), hop.length + 1);
            }
            next += 1;
        }
        hops
    }

    /// What the chain that ends with `hops[end]` removes.
    fn deduction(
        &self,
        start: usize,
        hops: &[Hop],
        end: usize,
        method: Method,
    ) -> Option<Deduction> {
        let vertices = &self.graph.vertices;
        let clashing_with_both = |a: usize, b: usize| vertices[a].clashes & vertices[b].clashes;
        let is_loop = vertices[hops[end].to].weak.contains(&start);
        let mut targets = clashing_with_both(start, hops[end].to);
        if targets.is_empty() && !is_loop {
            return None;
        }
        let mut path: Vec<Hop> =
            std::iter::successors(Some(hops[end]), |hop| Some(hops[hop.previous?])).collect();
        path.reverse();
        if is_loop {
            for pair in path.windows(2) {
                targets = targets | clashing_with_both(pair[0].to, pair[1].from);
            }
        }
        if targets.is_empty() {
            return None;
        }
        let chain = self.chain(&path, is_loop).filter(passes_nothing_twice)?;
        Deduction::removing(targets, method, Proof::Chain(chain), self.position)
    }

    fn chain(&self, path: &[Hop], is_loop: bool) -> Option<Chain> {
        let node = |index: usize| self.graph.vertices[index].node;
        let mut links = Vec::new();
        for (index, hop) in path.iter().enumerate() {
            let (from, to) = (node(hop.from), node(hop.to));
            links.push(ChainLink { from, to, strength: Strength::Strong, rule: hop.rule });
            if let Some(next) = path.get(index + 1).or(path.first().filter(|_| is_loop)) {
                links.push(weak_link(to, node(next.from))?);
            }
        }
        Some(Chain { links })
    }
}

/// Whether a chain of this method that began at `start` may cross a strong link.
fn allows(method: Method, rule: Rule, ends: [Node; 2], start: Node) -> bool {
    match method {
        Method::XChain => {
            ends.iter().all(|end| end.digit == start.digit && end.candidate().is_some())
        }
        Method::XyChain => matches!(rule, Rule::Cell(_)),
        _ => true,
    }
}

fn weak_link(from: Node, to: Node) -> Option<ChainLink> {
    let both = from.candidates() | to.candidates();
    let mut rules = Rule::around(both.iter().next()?).into_iter();
    let rule = rules.find(|rule| (both - rule.candidates()).is_empty())?;
    Some(ChainLink { from, to, strength: Strength::Weak, rule })
}

/// A chain that crosses itself is sound, but too hard to follow.
fn passes_nothing_twice(chain: &Chain) -> bool {
    let mut passed = CandidateSet::EMPTY;
    chain.nodes().map(Node::candidates).all(|node| {
        let is_new = (passed & node).is_empty();
        passed = passed | node;
        is_new
    })
}

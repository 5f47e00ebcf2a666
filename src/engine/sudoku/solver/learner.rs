//! A small SAT solver with conflict-driven clause learning. It knows nothing of sudoku.
//!
//! Each dead end is traced back to its cause and kept as a new clause, so a contradiction in one
//! corner of a problem is refuted once, and not again under every guess made elsewhere.

use super::literal::Literal;

/// After this many conflicts the guesses start afresh, with the variables that mattered most.
const CONFLICTS_PER_RESTART: usize = 32;
/// How much more a conflict counts than the one before it.
const RECENCY: f64 = 1.05;

#[derive(Clone, Copy, Default)]
struct Variable {
    /// How many guesses were in force when it got its value.
    level: usize,
    /// The clause that forced its value, unless that was a guess or a fact.
    reason: usize,
    /// How much it has had to do with conflicts.
    activity: f64,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: usize,
    /// Another literal of the clause. While it holds, the clause needs no visit.
    witness: Literal,
}

#[derive(Default)]
pub struct Learner {
    /// At least one literal of each must hold. The first two are watched.
    clauses: Vec<Vec<Literal>>,
    /// By literal: the clauses to visit when it turns false.
    watches: Vec<Vec<Watch>>,
    /// By literal.
    holds: Vec<bool>,
    variables: Vec<Variable>,
    /// The literals that hold, oldest first.
    trail: Vec<Literal>,
    /// How many of them have had their consequences drawn.
    propagated: usize,
    /// Where on the trail each guess stands.
    guesses: Vec<usize>,
    /// What the next conflict adds to the activity of its variables.
    weight: f64,
    is_refuted: bool,
}

impl Learner {
    pub fn new(variables: usize) -> Self {
        Self {
            watches: vec![Vec::new(); 2 * variables],
            holds: vec![false; 2 * variables],
            variables: vec![Variable::default(); variables],
            weight: 1.0,
            ..Self::default()
        }
    }

    pub fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    /// Demands that at least one of `literals` holds. This takes back every guess.
    pub fn require(&mut self, literals: &[Literal]) {
        self.backtrack(0);
        if literals.iter().any(|&literal| self.holds(literal)) {
            return;
        }
        let open: Vec<_> = literals.iter().copied().filter(|&each| !self.holds(!each)).collect();
        match open[..] {
            [] => self.is_refuted = true,
            [fact] => self.assign(fact, 0),
            _ => self.add(open),
        }
    }

    /// Whether the demands can all be met. If so, [`Self::holds`] says how.
    ///
    /// Before each guess, `objection` may name a further demand, whose literals are all false.
    pub fn solve(&mut self, objection: fn(&Self) -> Option<Vec<Literal>>) -> bool {
        let mut conflicts = 0;
        while !self.is_refuted {
            let failed = self.propagate().map(|clause| self.clauses[clause].clone());
            match failed.or_else(|| objection(self)) {
                Some(_) if self.guesses.is_empty() => self.is_refuted = true,
                Some(conflict) => {
                    self.learn_from(&conflict);
                    conflicts += 1;
                    if conflicts % CONFLICTS_PER_RESTART == 0 {
                        self.backtrack(0);
                    }
                }
                None => {
                    let Some(guess) = self.most_active() else { return true };
                    self.guesses.push(self.trail.len());
                    self.assign(guess, 0);
                }
            }
        }
        false
    }

    fn add(&mut self, literals: Vec<Literal>) {
        let clause = self.clauses.len();
        self.watches[literals[0].index()].push(Watch { clause, witness: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, witness: literals[0] });
        self.clauses.push(literals);
    }

    fn assign(&mut self, literal: Literal, reason: usize) {
        self.holds[literal.index()] = true;
        let variable = &mut self.variables[literal.variable()];
        (variable.level, variable.reason) = (self.guesses.len(), reason);
        self.trail.push(literal);
    }

    /// Keeps the first `level` guesses and what follows from them.
    fn backtrack(&mut self, level: usize) {
        let Some(&kept) = self.guesses.get(level) else { return };
        for literal in self.trail.drain(kept..) {
            self.holds[literal.index()] = false;
        }
        self.guesses.truncate(level);
        self.propagated = kept;
    }

    fn most_active(&self) -> Option<Literal> {
        let (mut best, mut highest) = (None, f64::NEG_INFINITY);
        for (index, variable) in self.variables.iter().enumerate() {
            let literal = Literal::new(index);
            if variable.activity > highest && !self.holds(literal) && !self.holds(!literal) {
                (best, highest) = (Some(literal), variable.activity);
            }
        }
        best
    }

    /// Assigns the last literal of every clause that has only one left, and returns the first
    /// clause that has none.
    fn propagate(&mut self) -> Option<usize> {
        let mut conflict = None;
        while conflict.is_none() {
            let lost = !*self.trail.get(self.propagated)?;
            self.propagated += 1;
            let mut watches = std::mem::take(&mut self.watches[lost.index()]);
            watches.retain_mut(|watch| {
                if conflict.is_some() || self.holds(watch.witness) {
                    return true;
                }
                let literals = &mut self.clauses[watch.clause];
                if literals[0] == lost {
                    literals.swap(0, 1);
                }
                watch.witness = literals[0];
                if self.holds[watch.witness.index()] {
                    return true;
                }
                let is_possible = |literal: Literal| !self.holds[(!literal).index()];
                if let Some(spare) = literals[2..].iter().position(|&each| is_possible(each)) {
                    literals.swap(1, 2 + spare);
                    self.watches[literals[1].index()].push(*watch);
                    return false;
                }
                if is_possible(watch.witness) {
                    self.assign(watch.witness, watch.clause);
                } else {
                    conflict = Some(watch.clause);
                }
                true
            });
            self.watches[lost.index()] = watches;
        }
        conflict
    }

    /// Adds the clause that explains a conflict, and jumps back to where it first has a say.
    fn learn_from(&mut self, conflict: &[Literal]) {
        let (forced, mut others) = self.explain(conflict);
        let level = |literal: &Literal| self.variables[literal.variable()].level;
        let Some(latest) = (0..others.len()).max_by_key(|&index| level(&others[index])) else {
            return self.require(&[forced]);
        };
        others.swap(0, latest);
        self.backtrack(level(&others[0]));
        others.insert(0, forced);
        self.assign(forced, self.clauses.len());
        self.add(others);
    }

    /// Replaces the literals of a failed clause by their reasons, latest first, until only one
    /// dates from the last guess. Returns that one and the others: they cannot all be false.
    fn explain(&mut self, conflict: &[Literal]) -> (Literal, Vec<Literal>) {
        self.weight *= RECENCY;
        let mut seen = vec![false; self.variables.len()];
        let (mut earlier, mut recent) = (Vec::new(), 0);
        let mut clause = conflict;
        let mut position = self.trail.len();
        loop {
            for &literal in clause {
                let variable = &mut self.variables[literal.variable()];
                if variable.level > 0 && !std::mem::replace(&mut seen[literal.variable()], true) {
                    variable.activity += self.weight;
                    if variable.level == self.guesses.len() {
                        recent += 1;
                    } else {
                        earlier.push(literal);
                    }
                }
            }
            position -= 1;
            while !seen[self.trail[position].variable()] {
                position -= 1;
            }
            recent -= 1;
            if recent == 0 {
                return (!self.trail[position], earlier);
            }
            clause = &self.clauses[self.variables[self.trail[position].variable()].reason];
        }
    }
}

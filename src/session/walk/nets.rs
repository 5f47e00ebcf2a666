//! Forcing chains and nets, one inference to a page.

use super::drawing::Drawing;
use super::script::{Script, cells_of};
use super::statement::{Causes, Statement};
use crate::engine::sudoku::explain::{Claim, Exclusion, Inference, Net, Role, Rule, Strength};
use crate::engine::sudoku::{Candidate, CandidateSet, CellSet};

const MOST_CAUSES_NAMED: usize = 3;
/// In a longer net the links already told would hide the board, so each page has only its own.
const LONGEST_DRAWN_WHOLE: usize = 10;

/// Gives back the refutation, which goes on the same page as the conclusion.
pub(super) fn tell(script: &mut Script, net: &Net) -> Option<Statement> {
    script.drawing.groups.retain(|group| group.role != Role::Body);
    // What was drawn before each nested supposition that is still open.
    let mut outer: Vec<Drawing> = Vec::new();
    for Inference { depth, claim, excluded } in &net.inferences {
        if net.inferences.len() > LONGEST_DRAWN_WHOLE {
            script.drawing.links.clear();
        }
        let is_nested = *depth > 0;
        match *claim {
            Claim::Suppose(candidate) => {
                outer.extend(is_nested.then(|| script.drawing.clone()));
                script.drawing.supposed_true.insert(candidate);
                script.show_candidates(CellSet::of(candidate.cell));
                let statement = Statement::Suppose { candidate, is_nested };
                script.say_of(CellSet::of(candidate.cell), statement);
            }
            Claim::Forced { candidate, rule } => {
                exclude(script, excluded);
                if let [only] = excluded[..] {
                    script.link(only.candidate, candidate, Strength::Strong);
                }
                script.drawing.supposed_true.insert(candidate);
                let causes = causes(excluded);
                script.say_of(cells_of(rule), Statement::Forced { candidate, rule, causes });
            }
            Claim::Contradiction { rule, refutes } => {
                contradict(script, rule, excluded);
                if let Some(before) = outer.pop_if(|_| is_nested) {
                    take_back(script, before, refutes);
                }
            }
        }
    }
    let candidate = net.supposition()?;
    script.drawing.shaded = CellSet::of(candidate.cell);
    Some(Statement::Refuted { candidate, is_nested: false })
}

fn exclude(script: &mut Script, excluded: &[Exclusion]) {
    for &Exclusion { candidate, by } in excluded {
        script.drawing.supposed_false.insert(candidate);
        if let Some(cause) = by {
            script.link(cause, candidate, Strength::Weak);
        }
    }
}

fn contradict(script: &mut Script, rule: Rule, excluded: &[Exclusion]) {
    exclude(script, excluded);
    script.say_of(cells_of(rule), Statement::Contradiction { rule, causes: causes(excluded) });
}

fn take_back(script: &mut Script, before: Drawing, candidate: Candidate) {
    let refuted = CandidateSet::from_iter([candidate]);
    script.suppose(before.supposed_true, before.supposed_false | refuted);
    script.drawing.links = before.links;
    script.say_of(refuted.cells(), Statement::Refuted { candidate, is_nested: true });
}

fn causes(excluded: &[Exclusion]) -> Causes {
    let all: Option<CandidateSet> = excluded.iter().map(|exclusion| exclusion.by).collect();
    let all: Causes = all.unwrap_or_default().iter().collect();
    if all.len() > MOST_CAUSES_NAMED { Causes::new() } else { all }
}

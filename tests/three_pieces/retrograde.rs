//! Three pieces solved another way, with nothing of the engine's: every position is listed, and
//! results spread backwards from the won ones for as long as they can.

use std::collections::{HashMap, HashSet};

/// The nine squares as `X`, `O` or `.`, and whose turn it is.
pub type State = ([u8; 9], u8);

pub const START: State = ([b'.'; 9], b'X');

pub fn is_won((squares, _): State) -> bool {
    let lines = [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)];
    lines.iter().any(|&(first, step)| {
        squares[first] != b'.' && (1..3).all(|n| squares[first + n * step] == squares[first])
    })
}

pub fn successors(state @ (squares, turn): State) -> Vec<State> {
    let holding = |content: u8| (0..9).filter(move |&index| squares[index] == content);
    let with = |mut squares: [u8; 9], index: usize, content: u8| {
        squares[index] = content;
        squares
    };
    let lifted = match holding(turn).count() {
        _ if is_won(state) => vec![],
        3 => holding(turn).map(|from| with(squares, from, b'.')).collect(),
        _ => vec![squares],
    };
    let next_turn = if turn == b'X' { b'O' } else { b'X' };
    let put_down = |rest| holding(b'.').map(move |to| (with(rest, to, turn), next_turn));
    lifted.into_iter().flat_map(put_down).collect()
}

pub struct Graph {
    indices: HashMap<State, usize>,
    successors: Vec<Vec<usize>>,
}

impl Graph {
    pub fn new() -> Self {
        let (mut indices, mut states) = (HashMap::from([(START, 0)]), vec![START]);
        let mut edges = Vec::new();
        while let Some(&state) = states.get(edges.len()) {
            let index_of = |next| {
                *indices.entry(next).or_insert_with(|| {
                    states.push(next);
                    states.len() - 1
                })
            };
            edges.push(successors(state).into_iter().map(index_of).collect());
        }
        Self { indices, successors: edges }
    }

    /// How many moves each decided position is from the win, if reaching any of `drawn` ends the
    /// game. The player to move wins when that number is odd.
    pub fn solve(&self, drawn: &HashSet<State>) -> impl Fn(State) -> Option<usize> + use<'_> {
        let drawn: HashSet<_> = drawn.iter().map(|state| self.indices[state]).collect();
        let mut plies: Vec<_> =
            self.successors.iter().map(|next| next.is_empty().then_some(0)).collect();
        for round in 1.. {
            let is_decided = |&index: &usize| {
                let mut next = self.successors[index].iter().map(|&next| plies[next]);
                match round % 2 {
                    _ if plies[index].is_some() => false,
                    1 => next.any(|plies| plies == Some(round - 1)),
                    _ => next.all(|plies| plies.is_some_and(|plies: usize| plies % 2 == 1)),
                }
            };
            let open = (0..plies.len()).filter(is_decided);
            let decided: Vec<_> = open.filter(|index| !drawn.contains(index)).collect();
            if decided.is_empty() {
                break;
            }
            decided.into_iter().for_each(|index| plies[index] = Some(round));
        }
        move |state| plies[self.indices[&state]]
    }
}

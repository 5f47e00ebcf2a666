//! One file per family of techniques. Each finds patterns; `Pattern` knows what follows from them.

pub mod chains;
pub mod fish;
pub mod intersections;
pub mod singles;
pub mod subsets;
pub mod wings;

use super::{Candidates, Digit, HouseSet, Link};
use std::ops::BitOr;

/// The houses among `houses` in which `digit` has two places, each from both of its ends.
fn links(position: &Candidates, digit: Digit, houses: HouseSet) -> Vec<Link> {
    let mut links = Vec::new();
    for house in houses {
        if let Some([a, b]) = position.places_in(digit, house).pair() {
            links.extend([Link { house, ends: [a, b] }, Link { house, ends: [b, a] }]);
        }
    }
    links
}

/// The search behind subsets and fish: every choice of `size` items whose values, taken together,
/// are only `size` many. Gives the union of their keys and the union of their values.
fn locked_sets<K, V>(items: &[(K, V)], size: usize, count: fn(V) -> usize) -> Vec<(K, V)>
where
    K: Copy + Default + BitOr<Output = K>,
    V: Copy + Default + BitOr<Output = V>,
{
    let mut found = Vec::new();
    if items.len() < size {
        return found;
    }
    let mut partial = vec![(0, 0, K::default(), V::default())];
    while let Some((next, chosen, keys, values)) = partial.pop() {
        if chosen == size {
            found.extend((count(values) == size).then_some((keys, values)));
            continue;
        }
        for (index, &(key, value)) in items.iter().enumerate().skip(next).rev() {
            if count(values | value) <= size {
                partial.push((index + 1, chosen + 1, keys | key, values | value));
            }
        }
    }
    found
}

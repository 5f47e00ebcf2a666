//! The search behind finned fish, almost locked sets and type 3 rectangles.

use std::ops::BitOr;

/// Visits every choice of one to `most` items, as the union of their keys, the union of their
/// values and their number. A choice is added to only if `visit` returns true.
pub fn each_choice<K, V>(items: &[(K, V)], most: usize, visit: &mut impl FnMut(K, V, usize) -> bool)
where
    K: Copy + Default + BitOr<Output = K>,
    V: Copy + Default + BitOr<Output = V>,
{
    extend(Default::default(), items, most, visit);
}

fn extend<K, V>(
    (keys, values, count): (K, V, usize),
    items: &[(K, V)],
    most: usize,
    visit: &mut impl FnMut(K, V, usize) -> bool,
) where
    K: Copy + BitOr<Output = K>,
    V: Copy + BitOr<Output = V>,
{
    if count == most {
        return;
    }
    for (index, &(key, value)) in items.iter().enumerate() {
        let (keys, values, count) = (keys | key, values | value, count + 1);
        if visit(keys, values, count) {
            extend((keys, values, count), &items[index + 1..], most, visit);
        }
    }
}

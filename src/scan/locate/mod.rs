//! Finding the grids in a picture, by their lines alone.

mod edges;
mod growth;
mod seeds;
mod trace;

use super::geometry::Corners;
use super::layers::Layers;
use super::mesh::Mesh;
use super::statistics::best;
use trace::Tracing;

/// Lines that score less are no grid.
const LEAST_SCORE: f32 = 0.42;
/// A grid that scores this isn't looked for again from its other cells.
const SURE_SCORE: f32 = 0.8;
/// Digits can't be read in a smaller cell, in pixels.
pub(super) const SMALLEST_CELL: f32 = 10.0;
/// These bound the time that a picture full of squares can take.
const MOST_SEEDS: usize = 70;
const MOST_GRIDS: usize = 6;

struct Found {
    mesh: Mesh,
    score: f32,
}

impl Found {
    fn side(&self) -> f32 {
        self.mesh.corners().area().sqrt()
    }
}

/// What may be sudoku grids, with the largest and clearest first.
pub fn grids(layers: &Layers) -> Vec<Mesh> {
    let mut found: Vec<Found> = Vec::new();
    // Half size first, where noise and the paper's grain are weaker.
    for step in [2.0, 1.0] {
        let seeds = seeds::find(layers.grey.for_step(step));
        let mut tried = 0;
        for seed in seeds {
            if tried < MOST_SEEDS && found.len() < MOST_GRIDS && is_worth_trying(seed, &found) {
                found.extend(from_seed(layers, seed));
                tried += 1;
            }
        }
        if found.iter().any(|grid| grid.score >= SURE_SCORE) {
            break;
        }
    }
    let merit = |grid: &Found| grid.score.powi(2) * grid.side();
    found.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    found.iter().map(|grid| grid.mesh.in_order()).collect()
}

/// The grid at about these corners, or exactly there if no lines are to be seen.
pub(super) fn grid_within(layers: &Layers, corners: Corners) -> Mesh {
    let given = Mesh::flat(corners, 9).in_order();
    let cell = corners.area().sqrt() / 9.0;
    let is_near = |grid: &Found| {
        grid.mesh.corners().0.iter().all(|a| corners.0.iter().any(|&b| a.distance(b) < 0.9 * cell))
    };
    // A finger may miss a corner by more than a line is looked for, but not in every box.
    let boxes = (0..9).map(|index| {
        Mesh::from_fn(3, 3, |x, y| given.crossing(index % 3 * 3 + x, index / 3 * 3 + y))
    });
    let found = boxes.chain([given.clone()]).filter_map(|start| completed(layers, start));
    best(found.filter(is_near), |grid| grid.score).map_or(given, |grid| grid.mesh.in_order())
}

/// The grids one row or column away, with the clearest first.
pub(super) fn neighbours(layers: &Layers, mesh: &Mesh) -> Vec<Mesh> {
    let mut grids: Vec<Found> = slides(layers, mesh, 0.0).collect();
    grids.sort_by(|a, b| b.score.total_cmp(&a.score));
    grids.iter().map(|grid| grid.mesh.in_order()).collect()
}

fn is_worth_trying(seed: Corners, found: &[Found]) -> bool {
    let covers = |grid: &&Found| grid.mesh.corners().contain(seed.centre());
    let outshines = |grid: &Found| {
        grid.score >= SURE_SCORE && (covers(&grid) || seed.area().sqrt() < 0.45 * grid.side() / 9.0)
    };
    found.iter().filter(covers).count() < 3 && !found.iter().any(outshines)
}

/// Takes the seed for a cell, a box and a whole grid in turn.
fn from_seed(layers: &Layers, seed: Corners) -> Option<Found> {
    let side = seed.area().sqrt();
    // A patch is smaller than its cells, by the lines around it.
    let mut sizes =
        [1, 3, 9].into_iter().filter(|&cells| side / cells as f32 >= 0.8 * SMALLEST_CELL);
    sizes.find_map(|cells| completed(layers, Mesh::flat(seed, cells)))
}

/// The whole grid that these cells are part of.
fn completed(layers: &Layers, start: Mesh) -> Option<Found> {
    let start = Tracing::of(layers, start).refined(layers);
    if start.support() < growth::LEAST_SUPPORT {
        return None;
    }
    let mut grid = fitted(layers, growth::grown(layers, start.corrected())?)?;
    // It may have grown into a keypad, or a heading.
    for _ in 0..3 {
        match best(slides(layers, &grid.mesh, growth::LEAST_SUPPORT), |moved| moved.score) {
            Some(moved) if moved.score > grid.score => grid = moved,
            _ => break,
        }
    }
    (grid.score >= LEAST_SCORE && grid.mesh.corners().are_convex()).then_some(grid)
}

fn slides(layers: &Layers, mesh: &Mesh, least_support: f32) -> impl Iterator<Item = Found> {
    (0..4).filter_map(move |quarters| {
        fitted(layers, growth::slid(layers, &mesh.turned(quarters), least_support)?)
    })
}

/// Faint lines or a neighbour's can lead growth astray, so a mesh must earn its bends.
fn fitted(layers: &Layers, grown: Mesh) -> Option<Found> {
    let flat = Tracing::of(layers, Tracing::of(layers, grown.flattened()).corrected().flattened());
    let bent = Tracing::of(layers, grown).refined(layers);
    let found = [flat.refined(layers), bent, flat].map(|tracing| Found {
        score: tracing.score() - tracing.mesh.unevenness(),
        mesh: tracing.mesh,
    });
    best(found, |grid| grid.score)
}

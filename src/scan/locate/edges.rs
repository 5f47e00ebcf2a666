//! Looking for the line along one side of a cell.

use crate::scan::geometry::Point;
use crate::scan::layers::{Layers, SUBLEVELS};
use crate::scan::mesh::Mesh;
use crate::scan::statistics::{best, closeness, mean};
use std::array;

/// The distance between samples across a line, in cells.
const STEP: f32 = 1.0 / 32.0;
/// How many steps from its expected place a line is looked for.
const REACH: usize = 10;
/// A line is compared with what lies this many steps to each side: for thin lines, and for thick.
const FLANKS: [usize; 2] = [2, 4];
const PLACES: usize = 2 * REACH + 1;
const ACROSS: usize = PLACES + 2 * FLANKS[1];
const ALONG: usize = 6;

/// The direction that a line runs in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    /// The place that lies `along` cells along the line numbered `line`.
    pub fn place(self, line: f32, along: f32) -> Point {
        match self {
            Self::Across => Point::new(along, line),
            Self::Down => Point::new(line, along),
        }
    }
}

/// The likeliest line near one side of a cell.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// How far from the side the line was seen, in cells.
    pub offset: f32,
    /// In grey levels, whether it is dark or light.
    pub contrast: f32,
}

impl Edge {
    /// Looks along the mesh's `line`, beside the cell numbered `cell`.
    pub fn seek(layers: &Layers, mesh: &Mesh, axis: Axis, line: usize, cell: usize) -> Self {
        let unseen = Self { offset: 0.0, contrast: 0.0 };
        let [start, end] =
            [cell, cell + 1].map(|along| mesh.at(axis.place(line as f32, along as f32)));
        let centre = start.towards(end, 0.5);
        if !layers.contain(centre) {
            return unseen;
        }
        let step = mesh.at(axis.place(line as f32 + STEP, cell as f32 + 0.5)) - centre;
        let plane = layers.grey.for_step(step.distance(Point::default()) * 1.3);
        let mut cuts = [[0; ACROSS]; ALONG];
        for (index, cut) in cuts.iter_mut().enumerate() {
            let along = 0.5 + 0.66 * (index as f32 / (ALONG - 1) as f32 - 0.5);
            plane.along(start.towards(end, along) - step * (ACROSS / 2) as f32, step, cut);
        }
        let contrasts = contrasts(&cuts);
        let windows = contrasts.array_windows().enumerate();
        let peaks = windows.filter(|(_, [before, peak, after])| peak > before && peak >= after);
        let peaks = peaks.map(|(index, &[before, peak, after])| {
            let between = (after - before) / (2.0 * (2.0 * peak - before - after));
            Self { offset: (index as f32 + 1.0 + between - REACH as f32) * STEP, contrast: peak }
        });
        best(peaks, |edge| edge.contrast.sqrt() * closeness(edge.offset, 0.2)).unwrap_or(unseen)
    }

    /// From 0 to 1. A faint line counts nearly as much as a bold one.
    pub fn clarity(&self) -> f32 {
        self.contrast.powi(2) / (self.contrast.powi(2) + 4.0)
    }

    /// From 0 to 1: how well it bears out that a line runs at this offset.
    pub fn support(&self, offset: f32) -> f32 {
        self.clarity() * closeness(self.offset - offset, 0.06)
    }
}

/// The offset at `place` in a series of edges, going by those near it that agree with each other.
pub fn agreed_offset(edges: &[Edge], place: f32) -> f32 {
    let near = || {
        edges
            .iter()
            .zip(0_u8..)
            .map(|(edge, at)| (edge, (f32::from(at) - place).abs()))
            .filter(|&(_, distance)| distance < 2.6)
    };
    // No offset has a small say, so that a line that isn't drawn stays where it was expected.
    let (mut sum, mut weights) = (0.0, 0.05);
    for (edge, distance) in near() {
        let agreement = mean(
            near().map(|(other, _)| other.clarity() * closeness(other.offset - edge.offset, 0.08)),
        );
        let weight = edge.clarity() * agreement.powi(2) / (0.5 + distance * distance);
        sum += weight * edge.offset;
        weights += weight;
    }
    sum / weights
}

/// How much a line at each place stands out in most of the cuts, which a digit's stroke doesn't.
fn contrasts(cuts: &[[i16; ACROSS]; ALONG]) -> [f32; PLACES] {
    let ridges = in_most(cuts, |cut, at| {
        let rise = |flank: usize| {
            let (a, b) = (cut[at] - cut[at - flank], cut[at] - cut[at + flank]);
            a.min(b).max(0) + a.max(b).min(0)
        };
        (rise(FLANKS[0]) + rise(FLANKS[1])) / 2
    });
    // Cells of two shades may meet with no line between them.
    let steps = in_most(cuts, |cut, at| cut[at + 1] - cut[at - 1]);
    array::from_fn(|place| f32::from(ridges[place].max(steps[place] / 7)) / SUBLEVELS)
}

/// For each place, the size that the measure reaches with the same sign in all cuts but one.
fn in_most(
    cuts: &[[i16; ACROSS]; ALONG],
    measure: impl Fn(&[i16; ACROSS], usize) -> i16,
) -> [i16; PLACES] {
    let [mut lowest, mut next_lowest] = [[i16::MAX; PLACES]; 2];
    let [mut highest, mut next_highest] = [[-i16::MAX; PLACES]; 2];
    for cut in cuts {
        for place in 0..PLACES {
            let value = measure(cut, place + FLANKS[1]);
            next_lowest[place] = next_lowest[place].min(lowest[place].max(value));
            lowest[place] = lowest[place].min(value);
            next_highest[place] = next_highest[place].max(highest[place].min(value));
            highest[place] = highest[place].max(value);
        }
    }
    array::from_fn(|place| next_lowest[place].max(-next_highest[place]).max(0))
}

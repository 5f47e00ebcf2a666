//! One cell being drawn. Places and sizes are in cells, paper is 0 and ink is about 1.

use crate::fonts::Glyph;
use crate::rng::Rng;
use crate::warp::Warp;
use std::ops::Range;
use tretre::scan::Point;
use tretre::scan::ink::SIDE;

const PIXEL: f32 = 1.0 / SIDE as f32;
pub const MIDDLE: Point = Point::new(0.5, 0.5);
pub const WHOLE: [Point; 2] = [Point::new(0.0, 0.0), Point::new(1.0, 1.0)];

#[derive(Clone, Copy)]
pub struct Pen {
    /// How far the ink spreads to each side: of a path in cells, of a glyph in its heights.
    pub weight: f32,
    pub shade: f32,
}

pub struct Canvas(pub Vec<f32>);

impl Canvas {
    pub fn blank() -> Self {
        Self(vec![0.0; SIDE * SIDE])
    }

    /// Paints within `bounds` where `distance` is negative, with smooth edges.
    pub fn fill(&mut self, bounds: [Point; 2], shade: f32, distance: impl Fn(Point) -> f32) {
        for (index, point) in pixels(bounds) {
            self.0[index] += (shade - self.0[index]) * cover(distance(point));
        }
    }

    pub fn glyph(&mut self, glyph: &Glyph, centre: Point, height: f32, warp: &Warp, pen: Pen) {
        let reach = Point::new(0.7, 0.7) * height;
        self.fill([centre - reach, centre + reach], pen.shade, |point| {
            (glyph.distance(warp.at((point - centre) * height.recip())) - pen.weight) * height
        });
    }

    /// Draws along the path with a pressure that wavers.
    pub fn stroke(&mut self, path: &[Point], Pen { weight: radius, shade }: Pen, rng: &mut Rng) {
        let mut pressure = rng.within(0.7..1.0);
        let reach = Point::new(radius + PIXEL, radius + PIXEL);
        for &[from, to] in path.array_windows() {
            pressure = (pressure + rng.about(0.2)).clamp(0.4, 1.0);
            let least = Point::new(from.x.min(to.x), from.y.min(to.y));
            let span = to - from;
            let length = (span.x * span.x + span.y * span.y).max(1e-9);
            for (index, point) in pixels([least - reach, from + to - least + reach]) {
                let along = ((point.x - from.x) * span.x + (point.y - from.y) * span.y) / length;
                let distance = point.distance(from.towards(to, along.clamp(0.0, 1.0)));
                self.0[index] = self.0[index].max(shade * pressure * cover(distance - radius));
            }
        }
    }

    pub fn add(&mut self, mut shade: impl FnMut(Point) -> f32) {
        pixels(WHOLE).for_each(|(index, point)| self.0[index] += shade(point));
    }

    /// Mixes `share` of each pixel with its neighbours, each way. A negative share sharpens.
    pub fn blur(&mut self, shares: [f32; 2]) {
        for (stride, share) in [1, SIDE].into_iter().zip(shares) {
            let sharp = self.0.clone();
            for (index, value) in self.0.iter_mut().enumerate() {
                let at = if stride == 1 { index % SIDE } else { index / SIDE };
                let before = if at > 0 { index - stride } else { index };
                let after = if at + 1 < SIDE { index + stride } else { index };
                *value += share * ((sharp[before] + sharp[after]) / 2.0 - *value);
            }
        }
    }
}

fn cover(distance: f32) -> f32 {
    (0.5 - distance / PIXEL).clamp(0.0, 1.0)
}

/// The index and the middle of each pixel between two corners.
fn pixels([least, most]: [Point; 2]) -> impl Iterator<Item = (usize, Point)> {
    let span = |from: f32, to: f32| -> Range<usize> {
        (from / PIXEL) as usize..((to / PIXEL + 1.0) as usize).min(SIDE)
    };
    span(least.y, most.y).flat_map(move |y| {
        span(least.x, most.x)
            .map(move |x| (y * SIDE + x, Point::new(x as f32 + 0.5, y as f32 + 0.5) * PIXEL))
    })
}

//! Handwritten digits, made up from the strokes in `strokes.txt`.

use crate::rng::Rng;
use crate::warp::Warp;
use tretre::scan::Point;

/// Points from 0 to 99, with the tens for x and the ones for y.
type Stroke = Vec<usize>;

/// The ways of writing each digit from 1 to 9.
pub struct Hands([Vec<Vec<Stroke>>; 9]);

impl Hands {
    pub fn load() -> Self {
        let stroke = |text: &str| text.split_whitespace().flat_map(str::parse).collect();
        Self(std::array::from_fn(|index| {
            let prefix = format!("{} ", index + 1);
            let ways = include_str!("../strokes.txt")
                .lines()
                .filter_map(|line| line.strip_prefix(&prefix));
            ways.map(|way| way.split(',').map(stroke).collect()).collect()
        }))
    }

    /// The pen's paths for one writing of a digit, about 1 high and centred on the origin.
    pub fn write(&self, digit: usize, rng: &mut Rng) -> Vec<Vec<Point>> {
        let way = rng.pick(&self.0[digit - 1]);
        let warp = Warp::new(rng, 0.25, 0.13);
        let (width, slant) = (rng.within(0.5..1.05), rng.within(-0.12..0.3));
        let (unsteadiness, looseness) = (rng.within(0.03..0.11), rng.within(0.0..0.07));
        // Strokes that share a point move together, but for a little looseness.
        let slips: [Point; 100] = std::array::from_fn(|_| rng.offset(unsteadiness));
        let mut place = |&code: &usize| {
            let ideal = Point::new((code / 10) as f32 / 9.0 - 0.5, (code % 10) as f32 / 9.0 - 0.5);
            let Point { x, y } = warp.at(ideal + slips[code] + rng.offset(looseness));
            Point::new(x * width - y * slant, y)
        };
        way.iter().map(|stroke| curve(&stroke.iter().map(&mut place).collect::<Vec<_>>())).collect()
    }
}

/// A Catmull–Rom spline through the points.
fn curve(points: &[Point]) -> Vec<Point> {
    let last = points.len() - 1;
    let tangent = |at: usize| (points[(at + 1).min(last)] - points[at.saturating_sub(1)]) * 0.5;
    let between = |from: usize, t: f32| {
        let rest = 1.0 - t;
        points[from].towards(points[from + 1], t * t * (3.0 - 2.0 * t))
            + (tangent(from) * rest - tangent(from + 1) * t) * (t * rest)
    };
    let steps = (0..last).flat_map(|from| [0.0, 0.33, 0.67].map(|t| between(from, t)));
    steps.chain([points[last]]).collect()
}

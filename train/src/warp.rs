//! Random distortions.

use crate::rng::Rng;
use tretre::scan::Point;

/// A map that stretches, slants, turns and bends the square from −½ to ½ a little.
pub struct Warp {
    across: Point,
    down: Point,
    bends: [Point; 5],
}

impl Warp {
    /// `skew` and `bend` are about the most that a point moves by each.
    pub fn new(rng: &mut Rng, skew: f32, bend: f32) -> Self {
        let turn = rng.about(skew);
        Self {
            across: Point::new(1.0 + rng.about(skew), turn),
            down: Point::new(rng.about(skew) - turn, 1.0 + rng.about(skew / 2.0)),
            bends: std::array::from_fn(|_| rng.offset(4.0 * bend)),
        }
    }

    pub fn at(&self, Point { x, y }: Point) -> Point {
        let terms = [
            x * x - 0.1,
            x * y,
            y * y - 0.1,
            x * (1.0 - 4.0 * x * x).max(0.0) / 3.0,
            y * (1.0 - 4.0 * y * y).max(0.0) / 2.0,
        ];
        let flat = self.across * x + self.down * y;
        self.bends.iter().zip(terms).fold(flat, |point, (&bend, term)| point + bend * term)
    }
}

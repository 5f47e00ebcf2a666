//! Finding pigeons with too few holes between them, such as three digits with two cells.

/// Nine pigeons need a hole each, and `holes[pigeon]` has a bit for each that it may take. If they
/// do not fit, returns the pairs of pigeon and hole of which at least one would have to be allowed.
pub fn shortage(holes: [u16; 9]) -> Option<Vec<(usize, usize)>> {
    let mut loft = Loft { holes, tenants: [0; 9], taken: 0, tried: 0 };
    let homeless = (0..9).find(|&pigeon| {
        loft.tried = 0;
        !loft.house(pigeon)
    })?;
    // It and the tenants of the holes that were tried can go nowhere else, and are one too many.
    let mut pairs = Vec::new();
    for pigeon in ones(loft.tried).map(|hole| loft.tenants[hole]).chain([homeless]) {
        pairs.extend(ones(!loft.tried).map(|hole| (pigeon, hole)));
    }
    Some(pairs)
}

fn ones(bits: u16) -> impl Iterator<Item = usize> {
    (0..9).filter(move |bit| bits >> bit & 1 == 1)
}

struct Loft {
    holes: [u16; 9],
    /// By hole, for those that are `taken`.
    tenants: [usize; 9],
    taken: u16,
    /// The holes whose tenants have been asked to move for the latest pigeon.
    tried: u16,
}

impl Loft {
    /// Finds `pigeon` a hole, moving others on if need be.
    fn house(&mut self, pigeon: usize) -> bool {
        loop {
            let untried = self.holes[pigeon] & !self.tried;
            if untried == 0 {
                return false;
            }
            let free = untried & !self.taken;
            let hole = if free == 0 { untried } else { free }.trailing_zeros() as usize;
            self.tried |= 1 << hole;
            if free != 0 || self.house(self.tenants[hole]) {
                self.taken |= 1 << hole;
                self.tenants[hole] = pigeon;
                return true;
            }
        }
    }
}

//! The search's position: where each digit may stand, as one word per band of three rows.

use super::tables::{
    ALONE, BAND, EVERY_ROW, LEFT_FOR_OTHER_BANDS, ROW, ROW_AND_BOX, TRIADS, USABLE,
};
use crate::engine::sudoku::{Candidate, Cell, Digit, DigitSet, Grid};

pub struct Contradiction;

#[derive(Clone, Copy)]
pub struct Bands {
    /// By band, then digit.
    places: [[u32; 9]; 3],
    /// `places` as it was when last tightened, so that only what has changed is looked at again.
    tightened: [[u32; 9]; 3],
    /// The cells whose digit is not yet settled.
    pub open: [u32; 3],
    /// The cells with exactly two candidates, as of the last propagation.
    pub pairs: [u32; 3],
}

fn locate(cell: Cell) -> (usize, usize) {
    (cell.index() / 27, cell.index() % 27)
}

impl Bands {
    pub fn new(grid: &Grid) -> Self {
        let mut bands = Self {
            places: [[BAND; 9]; 3],
            tightened: [[BAND; 9]; 3],
            open: [BAND; 3],
            pairs: [0; 3],
        };
        // The extra slot collects the blanks, which saves a hard-to-predict branch per cell.
        let mut givens = [[0; 10]; 3];
        for cell in Cell::all() {
            let (band, position) = locate(cell);
            givens[band][grid[cell].map_or(9, Digit::index)] |= 1 << position;
        }
        for (places, givens) in bands.places.iter_mut().zip(givens) {
            for (places, own) in places.iter_mut().zip(givens) {
                let mut rows_taken = 0;
                let mut rows_claimed = 0;
                for shift in [0, 9, 18] {
                    let row = own >> shift & ROW;
                    rows_taken |= (u32::from(row != 0) * ROW) << shift;
                    // A row with the digit twice keeps no place for it, and so fails at once.
                    rows_claimed |= u32::from(ALONE[row as usize]) << shift;
                }
                *places = givens[9] & !rows_taken | rows_claimed;
            }
        }
        bands
    }

    /// This position with `candidate` placed. Propagation draws the consequences.
    pub fn with(mut self, candidate: Candidate) -> Self {
        let (band, position) = locate(candidate.cell);
        self.places[band][candidate.digit.index()] &= !ROW_AND_BOX[position] | 1 << position;
        self
    }

    pub fn remove(&mut self, candidate: Candidate) {
        let (band, position) = locate(candidate.cell);
        self.places[band][candidate.digit.index()] &= !(1 << position);
    }

    pub fn is_solved(&self) -> bool {
        self.open == [0; 3]
    }

    pub fn first_open_cell(&self) -> Option<Cell> {
        first_cell(self.open)
    }

    /// An open cell with at most three candidates if there is one, else any open cell.
    pub fn tight_cell(&self) -> Option<Cell> {
        let tight = std::array::from_fn(|band| {
            let (mut once, mut twice, mut thrice, mut more) = (0, 0, 0, 0);
            for places in self.places[band] {
                more |= thrice & places;
                thrice |= twice & places;
                twice |= once & places;
                once |= places;
            }
            self.open[band] & !more
        });
        first_cell(tight).or(self.first_open_cell())
    }

    pub fn options(&self, cell: Cell) -> DigitSet {
        let (band, position) = locate(cell);
        let bits = (0..9)
            .fold(0, |bits, digit| bits | (self.places[band][digit] >> position & 1) << digit);
        DigitSet::from_bits(bits as u16)
    }

    pub fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.options(cell).only())
    }

    /// Draws every conclusion that singles and locked triads allow.
    pub fn propagate(&mut self) -> Result<(), Contradiction> {
        loop {
            while self.tighten_band::<0>()?
                | self.tighten_band::<1>()?
                | self.tighten_band::<2>()?
            {}
            if self.is_solved() || !self.place_naked_singles()? {
                return Ok(());
            }
        }
    }

    /// Tightens each digit whose places in the band have changed, and says if there were any.
    fn tighten_band<const B: usize>(&mut self) -> Result<bool, Contradiction> {
        let mut changed = 0_u32;
        for digit in 0..9 {
            changed |= u32::from(self.places[B][digit] != self.tightened[B][digit]) << digit;
        }
        let any_changed = changed != 0;
        while changed != 0 {
            self.tighten(B, changed.trailing_zeros() as usize)?;
            changed &= changed - 1;
        }
        Ok(any_changed)
    }

    #[inline(always)]
    fn tighten(&mut self, band: usize, digit: usize) -> Result<(), Contradiction> {
        let rows = |cells: u32| {
            [(cells & ROW) as usize, (cells >> 9 & ROW) as usize, (cells >> 18 & ROW) as usize]
        };

        let [top, middle, bottom] = rows(self.places[band][digit]);
        let triads = usize::from(TRIADS[top])
            | usize::from(TRIADS[middle]) << 3
            | usize::from(TRIADS[bottom]) << 6;
        let places = self.places[band][digit] & USABLE[triads & ROW as usize];
        if places == 0 {
            return Err(Contradiction);
        }

        let [top, middle, bottom] = rows(places);
        let left_over = LEFT_FOR_OTHER_BANDS[top | middle | bottom];
        self.places[(band + 1) % 3][digit] &= left_over;
        self.places[(band + 2) % 3][digit] &= left_over;

        let settled =
            u32::from(ALONE[top]) | u32::from(ALONE[middle]) << 9 | u32::from(ALONE[bottom]) << 18;
        self.open[band] &= !settled;
        for other in &mut self.places[band] {
            *other &= !settled;
        }
        self.places[band][digit] = places;
        self.tightened[band][digit] = places;
        Ok(())
    }

    /// Places the digit of every open cell that has only one, and says if there were any.
    fn place_naked_singles(&mut self) -> Result<bool, Contradiction> {
        let mut placed = false;
        for band in 0..3 {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for places in self.places[band] {
                thrice |= twice & places;
                twice |= once & places;
                once |= places;
            }
            if once != BAND {
                return Err(Contradiction);
            }
            self.pairs[band] = twice & !thrice;
            let mut singles = self.open[band] & !twice;
            placed |= singles != 0;
            while singles != 0 {
                let position = singles.trailing_zeros() as usize;
                let others = ROW_AND_BOX[position] & !(1 << position);
                for places in &mut self.places[band] {
                    *places &= !(others * (*places >> position & 1));
                }
                singles &= singles - 1;
            }
        }
        Ok(placed)
    }

    /// How many of the cells in `among` share a house with the cell at `position` in `band`.
    pub fn count_peers(among: &[u32; 3], band: usize, position: usize) -> u32 {
        let column = EVERY_ROW << (position % 9);
        let above_and_below =
            among[(band + 1) % 3] & column | (among[(band + 2) % 3] & column).rotate_left(1);
        (u64::from(among[band] & ROW_AND_BOX[position]) << 32 | u64::from(above_and_below))
            .count_ones()
    }
}

fn first_cell(cells: [u32; 3]) -> Option<Cell> {
    let band = cells.iter().position(|&cells| cells != 0)?;
    Cell::new(band * 27 + cells[band].trailing_zeros() as usize)
}

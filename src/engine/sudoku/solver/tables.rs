//! Lookup tables over one band: three rows of nine bits, the top row lowest.
//!
//! A *triad* is the three cells that a row shares with a box, so a band has nine.

pub const ROW: u32 = 0x1FF;
pub const BAND: u32 = (1 << 27) - 1;
/// Multiplying a row's bits by this repeats them in all three rows.
pub const EVERY_ROW: u32 = 1 | 1 << 9 | 1 << 18;

/// Builds a table with an entry for every nine-bit number.
macro_rules! table {
    (|$bits:ident| $entry:expr) => {{
        let mut table = [0; 512];
        let mut $bits: u32 = 0;
        while $bits < 512 {
            table[$bits as usize] = $entry;
            $bits += 1;
        }
        table
    }};
}

/// From a row's cells to a bit for each of its triads that has any.
pub static TRIADS: [u8; 512] = table!(|row| (row & 0o7 != 0) as u8
    | ((row & 0o70 != 0) as u8) << 1
    | ((row & 0o700 != 0) as u8) << 2);

/// From the triads where a digit may stand to the cells of those it can really use, given that it
/// needs one triad in each row and in each box.
pub static USABLE: [u32; 512] = table!(|triads| usable(triads));

/// From the columns where a digit may stand in a band to the cells it may use in the other bands:
/// a box with only one column left takes the digit for that column.
pub static LEFT_FOR_OTHER_BANDS: [u32; 512] = table!(|columns| {
    let taken = alone(columns & 0o7) | alone(columns & 0o70) | alone(columns & 0o700);
    BAND & !(taken * EVERY_ROW)
});

/// From a row's cells to themselves if there is just one, else to none.
pub static ALONE: [u16; 512] = table!(|row| alone(row) as u16);

const fn alone(bits: u32) -> u32 {
    if bits.is_power_of_two() { bits } else { 0 }
}

const fn usable(triads: u32) -> u32 {
    const BOX_ORDERS: [[u32; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let mut cells = 0;
    let mut order = 0;
    while order < BOX_ORDERS.len() {
        let [top, middle, bottom] = BOX_ORDERS[order];
        let needed = 1 << top | 1 << (3 + middle) | 1 << (6 + bottom);
        if triads & needed == needed {
            cells |= 0o7 << (3 * top) | 0o7 << (9 + 3 * middle) | 0o7 << (18 + 3 * bottom);
        }
        order += 1;
    }
    cells
}

/// For each cell of a band, the cells of that band in its row or box, itself included.
pub static ROW_AND_BOX: [u32; 27] = {
    let mut table = [0; 27];
    let mut cell = 0;
    while cell < 27 {
        table[cell] = (ROW << (cell / 9 * 9)) | ((0o7 << (cell % 9 / 3 * 3)) * EVERY_ROW);
        cell += 1;
    }
    table
};

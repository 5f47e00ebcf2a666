//! The colours of made-up sudoku apps, light and dark.

use crate::painter::Colour;

#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub page: Colour,
    pub cell: Colour,
    /// The cells that see the selected one, and the givens' cells where those are shaded.
    pub shade: Colour,
    pub selected: Colour,
    pub thin_line: Colour,
    pub thick_line: Colour,
    pub given: Colour,
    pub entry: Colour,
    pub mistake: Colour,
    pub note: Colour,
}

const fn palette(
    [page, cell, shade, selected, thin_line, thick_line, given, entry, mistake, note]: [Colour; 10],
) -> Palette {
    Palette { page, cell, shade, selected, thin_line, thick_line, given, entry, mistake, note }
}

#[rustfmt::skip]
pub const PALETTES: [Palette; 7] = [
    palette([0xffffff, 0xffffff, 0xe2ebf3, 0xbbdefb, 0xbec6d4, 0x344861, 0x344861, 0x325aaf, 0xe55c6c, 0x6e7c8c]),
    palette([0xf0f0f0, 0xffffff, 0xe4e4e4, 0xfff176, 0x909090, 0x000000, 0x000000, 0x707070, 0xd00000, 0x505050]),
    palette([0xe9dcc0, 0xfbf3df, 0xeee0bd, 0xf2c879, 0xcdbb94, 0x6b5233, 0x3d2b16, 0x1d7a46, 0xc0392b, 0x7a6848]),
    palette([0x2b5d8a, 0xffffff, 0xdfe8ff, 0x9fd0ff, 0xdadada, 0x9a9a9a, 0x222222, 0x8e24aa, 0xff3b30, 0x888888]),
    palette([0x121212, 0x1e1e1e, 0x303236, 0x264f78, 0x444444, 0x9a9a9a, 0xf0f0f0, 0x6fb3ff, 0xff6b6b, 0xa0a0a0]),
    palette([0x14161c, 0x2a2d38, 0x1f212a, 0x0b4a8f, 0x191a20, 0x000000, 0x9da3b2, 0x5c9cf0, 0xf0606c, 0x8b91a0]),
    palette([0x000000, 0x000000, 0x1c1c1c, 0x5a3d00, 0x333333, 0xd9a441, 0xffffff, 0xd9a441, 0xff4444, 0xb0b0b0]),
];

//! Made-up cells, as on paper and on screens.

use crate::canvas::{Canvas, MIDDLE, Pen};
use crate::fonts::{self, Font};
use crate::rng::Rng;
use crate::sample::{Sample, Truth};
use crate::strokes::Hands;
use crate::warp::Warp;
use crate::wear;
use anyhow::Result;
use tretre::scan::Point;
use tretre::scan::ink::Ink;
use tretre::scan::network::outputs::{BLANK, KEYPAD_NOTES, OTHER_NOTES};

pub struct Synthesizer {
    typefaces: Vec<Font>,
    scripts: Vec<Font>,
    hands: Hands,
}

impl Synthesizer {
    pub fn load() -> Result<Self> {
        let (scripts, typefaces) =
            fonts::load()?.into_iter().partition(|font| font.handwritten == Some(true));
        Ok(Self { typefaces, scripts, hands: Hands::load() })
    }

    pub fn on_paper(&self, rng: &mut Rng) -> Sample {
        let mut canvas = Canvas::blank();
        wear::grid_lines(&mut canvas, 0.08, rng);
        if rng.chance(0.25) {
            // Rubbed out, or showing through.
            let (digit, centre) = (1 + rng.below(9), MIDDLE + rng.offset(0.3));
            self.write(
                &mut canvas,
                digit,
                centre,
                rng.within(0.25..0.8),
                rng.within(0.03..0.15),
                rng,
            );
        }
        let truth = match rng.by_shares(&[0.14, 0.26, 0.47, 0.13]) {
            0 => Truth::of(BLANK),
            1 => self.typeset_digit(&mut canvas, 0.12, rng),
            2 => self.written_digit(&mut canvas, rng),
            _ => self.written_notes(&mut canvas, rng),
        };
        if rng.chance(0.2) {
            wear::stray_mark(&mut canvas, rng);
        }
        wear::photograph(&mut canvas, rng);
        sample(&canvas, truth, rng)
    }

    pub fn on_screen(&self, rng: &mut Rng) -> Sample {
        let mut canvas = Canvas::blank();
        if rng.chance(0.25) {
            wear::highlight(&mut canvas, rng);
        }
        wear::grid_lines(&mut canvas, 0.04, rng);
        let truth = match rng.by_shares(&[0.1, 0.42, 0.36, 0.12]) {
            0 => Truth::of(BLANK),
            1 => self.typeset_digit(&mut canvas, 0.05, rng),
            2 => self.keypad_notes(&mut canvas, rng),
            _ => self.listed_notes(&mut canvas, rng),
        };
        wear::rescale(&mut canvas, rng);
        sample(&canvas, truth, rng)
    }

    fn typeset_digit(&self, canvas: &mut Canvas, skew: f32, rng: &mut Rng) -> Truth {
        let (font, digit) = (rng.pick(&self.typefaces), 1 + rng.below(9));
        let (centre, height) = (MIDDLE + rng.offset(0.13), rng.within(0.34..0.78));
        let (warp, weight) = (Warp::new(rng, skew, 0.015), rng.within(-0.008..0.025));
        canvas.glyph(&font.glyphs[digit - 1], centre, height, &warp, Pen { weight, shade: 1.0 });
        Truth { handwritten: font.handwritten, ..Truth::of(digit) }
    }

    fn written_digit(&self, canvas: &mut Canvas, rng: &mut Rng) -> Truth {
        if rng.chance(0.1) {
            // A note that was left standing.
            let corner = Point::new(*rng.pick(&[0.16, 0.84]), *rng.pick(&[0.18, 0.18, 0.82]));
            self.write(canvas, 1 + rng.below(9), corner, 0.22, rng.within(0.3..0.9), rng);
        }
        let (digit, centre) = (1 + rng.below(9), MIDDLE + rng.offset(0.16));
        self.write(canvas, digit, centre, rng.within(0.44..0.88), rng.within(0.5..1.2), rng);
        Truth { handwritten: Some(true), ..Truth::of(digit) }
    }

    fn written_notes(&self, canvas: &mut Canvas, rng: &mut Rng) -> Truth {
        let (height, shade) = (rng.within(0.17..0.37), rng.within(0.5..1.1));
        let count = *rng.pick(&[1, 1, 2, 2, 2, 3, 3, 4, 5]);
        let (in_rows, per_row) = (rng.chance(0.6), (1.0 / height) as usize);
        let first = Point::new(rng.within(0.15..0.4), *rng.pick(&[0.2, 0.2, 0.25, 0.3, 0.5, 0.78]));
        for note in 0..count {
            let centre = if in_rows {
                let (column, row) = ((note % per_row) as f32, (note / per_row) as f32);
                first + Point::new(0.85 * column, 1.2 * row) * height
            } else {
                keypad_place(rng.below(9), 0.3)
            };
            self.write(canvas, 1 + rng.below(9), centre + rng.offset(0.04), height, shade, rng);
        }
        Truth::of(OTHER_NOTES)
    }

    fn keypad_notes(&self, canvas: &mut Canvas, rng: &mut Rng) -> Truth {
        let (share, certain) = (rng.within(0.0..0.8).powi(2), rng.below(9));
        let notes: [bool; 9] = std::array::from_fn(|index| index == certain || rng.chance(share));
        let (pitch, shift) = (rng.within(0.25..0.335), rng.offset(0.05));
        let places = (0..9)
            .filter(|&index| notes[index])
            .map(|index| (index, keypad_place(index, pitch) + shift));
        self.typeset_notes(canvas, places, pitch * rng.within(0.48..0.88), rng);
        Truth { notes: Some(notes), ..Truth::of(KEYPAD_NOTES) }
    }

    /// Notes in a row across the middle or the top, or in the corners.
    fn listed_notes(&self, canvas: &mut Canvas, rng: &mut Rng) -> Truth {
        let mut digits: Vec<usize> = (0..1 + rng.below(5)).map(|_| rng.below(9)).collect();
        digits.sort_unstable();
        digits.dedup();
        let (height, layout) = (rng.within(0.16..0.28), rng.below(3));
        let middle = (digits.len() - 1) as f32 / 2.0;
        let place = |index: usize| match layout {
            0 => Point::new(0.5 + (index as f32 - middle) * 0.75 * height, 0.5),
            1 => Point::new(0.16 + index as f32 * 0.75 * height, 0.2),
            _ => keypad_place([0, 2, 6, 8, 1][index], 0.3),
        };
        let places: Vec<_> =
            digits.iter().enumerate().map(|(index, &digit)| (digit, place(index))).collect();
        if places.iter().all(|&(digit, place)| place.distance(keypad_place(digit, 0.3)) < 0.1) {
            return self.listed_notes(canvas, rng);
        }
        self.typeset_notes(canvas, places.into_iter(), height, rng);
        Truth::of(OTHER_NOTES)
    }

    fn typeset_notes(
        &self,
        canvas: &mut Canvas,
        places: impl Iterator<Item = (usize, Point)>,
        height: f32,
        rng: &mut Rng,
    ) {
        let (font, warp) = (rng.pick(&self.typefaces), Warp::new(rng, 0.05, 0.0));
        let (weight, shade) = (rng.within(-0.01..0.03), rng.within(0.35..1.0));
        for (index, centre) in places {
            // Apps pick out the notes of the chosen digit, with a patch behind them or in bold.
            let pen = if rng.chance(0.04) {
                let (patch, reach) = (rng.within(0.2..1.0), Point::new(0.62, 0.62) * height);
                canvas.fill([centre - reach, centre + reach], patch, |_| -1.0);
                Pen { weight, shade: if patch > 0.55 { 0.0 } else { 1.0 } }
            } else if rng.chance(0.05) {
                Pen { weight: 0.05, shade: 1.0 }
            } else {
                Pen { weight, shade }
            };
            canvas.glyph(&font.glyphs[index], centre, height, &warp, pen);
        }
    }

    fn write(
        &self,
        canvas: &mut Canvas,
        digit: usize,
        centre: Point,
        height: f32,
        shade: f32,
        rng: &mut Rng,
    ) {
        if rng.chance(0.12) {
            let (font, warp) = (rng.pick(&self.scripts), Warp::new(rng, 0.25, 0.08));
            return canvas.glyph(
                &font.glyphs[digit - 1],
                centre,
                height,
                &warp,
                Pen { weight: rng.within(-0.015..0.01), shade },
            );
        }
        let pen = Pen { weight: 0.008 + height * rng.within(0.1..0.27).powi(2), shade };
        let retraced = rng.chance(0.08).then(|| centre + rng.offset(0.1 * height));
        for path in self.hands.write(digit, rng) {
            for centre in [centre].into_iter().chain(retraced) {
                let path: Vec<Point> = path.iter().map(|&point| centre + point * height).collect();
                canvas.stroke(&path, pen, rng);
            }
        }
    }
}

fn keypad_place(index: usize, pitch: f32) -> Point {
    MIDDLE + Point::new((index % 3) as f32 - 1.0, (index / 3) as f32 - 1.0) * pitch
}

fn sample(canvas: &Canvas, truth: Truth, rng: &mut Rng) -> Sample {
    let ink = Ink::of(&canvas.0.iter().map(|&shade| [shade, 0.0, 0.0]).collect::<Vec<_>>());
    Sample { levels: ink.levels(rng.within(0.7..1.6)), truth }
}

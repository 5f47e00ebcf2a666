//! Made-up cells, as on paper and on screens.

use crate::canvas::{Canvas, MIDDLE, Pen};
use crate::dice::Dice;
use crate::fonts::{self, Font};
use crate::sample::{Sample, Truth};
use crate::strokes::Hands;
use crate::warp::Warp;
use crate::wear;
use anyhow::Result;
use tretre::scan::Point;
use tretre::scan::ink::Ink;
use tretre::scan::network::outputs::{BLANK, KEYPAD_NOTES, OTHER_NOTES};

pub struct Studio {
    typefaces: Vec<Font>,
    scripts: Vec<Font>,
    hands: Hands,
}

impl Studio {
    pub fn load() -> Result<Self> {
        let (scripts, typefaces) =
            fonts::load()?.into_iter().partition(|font| font.handwritten == Some(true));
        Ok(Self { typefaces, scripts, hands: Hands::load() })
    }

    pub fn on_paper(&self, dice: &mut Dice) -> Sample {
        let mut canvas = Canvas::blank();
        wear::grid_lines(&mut canvas, 0.08, dice);
        if dice.chance(0.25) {
            // Rubbed out, or showing through.
            let (digit, centre) = (1 + dice.below(9), MIDDLE + dice.offset(0.3));
            self.write(
                &mut canvas,
                digit,
                centre,
                dice.within(0.25..0.8),
                dice.within(0.03..0.15),
                dice,
            );
        }
        let truth = match dice.by_shares(&[0.14, 0.26, 0.47, 0.13]) {
            0 => Truth::of(BLANK),
            1 => self.typeset_digit(&mut canvas, 0.12, dice),
            2 => self.written_digit(&mut canvas, dice),
            _ => self.written_notes(&mut canvas, dice),
        };
        if dice.chance(0.2) {
            wear::stray_mark(&mut canvas, dice);
        }
        wear::photograph(&mut canvas, dice);
        sample(&canvas, truth, dice)
    }

    pub fn on_screen(&self, dice: &mut Dice) -> Sample {
        let mut canvas = Canvas::blank();
        if dice.chance(0.25) {
            wear::highlight(&mut canvas, dice);
        }
        wear::grid_lines(&mut canvas, 0.04, dice);
        let truth = match dice.by_shares(&[0.1, 0.42, 0.36, 0.12]) {
            0 => Truth::of(BLANK),
            1 => self.typeset_digit(&mut canvas, 0.05, dice),
            2 => self.keypad_notes(&mut canvas, dice),
            _ => self.listed_notes(&mut canvas, dice),
        };
        wear::rescale(&mut canvas, dice);
        sample(&canvas, truth, dice)
    }

    fn typeset_digit(&self, canvas: &mut Canvas, skew: f32, dice: &mut Dice) -> Truth {
        let (font, digit) = (dice.pick(&self.typefaces), 1 + dice.below(9));
        let (centre, height) = (MIDDLE + dice.offset(0.13), dice.within(0.34..0.78));
        let (warp, weight) = (Warp::new(dice, skew, 0.015), dice.within(-0.008..0.025));
        canvas.glyph(&font.glyphs[digit - 1], centre, height, &warp, Pen { weight, shade: 1.0 });
        Truth { handwritten: font.handwritten, ..Truth::of(digit) }
    }

    fn written_digit(&self, canvas: &mut Canvas, dice: &mut Dice) -> Truth {
        if dice.chance(0.1) {
            // A note that was left standing.
            let corner = Point::new(*dice.pick(&[0.16, 0.84]), *dice.pick(&[0.18, 0.18, 0.82]));
            self.write(canvas, 1 + dice.below(9), corner, 0.22, dice.within(0.3..0.9), dice);
        }
        let (digit, centre) = (1 + dice.below(9), MIDDLE + dice.offset(0.16));
        self.write(canvas, digit, centre, dice.within(0.44..0.88), dice.within(0.5..1.2), dice);
        Truth { handwritten: Some(true), ..Truth::of(digit) }
    }

    fn written_notes(&self, canvas: &mut Canvas, dice: &mut Dice) -> Truth {
        let (height, shade) = (dice.within(0.17..0.37), dice.within(0.5..1.1));
        let count = *dice.pick(&[1, 1, 2, 2, 2, 3, 3, 4, 5]);
        let (in_rows, per_row) = (dice.chance(0.6), (1.0 / height) as usize);
        let first =
            Point::new(dice.within(0.15..0.4), *dice.pick(&[0.2, 0.2, 0.25, 0.3, 0.5, 0.78]));
        for note in 0..count {
            let centre = if in_rows {
                let (column, row) = ((note % per_row) as f32, (note / per_row) as f32);
                first + Point::new(0.85 * column, 1.2 * row) * height
            } else {
                keypad_place(dice.below(9), 0.3)
            };
            self.write(canvas, 1 + dice.below(9), centre + dice.offset(0.04), height, shade, dice);
        }
        Truth::of(OTHER_NOTES)
    }

    fn keypad_notes(&self, canvas: &mut Canvas, dice: &mut Dice) -> Truth {
        let (share, certain) = (dice.within(0.0..0.8).powi(2), dice.below(9));
        let notes: [bool; 9] = std::array::from_fn(|index| index == certain || dice.chance(share));
        let (pitch, shift) = (dice.within(0.25..0.335), dice.offset(0.05));
        let places = (0..9)
            .filter(|&index| notes[index])
            .map(|index| (index, keypad_place(index, pitch) + shift));
        self.typeset_notes(canvas, places, pitch * dice.within(0.48..0.88), dice);
        Truth { notes: Some(notes), ..Truth::of(KEYPAD_NOTES) }
    }

    /// Notes in a row across the middle or the top, or in the corners.
    fn listed_notes(&self, canvas: &mut Canvas, dice: &mut Dice) -> Truth {
        let mut digits: Vec<usize> = (0..1 + dice.below(5)).map(|_| dice.below(9)).collect();
        digits.sort_unstable();
        digits.dedup();
        let (height, layout) = (dice.within(0.16..0.28), dice.below(3));
        let middle = (digits.len() - 1) as f32 / 2.0;
        let place = |index: usize| match layout {
            0 => Point::new(0.5 + (index as f32 - middle) * 0.75 * height, 0.5),
            1 => Point::new(0.16 + index as f32 * 0.75 * height, 0.2),
            _ => keypad_place([0, 2, 6, 8, 1][index], 0.3),
        };
        let places: Vec<_> =
            digits.iter().enumerate().map(|(index, &digit)| (digit, place(index))).collect();
        if places.iter().all(|&(digit, place)| place.distance(keypad_place(digit, 0.3)) < 0.1) {
            return self.listed_notes(canvas, dice);
        }
        self.typeset_notes(canvas, places.into_iter(), height, dice);
        Truth::of(OTHER_NOTES)
    }

    fn typeset_notes(
        &self,
        canvas: &mut Canvas,
        places: impl Iterator<Item = (usize, Point)>,
        height: f32,
        dice: &mut Dice,
    ) {
        let (font, warp) = (dice.pick(&self.typefaces), Warp::new(dice, 0.05, 0.0));
        let (weight, shade) = (dice.within(-0.01..0.03), dice.within(0.35..1.0));
        for (index, centre) in places {
            // Apps pick out the notes of the chosen digit, with a patch behind them or in bold.
            let pen = if dice.chance(0.04) {
                let (patch, reach) = (dice.within(0.2..1.0), Point::new(0.62, 0.62) * height);
                canvas.fill([centre - reach, centre + reach], patch, |_| -1.0);
                Pen { weight, shade: if patch > 0.55 { 0.0 } else { 1.0 } }
            } else if dice.chance(0.05) {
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
        dice: &mut Dice,
    ) {
        if dice.chance(0.12) {
            let (font, warp) = (dice.pick(&self.scripts), Warp::new(dice, 0.25, 0.08));
            return canvas.glyph(
                &font.glyphs[digit - 1],
                centre,
                height,
                &warp,
                Pen { weight: dice.within(-0.015..0.01), shade },
            );
        }
        let pen = Pen { weight: 0.008 + height * dice.within(0.1..0.27).powi(2), shade };
        let retraced = dice.chance(0.08).then(|| centre + dice.offset(0.1 * height));
        for path in self.hands.write(digit, dice) {
            for centre in [centre].into_iter().chain(retraced) {
                let path: Vec<Point> = path.iter().map(|&point| centre + point * height).collect();
                canvas.stroke(&path, pen, dice);
            }
        }
    }
}

fn keypad_place(index: usize, pitch: f32) -> Point {
    MIDDLE + Point::new((index % 3) as f32 - 1.0, (index / 3) as f32 - 1.0) * pitch
}

fn sample(canvas: &Canvas, truth: Truth, dice: &mut Dice) -> Sample {
    let ink = Ink::of(&canvas.0.iter().map(|&shade| [shade, 0.0, 0.0]).collect::<Vec<_>>());
    Sample { levels: ink.levels(dice.within(0.7..1.6)), truth }
}

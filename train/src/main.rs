//! Trains the network that reads the cells of a picture. `docs/photos.md` says what it needs.

mod adam;
mod canvas;
mod drawn;
mod fonts;
mod gradient;
mod photos;
mod rng;
mod sample;
mod strokes;
mod warp;
mod wear;

use adam::Adam;
use anyhow::{Context, Result, bail};
use drawn::Synthesizer;
use gradient::Gradient;
use rng::Rng;
use std::path::Path;
use tretre::scan::network::outputs;

const SEED: u64 = 1;
const STEPS: usize = 24_000;
const BATCH: usize = 64;
const PEAK_RATE: f32 = 0.0025;
const STEPS_PER_REPORT: usize = 1000;

fn main() -> Result<()> {
    let [_, photos, weights] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        bail!("usage: train PHOTO_FOLDER WEIGHTS_FILE");
    };
    let synthesizer = Synthesizer::load()?;
    let photos = photos::load(Path::new(photos))?;
    let mut rng = Rng::from_seed(SEED);
    let mut network = adam::untrained(&mut rng);
    let mut adam = Adam::new(&network);
    let mut misread = 0;
    for step in 1..=STEPS {
        let mut gradient = Gradient::new(&network);
        for _ in 0..BATCH {
            let sample = match rng.by_shares(&[0.25, 0.5, 0.25]) {
                0 => rng.pick(&photos).sample(&mut rng),
                1 => synthesizer.on_paper(&mut rng),
                _ => synthesizer.on_screen(&mut rng),
            };
            let sample = sample.turned(rng.by_shares(&outputs::TURN_SHARES));
            misread += usize::from(gradient.add(&sample)[sample.truth.content] < -0.5);
        }
        let slopes = gradient.into_slopes();
        adam.step(&mut network, &slopes, rate(step));
        if step % STEPS_PER_REPORT == 0 {
            let cells = STEPS_PER_REPORT * BATCH;
            println!(
                "step {step} of {STEPS}: {} of {cells} cells misread",
                std::mem::take(&mut misread)
            );
        }
    }
    std::fs::write(weights, network.to_bytes()).with_context(|| weights.display().to_string())
}

/// Rises briefly, and then falls to nothing.
fn rate(step: usize) -> f32 {
    let progress = step as f32 / STEPS as f32;
    PEAK_RATE * (progress / 0.02).min(1.0 - progress)
}

//! What the reader promises, whatever the figures.

use crate::app::App;
use crate::common::{SAMPLE, cell, digit, grid, puzzle};
use crate::painter::Painter;
use tretre::engine::random::Random;
use tretre::engine::sudoku::{Cell, CellSet, Position};
use tretre::scan::{Corners, Picture, Point, Reading, ScanError, read, read_within};

fn sample() -> Position {
    Position::of(grid(SAMPLE))
}

fn screenshot() -> Picture {
    App::plain().screenshot(&sample())
}

/// The corners of the grid in [`screenshot`], each moved by so many cells.
fn corners(slips: [(f32, f32); 4]) -> Corners {
    let (app, exact) = (App::plain(), [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)]);
    Corners(std::array::from_fn(|at| {
        app.place(exact[at].0 + slips[at].0, exact[at].1 + slips[at].1) * app.cell_pixels()
    }))
}

/// A picture whose every pixel is taken from where `source` says, or is grey.
fn warped(
    picture: &Picture,
    width: u32,
    height: u32,
    source: impl Fn(f32, f32) -> (f32, f32),
) -> Picture {
    let pixels = (0..width * height).flat_map(|index| {
        let (x, y) = source((index % width) as f32, (index / width) as f32);
        let inside =
            (0.0..picture.width as f32).contains(&x) && (0.0..picture.height as f32).contains(&y);
        let (pixels, _) = picture.rgba.as_chunks::<4>();
        if inside {
            pixels[(y as u32 * picture.width + x as u32) as usize]
        } else {
            [90, 90, 90, 255]
        }
    });
    Picture { width, height, rgba: pixels.collect() }
}

#[test]
fn a_clean_grid_is_read_without_doubt_and_shown_straightened() {
    let reading = read(&screenshot()).unwrap();
    assert_eq!((reading.position, reading.doubts), (sample(), CellSet::EMPTY));
    for (found, exact) in reading.corners.0.into_iter().zip(corners([(0.0, 0.0); 4]).0) {
        assert!(found.distance(exact) < 3.0, "{found:?} is not {exact:?}");
    }
    assert_eq!(read(&reading.straightened).unwrap().position, sample());
    let bytes = postcard::to_allocvec(&reading).unwrap();
    assert_eq!(postcard::from_bytes::<Reading>(&bytes).unwrap(), reading);
}

#[test]
fn a_grid_is_read_at_any_angle() {
    let upright = screenshot();
    for degrees in [20_f32, 90.0, 125.0, 180.0, 270.0, 330.0] {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let turned = warped(&upright, 1100, 1100, |x, y| {
            let (x, y) = (x - 550.0, y - 550.0);
            (440.0 + x * cos + y * sin, 600.0 + y * cos - x * sin)
        });
        let reading = read(&turned).unwrap();
        assert_eq!(reading.position, sample(), "at {degrees}°");
        assert_eq!(
            read(&reading.straightened).unwrap().corners.0.map(|corner| corner.x < 99.0),
            [true, false, false, true]
        );
    }
}

#[test]
fn a_grid_is_read_on_a_leaning_and_wavy_page() {
    let page = warped(&screenshot(), 1000, 1100, |x, y| {
        let depth = 1.25 - y / 2600.0;
        (
            440.0 + (x - 500.0) * depth + 14.0 * (y / 120.0).sin(),
            600.0 + (y - 500.0) * depth + 18.0 * (x / 170.0).sin(),
        )
    });
    assert_eq!(read(&page).unwrap().position, sample());
}

#[test]
fn a_players_wrong_digit_is_read_as_written() {
    let solution = *puzzle(SAMPLE).solution();
    let mut position = sample();
    for cell in position.givens.blanks() {
        position.entries[cell] = solution[cell];
    }
    let slip = cell(11);
    position.entries[slip] = Some(digit((solution[slip].unwrap().index() + 1) % 9 + 1));
    assert_eq!(read(&App::plain().screenshot(&position)).unwrap().position, position);
}

#[test]
fn a_misprint_is_read_as_printed_and_marked() {
    let mut position = sample();
    position.givens[cell(11)] = Some(digit(2));
    let reading = read(&App::plain().screenshot(&position)).unwrap();
    assert_eq!(reading.position, position);
    assert_eq!(reading.doubts, CellSet::of(cell(11)).with(cell(13)));
}

#[test]
fn cells_outside_the_picture_are_doubted() {
    let cropped = warped(&screenshot(), 740, 1280, |x, y| (x, y));
    let reading = read_within(&cropped, corners([(0.0, 0.0); 4])).unwrap();
    let last_column = cell(19).column().cells();
    assert!(last_column.is_subset(reading.doubts));
    assert!(
        Cell::all().all(|cell| last_column.contains(cell)
            || reading.position.givens[cell] == sample().givens[cell])
    );
}

#[test]
fn dragged_corners_may_be_a_little_off_and_in_any_order() {
    let (picture, mut dragged) =
        (screenshot(), corners([(0.5, -0.3), (0.4, 0.5), (-0.5, 0.2), (-0.3, -0.5)]));
    for _ in 0..2 {
        dragged.0.rotate_left(1);
        dragged.0.reverse();
        assert_eq!(read_within(&picture, dragged).unwrap().position, sample());
    }
}

#[test]
fn corners_that_enclose_no_grid_are_refused() {
    let Corners([a, b, c, d]) = corners([(0.0, 0.0); 4]);
    let [far, endless, unknown] = [1e6, f32::INFINITY, f32::NAN].map(|at| Point::new(at, at));
    let tiny = [a, b, c, d].map(|corner| corner * 0.02);
    for points in [
        [a, c, b, d],
        [a, a, c, d],
        [a; 4],
        tiny,
        [a, b, far, d],
        [a, b, endless, d],
        [a, b, unknown, d],
    ] {
        assert_eq!(
            read_within(&screenshot(), Corners(points)),
            Err(ScanError::BadCorners),
            "{points:?}"
        );
    }
}

#[test]
fn pictures_of_other_things_have_no_grid() {
    let mut random = Random::from_seed(1);
    let noise = (0..640 * 480 * 4).map(|_| random.below(256) as u8).collect();
    let mut crossword = Painter::new(15.0, 15.0, 60.0, 0x000000);
    for square in (0..225_u8).filter(|_| random.below(5) > 0) {
        let centre = Point::new(f32::from(square % 15) + 0.5, f32::from(square / 15) + 0.5);
        crossword.rectangle(centre, [0.95, 0.95], 0.0, 0xffffff);
    }
    let plain = |width, height| Painter::new(width, height, 1.0, 0xffffff).picture;
    let pictures = [
        Picture { width: 640, height: 480, rgba: noise },
        crossword.picture,
        App::plain().screenshot(&Position::EMPTY),
        plain(800.0, 600.0),
        plain(1280.0, 9.0),
        plain(1.0, 1.0),
    ];
    for picture in pictures {
        assert_eq!(read(&picture), Err(ScanError::NoGrid), "{picture:?}");
    }
}

#[test]
fn pixels_that_make_no_picture_are_refused() {
    let refusal = |width, height, bytes| read(&Picture { width, height, rgba: vec![0; bytes] });
    assert_eq!(refusal(0, 0, 0), Err(ScanError::NoPicture));
    assert_eq!(refusal(100, 100, 39_999), Err(ScanError::NoPicture));
    assert_eq!(refusal(u32::MAX, u32::MAX, 4), Err(ScanError::TooLarge));
}

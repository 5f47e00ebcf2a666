//! `sudoku scan`, on files as cameras and programs save them.

use crate::app::App;
use crate::command::{decode, print_reading};
use crate::common::{SAMPLE, grid};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, RgbaImage};
use std::io::Cursor;
use tretre::engine::sudoku::Position;
use tretre::scan::{Picture, ScanError, read};

fn screenshot() -> DynamicImage {
    let app = App { layout: [9.4, 10.0, 0.2, 0.2], ..App::plain() };
    let Picture { width, height, rgba } = app.screenshot(&Position::of(grid(SAMPLE)));
    RgbaImage::from_raw(width, height, rgba).unwrap().into()
}

fn saved(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn cause(bytes: &[u8]) -> String {
    decode(bytes).unwrap_err().to_string()
}

#[test]
fn each_format_is_known_by_its_content_and_printed_as_three_grids() {
    let path = format!("{}/picture.txt", env!("CARGO_TARGET_TMPDIR"));
    let image = screenshot().into_rgb8().into();
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        std::fs::write(&path, saved(&image, format)).unwrap();
        let mut out = Vec::new();
        print_reading(&mut out, &path).unwrap();
        assert_eq!(String::from_utf8(out).unwrap(), format!("{SAMPLE} {0} {0}\n", ".".repeat(81)));
    }
}

#[test]
fn a_photo_is_turned_as_its_exif_says() {
    let image = screenshot();
    // One tag, the orientation, with the value 2: mirrored, which the reader can't undo by itself.
    let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x02\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    image.fliph().into_rgb8().write_with_encoder(encoder).unwrap();
    assert_eq!(read(&decode(&bytes).unwrap()).unwrap().position.givens, grid(SAMPLE));
}

#[test]
fn black_on_nothing_is_read_as_on_white() {
    let mut image = screenshot().into_rgba8();
    image.pixels_mut().for_each(|pixel| pixel.0 = [0, 0, 0, u8::MAX - pixel[0]]);
    let as_on_a_canvas =
        Picture { width: image.width(), height: image.height(), rgba: image.to_vec() };
    for picture in [as_on_a_canvas, decode(&saved(&image.into(), ImageFormat::Png)).unwrap()] {
        assert_eq!(read(&picture).unwrap().position.givens, grid(SAMPLE));
    }
}

#[test]
fn only_large_pictures_are_scaled() {
    let picture = decode(&saved(&DynamicImage::new_luma8(2560, 100), ImageFormat::Png)).unwrap();
    assert_eq!((picture.width, picture.height), (1280, 50));
    assert_eq!(Picture::fitted_size(640, 480), (640, 480));
    assert_eq!(Picture::fitted_size(3, 100_000), (1, 1280));
}

#[test]
fn a_refusal_names_its_cause() {
    assert_eq!(cause(b""), "the file is no JPEG, PNG or WebP picture");
    assert_eq!(cause(SAMPLE.as_bytes()), "the file is no JPEG, PNG or WebP picture");
    assert_eq!(cause(&vec![0; 40_000_001]), "the file is too large: the most is 40 MB");
    let png = saved(&DynamicImage::new_luma8(64, 64), ImageFormat::Png);
    assert!(cause(&png[..png.len() / 2]).starts_with("the picture is damaged"));

    let mut jpeg = saved(&DynamicImage::new_luma8(8, 8), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice([15_000_u16.to_be_bytes(); 2].as_flattened());
    assert_eq!(cause(&jpeg), "the picture is too large: 15000×15000 is over 120 megapixels");
}

/// The start of a PNG that states this size, and has next to no pixels.
fn png_stating(width: u32, height: u32, image: &DynamicImage) -> Vec<u8> {
    let mut png = saved(image, ImageFormat::Png);
    png[16..24].copy_from_slice([width, height].map(u32::to_be_bytes).as_flattened());
    let step = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320);
    let crc =
        png[12..29].iter().fold(u32::MAX, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step));
    png[29..33].copy_from_slice(&(!crc).to_be_bytes());
    png
}

#[test]
fn a_very_thin_picture_is_refused_before_it_is_decoded() {
    let (grey, deep) = (DynamicImage::new_luma8(1, 1), DynamicImage::new_rgba16(1, 1));
    for (width, height) in [(100_000_000, 1), (1, 100_000_000), (1_000_000, 100), (10_001, 100)] {
        let expected = "the picture is too thin: one side is over 100 times the other";
        assert_eq!(cause(&png_stating(width, height, &grey)), expected);
    }
    assert!(cause(&png_stating(100_000_000, 1, &deep)).starts_with("the picture is too"));

    assert_eq!(Picture::check_stated_size(10_000, 100), Ok(()));
    assert_eq!(Picture::check_stated_size(9_000, 12_000), Ok(()));
    assert_eq!(Picture::check_stated_size(0, 5), Err(ScanError::NoPicture));
    assert_eq!(Picture::check_stated_size(u64::MAX, u64::MAX), Err(ScanError::TooLarge));
}

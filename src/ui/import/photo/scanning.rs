//! From a file to pixels, and from pixels to a reading.

use crate::i18n::Text;
use crate::platform::pictures;
use crate::scan::{Corners, Picture, ScanError};
use crate::ui::shell::Worker;
use crate::work::scanning::{Scan, Scanned};
use web_sys::File;

/// The error is what to tell the player.
pub async fn scan(
    scanner: Worker,
    picture: &Picture,
    corners: Option<Corners>,
) -> Result<Scanned, Text> {
    let reply = scanner.ask(Scan { picture: picture.clone(), corners }).await;
    let reply = reply
        .map_err(|cause| if cause == Text::WorkFailed { Text::ScannerFailed } else { cause })?;
    reply.map_err(|error| match error {
        ScanError::NoPicture => Text::NoPicture,
        ScanError::TooLarge => Text::PictureTooLarge,
        ScanError::NoGrid if corners.is_none() => Text::NoGrid,
        ScanError::NoGrid | ScanError::BadCorners => Text::BadCorners,
    })
}

/// The error is what to tell the player.
pub async fn decode(file: &File) -> Result<Picture, Text> {
    let is_huge =
        |(width, height): (u64, u64)| width.saturating_mul(height) > Picture::MAX_FILE_PIXELS;
    if file.size() > Picture::MAX_FILE_BYTES as f64
        || pictures::stated_size(file).await.is_some_and(is_huge)
    {
        return Err(Text::PictureTooLarge);
    }
    let (width, height, rgba) =
        pictures::decode(file, Picture::fitted_size).await.ok_or(Text::NoPicture)?;
    Ok(Picture { width, height, rgba })
}

//! From a file to pixels, and from pixels to a reading.

use crate::i18n::Text;
use crate::platform::pictures;
use crate::scan::{Corners, Picture, ScanError};
use crate::ui::shell::{Worker, lasting};
use crate::work::scanning::{Scan, Scanned};
use leptos::prelude::*;
use web_sys::File;

/// The file that the photo dialog is being opened for.
#[derive(Clone, Copy)]
pub struct WaitingFile(StoredValue<Option<File>, LocalStorage>);

pub fn use_waiting_file() -> WaitingFile {
    lasting(|| WaitingFile(StoredValue::new_local(None)))
}

impl WaitingFile {
    pub fn set(self, file: File) {
        self.0.set_value(Some(file));
    }

    pub fn take(self) -> Option<File> {
        self.0.write_value().take()
    }
}

#[derive(Clone, Copy)]
pub struct Scanner(Worker);

pub fn use_scanner() -> Scanner {
    lasting(|| Scanner(Worker::new("scanner")))
}

impl Scanner {
    pub async fn warm_up(self) {
        self.0.warm_up().await;
    }

    /// The error is what to tell the player.
    pub async fn scan(self, picture: &Picture, corners: Option<Corners>) -> Result<Scanned, Text> {
        let reply = self.0.ask(Scan { picture: picture.clone(), corners }).await;
        reply.map_err(|_| Text::ScannerFailed)?.map_err(|error| match error {
            ScanError::NoPicture => Text::NoPicture,
            ScanError::TooLarge => Text::PictureTooLarge,
            ScanError::NoGrid if corners.is_none() => Text::NoGrid,
            ScanError::NoGrid | ScanError::BadCorners => Text::BadCorners,
        })
    }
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

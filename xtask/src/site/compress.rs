//! A compressed copy beside each file, for hosts that can serve one as it is.

use super::folder::Folder;
use anyhow::Result;
use brotli::enc::BrotliEncoderParams;
use flate2::{Compression, write::GzEncoder};
use std::fs;
use std::io::Write;

pub fn add_copies(site: Folder<'_>) -> Result<()> {
    for path in site.files()?.iter().filter(|path| !path.ends_with(".png")) {
        let content = fs::read(site.0.join(path))?;

        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&content)?;
        site.put(&format!("{path}.gz"), gzip.finish()?)?;

        let mut brotli = Vec::new();
        brotli::BrotliCompress(&mut &content[..], &mut brotli, &BrotliEncoderParams::default())?;
        site.put(&format!("{path}.br"), brotli)?;
    }
    Ok(())
}

//! Zip files that have the same bytes on every platform.

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

use crate::{Files, seal};

/// An archive of `files`, with `prefix` before each path. Its last bytes are a [`seal::file_seal`].
pub fn zip(prefix: &str, files: &Files) -> Result<Vec<u8>> {
    // The system and the time are fixed, as they would otherwise be those of this computer.
    let options =
        SimpleFileOptions::default().system(System::Unix).last_modified_time(DateTime::DEFAULT);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    // The seal is the archive's comment. It is a checksum of all the bytes before it, which are not
    // known yet, so a seal of the same length stands in for it.
    let placeholder = seal::file_seal(b"");
    zip.set_comment(placeholder.as_str())?;
    for (path, bytes) in files {
        zip.start_file(format!("{prefix}{path}"), options.unix_permissions(0o644))?;
        zip.write_all(bytes)?;
    }
    // The comment is the end of the file, so the real seal can take its place.
    let mut bytes = zip.finish()?.into_inner();
    bytes.truncate(bytes.len() - placeholder.len());
    bytes.extend(seal::file_seal(&bytes).into_bytes());
    Ok(bytes)
}

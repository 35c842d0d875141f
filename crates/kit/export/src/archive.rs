//! Zip files that have the same bytes on every platform.

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

use crate::{Files, seal};

/// An archive of `files`, with `prefix` before each path.
pub fn zip(prefix: &str, files: &Files) -> Result<Vec<u8>> {
    let options =
        SimpleFileOptions::default().system(System::Unix).last_modified_time(DateTime::DEFAULT);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    // The seal is the archive's comment, but it depends on all the bytes before it.
    let placeholder = seal::file_seal(b"");
    zip.set_comment(placeholder.as_str())?;
    for (path, bytes) in files {
        zip.start_file(format!("{prefix}{path}"), options.unix_permissions(0o644))?;
        zip.write_all(bytes)?;
    }
    // The comment is the end of the file, so it can be replaced by one of the same length.
    let mut bytes = zip.finish()?.into_inner();
    bytes.truncate(bytes.len() - placeholder.len());
    bytes.extend(seal::file_seal(&bytes).into_bytes());
    Ok(bytes)
}

//! Zip files that have the same bytes on every platform.

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

use crate::{Files, seal};

/// An archive of `files`, with `prefix` before each path.
pub(crate) fn zip(prefix: &str, files: &Files) -> Result<Vec<u8>> {
    let options =
        SimpleFileOptions::default().system(System::Unix).last_modified_time(DateTime::DEFAULT);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(seal::WRITERS[0])?;
    for (path, bytes) in files {
        zip.start_file(format!("{prefix}{path}"), options.unix_permissions(0o644))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

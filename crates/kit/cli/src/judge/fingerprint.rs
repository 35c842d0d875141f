//! Finds sources that are the same apart from white space and comments.

use kit_runner::Source;

pub(super) fn fingerprint(source: &Source) -> Option<String> {
    let code: String = source.code.words().collect();
    (!code.is_empty()).then(|| format!("{:08x}", crc32fast::hash(code.as_bytes())))
}

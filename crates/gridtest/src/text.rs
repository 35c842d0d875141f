//! Assertions on text. Each shows the whole text when it fails.

/// Asserts that `part` occurs in `text`.
#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is missing from:\n{text}");
}

/// Asserts that `part` does not occur in `text`.
#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "{part:?} should not be in:\n{text}");
}

/// The part of `text` from the first `start` to the next `end`, without those two. It asserts that
/// both are there.
#[track_caller]
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let Some((_, rest)) = text.split_once(start) else {
        panic!("{start:?} is missing from:\n{text}");
    };
    let Some((middle, _)) = rest.split_once(end) else {
        panic!("{end:?} is missing after {start:?} in:\n{text}");
    };
    middle
}

/// Asserts that `text` begins with `start`.
#[track_caller]
pub fn assert_starts_with(text: &str, start: &str) {
    assert!(text.starts_with(start), "{start:?} is not the start of:\n{text}");
}

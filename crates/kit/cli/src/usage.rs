//! Parses the values of options, and translates clap's usage errors.

use std::num::ParseIntError;
use std::time::Duration;

use clap::error::{ContextKind, ErrorKind};
use kit_words::escape::escaped;
use kit_words::{Message, Words};

use crate::language::words_for_stderr;

/// A longer time is cut to this. A year is as good as for ever, and a multiple of it still fits in
/// a `Duration`.
const MAX_DURATION: Duration = Duration::from_secs(365 * 24 * 3600);

pub(crate) fn parse_seconds(text: &str) -> Result<Duration, String> {
    if let Ok(seconds) = text.parse()
        && let Ok(duration) = Duration::try_from_secs_f64(seconds)
        && !duration.is_zero()
    {
        return Ok(duration.min(MAX_DURATION));
    }
    Err(words_for_stderr().expected_seconds().to_string())
}

pub(crate) fn parse_positive(text: &str) -> Result<usize, String> {
    match text.parse() {
        Ok(number @ 1..) => Ok(number),
        _ => Err(words_for_stderr().expected_positive().to_string()),
    }
}

/// A parser of the whole numbers from 1 to `max`.
pub(crate) fn from_one_to(max: u64) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| match text.parse() {
        Ok(number) if (1..=max).contains(&number) => Ok(number),
        _ => Err(words_for_stderr().expected_up_to(max.to_string()).to_string()),
    }
}

/// A usage `error` in the language of `words`. clap itself speaks only English.
pub(crate) fn describe(error: &clap::Error, words: &Words) -> Message {
    let arg = part_of(error, ContextKind::InvalidArg);
    let value = part_of(error, ContextKind::InvalidValue);
    let earlier = part_of(error, ContextKind::PriorArg);
    let similar = part_of(error, ContextKind::SuggestedArg);
    match (error.kind(), std::error::Error::source(error)) {
        (ErrorKind::UnknownArgument, _) if similar.is_empty() => words.usage_unknown(arg),
        (ErrorKind::UnknownArgument, _) => words.usage_mistyped(arg, similar),
        (ErrorKind::MissingRequiredArgument, _) => words.usage_missing(arg),
        (ErrorKind::ArgumentConflict, _) if arg == earlier => words.usage_repeated(arg),
        (ErrorKind::ArgumentConflict, _) if !arg.is_empty() && !earlier.is_empty() => {
            words.usage_conflict(arg, earlier)
        }
        (ErrorKind::InvalidValue, _) if value.is_empty() => words.usage_no_value(arg),
        (ErrorKind::InvalidValue, _) => {
            words.usage_choices(arg, value, part_of(error, ContextKind::ValidValue))
        }
        (ErrorKind::TooManyValues, _) => words.usage_extra_value(arg, value),
        (ErrorKind::ValueValidation, Some(cause)) if cause.is::<ParseIntError>() => {
            words.usage_invalid(arg, value, &*words.expected_non_negative())
        }
        (ErrorKind::ValueValidation, Some(cause)) => {
            words.usage_invalid(arg, value, cause.to_string())
        }
        _ => words.usage_other(),
    }
}

/// One part of clap's message, safe to print. It is empty if the error has no such part.
fn part_of(error: &clap::Error, kind: ContextKind) -> String {
    error.get(kind).map(|part| escaped(&part.to_string())).unwrap_or_default()
}

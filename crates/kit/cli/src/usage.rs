//! Wrong usage: the values that options accept, and the words for clap's errors.

use std::num::ParseIntError;
use std::time::Duration;

use clap::error::{ContextKind, ErrorKind};
use kit_words::escape::escaped;
use kit_words::{Message, Words};

use crate::language::for_stderr;

pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    // A year is as good as for ever, and cannot overflow when it is multiplied.
    let year = Duration::from_secs(365 * 24 * 3600);
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    match duration {
        Some(duration) if !duration.is_zero() => Ok(duration.min(year)),
        _ => Err(for_stderr().expected_seconds().to_string()),
    }
}

pub(crate) fn positive(text: &str) -> Result<usize, String> {
    match text.parse() {
        Ok(number @ 1..) => Ok(number),
        _ => Err(for_stderr().expected_positive().to_string()),
    }
}

pub(crate) fn from_one_to(most: u64) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| match text.parse() {
        Ok(number) if (1..=most).contains(&number) => Ok(number),
        _ => Err(for_stderr().expected_up_to(most.to_string()).to_string()),
    }
}

/// What clap would say of `error`. clap itself speaks only English.
pub(crate) fn describe(error: &clap::Error, words: &Words) -> Message {
    let argument = part_of(error, ContextKind::InvalidArg);
    let value = part_of(error, ContextKind::InvalidValue);
    let earlier = part_of(error, ContextKind::PriorArg);
    let similar = part_of(error, ContextKind::SuggestedArg);
    match (error.kind(), std::error::Error::source(error)) {
        (ErrorKind::UnknownArgument, _) if similar.is_empty() => words.usage_unknown(argument),
        (ErrorKind::UnknownArgument, _) => words.usage_mistyped(argument, similar),
        (ErrorKind::MissingRequiredArgument, _) => words.usage_missing(argument),
        (ErrorKind::ArgumentConflict, _) if argument == earlier => words.usage_repeated(argument),
        (ErrorKind::ArgumentConflict, _) if !argument.is_empty() && !earlier.is_empty() => {
            words.usage_conflict(argument, earlier)
        }
        (ErrorKind::InvalidValue, _) if value.is_empty() => words.usage_no_value(argument),
        (ErrorKind::InvalidValue, _) => {
            words.usage_choices(argument, value, part_of(error, ContextKind::ValidValue))
        }
        (ErrorKind::TooManyValues, _) => words.usage_extra_value(argument, value),
        (ErrorKind::ValueValidation, Some(cause)) if cause.is::<ParseIntError>() => {
            words.usage_invalid(argument, value, &*words.expected_up_from_zero())
        }
        (ErrorKind::ValueValidation, Some(cause)) => {
            words.usage_invalid(argument, value, cause.to_string())
        }
        _ => words.usage_other(),
    }
}

/// One part of clap's message, safe to print. It is empty if the error has no such part.
fn part_of(error: &clap::Error, kind: ContextKind) -> String {
    error.get(kind).map(|part| escaped(&part.to_string())).unwrap_or_default()
}

//! Reads what a compiler says. `warnings` keeps those warnings that predict a bug, and `hints`
//! gives advice for the usual errors.

mod hints;
mod warnings;

pub(crate) use hints::outcome_of_error;
pub(crate) use warnings::{Warning, warned_lines, warnings};

/// The first text between quotes. GCC's quotes are curved, unless its locale is plain.
fn first_quoted(text: &str) -> Option<&str> {
    text.split(['\'', '‘', '’']).nth(1)
}

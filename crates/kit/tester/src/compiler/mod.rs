//! Reads what a compiler says: the warnings that predict a bug, and the usual errors.

mod hints;
mod warnings;

pub(crate) use hints::not_run;
pub(crate) use warnings::{Warning, warnings};

/// The first text between quotes. GCC's quotes are curved, unless its locale is plain.
fn first_quoted(text: &str) -> Option<&str> {
    text.split(['\'', '‘', '’']).nth(1)
}

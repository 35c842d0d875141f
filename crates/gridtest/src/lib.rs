//! Helpers for tests that drive the binaries. None of this shares code with what it tests.
//!
//! A test runs a [`Tool`], keeps its files in a [`Scratch`] folder, and asserts on the [`Outcome`].
//! `maps` makes inputs for a solver, and `mutate` makes wrong outputs for a checker. `testdata`
//! checks the stored answers against a naive solver, and `text` has assertions that show the text
//! when they fail.
#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "tests write files and start the tools"
)]

mod maps;
mod mutate;
mod scratch;
mod testdata;
mod text;
mod tool;

pub use maps::{Map, Rng, every_map, input_of, neighbour, position, random_map, read_maps};
pub use mutate::{CheckVerdict, NaiveJudge, mutated, with_mutations};
pub use scratch::Scratch;
pub use testdata::assert_testdata_has_answers_of;
pub use text::{assert_contains, assert_lacks, assert_starts_with, between};
pub use tool::{Outcome, Tool};

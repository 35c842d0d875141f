//! Helpers for tests that drive the binaries. None of this shares code with what it tests.

mod maps;
mod mutate;
mod scratch;
mod testdata;
mod tool;

pub use maps::{Map, Rng, every_map, input_of, neighbour, position, random_map, read_maps};
pub use mutate::{CheckResult, agree_with_naive_judge, mutated};
pub use scratch::Scratch;
pub use testdata::assert_testdata_has_answers_of;
pub use tool::{Outcome, Tool};

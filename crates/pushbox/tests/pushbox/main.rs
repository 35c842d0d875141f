//! Compares the binary with a naive solver, and its subcommand `check` with a naive judge.
//!
//! `oracle` is the naive solver. `solve` and `long_walks` compare the binary with it, and `kit`
//! tests the subcommands, with a `gridtest::NaiveJudge` that plays an answer by the oracle's rules.

#[cfg(feature = "kit")]
mod kit;
#[cfg(feature = "kit")]
mod long_walks;
mod oracle;
mod solve;

use gridtest::Tool;

fn tool() -> Tool {
    Tool::new(env!("CARGO_BIN_EXE_pushbox"))
}

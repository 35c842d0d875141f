//! Compares the binary with a naive solver, and its subcommand `check` with a naive judge.
//!
//! `oracle` is the naive solver. `solve` compares the binary with it, and `kit` tests the
//! subcommands, with a `gridtest::NaiveJudge` that accepts any of the oracle's shortest ways.

#[cfg(feature = "kit")]
mod kit;
mod oracle;
mod solve;

use gridtest::Tool;

fn tool() -> Tool {
    Tool::new(env!("CARGO_BIN_EXE_prisonbreak"))
}

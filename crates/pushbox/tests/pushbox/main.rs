//! The binary against a naive solver and a naive judge.
//!
//! `oracle` is the naive solver. `solve` and `long_walks` compare the binary with it, and `kit`
//! tests the subcommands.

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

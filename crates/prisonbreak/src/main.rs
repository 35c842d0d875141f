//! The `prisonbreak` command.

use include_dir::{Dir, include_dir};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/problem");

fn main() -> std::process::ExitCode {
    kit_cli::main(&prisonbreak::kit::PROBLEM, &FILES)
}

//! The `pushbox` command.
//!
//! `gridcli` reads the files, and gives each case to the parser (`parse.rs`), the solver (`solve/`)
//! and the formatter (`format.rs`) below. A subcommand goes to the kit instead.

use std::process::ExitCode;

use gridcli::{Request, Solution};
use gridinput::{Format, ReadResult, Reader};
use pushbox::{Maze, OverLimit, Solver, parse_maze, write_answer};

fn main() -> ExitCode {
    #[cfg(feature = "kit")]
    let cli = kit_cli::Kit::new(&pushbox::kit::PROBLEM, &pushbox::kit::FILES);
    #[cfg(not(feature = "kit"))]
    let cli = gridcli::WithoutKit::new(
        "pushbox",
        "Push the box to the target: fewest pushes, then fewest moves.",
    );

    match cli.parse_arguments() {
        Request::Solve(files) => gridcli::solve::<PushBox>(&files, &cli),
        Request::Subcommand(subcommand) => cli.run(subcommand),
        Request::Exit(code) => code,
    }
}

#[derive(Default)]
struct PushBox {
    solver: Solver,
}

impl Solution for PushBox {
    type Case = Maze;
    type Error = OverLimit;
    const FORMAT: &Format = &pushbox::FORMAT;

    fn parse(input: &mut Reader) -> ReadResult<Option<Maze>> {
        parse_maze(input)
    }

    fn answer(&mut self, maze: &Maze, number: u64, out: &mut Vec<u8>) -> Result<(), OverLimit> {
        let route = self.solver.solve(maze)?;
        Ok(write_answer(out, number, route)?)
    }
}

//! The `prisonbreak` command.
//!
//! `gridcli` reads the files, and gives each case to the parser (`parse.rs`), the solver
//! (`solve.rs`) and the formatter (`format.rs`) below. A subcommand goes to the kit instead.

use std::process::ExitCode;

use gridcli::{Request, Solution};
use gridinput::{Format, ReadResult, Reader};
use prisonbreak::{OutOfMemory, Prison, Solver, parse_prison, write_answer};

fn main() -> ExitCode {
    #[cfg(feature = "kit")]
    let cli = kit_cli::Kit::new(&prisonbreak::kit::PROBLEM, &prisonbreak::kit::FILES);
    #[cfg(not(feature = "kit"))]
    let cli = gridcli::WithoutKit::new("prisonbreak", "Mark the shortest way to the border.");

    match cli.parse_arguments() {
        Request::Solve(files) => gridcli::solve::<PrisonBreak>(&files, &cli),
        Request::Subcommand(subcommand) => cli.run(subcommand),
        Request::Exit(code) => code,
    }
}

#[derive(Default)]
struct PrisonBreak {
    solver: Solver,
}

impl Solution for PrisonBreak {
    type Case = Prison;
    type Error = OutOfMemory;
    const FORMAT: &Format = &prisonbreak::FORMAT;

    fn parse(input: &mut Reader) -> ReadResult<Option<Prison>> {
        parse_prison(input)
    }

    fn answer(
        &mut self,
        prison: &Prison,
        number: u64,
        out: &mut Vec<u8>,
    ) -> Result<(), OutOfMemory> {
        let way = self.solver.solve(prison)?;
        write_answer(out, number, prison, way)
    }
}

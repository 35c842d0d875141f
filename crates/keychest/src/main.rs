//! The `keychest` command.
//!
//! `gridcli` reads the files, and gives each case to the parser (`parse.rs`), the solver
//! (`solve.rs`) and the formatter (`format.rs`) below. A subcommand goes to the kit instead.

use std::process::ExitCode;

use gridcli::{Request, Solution};
use gridinput::{Format, ReadResult, Reader};
use keychest::{OutOfMemory, Room, Solver, parse_room, write_answer};

fn main() -> ExitCode {
    #[cfg(feature = "kit")]
    let cli = kit_cli::Kit::new(&keychest::kit::PROBLEM, &keychest::kit::FILES);
    #[cfg(not(feature = "kit"))]
    let cli = gridcli::WithoutKit::new("keychest", "Fetch the key, then reach the chest.");

    match cli.parse_arguments() {
        Request::Solve(files) => gridcli::solve::<KeyChest>(&files, &cli),
        Request::Subcommand(subcommand) => cli.run(subcommand),
        Request::Exit(code) => code,
    }
}

#[derive(Default)]
struct KeyChest {
    solver: Solver,
}

impl Solution for KeyChest {
    type Case = Room;
    type Error = OutOfMemory;
    const FORMAT: &Format = &keychest::FORMAT;

    fn parse(input: &mut Reader) -> ReadResult<Option<Room>> {
        parse_room(input)
    }

    fn answer(&mut self, room: &Room, _number: u64, out: &mut Vec<u8>) -> Result<(), OutOfMemory> {
        let steps = self.solver.solve(room)?;
        write_answer(out, steps);
        Ok(())
    }
}

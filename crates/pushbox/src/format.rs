//! The output: for each maze its number, its moves, and an empty line.

use gridsearch::{Direction, OutOfMemory, try_extend};

use crate::solve::{Move, Moves};

pub(crate) const BEFORE_NUMBER: &str = "Maze #";
pub(crate) const IMPOSSIBLE: &str = "Impossible.";

/// Ends the line of moves, and adds the empty line.
const END: &[u8] = b"\n\n";

/// Appends the answer to the maze with this `number`, counted from 1, as a judge expects it.
/// `moves` is `None` if the box cannot reach the target.
pub fn write_answer(
    out: &mut Vec<u8>,
    number: u64,
    moves: Option<impl Moves>,
) -> Result<(), OutOfMemory> {
    try_extend(out, BEFORE_NUMBER.as_bytes())?;
    try_extend(out, itoa::Buffer::new().format(number).as_bytes())?;
    try_extend(out, b"\n")?;
    match moves {
        Some(moves) => {
            // With this room reserved, `out.push` never allocates, so it cannot run out of memory.
            out.try_reserve(moves.count() + END.len())?;
            moves.for_each(|step| out.push(letter(step)))?;
        }
        None => try_extend(out, IMPOSSIBLE.as_bytes())?,
    }
    try_extend(out, END)
}

/// The initial of the move's direction: small for a walk, and a capital for a push.
#[inline]
pub(crate) fn letter(step: Move) -> u8 {
    match step {
        Move::Walk(direction) => initial(direction),
        Move::Push(direction) => initial(direction).to_ascii_uppercase(),
    }
}

#[inline]
fn initial(direction: Direction) -> u8 {
    match direction {
        Direction::North => b'n',
        Direction::South => b's',
        Direction::West => b'w',
        Direction::East => b'e',
    }
}

/// What [`write_answer`] writes, as a string.
///
/// # Panics
///
/// If memory runs out.
pub fn format(number: u64, moves: Option<&[Move]>) -> String {
    let mut out = Vec::new();
    write_answer(&mut out, number, moves).expect("there is memory for the answer");
    String::from_utf8(out).expect("an answer is ASCII")
}

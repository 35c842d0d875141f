//! The output.

use gridsearch::Direction;

use crate::solve::Move;

pub(crate) const BEFORE_NUMBER: &str = "Maze #";
pub(crate) const IMPOSSIBLE: &str = "Impossible.";

/// The answer to the maze with this `number`, counted from 1, as a judge expects it.
pub fn format(number: u64, moves: Option<&[Move]>) -> String {
    let (mut out, letters) = (Vec::new(), moves.map(|moves| moves.iter().copied().map(letter)));
    write_answer(&mut out, number, letters.map(|letters| |out: &mut Vec<u8>| out.extend(letters)));
    String::from_utf8_lossy(&out).into_owned()
}

pub(crate) fn letter(step: Move) -> u8 {
    let (Move::Walk(direction) | Move::Push(direction)) = step;
    let walk = match direction {
        Direction::North => b'n',
        Direction::South => b's',
        Direction::West => b'w',
        Direction::East => b'e',
    };
    if matches!(step, Move::Push(_)) { walk.to_ascii_uppercase() } else { walk }
}

pub(crate) fn write_answer(
    out: &mut Vec<u8>,
    number: u64,
    write_moves: Option<impl FnOnce(&mut Vec<u8>)>,
) {
    for text in [BEFORE_NUMBER, itoa::Buffer::new().format(number), "\n"] {
        out.extend_from_slice(text.as_bytes());
    }
    match write_moves {
        Some(write_moves) => write_moves(out),
        None => out.extend_from_slice(IMPOSSIBLE.as_bytes()),
    }
    out.extend_from_slice(b"\n\n");
}

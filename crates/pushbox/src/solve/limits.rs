//! The limits of the solver, and the errors that name them.

use std::fmt;

use gridsearch::OutOfMemory;

/// The most moves in an answer.
pub(crate) const MAX_MOVES: u32 = 250_000_000;

/// The most cells that the searches for walks may visit in one maze, repeats included.
pub(crate) const MAX_WORK: u64 = 4_000_000_000;

/// Why a well-formed maze gets no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverLimit {
    /// The best answer has over 250 million moves.
    Moves,
    /// The searches for walks visit over 4 billion cells.
    Work,
    /// The system refused the memory that the maze needs.
    Memory,
}

impl From<OutOfMemory> for OverLimit {
    fn from(_: OutOfMemory) -> Self {
        Self::Memory
    }
}

impl fmt::Display for OverLimit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moves => write!(out, "the answer is over the limit of {MAX_MOVES} moves"),
            Self::Work => write!(
                out,
                "there are too many long walks: searching them is over the limit of {MAX_WORK} cells"
            ),
            Self::Memory => OutOfMemory.fmt(out),
        }
    }
}

impl std::error::Error for OverLimit {}

/// The error of [`solve`](crate::solve()): an [`OverLimit`] as an English sentence.
#[derive(Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

impl<Limit: Into<OverLimit>> From<Limit> for Refusal {
    fn from(limit: Limit) -> Self {
        Self(limit.into().to_string())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

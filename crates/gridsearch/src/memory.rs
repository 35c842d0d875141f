//! Growing a buffer without aborting when memory runs out.
//!
//! Every buffer whose size depends on a map grows through this module, or through `try_reserve`.

use std::collections::{TryReserveError, VecDeque};
use std::fmt;

/// The system refused the memory that a map needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

impl fmt::Display for OutOfMemory {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("there is not enough memory for a map of this size")
    }
}

impl std::error::Error for OutOfMemory {}

/// Appending that fails, and changes nothing, if there is no memory for it.
pub trait TryPush<T> {
    /// Appends `value`.
    fn try_push(&mut self, value: T) -> Result<(), OutOfMemory>;
}

impl<T> TryPush<T> for Vec<T> {
    #[inline]
    fn try_push(&mut self, value: T) -> Result<(), OutOfMemory> {
        // `push` makes the same test, so the compiler keeps only one.
        if self.len() == self.capacity() {
            grow_vec(self)?;
        }
        self.push(value);
        Ok(())
    }
}

impl<T> TryPush<T> for VecDeque<T> {
    #[inline]
    fn try_push(&mut self, value: T) -> Result<(), OutOfMemory> {
        if self.len() == self.capacity() {
            grow_deque(self)?;
        }
        self.push_back(value);
        Ok(())
    }
}

#[cold]
fn grow_vec<T>(values: &mut Vec<T>) -> Result<(), OutOfMemory> {
    Ok(values.try_reserve(1)?)
}

#[cold]
fn grow_deque<T>(values: &mut VecDeque<T>) -> Result<(), OutOfMemory> {
    Ok(values.try_reserve(1)?)
}

/// As [`Vec::extend_from_slice`], but it fails if there is no memory.
#[inline]
pub fn try_extend<T: Copy>(values: &mut Vec<T>, more: &[T]) -> Result<(), OutOfMemory> {
    values.try_reserve(more.len())?;
    values.extend_from_slice(more);
    Ok(())
}

/// As [`Vec::resize`], but it reserves no spare room, and fails if there is no memory.
pub(crate) fn try_resize<T: Clone>(
    values: &mut Vec<T>,
    length: usize,
    value: T,
) -> Result<(), OutOfMemory> {
    values.try_reserve_exact(length.saturating_sub(values.len()))?;
    values.resize(length, value);
    Ok(())
}

/// Turns a lack of memory into a panic, for the methods whose names do not start with `try_`.
#[inline]
pub(crate) fn or_panic<T>(result: Result<T, OutOfMemory>) -> T {
    result.unwrap_or_else(|error| panic!("{error}"))
}

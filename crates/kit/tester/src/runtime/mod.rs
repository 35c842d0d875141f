//! Reads what a sanitizer, a language's runtime or `watcher.py` says on standard error.
//!
//! `access` reads the report of an invalid memory access, and `exception` an uncaught exception.
//! `lines` finds the lines of the student's source in such reports and in stacks.

mod access;
mod exception;
mod lines;

pub(crate) use access::{AccessKind, BadAccess};
pub(crate) use exception::Exception;
pub(crate) use lines::{
    line_numbers_in, recursive_line, runtime_error_line, stack_lines, watcher_line,
};

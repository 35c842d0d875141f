//! The workspace's own tasks: `verify`, `bench`, `package`, `faults` and `dist`, one module each.
//!
//! They find and build the tools through `workspace`, and run them through `process`. `students`
//! makes the wrong programs, and `reports` checks what `stress` says about one. This is a library
//! so that the tests can use the same modules.
#![expect(
    clippy::disallowed_macros,
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "the tasks build and start the tools, and print"
)]

pub mod bench;
mod diff;
pub mod dist;
pub mod faults;
pub mod package;
mod process;
pub mod reports;
pub mod students;
pub mod verify;
pub mod workspace;

//! The workspace's own tasks, one module each. A library only so that its tests can build the
//! tools the way the tasks do.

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

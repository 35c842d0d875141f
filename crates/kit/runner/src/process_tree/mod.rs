//! A program and everything that it starts: how each system measures and kills them.
//!
//! `unix` and `windows` have the same interface. The supervisor has one `Host`, which starts a
//! `ProcessTree` for each run.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(crate) use unix::{Host, ProcessTree, detach};
#[cfg(windows)]
pub(crate) use windows::{Host, ProcessTree, detach};

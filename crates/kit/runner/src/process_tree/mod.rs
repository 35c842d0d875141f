//! A program and everything that it starts: how each system measures and kills them.

#[cfg(not(unix))]
mod other;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub(crate) use other::{Host, detach};
#[cfg(unix)]
pub(crate) use unix::{Host, detach};

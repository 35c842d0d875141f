//! The views: a report or an answer as text, as an SVG picture, or as a page.
//! It uses no file, process, clock or terminal.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

pub mod account;
mod animation;
pub mod class;
mod figure;
mod html;
pub mod page;
mod paths;
pub mod report;
pub mod svg;
pub mod terminal;

pub use account::Account;
pub use figure::Figure;

//! The views: a report or an answer as text, as an SVG picture, or as a page.
//! It uses no file, process, clock or terminal.
//!
//! An [`Account`] is the data that JSON prints and that is stored. A `Layout` arranges it for
//! reading, and the terminal and the pages both draw that.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

pub mod account;
mod animation;
pub mod class;
mod conclusion;
mod excerpt;
mod figure;
pub mod group;
mod html;
mod layout;
pub mod page;
mod paths;
pub mod report;
pub mod svg;
pub mod terminal;

pub use account::Account;
pub use conclusion::Conclusion;
pub use excerpt::is_printable;
pub use figure::Figure;
pub use layout::would_score_note;

//! The views: a report or an answer as text, as an SVG picture, or as a page.
//! It uses no file, process, clock or terminal.
//!
//! There are two things to show, and each has one type from which all its views are made:
//!
//! - A [`Description`] is what we say about a program. It is the data that JSON prints and that is
//!   stored. `layout` arranges it for reading, and [`report`] and `html` write that as text and as
//!   HTML.
//! - A [`Figure`] is one case with its answers. [`terminal`] and [`svg`] draw it.
//!
//! A [`page`] has both, and plays the searches. [`class`] has the stored results of many students
//! and their pages, and [`group`] sorts descriptions by what is wrong.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

mod animation;
pub mod class;
mod conclusion;
pub mod description;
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

pub use conclusion::Conclusion;
pub use description::Description;
pub use excerpt::fits_in_report;
pub use figure::Figure;
pub use layout::would_score_note;

//! Draws an answer on its map, as text, as an SVG picture, or as a page that shows the search.
//! It uses no file, process, clock or terminal.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

mod animation;
mod drawing;
mod figure;
pub mod page;
mod paths;
pub mod svg;
pub mod terminal;

use kit_core::Refusal;
use kit_core::check::Check;

pub use drawing::{Area, Drawing, Stroke};
pub use figure::Figure;

/// How a problem's answers are drawn.
pub trait Draw: Check {
    /// Draws our answer.
    fn draw(&mut self, case: &Self::Case) -> Result<Drawing, Refusal>;

    /// Draws somebody's answer, and marks its first mistake.
    fn draw_claim(
        &mut self,
        case: &Self::Case,
        optimum: &Self::Optimum,
        claim: &Self::Claim,
    ) -> Drawing;
}

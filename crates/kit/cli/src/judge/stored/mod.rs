//! The results in the folder of `--report`. No command loses a grade that is stored there.
//!
//! `store` reads and writes the files, and `sheet` is what they hold. `moves` finds the stored
//! students again after their folder has moved, and `update` adds the new grades. `results`
//! describes a *grading*, which is a choice of tests, limits and rules. `views` writes the score
//! sheet and the pages.

mod moves;
mod results;
mod sheet;
mod store;
mod update;
mod views;

pub(super) use results::{empty_results, grading_digest, request_of};
pub(super) use sheet::{Identity, Sheet};
pub(super) use store::Store;
pub(super) use update::{Grade, ensure_addable, update};

//! Finds what is to be judged in the folders, zip files and sources that a coach gives us.
//!
//! `tree` and `archive` show all of those as one tree of nodes, each with a `place`. `reading`
//! decides which nodes are students, from the `evidence` of their `names`, and from what the
//! `roster` remembers. `choice` picks one source of each student, `load` reads it, and `entries`
//! makes the rows of the results from those.

mod archive;
mod arguments;
mod choice;
mod doubt;
mod entries;
mod evidence;
mod hydro;
mod load;
mod names;
mod place;
mod reading;
mod roster;
mod tree;

pub(super) use arguments::Arguments;
pub(super) use entries::{Entry, of_sources, of_students};
pub(super) use names::Tasks;
pub(super) use place::Place;
pub(super) use reading::{Roll, read};
pub(super) use roster::{Role, Roster};
pub(super) use tree::Node;

//! Finds what is to be judged in the folders, zip files and sources that a coach gives us.
//!
//! `arguments` opens those paths. `tree` and `archive` show them as one tree of nodes, each with a
//! `place`. `reading` decides which nodes are students, from the `evidence` of their `names`, and
//! from what the `roster` remembers. If it cannot, `doubt` asks the coach. `choice` picks one
//! source of each student, `load` reads it, and `submissions` puts together what is graded. `hydro`
//! knows the file names in an export from that judge, and `java` knows which files are parts of a
//! program.
//!
//! | Term | Meaning |
//! |---|---|
//! | Room | A folder of students in the class's folder, as for one exam room: `class/room1` |
//! | Work folder | A folder that one student has made for their work: `class/Ann/day1` |
//! | Loose source | A source that is named after its student, and has no folder: `class/Ann.cpp` |
//! | Place | An absolute path in which `Ann.zip` counts as `Ann`. It identifies a student |
//! | Plainly | Shown by names and contents, so that the coach need not be asked |

mod archive;
mod arguments;
mod choice;
mod doubt;
mod evidence;
mod hydro;
mod java;
mod load;
mod names;
mod place;
mod reading;
mod roster;
mod submissions;
mod tree;

pub(super) use arguments::Arguments;
pub(super) use names::ProblemNames;
pub(super) use place::Place;
pub(super) use reading::{Roll, read};
pub(super) use roster::{Role, Roster};
pub(super) use submissions::{NameCheck, Submission, of_sources, of_students};
pub(super) use tree::Node;

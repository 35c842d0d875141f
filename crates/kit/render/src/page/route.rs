//! An answer as the moves that the page plays.

use std::collections::BTreeMap;

use gridsearch::{Direction, Size};
use kit_problem::Problem;
use kit_problem::drawing::{Step, Stroke};
use kit_words::Words;
use serde::Serialize;

use super::cell_index;
use crate::figure::Panel;

#[derive(Serialize)]
pub(super) struct Route {
    caption: String,
    tracks: Vec<Track>,
    /// The shaded cells, as a `1` or a `0` for each cell. It is empty if there are none.
    area: String,
    mark: Option<Mark>,
}

/// Where the answer first goes wrong.
#[derive(Serialize)]
struct Mark {
    cell: usize,
    /// The number of steps after which it is shown.
    time: usize,
}

/// The way of one piece, such as a player or a box.
#[derive(Serialize)]
struct Track {
    label: String,
    start: usize,
    /// A [`letter`] for each step.
    steps: String,
}

/// North, south, west and east are `nswe` in a light line, `NSWE` in a heavy one, and `0123`
/// without a line. A dot is a step in which the piece waits.
fn letter(step: Step) -> char {
    char::from(match step {
        Step::Wait => b'.',
        Step::Draw(direction, Stroke::Light) => b"nswe"[direction as usize],
        Step::Draw(direction, Stroke::Heavy) => b"NSWE"[direction as usize],
        Step::Follow(direction) => b"0123"[direction as usize],
    })
}

impl Route {
    pub(super) fn new(size: Size, Panel { caption, drawing }: &Panel, words: &Words) -> Self {
        let mut tracks = Vec::new();
        for track in &drawing.tracks {
            tracks.push(Track {
                label: (track.label)(words).to_string(),
                start: cell_index(size, track.start),
                steps: track.steps.iter().copied().map(letter).collect(),
            });
        }
        let area = match &drawing.area {
            Some(area) => {
                size.cells().map(|cell| if area.cells[cell] { '1' } else { '0' }).collect()
            }
            None => String::new(),
        };
        let mark =
            drawing.mark.map(|mark| Mark { cell: cell_index(size, mark.cell), time: mark.time });
        Self { caption: caption.clone(), tracks, area, mark }
    }
}

/// The caption for each letter that draws a line.
pub(super) fn step_captions(problem: &Problem, words: &Words) -> BTreeMap<char, String> {
    let names = [words.north(), words.south(), words.west(), words.east()];
    let mut captions = BTreeMap::new();
    for (direction, name) in Direction::ALL.into_iter().zip(names) {
        for stroke in [Stroke::Light, Stroke::Heavy] {
            let caption = (problem.painter.step_caption)(words, stroke, &name);
            captions.insert(letter(Step::Draw(direction, stroke)), caption.to_string());
        }
    }
    captions
}

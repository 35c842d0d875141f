//! One self-contained web page that steps through the search and the route of each case.
//!
//! Every step is computed here, and goes into the page as JSON. `player.js` only draws it. Text
//! from the user reaches the page only through that JSON, and is shown only as text.

mod cells;
mod labels;
mod trace;

use std::collections::BTreeMap;

use gridsearch::{Cell, Size};
use kit_core::{Language, Refusal};
use serde::Serialize;
use serde_json::json;

use crate::{Draw, Drawing, Figure, Stroke};
pub use cells::CellSearch;
use labels::{DIRECTIONS, LABELS};
pub use trace::{Caption, StateId, Trace, Value};

const MOST_CASES: usize = 1000;
/// A longer side would have less than a pixel for each cell.
const MOST_SIDE: usize = 1000;

/// A text in English and in Chinese.
pub type Phrase = [&'static str; 2];

fn translate(&[english, chinese]: &Phrase, language: Language) -> &'static str {
    language.choose(english, chinese)
}

/// The page numbers the cells row by row, from 0.
fn cell_index(size: Size, cell: Cell) -> usize {
    let (row, col) = size.position(cell);
    row * size.cols() + col
}

/// How a problem's search is shown. It is the search of the editorial, not our tuned one.
pub trait Teach: Draw {
    /// The name of the problem.
    const TITLE: Phrase;
    /// The name of each letter on a map.
    const LETTERS: &'static [(char, Phrase)];
    /// A light and a heavy step of a route. `{0}` is its direction.
    const STEPS: [Phrase; 2];
    /// The most cells in all the maps of one page.
    const PAGE_CELLS: usize;

    /// Runs the search. Its last frame states the answer.
    fn search(case: &Self::Case, trace: &mut Trace);
}

/// An answer, up to its first mistake.
#[derive(Serialize)]
struct Route {
    start: usize,
    pushed: Option<usize>,
    /// One of `nswe` for each step, in upper case if it is heavy.
    steps: String,
    fault: Option<usize>,
}

impl Route {
    fn new(size: Size, drawing: &Drawing) -> Self {
        let steps = drawing.steps.iter().take(drawing.steps_to_fault.unwrap_or(usize::MAX));
        let letters = steps.map(|&(direction, stroke)| {
            char::from(if stroke == Stroke::Heavy { b"NSWE" } else { b"nswe" }[direction as usize])
        });
        let index = |cell| cell_index(size, cell);
        Self {
            start: index(drawing.start),
            pushed: drawing.pushed.map(index),
            steps: letters.collect(),
            fault: drawing.fault.map(index),
        }
    }
}

#[derive(Serialize)]
struct Sheet {
    number: u64,
    rows: Vec<String>,
    search: Trace,
    /// Ours, and then the user's if it could be read.
    routes: Vec<Route>,
    /// Whether the user gave an answer.
    compared: bool,
    /// What is wrong with it.
    error: Option<String>,
}

/// A page, to which cases are added.
pub struct Page {
    language: Language,
    sheets: Vec<Sheet>,
    cells: usize,
}

impl Page {
    /// A page without cases.
    pub fn new(language: Language) -> Self {
        Self { language, sheets: Vec::new(), cells: 0 }
    }

    /// Fails if a map of this `size` cannot be added. Ask before the work of solving it.
    pub fn ensure_room<P: Teach>(&self, size: Size) -> Result<(), Refusal> {
        let fits = self.sheets.len() < MOST_CASES
            && self.cells + size.area() <= P::PAGE_CELLS
            && size.rows().max(size.cols()) <= MOST_SIDE;
        let advice = if self.sheets.is_empty() { "" } else { "choose one case with --case, or " };
        fits.then_some(()).ok_or_else(|| {
            Refusal(format!(
                "a page holds at most {MOST_CASES} cases with {} cells in all, and {MOST_SIDE} rows \
                 or columns; {advice}draw a picture with --svg",
                P::PAGE_CELLS
            ))
        })
    }

    /// Adds a case, with the answers in its `figure`.
    pub fn add<P: Teach>(&mut self, case: &P::Case, number: u64, figure: Figure) {
        let size = figure.grid.size();
        self.cells += size.area();
        self.sheets.push(Sheet {
            number,
            rows: figure.grid.rows().map(|row| String::from_utf8_lossy(row).into_owned()).collect(),
            search: Trace::record(size, self.language, |trace| P::search(case, trace)),
            routes: figure.panels.iter().map(|panel| Route::new(size, &panel.drawing)).collect(),
            compared: figure.verdict.is_some(),
            error: figure.verdict.and_then(Result::err),
        });
    }

    /// The HTML, unless there is no case.
    pub fn render<P: Teach>(&self) -> Option<String> {
        self.sheets.first()?;
        let text = |phrase| translate(phrase, self.language);
        let labels: BTreeMap<_, _> =
            LABELS.iter().map(|(name, label)| (name, text(label))).collect();
        let letters: BTreeMap<_, _> =
            P::LETTERS.iter().map(|(key, name)| (key, text(name))).collect();
        let words = json!({
            "labels": labels,
            "letters": letters,
            "directions": DIRECTIONS.each_ref().map(text),
            "steps": [text(&P::STEPS[0]), text(&P::STEPS[1])],
            "wall": char::from(P::ALPHABET.wall()),
        });
        let data = serde_json::to_string(&(words, &self.sheets)).expect("every key is plain");
        Some(format!(
            include_str!("page.html"),
            language = self.language.choose("en", "zh-CN"),
            title = text(&P::TITLE),
            style = include_str!("page.css"),
            script = include_str!("player.js"),
            // In JSON, `<` occurs only in strings. Without it, nothing can end the element.
            data = data.replace('<', "\\u003c"),
        ))
    }
}

/// Whether `text` is a page that [`Page::render`] made.
pub fn is_page(text: &str) -> bool {
    text.starts_with("<!DOCTYPE html>") && text.contains("<script id=\"gridsearch-steps\"")
}

//! One self-contained web page: the description of a failure, and a player for the searches and the
//! routes of each case.
//!
//! Every step and every sentence is made here, and goes into the page as JSON. The scripts only
//! draw it. Text from the user is escaped, both in the HTML and in that JSON, and is shown only as
//! text.
//!
//! The module `data` has the types of that JSON, with a `Sheet` for each case. `play` turns a
//! search into frames, which are the pictures that the player steps through. `difference` finds the
//! first frame in which a wrong search differs from the right one, and `route` encodes an answer.
//! `narrator` puts states and costs into words for `play` and `difference`.
//!
//! Of the scripts, `player.js` has the controls, `search.js` and `route.js` draw on a map from
//! `board.js`, and `layout.js` fits the maps to the window.

mod data;
mod difference;
mod narrator;
mod play;
mod route;

use gridsearch::{Cell, Grid, Size};
use kit_problem::check::{Claim, cost_of};
use kit_problem::mistakes::{Mistake, MistakeExample, Model};
use kit_problem::search::Search;
use kit_problem::{Case, Problem, Test};
use kit_tester::{Finding, Report};
use kit_words::{Sentence, Words, say};
use maud::{Markup, html};

use crate::description::is_failing_case_known;
use crate::figure::Judgement;
use crate::html::{Downloads, findings, pictures, prose};
use crate::layout::{headline, sections};
use crate::{Conclusion, Description, Figure};
use data::{Data, LegendEntry, Sheet};
use difference::{Comparison, Difference};
use narrator::Narrator;
use play::Play;
use route::Route;

const MAX_CASES: usize = 1000;
/// A longer side would have less than a pixel for each cell.
const MAX_SIDE: usize = 1000;
/// A larger map gets a frame not for each step of its search, but for each layer: all the states
/// at one distance from the start.
const MAX_STEPWISE_CELLS: usize = 900;
/// Once the page has more cells than this, every further map is played by layers too. Each frame
/// has a sentence, so steps would make the page too large.
const MAX_STEPWISE_PAGE_CELLS: usize = 100_000;

/// Each script comes after those that it imports.
const SCRIPTS: [&str; 6] = [
    include_str!("data.js"),
    include_str!("board.js"),
    include_str!("search.js"),
    include_str!("route.js"),
    include_str!("layout.js"),
    include_str!("player.js"),
];

/// A page, to which cases are added.
pub struct Page {
    problem: &'static Problem,
    words: &'static Words,
    /// The verdict, or the explanation of a mistake, which stands above the player.
    above: Markup,
    /// The findings, which stand below the player.
    below: Markup,
    sheets: Vec<Sheet>,
    /// The number of cells in the maps of all the sheets.
    cells: usize,
}

impl Page {
    /// A page without cases.
    pub fn new(problem: &'static Problem, words: &'static Words) -> Self {
        Self { problem, words, above: html! {}, below: html! {}, sheets: Vec::new(), cells: 0 }
    }

    /// The page of a report: its findings, and the example of each unless that is too large.
    pub fn of_report(report: &Report, description: &Description, words: &'static Words) -> Self {
        let mut page = Self::new(report.problem, words);
        page.above = html! {
            section #report.alert {
                h2 { (prose(&headline(description, words))) }
                @for section in sections(description, words) {
                    @if let Some(heading) = &section.heading {
                        p { a href="#findings" { (prose(heading)) } }
                    }
                }
            }
        };
        page.below = findings(description, &pictures(report, words), &Downloads::new(), words);
        for (finding, number) in report.findings().iter().zip(1..) {
            page.add_finding(finding, number);
        }
        page
    }

    /// Adds the failing case of a finding, if it is known and the page has room for it.
    fn add_finding(&mut self, finding: &Finding, number: usize) {
        let example = &finding.example;
        if !is_failing_case_known(&example.trial)
            || self.ensure_room(example.case().grid.size()).is_err()
        {
            return;
        }
        let mut figure = Figure::of_answer(example, self.words);
        figure.title = format!("{number}. {}", figure.title);
        let text = example.reason()(self.words).to_string();
        figure.judgement = Some(Judgement { is_right: false, text });
        // The model that the diagnosis proved is tried first. It may give only an answer, with no
        // steps to play, so the other models of the same mistake are tried after it.
        let mut models = Vec::new();
        if let Some(proved) = &finding.model {
            models.push(proved.clone());
            models.extend(self.problem.mistakes.models_of(proved.mistake));
        }
        let model = model_to_play(&models, example.case(), example.best(), example.claim.as_ref());
        self.add(figure, model);
    }

    /// The page that teaches a mistake, by playing a search that has it beside the right search.
    /// The map is that of the editorial's `example`, if such a search goes wrong on it, and else
    /// the smallest map of the battery on which one does. It is `None` if there is no such map.
    pub fn of_mistake(
        problem: &'static Problem,
        mistake: &Mistake,
        example: Option<MistakeExample>,
        words: &'static Words,
    ) -> Option<Self> {
        // Each is a map and a wrong output for it, which is empty if none is known.
        let mut candidates: Vec<(Grid, String)> = Vec::new();
        if let Some(MistakeExample { input, wrong_output }) = example {
            candidates.push((problem.maps_of(&input).remove(0), wrong_output));
        }
        let mut battery = problem.battery();
        battery.sort_by_key(|map| map.size().area());
        candidates.extend(battery.into_iter().map(|map| (map, String::new())));

        let models = problem.mistakes.models_of(*mistake);
        for (map, wrong_output) in candidates {
            let test = Test::new(problem, &[map]);
            let (case, best) = &test.cases[0];
            let claim = test.mark(wrong_output.as_bytes()).claims.remove(0);
            if let Some(model) = model_to_play(&models, case, &best.claim, claim.as_ref()) {
                let mut page = Self::new(problem, words);
                page.above = about_mistake(mistake, words);
                let case_number = 1;
                page.add(Figure::new(problem, words, case, case_number, &best.claim), Some(model));
                return Some(page);
            }
        }
        None
    }

    /// Whether it has no case.
    pub fn is_empty(&self) -> bool {
        self.sheets.is_empty()
    }

    /// Fails if a map of this `size` cannot be added. Ask before the work of solving it.
    pub fn ensure_room(&self, size: Size) -> Result<(), Sentence> {
        let max_cells = self.problem.lesson.page_cells;
        let has_room = self.sheets.len() < MAX_CASES
            && self.cells + size.area() <= max_cells
            && size.rows().max(size.cols()) <= MAX_SIDE;
        if has_room {
            Ok(())
        } else if self.is_empty() {
            Err(say!(page_too_large(MAX_CASES, max_cells, MAX_SIDE)))
        } else {
            Err(say!(page_is_full(MAX_CASES, max_cells, MAX_SIDE)))
        }
    }

    /// Adds a case, for which the caller has called [`Self::ensure_room`]. With a `model`, its
    /// search is played beside the right one, if the map is small enough to be played step by step.
    pub fn add(&mut self, figure: Figure, model: Option<&Model>) {
        let case = figure.case;
        let size = case.grid.size();
        let lesson = &self.problem.lesson;
        let is_stepwise =
            size.area() <= MAX_STEPWISE_CELLS && self.cells <= MAX_STEPWISE_PAGE_CELLS;
        let narrator = Narrator { lesson, words: self.words, size, is_stepwise };

        let (plays, difference) = if is_stepwise
            && let Some(model) = model
            && let Some(search) = &model.search
        {
            self.play_beside_right_search(narrator, case, model, &search(case))
        } else {
            let right = (lesson.search)(case, lesson.order);
            (vec![Play::of_right_search(&narrator, &right)], None)
        };
        let rows = case.grid.rows().map(|row| String::from_utf8_lossy(row).into_owned());
        let routes = figure.panels.iter().map(|panel| Route::new(size, panel, self.words));
        let legend = figure.legend().into_iter().map(|(key, label)| LegendEntry::new(key, label));
        self.sheets.push(Sheet {
            rows: rows.collect(),
            plays,
            difference,
            routes: routes.collect(),
            legend: legend.collect(),
            name: figure.title,
            judgement: figure.judgement,
        });
        self.cells += size.area();
    }

    /// The plays of the right search and of the model's `wrong` one, and their first difference.
    fn play_beside_right_search(
        &self,
        narrator: Narrator,
        case: &Case,
        model: &Model,
        wrong: &Search,
    ) -> (Vec<Play>, Option<Difference>) {
        let right = match &model.right {
            Some(search) => search(case),
            None => (narrator.lesson.search)(case, model.order),
        };
        let closed = closed_cells(model, case, wrong.parts.len());
        let plays = vec![
            Play::of_right_search(&narrator, &right),
            Play::of_wrong_search(&narrator, wrong, &closed),
        ];
        let alphabet = self.problem.format.alphabet;
        let comparison = Comparison { narrator, case, alphabet, model, closed: &closed };
        (plays, comparison.first_difference(&right, wrong))
    }

    /// Says above the player whether the user's whole output is right.
    pub fn conclude(&mut self, conclusion: &Conclusion) {
        self.above = html! {
            section #report.alert[!conclusion.is_right] {
                @for (index, sentence) in conclusion.sentences.iter().enumerate() {
                    @if index == 0 { h2 { (sentence) } } @else { p { (sentence) } }
                }
            }
        };
    }

    /// The whole page as HTML, with its style sheet, its scripts and its data inside.
    pub fn render(&self) -> String {
        let Self { problem, words, above, below, sheets, .. } = self;
        let data = Data::new(problem, sheets, words);
        let data = serde_json::to_string(&data).expect("every key can be written as a string");
        // The scripts are joined into one module, so the lines that import each other are dropped.
        let lines = SCRIPTS.iter().flat_map(|script| script.lines());
        let script: Vec<_> = lines.filter(|line| !line.starts_with("import ")).collect();
        format!(
            include_str!("page.html"),
            language = words.html_language(),
            title = (problem.lesson.title)(words),
            above = above.0,
            below = below.0,
            style = include_str!("page.css"),
            script = script.join("\n"),
            // A `</script>` in the data would end its element. In JSON, `<` occurs only in strings,
            // where it can be written as an escape.
            data = data.replace('<', "\\u003c"),
        )
    }
}

/// The first of `models` that the page can play and that goes wrong on `case`. One whose search
/// finds the cost of the user's `claim` is preferred.
fn model_to_play<'a>(
    models: &'a [Model],
    case: &Case,
    best: &Claim,
    claim: Option<&Claim>,
) -> Option<&'a Model> {
    let mut first_wrong = None;
    for model in models {
        let Some(search) = &model.search else { continue };
        let cost = search(case).cost;
        if cost == cost_of(best) {
            continue;
        }
        if claim.is_some_and(|claim| cost_of(claim) == cost) {
            return Some(model);
        }
        first_wrong.get_or_insert(model);
    }
    first_wrong
}

/// For each part of a model's search, the open cells that it wrongly treats as obstacles.
fn closed_cells(model: &Model, case: &Case, parts: usize) -> Vec<Vec<Cell>> {
    let Some(closed) = &model.closed else { return Vec::new() };
    (0..parts).map(|part| closed(case, part)).collect()
}

fn about_mistake(mistake: &Mistake, words: &Words) -> Markup {
    html! {
        section #report.alert {
            h2 { (prose(&(mistake.name)(words))) }
            @if let Some(explanation) = mistake.explanation { p { (prose(&explanation(words))) } }
            p { (prose(&(mistake.advice)(words))) }
        }
    }
}

/// The page numbers the cells row by row, from 0.
fn cell_index(size: Size, cell: Cell) -> usize {
    let (row, col) = size.position(cell);
    row * size.cols() + col
}

//! One self-contained web page: the account of a failure, and a player for the searches and the
//! routes of each case.
//!
//! Every step and every sentence is made here, and goes into the page as JSON. The script only
//! draws it. Text from the user reaches the page only through that JSON, and is shown only as text.

mod data;
mod difference;
mod narrator;
mod play;
mod route;

use gridsearch::{Cell, Grid, Size};
use kit_problem::check::{Claim, cost_of};
use kit_problem::drawing::Stroke;
use kit_problem::mistakes::{Mistake, Model};
use kit_problem::{Case, Problem, Test};
use kit_tester::{Finding, Report};
use kit_words::{Sentence, Words, say};
use maud::{Markup, html};

use crate::account::has_rejected_case;
use crate::figure::{Judgement, Key};
use crate::html::{Downloads, findings, pictures, prose};
use crate::layout::{headline, sections};
use crate::{Account, Conclusion, Figure};
use data::{Data, LegendEntry, Sheet};
use narrator::Narrator;
use play::Play;
use route::Route;

const MAX_CASES: usize = 1000;
/// A longer side would have less than a pixel for each cell.
const MAX_SIDE: usize = 1000;
/// A larger map gets a frame for each layer, not for each step.
const STEPWISE_CELLS: usize = 900;
/// So do all maps after this many cells on the page, because each frame has a sentence.
const STEPWISE_PAGE_CELLS: usize = 100_000;

const SCRIPTS: [&str; 6] = [
    include_str!("data.js"),
    include_str!("board.js"),
    include_str!("search.js"),
    include_str!("route.js"),
    include_str!("layout.js"),
    include_str!("player.js"),
];

/// The page numbers the cells row by row, from 0.
fn cell_index(size: Size, cell: Cell) -> usize {
    let (row, col) = size.position(cell);
    row * size.cols() + col
}

/// A page, to which cases are added.
pub struct Page {
    problem: &'static Problem,
    words: &'static Words,
    /// What stands above the player, and below it.
    above: Markup,
    below: Markup,
    sheets: Vec<Sheet>,
    cells: usize,
}

impl Page {
    /// A page without cases.
    pub fn new(problem: &'static Problem, words: &'static Words) -> Self {
        Self { problem, words, above: html! {}, below: html! {}, sheets: Vec::new(), cells: 0 }
    }

    /// The page of a report: its findings, and the example of each unless that is too large.
    pub fn of_report(report: &Report, account: &Account, words: &'static Words) -> Self {
        let mut page = Self::new(report.problem, words);
        page.above = html! {
            section #report.alert {
                h2 { (prose(&headline(account, words))) }
                @for heading in sections(account, words).into_iter().filter_map(|section| section.heading) {
                    p { a href="#findings" { (prose(&heading)) } }
                }
            }
        };
        page.below = findings(account, &pictures(report, words), &Downloads::new(), words);
        for (finding, number) in report.findings().iter().zip(1..) {
            page.add_finding(finding, number);
        }
        page
    }

    fn add_finding(&mut self, finding: &Finding, number: usize) {
        let example = &finding.example;
        let is_case_known =
            has_rejected_case(&example.trial) || example.trial.test.cases.len() == 1;
        if !is_case_known || self.ensure_room(example.case().grid.size()).is_err() {
            return;
        }
        let mut figure = Figure::of_answer(example, self.words);
        figure.title = format!("{number}. {}", figure.title);
        let text = example.reason()(self.words).to_string();
        figure.verdict = Some(Judgement { is_right: false, text });
        let mut played = None;
        if let Some(proved) = &finding.model {
            let mut models = vec![proved.clone()];
            models.extend(self.problem.mistakes.models_of(proved.mistake));
            played = model_to_play(models, example.case(), example.best(), example.claim.as_ref());
        }
        self.add(figure, played.as_ref());
    }

    /// The page that teaches a mistake, unless no search has it. The editorial's `example` is an
    /// input and a wrong output. Without one, the page has the smallest map that exposes it.
    pub fn of_mistake(
        problem: &'static Problem,
        mistake: &Mistake,
        example: Option<[String; 2]>,
        words: &'static Words,
    ) -> Option<Self> {
        let mut candidates: Vec<(Grid, String)> = Vec::new();
        if let Some([input, wrong_output]) = example {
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
            if let Some(model) = model_to_play(models.clone(), case, &best.claim, claim.as_ref()) {
                let mut page = Self::new(problem, words);
                page.above = about_mistake(mistake, words);
                page.add(Figure::new(problem, words, case, 1, &best.claim), Some(&model));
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
        let cells = self.problem.lesson.page_cells;
        let has_room = self.sheets.len() < MAX_CASES
            && self.cells + size.area() <= cells
            && size.rows().max(size.cols()) <= MAX_SIDE;
        if has_room {
            Ok(())
        } else if self.is_empty() {
            Err(say!(page_too_large(MAX_CASES, cells, MAX_SIDE)))
        } else {
            Err(say!(page_is_full(MAX_CASES, cells, MAX_SIDE)))
        }
    }

    /// Adds a case. With a `model`, its search is played beside the right one.
    pub fn add(&mut self, figure: Figure, model: Option<&Model>) {
        let case = figure.case;
        let size = case.grid.size();
        let lesson = &self.problem.lesson;
        let is_stepwise = size.area() <= STEPWISE_CELLS && self.cells <= STEPWISE_PAGE_CELLS;
        let narrator = Narrator { lesson, words: self.words, size, is_stepwise };

        let mut plays = Vec::new();
        let mut difference = None;
        if let Some(model) = model.filter(|_| is_stepwise)
            && let Some(search) = &model.search
        {
            let wrong = search(case);
            let right = match &model.right {
                Some(search) => search(case),
                None => (lesson.search)(case, model.order),
            };
            let closed = closed_cells(model, case, wrong.parts.len());
            plays.push(Play::new(&narrator, &right, self.words.page_right_search(), &[]));
            plays.push(Play::new(&narrator, &wrong, self.words.page_model_search(), &closed));
            let alphabet = self.problem.format.alphabet;
            let comparison =
                difference::Comparison { narrator, case, alphabet, model, closed: &closed };
            difference = comparison.first_difference(&right, &wrong);
        } else {
            let search = (lesson.search)(case, lesson.order);
            plays.push(Play::new(&narrator, &search, self.words.page_right_search(), &[]));
        }
        self.cells += size.area();
        self.sheets.push(Sheet {
            rows: case.grid.rows().map(|row| String::from_utf8_lossy(row).into_owned()).collect(),
            plays,
            difference,
            routes: figure.panels.iter().map(|panel| Route::new(size, panel, self.words)).collect(),
            legend: figure
                .legend()
                .into_iter()
                .map(|(key, label)| LegendEntry { key: key_name(key), label })
                .collect(),
            name: figure.title,
            verdict: figure.verdict,
        });
    }

    /// Says what is wrong with the whole output, after every case has been added.
    pub fn conclude(&mut self, conclusion: &Conclusion) {
        self.above = html! {
            section #report.alert[!conclusion.is_right] {
                @for (index, sentence) in conclusion.sentences.iter().enumerate() {
                    @if index == 0 { h2 { (sentence) } } @else { p { (sentence) } }
                }
            }
        };
    }

    /// The HTML.
    pub fn render(&self) -> String {
        let Self { problem, words, above, below, sheets, .. } = self;
        let data =
            serde_json::to_string(&Data::new(problem, sheets, words)).expect("every key is plain");
        // The scripts become one module, so they import nothing.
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
            // In JSON, `<` occurs only in strings. Without it, nothing can end the element.
            data = data.replace('<', "\\u003c"),
        )
    }
}

/// Of the `models` that the page can play and that go wrong on `case`, one that makes `claim` if any does.
fn model_to_play(
    mut models: Vec<Model>,
    case: &Case,
    best: &Claim,
    claim: Option<&Claim>,
) -> Option<Model> {
    models.retain(|model| {
        model.search.as_ref().is_some_and(|search| search(case).cost != cost_of(best))
    });
    models.into_iter().min_by_key(|model| {
        let cost = model.search.as_ref().map(|search| search(case).cost);
        cost != claim.map(cost_of)
    })
}

/// For each part of a model's search, the open cells that it takes for closed.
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

fn key_name(key: Key) -> String {
    match key {
        Key::Symbol(symbol) => char::from(symbol).to_string(),
        Key::Line(Stroke::Light) => "light".to_owned(),
        Key::Line(Stroke::Heavy) => "heavy".to_owned(),
        Key::Area => "area".to_owned(),
        Key::Fault => "mark".to_owned(),
    }
}

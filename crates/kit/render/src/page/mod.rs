//! One self-contained web page: the account of a failure, and a player for the searches and the
//! routes of each case.
//!
//! Every step and every sentence is made here, and goes into the page as JSON. The script only
//! draws it. Text from the user reaches the page only through that JSON, and is shown only as text.

mod difference;
mod play;
mod route;

use std::collections::BTreeMap;

use gridsearch::{Cell, Size};
use kit_problem::check::{Rejection, cost_of};
use kit_problem::mistakes::{Mistake, Model};
use kit_problem::{Problem, Test};
use kit_tester::Report;
use kit_words::{Phrase, Sentence, Words, sentence};
use maud::{Markup, html};
use serde::Serialize;
use serde_json::json;

use crate::figure::Key;
use crate::html::{findings, pictures, prose};
use crate::{Account, Figure};
use difference::Difference;
use play::Play;
use route::Route;

const MOST_CASES: usize = 1000;
/// A longer side would have less than a pixel for each cell.
const MOST_SIDE: usize = 1000;
/// A larger map gets a frame for each layer, not for each step.
const STEPWISE_CELLS: usize = 900;
/// So do all maps after this many cells on the page, because each frame has a sentence.
const STEPWISE_PAGE_CELLS: usize = 100_000;

const SCRIPTS: [&str; 5] = [
    include_str!("data.js"),
    include_str!("board.js"),
    include_str!("search.js"),
    include_str!("route.js"),
    include_str!("player.js"),
];

/// The words that the script and the HTML refer to by name.
#[rustfmt::skip]
const LABELS: [(&str, Phrase); 21] = [
    ("cases", Words::page_cases), ("search", Words::page_search), ("searches", Words::page_searches),
    ("route", Words::page_route), ("back", Words::page_back), ("forward", Words::page_forward),
    ("play", Words::page_play), ("pause", Words::page_pause), ("step", Words::page_step),
    ("speed", Words::page_speed), ("replacement", Words::page_replacement),
    ("difference", Words::page_difference), ("mistake", Words::page_first_mistake),
    ("wrong", Words::page_next_wrong), ("empty", Words::page_empty), ("inspect", Words::page_inspect),
    ("frontier", Words::page_frontier), ("visited", Words::page_visited), ("current", Words::page_current),
    ("earlier", Words::page_earlier), ("ready", Words::page_ready),
];

/// The page numbers the cells row by row, from 0.
fn cell_index(size: Size, cell: Cell) -> usize {
    let (row, col) = size.position(cell);
    row * size.cols() + col
}

/// One case.
#[derive(Serialize)]
struct Sheet {
    name: String,
    rows: Vec<String>,
    /// The right search, and then perhaps the search with the mistake.
    plays: Vec<Play>,
    difference: Option<Difference>,
    /// Ours, and then the user's if it could be read.
    routes: Vec<Route>,
    /// Whether the user's answer is right, and the sentence about that.
    verdict: Option<(bool, String)>,
    /// A letter, `light`, `heavy`, `area` or `mark`, each with its label.
    legend: Vec<(String, String)>,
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
                h2 { (prose(&account.headline(words))) }
                @for heading in account.parts().iter().filter_map(|it| it.heading(words)) { p { a href="#findings" { (prose(&heading)) } } }
            }
        };
        page.below = findings(account, &pictures(report, words), words);
        for (finding, number) in report.findings().iter().zip(1..) {
            let example = &finding.example;
            if page.ensure_room(example.case().grid.size()).is_ok() {
                let mut figure = Figure::of_answer(example, words);
                figure.title = format!("{number}. {}", figure.title);
                figure.verdict = Some((false, example.reason()(words).to_string()));
                let claimed = example.claim.as_ref().map(cost_of);
                let model = finding.model.as_ref().and_then(|proved| {
                    let others = report.problem.mistakes.models_of(proved.mistake);
                    difference::best_model(
                        report.problem,
                        &[vec![proved.clone()], others].concat(),
                        example.case(),
                        claimed,
                    )
                });
                page.add(figure, model.as_ref());
            }
        }
        page
    }

    /// The page that teaches a mistake, unless no search has it. The editorial's `example` is an
    /// input and a wrong output. Without one, the page has the smallest map that exposes it.
    pub fn of_mistake(
        problem: &'static Problem,
        mistake: &Mistake,
        example: Option<[String; 2]>,
        words: &'static Words,
    ) -> Option<Self> {
        let (models, mut others) = (problem.mistakes.models_of(*mistake), problem.battery());
        others.sort_by_key(|map| map.size().area());
        let own = example.map(|[input, wrong]| (problem.maps_of(&input).remove(0), wrong));
        let mut maps = own.into_iter().chain(others.into_iter().map(|map| (map, String::new())));
        let (test, model) = maps.find_map(|(map, wrong)| {
            let test = Test::new(problem, &[map]);
            let claimed = test.mark(wrong.as_bytes()).claims[0].as_ref().map(cost_of);
            let model = difference::best_model(problem, &models, &test.cases[0].0, claimed)?;
            Some((test, model))
        })?;
        let (mut page, (case, best)) = (Self::new(problem, words), &test.cases[0]);
        page.above = html! {
            section #report.alert {
                h2 { (prose(&words.the_mistake(&*(mistake.name)(words)))) }
                @for text in mistake.explanation.into_iter().chain([mistake.advice]) { p { (prose(&text(words))) } }
            }
        };
        page.add(Figure::new(problem, words, case, 1, &best.claim), Some(&model));
        Some(page)
    }

    /// Whether it has no case.
    pub fn is_empty(&self) -> bool {
        self.sheets.is_empty()
    }

    /// Fails if a map of this `size` cannot be added. Ask before the work of solving it.
    pub fn ensure_room(&self, size: Size) -> Result<(), Sentence> {
        let cells = self.problem.lesson.page_cells;
        if self.sheets.len() < MOST_CASES
            && self.cells + size.area() <= cells
            && size.rows().max(size.cols()) <= MOST_SIDE
        {
            return Ok(());
        }
        Err(match self.is_empty() {
            true => sentence(move |words| words.page_too_large(MOST_CASES, cells, MOST_SIDE)),
            false => sentence(move |words| words.page_is_full(MOST_CASES, cells, MOST_SIDE)),
        })
    }

    /// Adds a case. With a `model`, its search is played beside the right one.
    pub fn add(&mut self, figure: Figure, model: Option<&Model>) {
        let (Self { problem, words, .. }, case) = (&*self, figure.case);
        let size = case.grid.size();
        let is_stepwise = size.area() <= STEPWISE_CELLS && self.cells <= STEPWISE_PAGE_CELLS;
        let model = model
            .filter(|_| is_stepwise)
            .and_then(|model| Some((model, model.search.as_ref()?(case))));
        let right = match &model {
            Some((Model { right: Some(search), .. }, _)) => search(case),
            Some((Model { order, .. }, _)) => (problem.lesson.search)(case, *order),
            None => (problem.lesson.search)(case, problem.lesson.order),
        };
        let narrator = play::Narrator { lesson: &problem.lesson, words, size, is_stepwise };
        let mut plays = vec![narrator.play(&right, false)];
        plays.extend(model.as_ref().map(|(_, wrong)| narrator.play(wrong, true)));
        let key_name = |key| match key {
            Key::Symbol(symbol) => char::from(symbol).to_string(),
            Key::Line(stroke) => ["light", "heavy"][stroke as usize].to_owned(),
            Key::Area => "area".to_owned(),
            Key::Fault => "mark".to_owned(),
        };
        let sheet = Sheet {
            rows: case.grid.rows().map(|row| String::from_utf8_lossy(row).into_owned()).collect(),
            plays,
            difference: model.and_then(|(model, wrong)| {
                difference::first(&narrator, case, model, [&right, &wrong])
            }),
            routes: figure.panels.iter().map(|panel| Route::new(size, panel, words)).collect(),
            legend: figure
                .legend()
                .into_iter()
                .map(|(key, label)| (key_name(key), label))
                .collect(),
            name: figure.title,
            verdict: figure.verdict,
        };
        self.cells += size.area();
        self.sheets.push(sheet);
    }

    /// Says what the checker says about the whole output, after every case has been added.
    /// `is_lost` says that the answers after the first wrong one may belong to other cases.
    pub fn conclude(&mut self, rejection: Option<&Rejection>, is_lost: bool) {
        let is_wrong = |sheet: &Sheet| matches!(sheet.verdict, Some((false, _)));
        let wrong = self.sheets.iter().filter(|sheet| is_wrong(sheet)).count();
        let text = match rejection {
            None => self.words.all_answers_right(self.sheets.len()),
            _ if wrong > 0 && !is_lost => self.words.some_answers_wrong(wrong, self.sheets.len()),
            Some(rejection) => {
                // If no case is wrong, a judge still rejects the output, so none is called right.
                let known = self.sheets.iter().position(is_wrong).map_or(0, |first| first + 1);
                for sheet in &mut self.sheets[known..] {
                    sheet.verdict = None;
                    sheet.routes.truncate(if is_lost { 1 } else { 2 });
                }
                self.words.output_is_wrong(&*rejection.say(self.words))
            }
        };
        self.above = html! {
            section #report.alert[rejection.is_some()] {
                h2 { (text) }
                @if is_lost { p { (self.words.out_of_step()) } }
            }
        };
    }

    /// The HTML.
    pub fn render(&self) -> String {
        let Self { problem, words, above, below, sheets, .. } = self;
        let lesson = &problem.lesson;
        let mut labels: BTreeMap<_, _> =
            LABELS.iter().map(|(name, label)| (*name, label(words).to_string())).collect();
        // The script fills in the numbers, because a page may have millions of states.
        let state = (lesson.state)(words, "{0}", "{1}");
        let mut add = |name, text: kit_words::Message| labels.insert(name, text.to_string());
        add("state", words.state_with_cost(&*state, &*(lesson.cost)(words, "{2}", "{3}")));
        add("move", words.page_move("{0}", "{1}"));
        add("queue", lesson.legend[0](words));
        add("number", lesson.legend[1](words));
        add("parting", words.page_parting());
        add("parted", words.page_parted("{0}"));
        if let Some([sides, second, walk]) = lesson.side_legend {
            add("walk", walk(words));
            add("sides", sides(words));
            add("second", second(words));
        }

        let steps = route::step_captions(problem, words);
        let alphabet = problem.format.alphabet;
        let obstacles: String = alphabet.obstacles.iter().map(|it| char::from(it.byte)).collect();
        let head = json!({ "labels": labels, "steps": steps, "obstacles": obstacles });
        let data = serde_json::to_string(&(head, sheets)).expect("every key is plain");
        let lines = SCRIPTS
            .iter()
            .flat_map(|script| script.lines())
            .filter(|line| !line.starts_with("import "));
        format!(
            include_str!("page.html"),
            language = words.html_language(),
            title = (lesson.title)(words),
            above = above.0,
            below = below.0,
            style = include_str!("page.css"),
            script = lines.collect::<Vec<_>>().join("\n"),
            // In JSON, `<` occurs only in strings. Without it, nothing can end the element.
            data = data.replace('<', "\\u003c"),
        )
    }
}

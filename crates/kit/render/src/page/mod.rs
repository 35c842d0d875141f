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
use kit_problem::mistakes::Mistake;
use kit_problem::models::Model;
use kit_problem::{Case, Problem, Test};
use kit_tester::{Diagnosis, Outcome, Proof, Report, battery_maps};
use kit_words::{Phrase, Sentence, Words, sentence};
use serde::Serialize;
use serde_json::json;

use crate::figure::Key;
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
const LABELS: [(&str, Phrase); 25] = [
    ("cases", Words::page_cases), ("search", Words::page_search), ("searches", Words::page_searches),
    ("route", Words::page_route), ("back", Words::page_back), ("forward", Words::page_forward),
    ("play", Words::page_play), ("pause", Words::page_pause), ("step", Words::page_step),
    ("speed", Words::page_speed), ("replacement", Words::page_replacement),
    ("difference", Words::page_difference), ("mistake", Words::page_first_mistake),
    ("wrong", Words::page_next_wrong), ("empty", Words::page_empty), ("inspect", Words::page_inspect),
    ("frontier", Words::page_frontier), ("visited", Words::page_visited), ("current", Words::page_current),
    ("earlier", Words::page_earlier), ("ready", Words::page_ready),
    ("input", Words::input), ("output", Words::your_answer), ("expected", Words::best_answer),
    ("stderr", Words::standard_error),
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
    account: Option<Account>,
    /// Whether the whole output is right, and the sentence about that.
    summary: Option<(bool, String)>,
    sheets: Vec<Sheet>,
    cells: usize,
}

impl Page {
    /// A page without cases.
    pub fn new(problem: &'static Problem, words: &'static Words) -> Self {
        Self { problem, words, account: None, summary: None, sheets: Vec::new(), cells: 0 }
    }

    /// The page of a report: its account, and the case that went wrong unless that is too large.
    pub fn of_report(report: &Report, account: &Account, words: &'static Words) -> Self {
        let mut page = Self::new(report.problem, words).with_account(account);
        if let Outcome::Failed { failure, diagnosis, .. } = &report.outcome
            && let Some(index) = failure.wrong_case()
            && page.ensure_room(failure.test.sizes()[index]).is_ok()
            && let Some(mut figure) = Figure::of_failure(failure, words)
        {
            figure.verdict = account.details.clone().map(|details| (false, details));
            let model = match diagnosis {
                Diagnosis::Proved { proof: Proof::Model { model, .. }, .. } => {
                    let claim = failure.test.mark(&failure.run.output).claims.swap_remove(index);
                    difference::best_example(
                        report.problem,
                        model,
                        figure.case,
                        claim.as_ref().map(cost_of),
                    )
                }
                _ => None,
            };
            page.add(figure, model.as_ref());
        }
        page
    }

    /// The page that teaches a mistake. It has the editorial's `example` if a search with the
    /// mistake goes wrong on that, or else the smallest map of the battery on which one does.
    pub fn of_mistake(
        problem: &'static Problem,
        mistake: &Mistake,
        example: Option<&str>,
        words: &'static Words,
    ) -> Self {
        let mut others = battery_maps(problem);
        others.sort_by_key(|map| map.size().area());
        let own = problem.maps_of(example.unwrap_or(problem.generator.sample));
        let maps = if example.is_some() { [own.clone(), others].concat() } else { others };
        let models: Vec<_> = (problem.mistakes.models)()
            .into_iter()
            .filter(|model| model.mistake.id == mistake.id)
            .collect();
        let exposing = maps.into_iter().find_map(|map| {
            let case = Case::find(map, problem.format.alphabet);
            let right = (problem.lesson.search)(&case, problem.lesson.order).cost;
            let model = models.iter().find(|model| {
                model.search.as_ref().is_some_and(|search| search(&case).cost != right)
            })?;
            Some((case.grid, model))
        });
        let test = Test::new(problem, &[exposing.as_ref().map_or(&own[0], |(map, _)| map).clone()]);
        let advice = mistake
            .explanation
            .into_iter()
            .chain([mistake.advice])
            .map(|text| text(words).to_string())
            .collect();
        let account = Account {
            mistake_name: Some((mistake.name)(words).to_string()),
            advice,
            ..Account::default()
        };
        let (mut page, (case, best)) =
            (Self::new(problem, words).with_account(&account), &test.cases[0]);
        page.add(
            Figure::new(problem, words, case, 1, &best.claim),
            exposing.map(|(_, model)| model),
        );
        page
    }

    /// Whether it plays a search with a mistake.
    pub fn has_model(&self) -> bool {
        self.sheets.iter().any(|sheet| sheet.plays.len() > 1)
    }

    /// Shows an account above the cases.
    fn with_account(self, account: &Account) -> Self {
        let input = account
            .input
            .as_ref()
            .map(|_| account.short_input().unwrap_or(&self.words.input_too_large()).to_owned());
        Self { account: Some(Account { input, ..account.clone() }), ..self }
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
            difference: model
                .and_then(|(model, wrong)| difference::first(&narrator, model, &right, &wrong)),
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
    pub fn conclude(&mut self, rejection: Option<&Rejection>) {
        let wrong =
            self.sheets.iter().filter(|sheet| matches!(sheet.verdict, Some((false, _)))).count();
        self.summary = Some(match rejection {
            None => (true, self.words.all_answers_right(self.sheets.len()).to_string()),
            _ if wrong > 0 => {
                (false, self.words.some_answers_wrong(wrong, self.sheets.len()).to_string())
            }
            Some(rejection) => {
                // A judge rejects the output, so no case may be called right.
                self.sheets.iter_mut().for_each(|sheet| sheet.verdict = None);
                (false, self.words.output_is_wrong(&*rejection.say(self.words)).to_string())
            }
        });
    }

    /// The HTML.
    pub fn render(&self) -> String {
        let Self { problem, words, account, summary, sheets, .. } = self;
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
        if let Some([sides, second]) = lesson.side_legend {
            add("sides", sides(words));
            add("second", second(words));
        }
        if let Some(account) = account {
            add("verdict", words.before_text(&account.title));
        }
        let steps = route::step_captions(problem, words);
        let alphabet = problem.format.alphabet;
        let obstacles: String = alphabet.obstacles.iter().map(|it| char::from(it.byte)).collect();
        let cause = account.as_ref().map(|it| {
            (it.cause_heading(words).as_deref().map(str::to_owned), it.explanation(words))
        });
        let head = json!({ "cause": cause, "labels": labels, "steps": steps, "obstacles": obstacles, "account": account, "summary": summary });
        let data = serde_json::to_string(&(head, sheets)).expect("every key is plain");
        let lines = SCRIPTS
            .iter()
            .flat_map(|script| script.lines())
            .filter(|line| !line.starts_with("import "));
        format!(
            include_str!("page.html"),
            language = words.html_language(),
            title = (lesson.title)(words),
            style = include_str!("page.css"),
            script = lines.collect::<Vec<_>>().join("\n"),
            // In JSON, `<` occurs only in strings. Without it, nothing can end the element.
            data = data.replace('<', "\\u003c"),
        )
    }
}

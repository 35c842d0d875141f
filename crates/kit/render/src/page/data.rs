//! What a page gives to its scripts, as JSON. `data.js` has the same types.

use std::collections::BTreeMap;

use kit_problem::Problem;
use kit_problem::drawing::Stroke;
use kit_words::Words;
use serde::Serialize;

use super::difference::Difference;
use super::play::Play;
use super::route::{self, Route};
use crate::figure::{Judgement, LegendSymbol};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Data<'a> {
    /// The messages that the scripts and the HTML refer to by name.
    labels: BTreeMap<&'static str, String>,
    /// The caption of a move, by the letter that stands for it in a route.
    step_captions: BTreeMap<char, String>,
    /// The symbols of the cells that are drawn as walls.
    obstacles: String,
    sheets: &'a [Sheet],
}

/// All that the player shows of one case.
#[derive(Serialize)]
pub(super) struct Sheet {
    /// Its entry in the menu of cases.
    pub(super) name: String,
    /// The text of the map.
    pub(super) rows: Vec<String>,
    /// The right search, and then perhaps the search with the mistake.
    pub(super) plays: Vec<Play>,
    /// Where the two searches first differ, if there are two.
    pub(super) difference: Option<Difference>,
    /// Ours, and then the user's if it could be read.
    pub(super) routes: Vec<Route>,
    #[serde(rename = "verdict")]
    pub(super) judgement: Option<Judgement>,
    pub(super) legend: Vec<LegendEntry>,
}

#[derive(Serialize)]
pub(super) struct LegendEntry {
    /// A letter of the map, `light`, `heavy`, `area` or `mark`.
    pub(super) key: String,
    pub(super) label: String,
}

impl LegendEntry {
    pub(super) fn new(key: LegendSymbol, label: String) -> Self {
        let key = match key {
            LegendSymbol::Letter(symbol) => char::from(symbol).to_string(),
            LegendSymbol::Line(Stroke::Light) => "light".to_owned(),
            LegendSymbol::Line(Stroke::Heavy) => "heavy".to_owned(),
            LegendSymbol::Area => "area".to_owned(),
            LegendSymbol::Mark => "mark".to_owned(),
        };
        Self { key, label }
    }
}

impl<'a> Data<'a> {
    pub(super) fn new(problem: &Problem, sheets: &'a [Sheet], words: &Words) -> Self {
        let obstacles = problem.format.alphabet.obstacles;
        Self {
            labels: labels(problem, words),
            step_captions: route::step_captions(problem, words),
            obstacles: obstacles.iter().map(|obstacle| char::from(obstacle.byte)).collect(),
            sheets,
        }
    }
}

/// Each text that the scripts show, by the name under which they look it up. A script replaces
/// `{0}`, `{1}` and so on with values. A page may have millions of states, so it has one such
/// template for all of them, and not a sentence for each.
fn labels(problem: &Problem, words: &Words) -> BTreeMap<&'static str, String> {
    let lesson = &problem.lesson;
    let state = (lesson.state)(words, "{0}", "{1}");
    let cost = (lesson.cost)(words, "{2}", "{3}");
    let mut labels = vec![
        ("cases", words.page_cases()),
        ("search", words.page_search()),
        ("searches", words.page_searches()),
        ("route", words.page_route()),
        ("back", words.page_back()),
        ("forward", words.page_forward()),
        ("play", words.page_play()),
        ("pause", words.page_pause()),
        ("step", words.page_step()),
        ("speed", words.page_speed()),
        ("replacement", words.page_replacement()),
        ("difference", words.page_difference()),
        ("mistake", words.page_first_mistake()),
        ("wrong", words.page_next_wrong()),
        ("empty", words.page_empty()),
        ("inspect", words.page_inspect()),
        ("frontier", words.page_frontier()),
        ("visited", words.page_visited()),
        ("current", words.page_current()),
        ("earlier", words.page_earlier()),
        ("closed", words.page_closed()),
        ("ready", words.page_ready()),
        ("parting", words.page_parting()),
        ("parted", words.page_parted("{0}")),
        ("move", words.page_move("{0}", "{1}")),
        ("state", words.state_with_cost(&*state, &*cost)),
        ("queue", (lesson.queue_label)(words)),
        ("number", (lesson.number_label)(words)),
    ];
    if let Some(second_cell) = &lesson.second_cell_labels {
        labels.push(("sides", (second_cell.side)(words)));
        labels.push(("second", (second_cell.ring)(words)));
        labels.push(("walk", (second_cell.walk)(words)));
    }
    labels.into_iter().map(|(name, text)| (name, text.to_string())).collect()
}

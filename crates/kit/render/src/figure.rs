//! Everything that goes into the picture of one case: a title, the map with each answer drawn on
//! it, and a legend. The terminal, the SVG picture and the page all draw the same [`Figure`].

use kit_problem::check::{Claim, Matched};
use kit_problem::drawing::{Drawing, Stroke};
use kit_problem::{Alphabet, Case, Problem};
use kit_tester::{Answer, Finding, Report};
use kit_words::{Message, Words};
use serde::Serialize;

use crate::description::is_failing_case_known;
use crate::fits_in_report;

/// What is said about the user's answer to one case.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Judgement {
    pub(crate) is_right: bool,
    pub(crate) text: String,
}

/// One map of a figure, with one answer drawn on it.
pub(crate) struct Panel {
    /// Says whose answer this is, and gives its counts.
    pub(crate) caption: String,
    pub(crate) drawing: Drawing,
}

/// What an entry of the legend explains.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LegendSymbol {
    /// A marker or an obstacle, by its character in the map.
    Letter(u8),
    Line(Stroke),
    /// The shaded cells.
    Area,
    /// The sign on the cell where an answer first goes wrong.
    Mark,
}

/// One case with our answer, and perhaps with the user's.
pub struct Figure<'a> {
    pub(crate) problem: &'static Problem,
    pub(crate) words: &'static Words,
    pub(crate) case: &'a Case,
    /// The number of the case in its input, from 1.
    pub(crate) number: u64,
    /// Our answer.
    best: &'a Claim,
    pub(crate) title: String,
    /// Our answer, and then the user's if it can be read.
    pub(crate) panels: Vec<Panel>,
    pub(crate) judgement: Option<Judgement>,
}

impl<'a> Figure<'a> {
    /// Draws our answer, `best`, to the case with this `number`, which counts from 1.
    pub fn new(
        problem: &'static Problem,
        words: &'static Words,
        case: &'a Case,
        number: u64,
        best: &'a Claim,
    ) -> Self {
        let size = case.grid.size();
        let noun = (problem.noun)(words);
        let mut title = words.case_title(&*noun, number, size.rows(), size.cols()).to_string();
        // The English title starts with the noun: "maze 1" becomes "Maze 1". Chinese has no
        // capitals, and `get_mut` gives `None` for a first character of more than one byte.
        if let Some(initial) = title.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        let drawing = (problem.painter.draw_best)(case, best);
        let panels = vec![Panel { caption: (drawing.summary)(words).to_string(), drawing }];
        Self { problem, words, case, number, best, title, panels, judgement: None }
    }

    /// The case of an answer, with the user's claim if there is one.
    pub(crate) fn of_answer(answer: &'a Answer, words: &'static Words) -> Self {
        let problem = answer.trial.test.problem;
        let number = answer.index as u64 + 1;
        let mut figure = Self::new(problem, words, answer.case(), number, answer.best());
        figure.add_claim(answer.claim.as_ref());
        figure
    }

    /// The figures of the finding at `index`: its failing case, and then its equivalent map if it
    /// has one that looks different. There are none if it is not known which case fails, or if that
    /// case's map is too large to print.
    pub(crate) fn of_finding(report: &'a Report, index: usize, words: &'static Words) -> Vec<Self> {
        let Some(Finding { example, equivalent, .. }) = report.findings().get(index) else {
            return Vec::new();
        };
        if !is_failing_case_known(&example.trial) || !fits_in_report(example.case().grid.text()) {
            return Vec::new();
        }
        let mut figures = vec![Self::of_answer(example, words)];
        if let Some(equivalent) = equivalent
            && equivalent.case().grid != example.case().grid
        {
            let mut figure = Self::of_answer(equivalent, words);
            figure.title = words.equivalent_input().to_string();
            figures.push(figure);
        }
        figures
    }

    /// Adds the user's answer if it can be read, and what the checker says about it. A figure has
    /// room for only one such answer, so call this at most once.
    pub fn compare(&mut self, Matched { claim, rejection }: &Matched) {
        self.add_claim(claim.as_ref());
        let text = match rejection {
            Some(rejection) => rejection.say(self.words),
            None => self.words.answer_is_right(),
        };
        self.judgement = Some(Judgement { is_right: rejection.is_none(), text: text.to_string() });
    }

    /// Puts "Best:" before the caption of our panel, and adds a panel for the user's answer if it
    /// can be read. It must be called at most once.
    fn add_claim(&mut self, claim: Option<&Claim>) {
        let ours = &mut self.panels[0];
        ours.caption = self.words.best_panel(&ours.caption).to_string();
        let Some(claim) = claim else { return };
        let drawing = (self.problem.painter.draw_claim)(self.case, self.best, claim);
        let caption = self.words.your_panel(&*(drawing.summary)(self.words)).to_string();
        self.panels.push(Panel { caption, drawing });
    }

    pub(crate) fn alphabet(&self) -> &'static Alphabet {
        self.problem.format.alphabet
    }

    /// The legend, which lists only what the panels show.
    pub(crate) fn legend(&self) -> Vec<(LegendSymbol, String)> {
        let mut legend = Vec::new();
        // The first obstacle is the plain wall, which needs no explanation.
        let other_obstacles = &self.alphabet().obstacles[1..];
        for symbol in self.alphabet().markers.iter().chain(other_obstacles) {
            if self.case.grid.find(symbol.byte).is_some() {
                let name = self.problem.name_of(symbol.byte, self.words);
                legend.push((LegendSymbol::Letter(symbol.byte), name));
            }
        }
        for panel in &self.panels {
            self.add_to_legend(&panel.drawing, &mut legend);
        }
        legend.into_iter().map(|(key, label)| (key, label.to_string())).collect()
    }

    fn add_to_legend(&self, drawing: &Drawing, legend: &mut Vec<(LegendSymbol, Message)>) {
        let words = self.words;
        for stroke in [Stroke::Light, Stroke::Heavy] {
            if drawing.segments(self.case.grid.size()).any(|segment| segment.stroke == stroke) {
                let label = (self.problem.painter.line_label)(words, stroke);
                add_once(legend, (LegendSymbol::Line(stroke), label));
            }
        }
        if let Some(area) = &drawing.area {
            add_once(legend, (LegendSymbol::Area, (area.label)(words)));
        }
        if drawing.mark.is_some() {
            add_once(legend, (LegendSymbol::Mark, words.first_mistake()));
        }
    }
}

fn add_once(legend: &mut Vec<(LegendSymbol, Message)>, entry: (LegendSymbol, Message)) {
    if !legend.contains(&entry) {
        legend.push(entry);
    }
}

//! Everything that goes into one picture.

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
    Symbol(u8),
    Line(Stroke),
    Area,
    Fault,
}

/// One case with our answer, and perhaps with the user's.
pub struct Figure<'a> {
    pub(crate) problem: &'static Problem,
    pub(crate) words: &'static Words,
    pub(crate) case: &'a Case,
    pub(crate) number: u64,
    best: &'a Claim,
    pub(crate) title: String,
    /// Our answer, and then the user's if it can be read.
    pub(crate) panels: Vec<Panel>,
    pub(crate) verdict: Option<Judgement>,
}

impl<'a> Figure<'a> {
    /// Draws our answer to the case.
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
        if let Some(initial) = title.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        let drawing = (problem.painter.draw_best)(case, best);
        let panels = vec![Panel { caption: (drawing.summary)(words).to_string(), drawing }];
        Self { problem, words, case, number, best, title, panels, verdict: None }
    }

    /// The case of an answer, with the user's claim if there is one.
    pub(crate) fn of_answer(answer: &'a Answer, words: &'static Words) -> Self {
        let problem = answer.trial.test.problem;
        let number = answer.index as u64 + 1;
        let mut figure = Self::new(problem, words, answer.case(), number, answer.best());
        figure.add_claim(answer.claim.as_ref());
        figure
    }

    /// The example of the finding at `index`, and its equivalent map, if they are small enough to
    /// print.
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

    /// Adds the user's answer if it can be read, and what the checker says about it.
    pub fn compare(&mut self, Matched { claim, rejection }: &Matched) {
        self.add_claim(claim.as_ref());
        let text = match rejection {
            Some(rejection) => rejection.say(self.words),
            None => self.words.answer_is_right(),
        };
        self.verdict = Some(Judgement { is_right: rejection.is_none(), text: text.to_string() });
    }

    /// Labels our panel as the best answer, and adds a panel for the user's if it can be read.
    fn add_claim(&mut self, claim: Option<&Claim>) {
        self.panels[0].caption = self.words.best_panel(&self.panels[0].caption).to_string();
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
        // The plain wall needs no explanation.
        let other_obstacles = &self.alphabet().obstacles[1..];
        for symbol in self.alphabet().markers.iter().chain(other_obstacles) {
            if self.case.grid.find(symbol.byte).is_some() {
                let name = self.problem.name_of(symbol.byte, self.words);
                legend.push((LegendSymbol::Symbol(symbol.byte), name));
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
            add_once(legend, (LegendSymbol::Fault, words.first_mistake()));
        }
    }
}

fn add_once(legend: &mut Vec<(LegendSymbol, Message)>, entry: (LegendSymbol, Message)) {
    if !legend.contains(&entry) {
        legend.push(entry);
    }
}

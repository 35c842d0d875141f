//! Everything that goes into one picture.

use kit_problem::check::{Claim, Rejection};
use kit_problem::drawing::{Drawing, Stroke};
use kit_problem::{Alphabet, Case, Problem};
use kit_tester::{Answer, Finding, Report};
use kit_words::Words;

use crate::account::is_printable;

pub(crate) struct Panel {
    /// Says whose answer this is, and gives its counts.
    pub(crate) caption: String,
    pub(crate) drawing: Drawing,
}

/// One entry of the legend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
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
    pub(crate) panels: Vec<Panel>,
    /// Whether the user's answer is right, and the sentence that says so or says why not.
    pub(crate) verdict: Option<(bool, String)>,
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
        let mut title =
            words.case_title(&*(problem.noun)(words), number, size.rows(), size.cols()).to_string();
        if let Some(initial) = title.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        let drawing = (problem.painter.draw_best)(case, best);
        let panels = vec![Panel { caption: (drawing.summary)(words).to_string(), drawing }];
        Self { problem, words, case, number, best, title, panels, verdict: None }
    }

    /// The case of an answer, with the user's claim if there is one.
    pub(crate) fn of_answer(answer: &'a Answer, words: &'static Words) -> Self {
        let (problem, number) = (answer.trial.test.problem, answer.index as u64 + 1);
        let mut figure = Self::new(problem, words, answer.case(), number, answer.best());
        figure.add_claim(answer.claim.as_ref());
        figure
    }

    /// The example of the finding at `index`, and its twin, as far as they are small enough to print.
    pub(crate) fn of_finding(report: &'a Report, index: usize, words: &'static Words) -> Vec<Self> {
        let finding = report.findings().get(index);
        let mut answers = Vec::new();
        if let Some(Finding { example, equivalent, .. }) = finding {
            answers.push(example);
            answers
                .extend(equivalent.iter().filter(|other| other.case().grid != example.case().grid));
        }
        let answers = answers.into_iter();
        let small =
            answers.filter(|it| is_printable(&String::from_utf8_lossy(&it.trial.test.input)));
        let mut figures: Vec<_> = small.map(|answer| Self::of_answer(answer, words)).collect();
        if let [_, twin] = &mut figures[..] {
            twin.title = words.equivalent_input().to_string();
        }
        figures
    }

    /// Adds the user's answer if it can be read, and what the checker says about it.
    pub fn compare(&mut self, claim: Option<&Claim>, rejection: Option<&Rejection>) {
        self.add_claim(claim);
        let sentence =
            rejection.map_or(self.words.answer_is_right(), |rejection| rejection.say(self.words));
        self.verdict = Some((rejection.is_none(), sentence.to_string()));
    }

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
    pub(crate) fn legend(&self) -> Vec<(Key, String)> {
        let (words, grid) = (self.words, &self.case.grid);
        let symbols = self.alphabet().markers.iter().chain(&self.alphabet().obstacles[1..]);
        let present = symbols.filter(|symbol| grid.find(symbol.byte).is_some());
        let mut legend: Vec<_> = present
            .map(|symbol| (Key::Symbol(symbol.byte), self.problem.name_of(symbol.byte, words)))
            .collect();
        for Panel { drawing, .. } in &self.panels {
            let lines = [Stroke::Light, Stroke::Heavy].into_iter().filter(|&stroke| {
                drawing.segments(grid.size()).any(|segment| segment.stroke == stroke)
            });
            let entries = lines
                .map(|stroke| (Key::Line(stroke), (self.problem.painter.line_label)(words, stroke)))
                .chain(drawing.area.as_ref().map(|area| (Key::Area, (area.label)(words))))
                .chain(drawing.mark.map(|_| (Key::Fault, words.first_mistake())));
            for entry in entries {
                if !legend.contains(&entry) {
                    legend.push(entry);
                }
            }
        }
        legend.into_iter().map(|(key, label)| (key, label.to_string())).collect()
    }
}

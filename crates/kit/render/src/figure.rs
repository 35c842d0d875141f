//! Everything that goes into one picture.

use gridsearch::Grid;
use kit_core::check::Fault;
use kit_core::{Alphabet, Case, Refusal, Symbol};

use crate::{Draw, Drawing, Stroke};

pub(super) struct Panel {
    /// Says whose answer this is, and gives its counts.
    pub(super) caption: String,
    pub(super) drawing: Drawing,
}

/// One entry of the legend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Symbol(u8),
    Line(Stroke),
    Area,
    Fault,
}

/// One case with our answer, and perhaps with the user's.
pub struct Figure<'a> {
    pub(super) alphabet: &'static Alphabet,
    pub(super) grid: &'a Grid,
    pub(super) title: String,
    pub(super) panels: Vec<Panel>,
    /// What the checker says about the user's answer.
    pub verdict: Option<Result<&'static str, String>>,
}

impl<'a> Figure<'a> {
    /// Draws our answer to the case.
    pub fn new<P: Draw>(problem: &mut P, case: &'a P::Case, number: u64) -> Result<Self, Refusal> {
        let (grid, noun) = (case.grid(), P::NOUN);
        let (initial, rest) = noun.split_at(1);
        let (rows, cols) = (grid.size().rows(), grid.size().cols());
        let title = format!("{}{rest} {number} ({rows}×{cols})", initial.to_uppercase());
        let drawing = problem.draw(case)?;
        let panels = vec![Panel { caption: drawing.summary.clone(), drawing }];
        Ok(Self { alphabet: P::ALPHABET, grid, title, panels, verdict: None })
    }

    /// Adds the user's answer beside ours, or the reason that it could not be read.
    pub fn compare<P: Draw>(
        &mut self,
        problem: &mut P,
        case: &P::Case,
        number: u64,
        optimum: &P::Optimum,
        claim: Result<P::Claim, Fault>,
    ) {
        self.panels[0].caption.insert_str(0, "Best: ");
        let verdict = claim.and_then(|claim| {
            let drawing = problem.draw_claim(case, optimum, &claim);
            self.panels.push(Panel { caption: format!("Yours: {}", drawing.summary), drawing });
            P::judge(case, optimum, &claim)
        });
        let verdict = verdict.map_err(|fault| fault.in_case(P::NOUN, number));
        self.verdict = Some(verdict.map(|()| "Your answer is right."));
    }

    /// The legend, which lists only what the panels show.
    pub(super) fn legend(&self) -> Vec<(Key, &'static str)> {
        let symbols = self.alphabet.markers.iter().chain(&self.alphabet.obstacles[1..]);
        let present = symbols.filter(|symbol| self.grid.find(symbol.byte).is_some());
        let mut legend: Vec<_> =
            present.map(|&Symbol { byte, name }| (Key::Symbol(byte), name)).collect();
        for Panel { drawing, .. } in &self.panels {
            let lines = [Stroke::Light, Stroke::Heavy].into_iter().filter(|&stroke| {
                drawing.segments(self.grid.size()).any(|segment| segment.stroke == stroke)
            });
            let entries = lines
                .map(|stroke| (Key::Line(stroke), drawing.labels[stroke as usize]))
                .chain(drawing.area.as_ref().map(|area| (Key::Area, area.label)))
                .chain(drawing.fault.map(|_| (Key::Fault, "first mistake")));
            for entry in entries {
                if !legend.contains(&entry) {
                    legend.push(entry);
                }
            }
        }
        legend
    }
}

//! What a program answers to one case.
//!
//! A *claim* is what an output says about a case: a route or its cost, or that there is no route.

use std::sync::Arc;

use gridsearch::Grid;
use kit_problem::Case;
use kit_problem::check::{Claim, Rejection, cost_of};
use kit_words::escape::utf8_or_gbk;
use kit_words::{Sentence, sentence};

use crate::Trial;

/// One case of one run, and what the program claims about it.
#[derive(Clone)]
pub struct Answer {
    /// The whole run, which may have other cases too.
    pub trial: Arc<Trial>,
    /// The index of the case in its input.
    pub index: usize,
    /// The claim, if the run ended well and it is plain what the program means.
    pub claim: Option<Claim>,
    /// What is wrong with that claim.
    rejection: Option<Rejection>,
}

impl Answer {
    pub(super) fn new(trial: Arc<Trial>, index: usize, claim: Option<Claim>) -> Self {
        let rejection = claim.as_ref().and_then(|claim| trial.test.reject(index, claim));
        Self { trial, index, claim, rejection }
    }

    /// The case at `index`, with no claim. It is for a finding that is not about the answer, such
    /// as one about the text around it.
    pub(super) fn without_claim(trial: Arc<Trial>, index: usize) -> Self {
        Self::new(trial, index, None)
    }

    /// The case at `index`, as the checker reads it.
    pub(super) fn of_case(trial: Arc<Trial>, index: usize) -> Self {
        let claim = if trial.ends_well() { trial.marked.claims[index].clone() } else { None };
        Self::new(trial, index, claim)
    }

    /// The case at which the checker stops, or else the last.
    pub(super) fn of_wrong_case(trial: Arc<Trial>) -> Self {
        let index = trial.wrong_case();
        Self::of_case(trial, index)
    }

    /// The only case of a run. If the checker cannot read its answer, that is read leniently,
    /// whatever its spelling and layout. It then has a claim only if every such reading agrees.
    pub(super) fn of_only_case(trial: Arc<Trial>) -> Self {
        if trial.is_readable() || !trial.ends_well() {
            return Self::of_case(trial, 0);
        }
        let claim = unanimous_claim(&possible_claims(&trial, 0, &trial.run.output));
        Self::new(trial, 0, claim)
    }

    /// The map, with the places of its markers.
    pub fn case(&self) -> &Case {
        let (case, _) = &self.trial.test.cases[self.index];
        case
    }

    /// The claim that our own solver makes.
    pub fn best(&self) -> &Claim {
        let (_, best) = &self.trial.test.cases[self.index];
        &best.claim
    }

    /// Why the claim is wrong, or else why the run gets its verdict.
    pub fn reason(&self) -> Sentence {
        match self.rejection.clone() {
            Some(rejection) => sentence(move |words| rejection.say(words)),
            None => self.trial.reason.clone(),
        }
    }

    pub(super) fn map(&self) -> &Grid {
        &self.case().grid
    }

    /// The input that has only this map.
    pub(super) fn to_input(&self) -> Vec<Grid> {
        vec![self.map().clone()]
    }

    pub(super) fn area(&self) -> usize {
        self.map().size().area()
    }

    /// Whether it has a right claim. An answer without a claim is neither right nor wrong.
    pub(super) fn is_right(&self) -> bool {
        self.claim.is_some() && self.rejection.is_none()
    }

    pub(super) fn is_wrong(&self) -> bool {
        self.rejection.is_some()
    }

    /// Whether it claims that there is a route.
    pub(super) fn has_route(&self) -> bool {
        // The outer `Some` says that there is a claim, and the inner one that it has a route.
        matches!(self.claim, Some(Some(_)))
    }

    /// Whether its claim has the cost of our own, even if its route is wrong. Two claims of no
    /// route have the same cost.
    pub(super) fn has_best_cost(&self) -> bool {
        self.claim.as_ref().is_some_and(|claim| cost_of(claim) == cost_of(self.best()))
    }
}

/// Every claim that `text` may be meant to make about the case at `index`.
pub(super) fn possible_claims(trial: &Trial, index: usize, text: &[u8]) -> Vec<Claim> {
    let text = utf8_or_gbk(text).replace('\0', "");
    if text.trim().is_empty() {
        return Vec::new();
    }
    let (case, _) = &trial.test.cases[index];
    (trial.test.problem.checking.read_leniently)(case, &text)
}

/// The one claim that all of `claims` make, if there are any and they agree.
pub(super) fn unanimous_claim(claims: &[Claim]) -> Option<Claim> {
    let first = claims.first()?;
    if claims.iter().any(|claim| claim != first) {
        return None;
    }
    Some(first.clone())
}

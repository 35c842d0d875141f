//! A model of a mistake: a complete search that has it, and so gives an answer on every map.

use std::sync::Arc;

use gridsearch::{Cell, Direction};
use kit_words::{Message, Sentence, Words, sentence};

use super::Mistake;
use crate::Case;
use crate::check::{Claim, cost_of};
use crate::search::{Cost, Search, State};

/// Takes a case and the cost of its best route, and returns the cost that the model answers.
type AnswerFn = Arc<dyn Fn(&Case, Option<Cost>) -> Option<Cost> + Send + Sync>;
type SearchFn = Arc<dyn Fn(&Case) -> Search + Send + Sync>;
/// Takes a case and the index of one of the [`Search::parts`], and returns cells to cross out.
type ClosedFn = Arc<dyn Fn(&Case, usize) -> Vec<Cell> + Send + Sync>;
/// Like [`Lesson::walk`](crate::search::Lesson::walk).
type WalkFn = Arc<dyn Fn(&Case, [State; 2]) -> Vec<Cell> + Send + Sync>;

/// One form of a mistake. Start with [`Model::new`], and then give it a search or an answer.
///
/// The diagnosis uses only its answers. The other fields are for the HTML page, which plays the
/// model's search beside a right one. The *lesson* is the problem's own right search.
#[derive(Clone)]
pub struct Model {
    /// The mistake that is proved if a program answers as this model does.
    pub mistake: Mistake,
    /// The heading of the finding, such as "The program acts like a search that never moves up".
    /// It describes behaviour, because only the program's answers were compared, and not its code.
    pub heading: Sentence,
    answer: AnswerFn,
    /// The part of a cost that is compared with a program's.
    compared: fn(cost: Cost) -> Cost,
    /// The steps of its search, if the page can play them.
    pub search: Option<SearchFn>,
    /// The order in which that search tries the directions.
    pub order: [Direction; 4],
    /// The right search that the page plays beside it. Without one, the page plays the lesson's.
    pub right: Option<SearchFn>,
    /// The open cells that each part of its search takes for closed. The page crosses them out.
    pub closed: Option<ClosedFn>,
    /// Replaces [`Lesson::walk`](crate::search::Lesson::walk), for a search that walks otherwise.
    pub walk: Option<WalkFn>,
}

impl Model {
    /// A model that is still right on every map. `behaviour` completes "a search that".
    pub fn new(
        mistake: Mistake,
        behaviour: impl Fn(&Words) -> Message + Send + Sync + 'static,
    ) -> Self {
        Self {
            mistake,
            heading: sentence(move |words| words.acts_like(&*behaviour(words))),
            answer: Arc::new(|_, best| best),
            compared: |cost| cost,
            search: None,
            order: Direction::ALL,
            right: None,
            closed: None,
            walk: None,
        }
    }

    /// Its answer is what `search` finds, and the page plays that search.
    pub fn with_search(self, search: impl Fn(&Case) -> Search + Send + Sync + 'static) -> Self {
        let search: SearchFn = Arc::new(search);
        let played = Some(Arc::clone(&search));
        let model = self.with_answer(move |case, _| search(case).cost);
        Self { search: played, ..model }
    }

    /// Its answer is what `answer` makes of a case and of the cost of its best route.
    pub fn with_answer(
        self,
        answer: impl Fn(&Case, Option<Cost>) -> Option<Cost> + Send + Sync + 'static,
    ) -> Self {
        Self { answer: Arc::new(answer), ..self }
    }

    /// Compares only what `compared` keeps of a cost. For example, all programs that look for the
    /// fewest moves agree on the moves, but their pushes depend on how each breaks ties.
    pub fn comparing(self, compared: fn(cost: Cost) -> Cost) -> Self {
        Self { compared, ..self }
    }

    /// Its search tries the directions in this order.
    pub fn in_order(self, order: [Direction; 4]) -> Self {
        Self { order, ..self }
    }

    /// The page compares its search with this right one.
    pub fn beside(self, right: impl Fn(&Case) -> Search + Send + Sync + 'static) -> Self {
        Self { right: Some(Arc::new(right)), ..self }
    }

    /// The page draws the walks of its search with `walk`, and not with the lesson's function.
    pub fn with_walk(
        self,
        walk: impl Fn(&Case, [State; 2]) -> Vec<Cell> + Send + Sync + 'static,
    ) -> Self {
        Self { walk: Some(Arc::new(walk)), ..self }
    }

    /// The page crosses out the cells that `closed` gives for a case and a part of the search.
    pub fn with_closed(
        self,
        closed: impl Fn(&Case, usize) -> Vec<Cell> + Send + Sync + 'static,
    ) -> Self {
        Self { closed: Some(Arc::new(closed)), ..self }
    }

    /// Whether it answers `case` with the cost that `claim` has. `best` is our own answer.
    pub fn agrees(&self, case: &Case, best: &Claim, claim: &Claim) -> bool {
        let own = (self.answer)(case, cost_of(best));
        own.map(self.compared) == cost_of(claim).map(self.compared)
    }

    /// Whether its mistake shows on `case`, so that it disagrees with our own answer, `best`.
    pub fn goes_wrong(&self, case: &Case, best: &Claim) -> bool {
        !self.agrees(case, best, best)
    }
}

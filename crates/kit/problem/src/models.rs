//! Models of the mistakes in a search. A model is the plain search with one thing changed, or,
//! where the order of the moves decides the result, a property of each answer.

use std::sync::Arc;

use gridsearch::Cell;
use gridsearch::Direction::{self, East, North, South, West};
use kit_words::{Message, Sentence, Words, say, sentence};

use crate::check::{Claim, Route, cost_of};
use crate::mistakes::{self, GENERAL, Mistake};
use crate::search::{AtGoal, Bounds, Frontier, Marking, Offset, Rules, Search, State, orders};
use crate::twins::Twin;
use crate::{Alphabet, Case};

/// A problem's own mistakes.
pub struct Mistakes {
    /// The mistake of each numbered part of the editorial. These include all of its own.
    pub editorial: &'static [Mistake],
    /// Its models. If several explain a program, the first is named, so specific ones come first.
    pub models: fn() -> Vec<Model>,
    /// Its mistakes in giving the result of a search.
    pub misreports: fn() -> Vec<Misreport>,
    /// Its twins, in the order in which they are made.
    pub twins: &'static [Twin],
}

impl Mistakes {
    /// Every form of one mistake.
    pub fn models_of(&self, mistake: &Mistake) -> Vec<Model> {
        let all =
            (self.models)().into_iter().chain((self.misreports)().into_iter().map(|it| it.model));
        all.filter(|model| model.mistake.id == mistake.id).collect()
    }

    /// Every mistake that can be named in this problem.
    pub fn all(&self) -> impl Iterator<Item = &'static Mistake> {
        self.editorial.iter().filter(|own| own.explanation.is_none()).chain(GENERAL)
    }
}

/// Says that a model explains the answers on this many maps.
pub type Proof = Arc<dyn Fn(&Words, usize) -> Message + Send + Sync>;
type SearchFn = Arc<dyn Fn(&Case) -> Search + Send + Sync>;
type Walk = Arc<dyn Fn(&Case, [State; 2]) -> Vec<Cell> + Send + Sync>;
/// Takes a best claim, and then the program's.
type Property = Arc<dyn Fn(&Case, &Claim, &Claim) -> bool + Send + Sync>;

type Undo = Arc<dyn Fn(&Case, &Claim, &Route) -> Option<Claim> + Send + Sync>;

/// A mistake that is made after the search, in giving its result. It can be undone.
#[derive(Clone)]
pub struct Misreport {
    /// The mistake, with a proof for the number of answers that are right once it is undone.
    pub model: Model,
    /// Takes a best claim, and then the program's. Returns the claim that was meant, unless this
    /// mistake could not show in it.
    pub undo: Undo,
}

/// One form of a mistake.
#[derive(Clone)]
pub struct Model {
    /// The mistake.
    pub mistake: Mistake,
    /// What the report says if it explains every answer.
    pub proof: Proof,
    /// The search with the mistake. With a property, it is only an example for the page.
    pub search: Option<SearchFn>,
    /// The order in which that search tries the directions.
    pub order: [Direction; 4],
    /// The right search that the page plays beside it. Without one, the page plays the lesson's.
    pub right: Option<SearchFn>,
    /// What its search does wrong, if the first difference does not make that plain.
    pub why: Option<Sentence>,
    /// The walks of its search, unless they are the lesson's.
    pub walk: Option<Walk>,
    /// Whether a source with these tokens can have the mistake. This is no proof: it chooses
    /// between two mistakes that both explain the answers.
    pub fits_source: fn(&[&str]) -> bool,
    property: Option<Property>,
}

impl Model {
    /// A model that explains nothing yet. It needs a search or a property.
    pub fn new(
        mistake: Mistake,
        proof: impl Fn(&Words, usize) -> Message + Send + Sync + 'static,
    ) -> Self {
        let (proof, order) = (Arc::new(proof), Direction::ALL);
        Self {
            mistake,
            proof,
            search: None,
            order,
            right: None,
            why: None,
            walk: None,
            fits_source: |_| true,
            property: None,
        }
    }

    /// It explains an answer that has the cost that `search` finds.
    pub fn search(self, search: impl Fn(&Case) -> Search + Send + Sync + 'static) -> Self {
        Self { search: Some(Arc::new(search)), ..self }
    }

    /// It explains an answer for which `property` holds, whatever its search finds.
    pub fn property(
        self,
        property: impl Fn(&Case, &Claim, &Claim) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self { property: Some(Arc::new(property)), ..self }
    }

    /// Its search tries the directions in this order.
    pub fn in_order(self, order: [Direction; 4]) -> Self {
        Self { order, ..self }
    }

    /// The page compares its search with this right one.
    pub fn beside(self, right: impl Fn(&Case) -> Search + Send + Sync + 'static) -> Self {
        Self { right: Some(Arc::new(right)), ..self }
    }

    /// Its search has these walks.
    pub fn walk(
        self,
        walk: impl Fn(&Case, [State; 2]) -> Vec<Cell> + Send + Sync + 'static,
    ) -> Self {
        Self { walk: Some(Arc::new(walk)), ..self }
    }

    /// The page explains its first difference with this sentence.
    pub fn because(self, why: Sentence) -> Self {
        Self { why: Some(why), ..self }
    }

    /// It is named only for a source that passes this test.
    pub fn if_source(self, fits_source: fn(&[&str]) -> bool) -> Self {
        Self { fits_source, ..self }
    }

    /// It is a mistake in giving the result, which `undo` takes back.
    pub fn undone_by(
        self,
        undo: impl Fn(&Case, &Claim, &Route) -> Option<Claim> + Send + Sync + 'static,
    ) -> Misreport {
        Misreport { model: self, undo: Arc::new(undo) }
    }

    /// Whether a program with this mistake would make `claim`.
    pub fn explains(&self, case: &Case, best: &Claim, claim: &Claim) -> bool {
        match (&self.property, &self.search) {
            (Some(property), _) => property(case, best, claim),
            (None, Some(search)) => search(case).cost == cost_of(claim),
            (None, None) => false,
        }
    }
}

/// The mistakes in the moves, the bounds and the walls. A problem adds its search to each model.
pub fn wrong_steps(alphabet: &Alphabet) -> Vec<(Model, Rules)> {
    let right = Rules::right(alphabet, Direction::ALL);
    let walls = Model::new(mistakes::IGNORES_WALLS, |words, maps| words.proof_ignores_walls(maps));
    let mut variants = vec![(walls.clone(), Rules { blocked: Vec::new(), ..right.clone() })];
    if right.blocked.len() > 1 {
        variants.push((walls, Rules { blocked: right.blocked[1..].into(), ..right.clone() }));
    }
    for sides in SIDES {
        let edge =
            Model::new(mistakes::EDGE, |words, maps| words.proof_edge(maps, lines(words, sides)));
        let edge = edge.because(sentence(|words| words.why_edge(lines(words, sides))));
        variants.push((edge, Rules { bounds: Bounds::Without(sides), ..right.clone() }));
    }
    for bounds in SIDES.map(Bounds::Wraps).into_iter().chain([Bounds::Flat]) {
        let wraps = Model::new(mistakes::WRAPS, |words, maps| words.proof_wraps(maps));
        let why = if matches!(bounds, Bounds::Flat) { say!(why_flat()) } else { say!(why_wraps()) };
        variants.push((wraps.because(why), Rules { bounds, ..right.clone() }));
    }
    for moves in wrong_moves() {
        variants.push((direction_model(&moves), Rules { moves, ..right.clone() }));
    }
    variants
}

/// Depth-first searches, with a stack and with recursion, in every order.
pub fn depth_first(alphabet: &Alphabet) -> Vec<(Model, Rules)> {
    let mut variants = Vec::new();
    for (marking, at_goal) in [
        (Marking::OnEntering, AtGoal::Stops),
        (Marking::OnLeaving, AtGoal::Stops),
        (Marking::KeepCheapest, AtGoal::Stops),
        (Marking::OnLeaving, AtGoal::GoesOn),
        (Marking::OnLeaving, AtGoal::Prunes),
    ] {
        for order in orders() {
            let model =
                Model::new(mistakes::DEPTH_FIRST, |words, maps| words.proof_depth_first(maps));
            let rules = Rules {
                frontier: Frontier::Stack,
                marking,
                at_goal,
                ..Rules::right(alphabet, order)
            };
            variants.push((model.in_order(order).because(say!(why_depth_first())), rules));
        }
    }
    variants
}

/// The right route with a wrong count, for a problem whose answer states the count.
pub fn off_by_one() -> impl Iterator<Item = Misreport> {
    [1, -1, 2, -2].into_iter().map(|extra: i64| {
        let proof = move |words: &Words, maps| match extra {
            1.. => words.proof_too_many(maps, extra),
            _ => words.proof_too_few(maps, -extra),
        };
        // A route of no steps is often a special case in the program.
        Model::new(mistakes::OFF_BY_ONE, proof).undone_by(move |_, best, route| {
            let cost = [route.cost[0].saturating_sub(extra), 0];
            (cost_of(best) != Some([0, 0]) || route.cost != [0, 0])
                .then(|| Some(Route { cost, ..route.clone() }))
        })
    })
}

/// Undoes any mistake in writing down a route that has the best cost.
pub fn as_best(_: &Case, best: &Claim, route: &Route) -> Option<Claim> {
    (cost_of(best) == Some(route.cost)).then(|| best.clone())
}

/// The sides that one wrong comparison, or the same one for rows and columns, can affect.
pub const SIDES: [&[Direction]; 9] = [
    &[North],
    &[South],
    &[West],
    &[East],
    &[North, West],
    &[South, East],
    &[North, South],
    &[West, East],
    &Direction::ALL,
];

/// The outermost rows and columns on these sides, in words.
pub fn lines(words: &Words, sides: &[Direction]) -> String {
    let names = [words.first_row(), words.last_row(), words.first_column(), words.last_column()];
    let names: Vec<_> = sides.iter().map(|&side| &*names[side as usize]).collect();
    names.join(&words.or_separator())
}

/// Up, down, left or right.
pub fn way(words: &Words, direction: Direction) -> Message {
    [Words::up, Words::down, Words::left, Words::right][direction as usize](words)
}

/// The tables of two to four moves that a typing error gives, and the table of all eight.
fn wrong_moves() -> Vec<Vec<Offset>> {
    let straight = Direction::ALL.map(Offset::from);
    let all = [straight, [Offset(-1, -1), Offset(-1, 1), Offset(1, -1), Offset(1, 1)]].concat();
    let table = |set: u8| (0..8).filter(|bit| set >> bit & 1 == 1).map(|bit| all[bit]).collect();
    let mut sets: Vec<u8> =
        (0..=255).filter(|set: &u8| matches!(set.count_ones(), 2..=4 | 8)).collect();
    // The tables that are nearest to the right one come first.
    sets.sort_by_key(|set| (set ^ 0b1111).count_ones());
    let mut tables: Vec<Vec<_>> = sets[1..].iter().copied().map(table).collect();
    for (index, Offset(down, right)) in straight.into_iter().enumerate() {
        let mut table = straight.to_vec();
        table[index] = Offset(2 * down, 2 * right);
        tables.push(table);
    }
    tables
}

fn direction_model(moves: &[Offset]) -> Model {
    let missing: Vec<_> = Direction::ALL
        .into_iter()
        .filter(|&direction| !moves.contains(&direction.into()))
        .collect();
    let has_others = moves.len() + missing.len() > 4;
    Model::new(mistakes::DIRECTION, move |words, maps| {
        let names: Vec<_> = missing.iter().map(|&it| way(words, it).to_string()).collect();
        let ways = names.join(&words.or_separator());
        match (missing.is_empty(), has_others) {
            (true, _) => words.proof_diagonal(maps),
            (false, false) => words.proof_never_moves(maps, ways),
            (false, true) => words.proof_wrong_move(maps, ways),
        }
    })
}

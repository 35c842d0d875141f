//! The models of the mistakes that any search on a grid can have.
//!
//! Most are a [`Variation`]: the rules of the plain search with one thing changed. Each problem
//! then runs its own search under those rules.

use gridsearch::Direction::{self, East, North, South, West};
use gridsearch::{Cell, Grid, Size};
use kit_words::{Message, Words};

use super::equivalence::padded;
use super::{DEPTH_FIRST, DIRECTION, EDGE, IGNORES_WALLS, Model, OFF_BY_ONE, ROWS_COLUMNS, WRAPS};
use crate::search::{AtGoal, Bounds, Cost, Frontier, Marking, Offset, Rules, orders};
use crate::{Alphabet, Case, Problem};

/// The sides of a map at which a wrong test of the bounds can show. For example, `row > 0` in place
/// of `row >= 0` loses the north side, and the same slip for columns too loses north and west.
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

/// What a program takes for the size of a map if it uses the wrong number for one side, or both.
pub const EXCHANGED_SIZES: [fn(real: Size) -> Size; 3] = [
    |size| Size::new(size.cols(), size.rows()),
    |size| Size::new(size.rows(), size.rows()),
    |size| Size::new(size.cols(), size.cols()),
];

const DIAGONALS: [Offset; 4] = [Offset(-1, -1), Offset(-1, 1), Offset(1, -1), Offset(1, 1)];

/// The rules of a wrong search, and the model that describes it.
pub struct Variation {
    /// The model. It has no search yet: the problem gives it one that follows `rules`.
    pub model: Model,
    /// The rules, which have the model's mistake.
    pub rules: Rules,
}

impl Variation {
    /// A variation whose `rules` close some open cells. The page crosses those out.
    pub fn with_closed_cells(model: Model, rules: Rules, alphabet: &'static Alphabet) -> Self {
        let own_rules = rules.clone();
        let model =
            model.with_closed(move |case, _| closed_cells(&case.grid, &own_rules, alphabet));
        Self { model, rules }
    }
}

/// The open cells of `map` that a search with these `rules` cannot enter.
fn closed_cells(map: &Grid, rules: &Rules, alphabet: &Alphabet) -> Vec<Cell> {
    let mut closed = Vec::new();
    for cell in map.size().cells() {
        if alphabet.is_open(map[cell]) && !rules.can_enter(map, cell) {
            closed.push(cell);
        }
    }
    closed
}

/// The mistakes in the walls, the bounds and the moves.
pub fn wrong_steps(alphabet: &'static Alphabet) -> Vec<Variation> {
    let right = Rules::right(alphabet, Direction::ALL);
    let mut variations = wrong_walls(&right);
    variations.extend(wrong_bounds(&right, alphabet));
    for moves in wrong_moves() {
        let model = direction_model(&moves);
        variations.push(Variation { model, rules: Rules { moves, ..right.clone() } });
    }
    variations
}

/// A search that ignores every obstacle, and one that ignores only the plain wall if there are
/// others.
fn wrong_walls(right: &Rules) -> Vec<Variation> {
    let model = Model::new(IGNORES_WALLS, Words::like_ignores_walls);
    let mut blocked_sets = vec![Vec::new()];
    if right.blocked.len() > 1 {
        // The plain wall is the first obstacle.
        blocked_sets.push(right.blocked[1..].to_vec());
    }
    let mut variations = Vec::new();
    for blocked in blocked_sets {
        let rules = Rules { blocked, ..right.clone() };
        variations.push(Variation { model: model.clone(), rules });
    }
    variations
}

fn wrong_bounds(right: &Rules, alphabet: &'static Alphabet) -> Vec<Variation> {
    let mut variations = Vec::new();
    for sides in SIDES {
        let model = Model::new(EDGE, |words| words.like_never_enters(outer_lines(words, sides)));
        let rules = Rules { bounds: Bounds::Without(sides), ..right.clone() };
        variations.push(Variation::with_closed_cells(model, rules, alphabet));
    }
    let mut wrapping_bounds = SIDES.map(Bounds::Wraps).to_vec();
    wrapping_bounds.push(Bounds::Flat);
    for bounds in wrapping_bounds {
        let model = Model::new(WRAPS, Words::like_wraps);
        variations.push(Variation { model, rules: Rules { bounds, ..right.clone() } });
    }
    variations
}

/// The tables of two to four moves that a typing error gives, and the table of all eight.
fn wrong_moves() -> Vec<Vec<Offset>> {
    /// The four straight moves, which are the first four of `all`.
    const RIGHT_SET: u8 = 0b1111;
    let straight = Direction::ALL.map(Offset::from);
    let all = [straight, DIAGONALS].concat();

    // Each bit of a set stands for one of `all`. The sets nearest to the right one come first,
    // because the first model that fits a program is the one that is reported.
    let mut sets: Vec<u8> = (0..=u8::MAX).collect();
    sets.retain(|&set| set != RIGHT_SET && matches!(set.count_ones(), 2..=4 | 8));
    sets.sort_by_key(|set| (set ^ RIGHT_SET).count_ones());

    let mut tables = Vec::new();
    for set in sets {
        let bits = (0..all.len()).filter(|bit| set & (1 << bit) != 0);
        tables.push(bits.map(|bit| all[bit]).collect());
    }
    // In these tables, one move jumps over a cell.
    for (index, Offset(down, right)) in straight.into_iter().enumerate() {
        let mut table = straight.to_vec();
        table[index] = Offset(2 * down, 2 * right);
        tables.push(table);
    }
    tables
}

/// The model for a table of `moves`. It is described by the directions that the table lacks.
fn direction_model(moves: &[Offset]) -> Model {
    let mut missing = Direction::ALL.to_vec();
    missing.retain(|&direction| !moves.contains(&direction.into()));
    let straight_moves = Direction::ALL.len() - missing.len();
    let has_other_moves = moves.len() > straight_moves;
    Model::new(DIRECTION, move |words| {
        let names: Vec<_> =
            missing.iter().map(|&side| direction_name(words, side).to_string()).collect();
        let missing_names = names.join(&words.or_separator());
        if missing.is_empty() {
            words.like_diagonal()
        } else if has_other_moves {
            words.like_wrong_move(missing_names)
        } else {
            words.like_never_moves(missing_names)
        }
    })
}

/// Depth-first searches, with a stack and with recursion, in every order.
pub fn depth_first(alphabet: &Alphabet) -> Vec<Variation> {
    let model = Model::new(DEPTH_FIRST, Words::like_depth_first);
    let mut variations = Vec::new();
    for (marking, at_goal) in [
        (Marking::OnEntering, AtGoal::Stops),
        (Marking::OnLeaving, AtGoal::Stops),
        (Marking::KeepCheapest, AtGoal::Stops),
        (Marking::OnLeaving, AtGoal::GoesOn),
        (Marking::OnLeaving, AtGoal::Prunes),
    ] {
        for order in orders() {
            let right = Rules::right(alphabet, order);
            let rules = Rules { frontier: Frontier::Stack, marking, at_goal, ..right };
            variations.push(Variation { model: model.clone().in_order(order), rules });
        }
    }
    variations
}

/// The right route with a wrong count, for a problem whose answer states the count.
pub fn off_by_one() -> Vec<Model> {
    let mut models = Vec::new();
    for extra in [1_i64, -1, 2, -2] {
        let model = Model::new(OFF_BY_ONE, move |words| {
            if extra > 0 { words.like_too_many(extra) } else { words.like_too_few(-extra) }
        });
        let miscounted = move |[steps, _]: Cost| [steps + extra, 0];
        models.push(model.clone().with_answer(move |_, best| best.map(miscounted)));
        // A program often treats a route of no steps apart, and then gets only that one right.
        models.push(model.with_answer(move |_, best| {
            best.map(|cost| if cost == [0, 0] { cost } else { miscounted(cost) })
        }));
    }
    models
}

/// Searches that are right, but take the map for larger or smaller than it is. They suit only a
/// problem whose goal is a marker, because each solves a changed map, which has another border.
///
/// In C, a cell outside the map is usually zero. A program that tests for a wall takes such a cell
/// for floor, and one that tests for floor takes it for a wall.
pub fn wrong_sizes(problem: &'static Problem) -> Vec<Model> {
    let alphabet = problem.format.alphabet;
    let mut models = Vec::new();
    for sides in SIDES {
        let model = Model::new(EDGE, |words| words.like_walks_outside(outer_lines(words, sides)));
        models.push(model.with_answer(move |case, _| {
            problem.cost_of(&with_extra_lines(&case.grid, sides, alphabet.floor))
        }));
    }
    for exchange in EXCHANGED_SIZES {
        for outside in [alphabet.floor, alphabet.wall()] {
            let model = Model::new(ROWS_COLUMNS, Words::like_exchanges_sizes);
            models.push(model.with_answer(move |case, _| {
                let bounds = exchange(case.grid.size());
                let map = within_bounds(case, alphabet, bounds, outside)?;
                problem.cost_of(&map)
            }));
        }
    }
    models
}

/// The map with one more row or column of `symbol` on each of these `sides`.
fn with_extra_lines(map: &Grid, sides: &[Direction], symbol: u8) -> Grid {
    let extra = |side| usize::from(sides.contains(&side));
    let rows = map.size().rows() + extra(North) + extra(South);
    let cols = map.size().cols() + extra(West) + extra(East);
    padded(map, symbol, Size::new(rows, cols), (extra(North), extra(West)))
}

/// The map as a search sees it that stays within `bounds`, and finds `outside` beyond the real
/// map. Returns `None` if a marker that it must reach is out of those bounds.
fn within_bounds(case: &Case, alphabet: &Alphabet, bounds: Size, outside: u8) -> Option<Grid> {
    let size = case.grid.size();
    let side = size.rows().max(size.cols());
    let mut map = padded(&case.grid, outside, Size::new(side, side), (0, 0));
    for cell in map.size().cells() {
        let (row, col) = map.size().position(cell);
        if row < bounds.rows() && col < bounds.cols() {
            continue;
        }
        match alphabet.marker_index(map[cell]) {
            None => map.set(cell, alphabet.wall()),
            // The first marker is the start, whose cell a search never tests.
            Some(0) => {}
            Some(_) => return None,
        }
    }
    Some(map)
}

/// The outermost rows and columns on these sides, in words.
pub fn outer_lines(words: &Words, sides: &[Direction]) -> String {
    let name = |side: &Direction| match side {
        North => words.first_row().to_string(),
        South => words.last_row().to_string(),
        West => words.first_column().to_string(),
        East => words.last_column().to_string(),
    };
    let names: Vec<_> = sides.iter().map(name).collect();
    names.join(&words.or_separator())
}

/// The name of a direction as a move on the screen: up, down, left or right.
pub fn direction_name(words: &Words, direction: Direction) -> Message {
    match direction {
        North => words.up(),
        South => words.down(),
        West => words.left(),
        East => words.right(),
    }
}

//! The editorial's search, for the HTML page that plays a search step by step, and for the
//! models of mistakes.

use gridsearch::{Cell, Direction, Size};
use kit_problem::Case;
use kit_problem::search::{Lesson, Rules, Search};
use kit_words::Words;

use crate::kit::problem_words;
use crate::parse::ALPHABET;
use crate::solve::TIE_ORDER;

pub(crate) const LESSON: Lesson = Lesson {
    title: |words| problem_words(words).title(),
    search: |prison, order| to_the_border(prison, &Rules::right(&ALPHABET, order)),
    order: TIE_ORDER,
    state: |words, cell, _| words.cell_state(cell),
    cost: |words, minutes, _| words.distance(minutes),
    queue_label: Words::queue_of_cells,
    number_label: Words::number_is_distance,
    second_cell_labels: None,
    // A state is only one cell, so there is no second cell that could walk.
    walk: |_, _| Vec::new(),
    answer: |words, search| match search.cost {
        Some([minutes, _]) => problem_words(words).answer(minutes),
        None => problem_words(words).no_answer(),
    },
    page_cells: 2_000_000,
};

pub(crate) fn to_the_border(prison: &Case, rules: &Rules) -> Search {
    to_an_exit(prison, rules, &|cell| is_border(prison.grid.size(), cell))
}

/// Searches from the prisoner for a cell that `is_exit`. A wrong program may have other exits than
/// the border.
pub(crate) fn to_an_exit(prison: &Case, rules: &Rules, is_exit: &dyn Fn(Cell) -> bool) -> Search {
    let [prisoner] = prison.markers();
    let trace = rules.walk(&prison.grid, prisoner, is_exit);
    Search::single(|words| problem_words(words).search(), trace)
}

pub(crate) fn is_border(size: Size, cell: Cell) -> bool {
    Direction::ALL.into_iter().any(|side| distance_to_side(size, cell, side) == 0)
}

/// The number of cells between `cell` and one side of the map.
pub(crate) fn distance_to_side(size: Size, cell: Cell, side: Direction) -> usize {
    let (row, col) = size.position(cell);
    match side {
        Direction::North => row,
        Direction::South => size.rows() - 1 - row,
        Direction::West => col,
        Direction::East => size.cols() - 1 - col,
    }
}

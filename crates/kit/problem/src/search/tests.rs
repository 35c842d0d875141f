//! Each parameter of the plain search, on a map where its effect can be counted by hand.

use gridsearch::Direction::{East, North, South, West};
use gridsearch::{Cell, Direction, Grid, Size};

use super::{AtGoal, Bounds, Cost, Frontier, Marking, Offset, Rules, State, Trace, orders, search};
use crate::Alphabet;

const ALPHABET: Alphabet = Alphabet {
    floor: b'.',
    obstacles: &[gridinput::Symbol { byte: b'#', name: "wall" }],
    markers: &[],
    aliases: &[],
};

/// The shortest route goes over the top row, in 5 steps.
const DETOUR: [&str; 3] = ["....", "A##Z", "###."];

fn right() -> Rules {
    Rules::right(&ALPHABET, Direction::ALL)
}

/// The length of the route from A to Z that a search with these `rules` finds.
fn steps(rules: &Rules, rows: &[&str]) -> Option<i64> {
    let grid = Grid::from_rows(rows).unwrap();
    let start = grid.find(b'A').unwrap();
    let trace = rules.walk(&grid, start, &|cell| grid[cell] == b'Z');
    trace.cost().map(|[steps, _]| steps)
}

fn steps_of_detour(bounds: Bounds) -> Option<i64> {
    steps(&Rules { bounds, ..right() }, &DETOUR)
}

#[test]
fn the_right_search_goes_around_walls() {
    assert_eq!(steps(&right(), &DETOUR), Some(5));
}

#[test]
fn a_search_that_blocks_nothing_goes_through_walls() {
    let rules = Rules { blocked: Vec::new(), ..right() };
    assert_eq!(steps(&rules, &DETOUR), Some(3));
}

#[test]
fn a_search_never_enters_the_side_that_it_is_without() {
    assert_eq!(steps_of_detour(Bounds::Without(&[North])), None);
    assert_eq!(steps_of_detour(Bounds::Without(&[South])), Some(5));
}

#[test]
fn a_search_wraps_only_around_the_given_side() {
    assert_eq!(steps_of_detour(Bounds::Wraps(&[West])), Some(1));
    assert_eq!(steps_of_detour(Bounds::Wraps(&[East])), Some(5));
}

/// A step west from A leads to the end of the top row, which is just above Z.
#[test]
fn a_flat_map_joins_a_row_to_the_one_before() {
    assert_eq!(steps_of_detour(Bounds::Flat), Some(2));
}

#[test]
fn diagonal_moves_cut_corners() {
    let moves = vec![Offset(-1, 1), Offset(0, 1), Offset(1, 1)];
    assert_eq!(steps(&Rules { moves, ..right() }, &DETOUR), Some(3));
}

/// The move east is tried last, so it leaves the stack first. If Z is marked on entering, it keeps
/// its route of one step. If not, the search reaches it again around the whole map.
#[test]
fn a_depth_first_search_follows_its_last_move() {
    let stack = Rules { frontier: Frontier::Stack, ..right() };
    let map = ["A..", "Z.."];
    assert_eq!(steps(&stack, &map), Some(1));
    assert_eq!(steps(&Rules { marking: Marking::OnLeaving, ..stack }, &map), Some(5));
}

#[test]
fn the_directions_have_24_orders() {
    assert_eq!(orders().count(), 24);
}

/// The search tries east, west, south and north. It first reaches Z in 6 steps, around the wall.
#[test]
fn a_search_that_goes_on_keeps_its_cheapest_route() {
    let recursive = Rules { frontier: Frontier::Stack, marking: Marking::OnLeaving, ..right() };
    let map = ["A..", ".#.", "Z.."];
    assert_eq!(steps(&recursive, &map), Some(6));
    for at_goal in [AtGoal::GoesOn, AtGoal::Prunes] {
        assert_eq!(steps(&Rules { at_goal, ..recursive.clone() }, &map), Some(2));
    }
}

/// The state with this number, from 0 to 9, in a graph that is no map.
fn node(number: usize) -> State {
    State::at(Size::new(1, 10).cell(0, number))
}

/// The routes 0-1-3 and 0-2-3 have two steps each, and the one that is found later is cheaper.
fn cost_through_diamond(marking: Marking, at_goal: AtGoal) -> Option<Cost> {
    let mut successors = |state| {
        if state == node(0) {
            vec![(node(1), [1, 9]), (node(2), [1, 1])]
        } else {
            vec![(node(3), [1, 1])]
        }
    };
    let rules = Rules { marking, at_goal, ..right() };
    search(&rules, node(0), &|state| state, &mut successors, &|state| state == node(3)).cost()
}

#[test]
fn a_cheaper_arrival_replaces_the_first_only_if_the_rules_say_so() {
    let first = Some([2, 10]);
    let cheaper = Some([2, 2]);
    assert_eq!(cost_through_diamond(Marking::OnEntering, AtGoal::Stops), first);
    assert_eq!(cost_through_diamond(Marking::KeepCheapest, AtGoal::Stops), cheaper);
    assert_eq!(cost_through_diamond(Marking::KeepCheapest, AtGoal::StopsEarly), first);
}

#[test]
fn a_route_comes_back_to_a_start_that_is_not_marked() {
    let grid = Grid::from_rows(&["A."]).unwrap();
    let start = grid.find(b'A').unwrap();
    let forgetful = Rules { marks_start: false, ..right() };
    let floor = grid.find(b'.').unwrap();
    let no_goal = |_| false;

    let marked = right().walk(&grid, start, &no_goal);
    let unmarked = forgetful.walk(&grid, start, &no_goal);

    assert_eq!(cells_arrived_at(&marked), [start, floor]);
    assert_eq!(cells_arrived_at(&unmarked), [start, floor, start]);
}

fn cells_arrived_at(trace: &Trace) -> Vec<Cell> {
    trace.arrivals.iter().map(|arrival| arrival.state.cell).collect()
}

/// The order in which the states 1 to 9 leave a frontier that they entered in turn. The states
/// 2, 5, 7 and 8 cost 0, and the others cost 1.
fn leaving_order(frontier: Frontier) -> Vec<usize> {
    let mut entering = Vec::new();
    for (number, cost) in (1..).zip([1, 0, 1, 1, 0, 1, 0, 0, 1]) {
        entering.push((node(number), [cost, 0]));
    }
    let mut left = Vec::new();
    let mut successors = |state| {
        if state == node(0) {
            return entering.clone();
        }
        left.push((1..=9).find(|&number| node(number) == state).unwrap());
        Vec::new()
    };
    let no_goal = |_| false;
    search(&Rules { frontier, ..right() }, node(0), &|state| state, &mut successors, &no_goal);
    left
}

#[test]
fn a_heap_takes_the_oldest_of_the_cheapest() {
    assert_eq!(leaving_order(Frontier::CHEAPEST), [2, 5, 7, 8, 1, 3, 4, 6, 9]);
}

#[test]
fn a_deque_takes_the_newest_of_those_that_entered_at_its_front() {
    let free_steps_first = Frontier::Deque(|step| step[0] == 0);
    assert_eq!(leaving_order(free_steps_first), [8, 7, 5, 2, 1, 3, 4, 6, 9]);
}

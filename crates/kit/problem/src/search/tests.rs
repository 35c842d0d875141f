//! Each parameter of the plain search, on a map where its effect can be counted by hand.

use gridsearch::Direction::{East, North, South, West};
use gridsearch::{Direction, Grid};

use super::{AtGoal, Bounds, Frontier, Marking, Offset, Rules, State, orders, search};
use crate::Alphabet;

const ALPHABET: Alphabet = Alphabet {
    floor: b'.',
    obstacles: &[gridinput::Symbol { byte: b'#', name: "wall" }],
    markers: &[],
    aliases: &[],
};

fn right() -> Rules {
    Rules::right(&ALPHABET, Direction::ALL)
}

fn steps(rules: &Rules, rows: &[&str]) -> Option<i64> {
    let grid = Grid::from_rows(rows).unwrap();
    let trace = rules.walk(&grid, grid.find(b'A').unwrap(), &|_| false, &|cell| grid[cell] == b'Z');
    trace.cost().map(|cost| cost[0])
}

#[test]
fn each_parameter_changes_the_distance() {
    let map = ["....", "A##Z", "###."];
    let with_bounds = |bounds| steps(&Rules { bounds, ..right() }, &map);
    assert_eq!(steps(&right(), &map), Some(5));
    assert_eq!(steps(&Rules { blocked: Vec::new(), ..right() }, &map), Some(3));
    assert_eq!(with_bounds(Bounds::Without(&[North])), None);
    assert_eq!(with_bounds(Bounds::Without(&[South])), Some(5));
    assert_eq!(with_bounds(Bounds::Wraps(&[West])), Some(1));
    assert_eq!(with_bounds(Bounds::Wraps(&[East])), Some(5));
    assert_eq!(with_bounds(Bounds::Flat), Some(2));
    let moves = vec![Offset(-1, 1), Offset(0, 1), Offset(1, 1)];
    assert_eq!(steps(&Rules { moves, ..right() }, &map), Some(3));
}

#[test]
fn a_depth_first_search_follows_its_last_move() {
    let stack = Rules { frontier: Frontier::Stack, ..right() };
    let map = ["A..", "Z.."];
    assert_eq!(steps(&stack, &map), Some(1));
    assert_eq!(steps(&Rules { marking: Marking::OnLeaving, ..stack }, &map), Some(5));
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

/// The routes 0-1-3 and 0-2-3 have two steps each, and the one that is found later is cheaper.
#[test]
fn a_cheaper_arrival_replaces_the_first_only_if_the_rules_say_so() {
    let size = gridsearch::Size::new(1, 4);
    let at = |col| State { cell: size.cell(0, col), second: None };
    let mut successors = |state: State| match size.position(state.cell).1 {
        0 => vec![(at(1), [1, 9]), (at(2), [1, 1])],
        _ => vec![(at(3), [1, 1])],
    };
    for (marking, at_goal, cost) in [
        (Marking::OnEntering, AtGoal::Stops, [2, 10]),
        (Marking::KeepCheapest, AtGoal::Stops, [2, 2]),
        (Marking::KeepCheapest, AtGoal::StopsEarly, [2, 10]),
    ] {
        let rules = Rules { marking, at_goal, ..right() };
        let trace = search(&rules, at(0), &|state| state, &mut successors, &|state| state == at(3));
        assert_eq!(trace.cost(), Some(cost));
    }
}

#[test]
fn a_route_comes_back_to_a_start_that_is_not_marked() {
    let grid = Grid::from_rows(&["A."]).unwrap();
    let arrivals = |marks_start| {
        let rules = Rules { marks_start, ..right() };
        rules.walk(&grid, grid.find(b'A').unwrap(), &|_| false, &|_| false).arrivals.len()
    };
    assert_eq!([arrivals(true), arrivals(false)], [2, 3]);
}

/// The order in which nine states, numbered from 1, leave a frontier that they entered in turn.
fn leaving_order(frontier: Frontier) -> Vec<usize> {
    let size = gridsearch::Size::new(1, 10);
    let at = |col| State { cell: size.cell(0, col), second: None };
    let mut left = Vec::new();
    let mut successors = |state: State| match size.position(state.cell).1 {
        0 => (1..).zip([1, 0, 1, 1, 0, 1, 0, 0, 1]).map(|(to, cost)| (at(to), [cost, 0])).collect(),
        number => {
            left.push(number);
            Vec::new()
        }
    };
    search(&Rules { frontier, ..right() }, at(0), &|state| state, &mut successors, &|_| false);
    left
}

#[test]
fn a_heap_takes_the_oldest_of_the_cheapest_and_a_deque_the_newest() {
    assert_eq!(leaving_order(Frontier::CHEAPEST), [2, 5, 7, 8, 1, 3, 4, 6, 9]);
    assert_eq!(leaving_order(Frontier::Deque(|step| step[0] == 0)), [8, 7, 5, 2, 1, 3, 4, 6, 9]);
}

//! Every primitive against a queue search over rows and columns that shares nothing with them.

use std::collections::VecDeque;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

use crate::finder::Handover;
use crate::{Blocks, Cell, Direction, DistanceField, Finder, Goal, Grid, Size};

type Position = (usize, usize);

/// Sides around the edges of a tile, of a word and of a row of a word.
const SIDES: [usize; 15] = [1, 2, 3, 7, 8, 9, 10, 11, 16, 32, 33, 62, 63, 64, 65];

/// Only the queue; only tiles; tiles that give up at once; tiles that give up part-way; bits.
const HANDOVERS: [Handover; 5] = [
    Handover { uses_bits: false, max_frontier: usize::MAX, visits_per_tile: 0 },
    Handover { uses_bits: false, max_frontier: 0, visits_per_tile: 1000 },
    Handover { uses_bits: false, max_frontier: 0, visits_per_tile: 0 },
    Handover { uses_bits: false, max_frontier: 5, visits_per_tile: 1 },
    Handover { uses_bits: true, max_frontier: 96, visits_per_tile: 8 },
];

fn open(symbol: u8) -> bool {
    symbol != b'#'
}

fn neighbour(size: Size, (row, col): Position, direction: Direction) -> Option<Position> {
    let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction as usize];
    let row = row.checked_add_signed(down)?;
    let col = col.checked_add_signed(right)?;
    (row < size.rows() && col < size.cols()).then_some((row, col))
}

fn naive_distances(grid: &Grid, sources: &[Position]) -> Vec<Vec<Option<u32>>> {
    let rows: Vec<_> = grid.rows().collect();
    let mut distances = vec![vec![None; rows[0].len()]; rows.len()];
    let mut queue: VecDeque<_> = sources.iter().map(|&source| (source, 0)).collect();
    while let Some(((row, col), distance)) = queue.pop_front() {
        if open(rows[row][col]) && distances[row][col].is_none() {
            distances[row][col] = Some(distance);
            let around = Direction::ALL.map(|each| neighbour(grid.size(), (row, col), each));
            queue.extend(around.into_iter().flatten().map(|next| (next, distance + 1)));
        }
    }
    distances
}

fn naive_route(
    grid: &Grid,
    mut at: Position,
    goals: &[Position],
    order: [Direction; 4],
) -> Option<Vec<Direction>> {
    let distances = naive_distances(grid, goals);
    let mut steps = Vec::new();
    for remaining in (0..distances[at.0][at.1]?).rev() {
        for step in order {
            if let Some((row, col)) = neighbour(grid.size(), at, step)
                && distances[row][col] == Some(remaining)
            {
                at = (row, col);
                steps.push(step);
                break;
            }
        }
    }
    Some(steps)
}

struct Rng(Pcg32);

impl Rng {
    fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn grid(&mut self, size: Size) -> Grid {
        let percent = [0, 10, 25, 35, 45][self.below(5)];
        Grid::from_fn(size, |_, _| if self.below(100) < percent { b'#' } else { b'.' })
    }

    fn cell(&mut self, size: Size) -> Cell {
        size.cell(self.below(size.rows()), self.below(size.cols()))
    }

    fn order(&mut self) -> [Direction; 4] {
        let mut order = Direction::ALL;
        for index in 1..4 {
            order.swap(index, self.below(index + 1));
        }
        order
    }
}

fn edge_sizes() -> impl Iterator<Item = Size> {
    SIDES.into_iter().flat_map(|rows| SIDES.map(|cols| Size::new(rows, cols)))
}

fn is_on_border(size: Size, position: Position) -> bool {
    Direction::ALL.iter().any(|&side| neighbour(size, position, side).is_none())
}

/// Asks several questions of one load, moving an obstacle between them.
fn check_finder(finder: &mut Finder, rng: &mut Rng, mut grid: Grid) {
    let size = grid.size();
    finder.load(&grid, open);
    for _ in 0..3 {
        let from = rng.cell(size);
        let first = rng.cell(size);
        let second = rng.cell(size);
        let obstacle = rng.cell(size);
        let start = size.position(from);
        let order = rng.order();

        let distances = naive_distances(&grid, &[start]);
        let goals = [first, second, first];
        let expected = goals.map(|goal| size.position(goal)).map(|(row, col)| distances[row][col]);
        assert_eq!(finder.distances(from, goals), expected, "{grid:?}");
        let limit = expected[0].unwrap_or(9).saturating_sub(rng.below(2) as u32);
        let within = expected.map(|distance| distance.filter(|&distance| distance <= limit));
        assert_eq!(finder.distances_within(from, goals, limit), within, "{grid:?}");

        let route = naive_route(&grid, start, &[size.position(first)], order);
        assert_eq!(finder.route(from, Goal::Cell(first), order), route.as_deref(), "{grid:?}");
        let positions = size.cells().map(|cell| size.position(cell));
        let border: Vec<_> = positions.filter(|&position| is_on_border(size, position)).collect();
        let route = naive_route(&grid, start, &border, order);
        assert_eq!(finder.route(from, Goal::Border, order), route.as_deref(), "{grid:?}");

        grid.set(obstacle, if open(grid[obstacle]) { b'#' } else { b'.' });
        finder.set_open(obstacle, open(grid[obstacle]));
    }
}

#[test]
fn every_method_agrees_with_a_plain_queue() {
    let mut rng = Rng::new(1);
    for handover in HANDOVERS {
        let mut finder = Finder::default();
        finder.handover = handover;
        for size in edge_sizes().flat_map(|size| [size; 3]) {
            let grid = rng.grid(size);
            check_finder(&mut finder, &mut rng, grid);
        }
    }
}

#[test]
fn the_default_handover_agrees_on_maps_large_enough_to_use_it() {
    let mut rng = Rng::new(2);
    let mut finder = Finder::default();
    for _ in 0..20 {
        let size = Size::new(100 + rng.below(150), 100 + rng.below(150));
        let grid = rng.grid(size);
        check_finder(&mut finder, &mut rng, grid);
    }
}

/// Long corridors with a few doors between them: searches fork, meet head-on, and end mid-way.
#[test]
fn straight_corridors_are_followed_in_both_directions() {
    let mut rng = Rng::new(5);
    let mut finder = Finder::default();
    for index in 0..400 {
        let across = 1 + 2 * rng.below(4);
        let along = 40 + rng.below(700);
        let is_down = index % 2 == 0;
        let size = if is_down { Size::new(along, across) } else { Size::new(across, along) };
        let grid = Grid::from_fn(size, |row, col| {
            let is_wall = (if is_down { col } else { row }) % 2 == 1;
            if is_wall && rng.below(along) > 1 { b'#' } else { b'.' }
        });
        check_finder(&mut finder, &mut rng, grid);
    }
}

#[test]
fn visits_are_counted_from_the_last_load() {
    let size = Size::new(1, 500);
    let mut finder = Finder::default();
    for _ in 0..2 {
        finder.load(&Grid::filled(size, b'.'), open);
        finder.distances(size.cell(0, 0), [size.cell(0, 499)]);
        finder.distances(size.cell(0, 0), [size.cell(0, 9)]);
        assert_eq!(finder.cells_visited(), 500 + 10);
    }
}

/// From a source in the middle of an H-tree, every leaf is equally far, so the last frontier is
/// much wider than the queue's first buffer, which holds a 64th of the map.
#[test]
fn a_frontier_may_outgrow_the_queue() {
    let size = Size::new(511, 511);
    let mut grid = Grid::filled(size, b'#');
    let source = size.cell(255, 255);
    let mut ends = vec![source];
    let mut distance = 0;
    grid.set(source, b'.');
    for arm in (1..8).rev().map(|level| 1 << level) {
        for axis in [[Direction::West, Direction::East], [Direction::North, Direction::South]] {
            for end in std::mem::take(&mut ends) {
                for direction in axis {
                    ends.push(dig(&mut grid, end, direction, arm));
                }
            }
            distance += arm;
        }
    }
    assert!(ends.len() > 2 * (size.area() / 64));

    let mut finder = Finder::default();
    finder.handover = HANDOVERS[0];
    finder.load(&grid, open);
    for end in [ends[0], ends[ends.len() / 3], ends[ends.len() - 1]] {
        assert_eq!(finder.distances(source, [end]), [Some(distance)]);
    }
}

/// Opens a straight corridor from `cell`, and returns its end.
fn dig(grid: &mut Grid, mut cell: Cell, direction: Direction, length: u32) -> Cell {
    for _ in 0..length {
        cell = grid.size().step(cell, direction);
        grid.set(cell, b'.');
    }
    cell
}

#[test]
fn the_margin_is_never_reached() {
    for size in edge_sizes() {
        let mut finder = Finder::default();
        finder.load(&Grid::filled(size, b'.'), |_| true);
        let first = size.cell(0, 0);
        let last = size.cell(size.rows() - 1, size.cols() - 1);
        let corners = [first, last, first, last];
        let outside: [Cell; 4] =
            std::array::from_fn(|index| size.step(corners[index], Direction::ALL[index]));
        assert_eq!(finder.distances(first, outside), [None; 4]);
        assert!(!outside.iter().any(|&cell| size.contains(cell)));
    }
}

#[test]
fn a_distance_field_agrees_with_a_plain_queue() {
    let mut rng = Rng::new(3);
    for size in edge_sizes() {
        let grid = rng.grid(size);
        let sources = [(); 3].map(|()| rng.cell(size));
        let field = DistanceField::new(&grid, open, sources);
        let expected = naive_distances(&grid, &sources.map(|source| size.position(source)));
        assert!(size.cells().map(|cell| field.get(cell)).eq(expected.concat()), "{grid:?}");
    }
}

fn check_blocks(blocks: &Blocks, grid: &Grid, cell: Cell) {
    let size = grid.size();
    let mut closed = grid.clone();
    closed.set(cell, b'#');
    let sides =
        Direction::ALL.map(|side| Some(side).zip(neighbour(size, size.position(cell), side)));
    for (side, start) in sides.into_iter().flatten() {
        if open(grid[cell]) && open(grid[size.step(cell, side)]) {
            let distances = naive_distances(&closed, &[start]);
            let reached =
                sides.into_iter().flatten().filter(|(_, at)| distances[at.0][at.1].is_some());
            let expected = reached.map(|(side, _)| side).collect();
            assert_eq!(blocks.joined(cell, side), expected, "{grid:?} {cell:?} {side:?}");
        }
    }
}

#[test]
fn blocks_agree_with_a_search_on_every_tiny_map() {
    let mut blocks = Blocks::default();
    for (rows, cols) in [(1, 1), (1, 5), (5, 1), (2, 5), (3, 4), (4, 3)] {
        let size = Size::new(rows, cols);
        for walls in 0..1 << size.area() {
            let grid = Grid::from_fn(size, |row, col| b".#"[walls >> (row * cols + col) & 1]);
            blocks.load(&grid, open);
            for cell in size.cells() {
                check_blocks(&blocks, &grid, cell);
            }
        }
    }
}

#[test]
fn blocks_agree_with_a_search_on_random_maps() {
    let mut rng = Rng::new(4);
    let mut blocks = Blocks::default();
    for size in edge_sizes() {
        let grid = rng.grid(size);
        blocks.load(&grid, open);
        for _ in 0..30 {
            check_blocks(&blocks, &grid, rng.cell(size));
        }
    }
}

#[test]
fn each_corner_has_the_wall_that_touches_it() {
    let grid = Grid::from_rows(&["#.....", ".#.#..", "..x.#.", "...#..", "......"]).unwrap();
    let mut blocks = Blocks::default();
    blocks.load(&grid, open);
    let [north_west, north_east, south_east, south_west] =
        blocks.corner_walls(grid.find(b'x').unwrap());
    let [margin, ..] = blocks.corner_walls(grid.size().cell(0, 5));
    assert!(margin.is_some() && north_east.is_some() && north_east != margin);
    assert_eq!([north_west, south_east, south_west], [margin, north_east, None]);
}

#[test]
fn uneven_or_empty_rows_make_no_grid() {
    assert_eq!(Grid::from_rows(&["ab", "c"]), None);
    assert_eq!(Grid::from_rows(&[""]), None);
    for text in ["ab\ncd", "ab\ncde", "abc\nd\n", "ab\ncd\nef\n"] {
        assert_eq!(Grid::from_text(Size::new(2, 2), text.into()), None);
    }
    assert_eq!(Grid::from_rows(&[""; 0]), None);
    assert_eq!(Grid::from_rows(&["ab", "cd"]).unwrap().text(), b"ab\ncd\n");
}

//! Compares every search with a naive one over rows and columns, which shares no code with them.
//!
//! The tests come first, then the checks that they share, the random maps, and the naive search.

use std::collections::VecDeque;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

use crate::finder::Handover;
use crate::{Blocks, Cell, Direction, DirectionSet, DistanceField, Finder, Goal, Grid, Size};

const FLOOR: u8 = b'.';
const WALL: u8 = b'#';

// Each of these forces a method, or a change of method, even on a small map.
const ONLY_QUEUE: Handover =
    Handover { uses_bits: false, max_frontier: usize::MAX, max_visits_per_tile: 0 };
const ONLY_TILES: Handover =
    Handover { uses_bits: false, max_frontier: 0, max_visits_per_tile: 1000 };
const TILES_GIVE_UP_AT_ONCE: Handover =
    Handover { uses_bits: false, max_frontier: 0, max_visits_per_tile: 0 };
const TILES_GIVE_UP_PART_WAY: Handover =
    Handover { uses_bits: false, max_frontier: 5, max_visits_per_tile: 1 };
const WITH_BITS: Handover = Handover { uses_bits: true, max_frontier: 96, max_visits_per_tile: 8 };

#[test]
fn every_method_agrees_with_the_naive_search() {
    let handovers =
        [ONLY_QUEUE, ONLY_TILES, TILES_GIVE_UP_AT_ONCE, TILES_GIVE_UP_PART_WAY, WITH_BITS];
    let mut rng = Rng::new(1);
    for handover in handovers {
        let mut finder = Finder::default();
        finder.handover = handover;
        for size in boundary_sizes() {
            for _ in 0..3 {
                let grid = rng.grid(size);
                check_finder(&mut finder, &mut rng, grid);
            }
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
        let width = 1 + 2 * rng.below(4);
        let length = 40 + rng.below(700);
        let is_vertical = index % 2 == 0;
        let size = if is_vertical { Size::new(length, width) } else { Size::new(width, length) };
        let grid = Grid::from_fn(size, |row, col| {
            let lane = if is_vertical { col } else { row };
            // Every other lane is a wall, with two doors on average.
            let is_floor = lane % 2 == 0 || rng.below(length) < 2;
            if is_floor { FLOOR } else { WALL }
        });
        check_finder(&mut finder, &mut rng, grid);
    }
}

#[test]
fn visits_are_counted_from_the_last_load() {
    let size = Size::new(1, 500);
    let mut finder = Finder::default();
    for _ in 0..2 {
        finder.load(&Grid::filled(size, FLOOR), is_open);
        finder.distances(size.cell(0, 0), [size.cell(0, 499)]);
        finder.distances(size.cell(0, 0), [size.cell(0, 9)]);
        // Each search visits the cells from its start to its goal, both included.
        assert_eq!(finder.cells_visited(), 500 + 10);
    }
}

#[test]
fn visits_do_not_depend_on_a_route_in_an_earlier_grid() {
    use Direction::{East, North, South, West};
    let size = Size::new(200, 200);
    let from = size.cell(0, 0);
    let goal = size.cell(199, 199);
    // A wall lies north of the goal, but none to its west. So it matters which way a flood starts.
    let mut grid = Grid::filled(size, FLOOR);
    for col in 100..200 {
        grid.set(size.cell(100, col), WALL);
    }
    let visits_after_route = |order| {
        let mut finder = Finder::default();
        finder.load(&Grid::filled(size, FLOOR), is_open);
        finder.route(from, Goal::Cell(goal), order);
        finder.load(&grid, is_open);
        finder.distances(from, [goal]);
        finder.cells_visited()
    };

    let after_north_first = visits_after_route([North, South, West, East]);
    let after_west_first = visits_after_route([West, East, North, South]);

    assert_eq!(after_north_first, after_west_first);
}

/// An H-tree is an H with a smaller H on each of its four tips, and so on. From its middle, every
/// leaf is equally far. So all leaves are in the queue at once, and they are many more than fit in
/// its first buffer, which has one slot for every 64 cells (`CELLS_PER_SLOT`).
#[test]
fn a_frontier_may_outgrow_the_queue() {
    let size = Size::new(511, 511);
    let source = size.cell(255, 255);
    let mut grid = Grid::filled(size, WALL);
    grid.set(source, FLOOR);
    let mut leaves = vec![source];
    let mut distance = 0;
    for arm in [128, 64, 32, 16, 8, 4, 2] {
        leaves = dig_both_ways(&mut grid, &leaves, Direction::West, arm);
        leaves = dig_both_ways(&mut grid, &leaves, Direction::North, arm);
        distance += 2 * arm;
    }
    assert!(leaves.len() > 2 * (size.area() / 64));

    let mut finder = Finder::default();
    finder.handover = ONLY_QUEUE;
    finder.load(&grid, is_open);
    for leaf in [leaves[0], leaves[leaves.len() / 3], leaves[leaves.len() - 1]] {
        assert_eq!(finder.distances(source, [leaf]), [Some(distance)]);
    }
}

/// Opens corridors from each of `starts`, in `direction` and in its opposite. Returns their ends.
fn dig_both_ways(grid: &mut Grid, starts: &[Cell], direction: Direction, length: u32) -> Vec<Cell> {
    let mut ends = Vec::new();
    for &start in starts {
        for step in [direction, direction.opposite()] {
            let mut cell = start;
            for _ in 0..length {
                cell = grid.size().step(cell, step);
                grid.set(cell, FLOOR);
            }
            ends.push(cell);
        }
    }
    ends
}

#[test]
fn the_margin_is_never_reached() {
    for size in boundary_sizes() {
        let first = size.cell(0, 0);
        let last = size.cell(size.rows() - 1, size.cols() - 1);
        let margin = [
            size.step(first, Direction::North),
            size.step(last, Direction::South),
            size.step(first, Direction::West),
            size.step(last, Direction::East),
        ];
        let mut finder = Finder::default();
        finder.load(&Grid::filled(size, FLOOR), |_| true);

        // Every symbol is open, so only the finder itself keeps a search inside the grid.
        assert_eq!(finder.distances(first, margin), [None; 4]);
        for cell in margin {
            assert!(!size.contains(cell), "{size:?} {cell:?}");
        }
    }
}

#[test]
fn a_distance_field_agrees_with_the_naive_search() {
    let mut rng = Rng::new(3);
    for size in boundary_sizes() {
        let grid = rng.grid(size);
        let sources = [rng.cell(size), rng.cell(size), rng.cell(size)];
        let expected = NaiveDistances::new(&grid, &sources.map(|source| size.position(source)));

        let field = DistanceField::new(&grid, is_open, sources);

        for cell in size.cells() {
            assert_eq!(field.get(cell), expected.get(size.position(cell)), "{grid:?} {cell:?}");
        }
    }
}

#[test]
fn blocks_agree_with_the_naive_search_on_every_tiny_map() {
    let mut blocks = Blocks::default();
    for (rows, cols) in [(1, 1), (1, 5), (5, 1), (2, 5), (3, 4), (4, 3)] {
        let size = Size::new(rows, cols);
        for wall_bits in 0..1 << size.area() {
            let grid = Grid::from_fn(size, |row, col| {
                let bit = 1 << (row * cols + col);
                if wall_bits & bit == 0 { FLOOR } else { WALL }
            });
            blocks.load(&grid, is_open);
            for cell in size.cells() {
                check_blocks(&blocks, &grid, cell);
            }
        }
    }
}

#[test]
fn blocks_agree_with_the_naive_search_on_random_maps() {
    let mut rng = Rng::new(4);
    let mut blocks = Blocks::default();
    for size in boundary_sizes() {
        let grid = rng.grid(size);
        blocks.load(&grid, is_open);
        for _ in 0..30 {
            check_blocks(&blocks, &grid, rng.cell(size));
        }
    }
}

#[test]
fn each_corner_has_the_wall_that_touches_it() {
    let grid = Grid::from_rows(&[
        "#.....", //
        ".#.#..", //
        "..x.#.", //
        "...#..", //
        "......",
    ])
    .unwrap();
    let mut blocks = Blocks::default();
    blocks.load(&grid, is_open);

    let [north_west, north_east, south_east, south_west] =
        blocks.corner_walls(grid.find(b'x').unwrap());
    // A cell of the top row has the margin, the wall around the grid, at its north-west corner.
    let [margin, ..] = blocks.corner_walls(grid.size().cell(0, 5));

    assert!(margin.is_some());
    assert_eq!(north_west, margin);
    assert!(north_east.is_some());
    assert_ne!(north_east, margin);
    assert_eq!(south_east, north_east);
    assert_eq!(south_west, None);
}

#[test]
fn a_grid_is_its_rows_with_a_line_feed_after_each() {
    assert_eq!(Grid::from_rows(&["ab", "cd"]).unwrap().text(), b"ab\ncd\n");
}

#[test]
fn uneven_or_empty_rows_make_no_grid() {
    assert_eq!(Grid::from_rows(&["ab", "c"]), None);
    assert_eq!(Grid::from_rows(&[""]), None);
    assert_eq!(Grid::from_rows(&[""; 0]), None);
}

#[test]
fn a_text_of_another_size_makes_no_grid() {
    for text in ["ab\ncd", "ab\ncde", "abc\nd\n", "ab\ncd\nef\n"] {
        assert_eq!(Grid::from_text(Size::new(2, 2), text.into()), None, "{text:?}");
    }
}

/// Asks several questions of one load, and opens or closes a cell between them.
fn check_finder(finder: &mut Finder, rng: &mut Rng, mut grid: Grid) {
    let size = grid.size();
    let border = naive_border(size);
    finder.load(&grid, is_open);
    for _ in 0..3 {
        let from = rng.cell(size);
        let goal = rng.cell(size);
        let other_goal = rng.cell(size);
        let toggled = rng.cell(size);
        let order = rng.order();
        let start = size.position(from);

        // A caller may give one goal twice.
        check_distances(finder, rng, &grid, from, [goal, other_goal, goal]);

        let expected = naive_route(&grid, start, &[size.position(goal)], order);
        assert_eq!(finder.route(from, Goal::Cell(goal), order), expected.as_deref(), "{grid:?}");

        let expected = naive_route(&grid, start, &border, order);
        assert_eq!(finder.route(from, Goal::Border, order), expected.as_deref(), "{grid:?}");

        let symbol = if is_open(grid[toggled]) { WALL } else { FLOOR };
        grid.set(toggled, symbol);
        finder.set_open(toggled, is_open(symbol));
    }
}

/// Checks the distances to `goals`, first without a limit and then with one.
fn check_distances(finder: &mut Finder, rng: &mut Rng, grid: &Grid, from: Cell, goals: [Cell; 3]) {
    let size = grid.size();
    let distances = NaiveDistances::new(grid, &[size.position(from)]);
    let expected = goals.map(|goal| distances.get(size.position(goal)));
    assert_eq!(finder.distances(from, goals), expected, "{grid:?}");

    // The limit just reaches the first goal, or just misses it. Any will do if there is no route.
    let shortfall = rng.below(2) as u32;
    let limit = expected[0].unwrap_or(9).saturating_sub(shortfall);
    let expected = expected.map(|distance| distance.filter(|&distance| distance <= limit));
    assert_eq!(finder.distances_within(from, goals, limit), expected, "{grid:?}");
}

/// Checks, for each open side of `cell`, which sides it reaches when `cell` is closed.
fn check_blocks(blocks: &Blocks, grid: &Grid, cell: Cell) {
    if !is_open(grid[cell]) {
        return;
    }
    let size = grid.size();
    let mut closed = grid.clone();
    closed.set(cell, WALL);

    // Sides that reach each other reach the same sides, so one search serves all of them.
    let mut checked = DirectionSet::default();
    for side in Direction::ALL {
        if checked.contains(side) {
            continue;
        }
        let joined = naive_joined(&closed, size.position(cell), side);
        for member in joined.iter() {
            assert_eq!(blocks.joined(cell, member), joined, "{grid:?} {cell:?} {member:?}");
        }
        checked |= joined;
    }
}

fn is_open(symbol: u8) -> bool {
    symbol != WALL
}

/// Every size whose sides are at or near the boundary of a tile, a row of bits or a word.
fn boundary_sizes() -> Vec<Size> {
    const SIDES: [usize; 15] = [1, 2, 3, 7, 8, 9, 10, 11, 16, 32, 33, 62, 63, 64, 65];
    let mut sizes = Vec::new();
    for rows in SIDES {
        for cols in SIDES {
            sizes.push(Size::new(rows, cols));
        }
    }
    sizes
}

struct Rng(Pcg32);

impl Rng {
    fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    /// A grid with scattered walls, from none to so many that it falls apart.
    fn grid(&mut self, size: Size) -> Grid {
        const WALL_PERCENTS: [usize; 5] = [0, 10, 25, 35, 45];
        let wall_percent = WALL_PERCENTS[self.below(WALL_PERCENTS.len())];
        Grid::from_fn(size, |_, _| if self.below(100) < wall_percent { WALL } else { FLOOR })
    }

    fn cell(&mut self, size: Size) -> Cell {
        size.cell(self.below(size.rows()), self.below(size.cols()))
    }

    /// The four directions, shuffled.
    fn order(&mut self) -> [Direction; 4] {
        let mut order = Direction::ALL;
        for index in 1..order.len() {
            order.swap(index, self.below(index + 1));
        }
        order
    }
}

/// A row and a column.
type Position = (usize, usize);

/// The distance of every position from the nearest of some sources.
struct NaiveDistances {
    cols: usize,
    /// The distances in reading order.
    distances: Vec<Option<u32>>,
}

impl NaiveDistances {
    fn new(grid: &Grid, sources: &[Position]) -> Self {
        let size = grid.size();
        let cols = size.cols();
        let rows: Vec<_> = grid.rows().collect();
        let mut distances = vec![None; size.area()];
        let mut queue = VecDeque::new();
        for &(row, col) in sources {
            if is_open(rows[row][col]) {
                distances[row * cols + col] = Some(0);
                queue.push_back(((row, col), 0));
            }
        }
        while let Some((position, distance)) = queue.pop_front() {
            for direction in Direction::ALL {
                let Some((row, col)) = naive_neighbour(size, position, direction) else { continue };
                if is_open(rows[row][col]) && distances[row * cols + col].is_none() {
                    distances[row * cols + col] = Some(distance + 1);
                    queue.push_back(((row, col), distance + 1));
                }
            }
        }
        Self { cols, distances }
    }

    fn get(&self, (row, col): Position) -> Option<u32> {
        self.distances[row * self.cols + col]
    }
}

/// The shortest route from `start` to the nearest of `goals` that sorts first by `order`.
fn naive_route(
    grid: &Grid,
    start: Position,
    goals: &[Position],
    order: [Direction; 4],
) -> Option<Vec<Direction>> {
    let distances = NaiveDistances::new(grid, goals);
    let length = distances.get(start)?;
    let mut here = start;
    let mut steps = Vec::new();
    for remaining in (0..length).rev() {
        for step in order {
            if let Some(next) = naive_neighbour(grid.size(), here, step)
                && distances.get(next) == Some(remaining)
            {
                here = next;
                steps.push(step);
                break;
            }
        }
    }
    Some(steps)
}

/// The sides of `centre` that a walk from its `side` reaches. There are none if `side` is closed.
fn naive_joined(grid: &Grid, centre: Position, side: Direction) -> DirectionSet {
    let size = grid.size();
    let mut joined = DirectionSet::default();
    let Some(start) = naive_neighbour(size, centre, side) else { return joined };
    let distances = NaiveDistances::new(grid, &[start]);
    for other_side in Direction::ALL {
        if let Some(position) = naive_neighbour(size, centre, other_side)
            && distances.get(position).is_some()
        {
            joined |= DirectionSet::only(other_side);
        }
    }
    joined
}

fn naive_border(size: Size) -> Vec<Position> {
    let mut border = Vec::new();
    for row in 0..size.rows() {
        for col in 0..size.cols() {
            if row == 0 || col == 0 || row == size.rows() - 1 || col == size.cols() - 1 {
                border.push((row, col));
            }
        }
    }
    border
}

fn naive_neighbour(size: Size, (row, col): Position, direction: Direction) -> Option<Position> {
    match direction {
        Direction::North if row > 0 => Some((row - 1, col)),
        Direction::South if row + 1 < size.rows() => Some((row + 1, col)),
        Direction::West if col > 0 => Some((row, col - 1)),
        Direction::East if col + 1 < size.cols() => Some((row, col + 1)),
        _ => None,
    }
}

//! Walls and floor for any problem, at any size.
//!
//! People store seeds, so a function that has been released must keep painting the same maps.

use gridsearch::{CellMap, Direction};

use super::Canvas;

/// No walls.
pub fn open(_canvas: &mut Canvas) {}

/// Walls at random, from a few to nearly enough to disconnect the floor.
pub fn scatter(canvas: &mut Canvas) {
    let percent = canvas.rng.within(5..=32);
    canvas.paint_walls(|rng, _, _| rng.chance(percent));
}

/// Corridors one cell wide, with exactly one route between any two cells.
pub fn tree(canvas: &mut Canvas) {
    let size = canvas.size();
    canvas.paint_walls(|_, _, _| true);
    // A depth-first search in random order digs from cell to cell, two steps at a time.
    let start = size.cell(0, 0);
    let mut visited = CellMap::new(size, false);
    visited[start] = true;
    let mut stack = vec![start];
    canvas.clear_cell(0, 0);
    while let Some(&cell) = stack.last() {
        let mut unvisited = Vec::new();
        for direction in Direction::ALL {
            let between = size.step(cell, direction);
            if size.contains(between) {
                let next = size.step(between, direction);
                if size.contains(next) && !visited[next] {
                    unvisited.push(next);
                }
            }
        }
        // At a dead end this is `below(0)`, which gives 0, so `get` finds nothing. The call must
        // stay even there: without it, all later numbers, and so the map, would change.
        let choice = canvas.rng.below(unvisited.len());
        match unvisited.get(choice) {
            Some(&next) => {
                canvas.clear(size.position(cell), size.position(next));
                visited[next] = true;
                stack.push(next);
            }
            None => {
                stack.pop();
            }
        }
    }
}

/// Corridors, with some walls removed to make cycles and room to turn.
pub fn maze(canvas: &mut Canvas) {
    tree(canvas);
    let hole_percents = [0, 5, 20, 40];
    let percent = hole_percents[canvas.rng.below(hole_percents.len())];
    for _ in 0..canvas.size().area() * percent / 100 {
        let cell = canvas.any_cell();
        let (row, col) = canvas.size().position(cell);
        canvas.clear_cell(row, col);
    }
}

/// Square rooms, with one door in each wall.
pub fn rooms(canvas: &mut Canvas) {
    const MIN_ROOM_SIDE: usize = 2;
    const MAX_ROOM_SIDE: usize = 9;

    let rows = canvas.size().rows();
    let cols = canvas.size().cols();
    let half_of_map = rows.max(cols) / 2;
    let max_room_side = half_of_map.clamp(MIN_ROOM_SIDE, MAX_ROOM_SIDE);
    let room_side = canvas.rng.within(MIN_ROOM_SIDE..=max_room_side);
    // A room and one wall repeat, both down and across.
    let period = room_side + 1;
    canvas.paint_walls(|_, row, col| row % period == room_side || col % period == room_side);
    for top in (0..rows).step_by(period) {
        for left in (0..cols).step_by(period) {
            // The edge of the map may cut a room short, and its east or south wall is then missing.
            let height = room_side.min(rows - top);
            let width = room_side.min(cols - left);
            let east_door = (top + canvas.rng.below(height), left + room_side);
            let south_door = (top + room_side, left + canvas.rng.below(width));
            for (row, col) in [east_door, south_door] {
                if row < rows && col < cols {
                    canvas.clear_cell(row, col);
                }
            }
        }
    }
}

/// One corridor, which starts in the first cell and winds through the whole map.
pub fn snake(canvas: &mut Canvas) {
    let last_col = canvas.size().cols() - 1;
    canvas.paint_walls(|_, row, col| {
        // Every second row is a wall, with an opening at the right and the left end in turn.
        let opening = if row % 4 == 1 { last_col } else { 0 };
        row % 2 == 1 && col != opening
    });
}

/// One row or column of floor, sometimes with a wall in it.
pub fn line(canvas: &mut Canvas) {
    let size = canvas.size();
    let lane = canvas.rng.below(size.rows().min(size.cols()));
    // This is the wall's position along the lane. Five times in six it is beyond the end, so that
    // the lane has no wall.
    let wall = canvas.rng.below(6 * size.rows().max(size.cols()));
    canvas.paint_walls(|_, row, col| {
        let (across, along) = if size.rows() <= size.cols() { (row, col) } else { (col, row) };
        across != lane || along == wall
    });
}

//! Walls and floor for any problem, at any size. A released function never changes its result.

use gridsearch::{CellMap, Direction};

use super::Canvas;

/// No walls.
pub fn open(_canvas: &mut Canvas) {}

/// Walls at random, from a few to nearly enough to disconnect the floor.
pub fn scatter(canvas: &mut Canvas) {
    let percent = canvas.rng.within(5..=32);
    canvas.paint(|rng, _, _| rng.chance(percent));
}

/// Corridors one cell wide, with exactly one route between any two cells.
pub fn tree(canvas: &mut Canvas) {
    let size = canvas.size();
    canvas.paint(|_, _, _| true);
    let mut visited = CellMap::new(size, false);
    let mut stack = vec![size.cell(0, 0)];
    visited[stack[0]] = true;
    canvas.clear((0, 0), (0, 0));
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
        match unvisited.get(canvas.rng.below(unvisited.len())) {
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
    let percent = [0, 5, 20, 40][canvas.rng.below(4)];
    for _ in 0..canvas.size().area() * percent / 100 {
        let cell = canvas.any_cell();
        let hole = canvas.size().position(cell);
        canvas.clear(hole, hole);
    }
}

/// Square rooms, with one door in each wall.
pub fn rooms(canvas: &mut Canvas) {
    let rows = canvas.size().rows();
    let cols = canvas.size().cols();
    let inside = canvas.rng.within(2..=(rows.max(cols) / 2).clamp(2, 9));
    let period = inside + 1;
    canvas.paint(|_, row, col| row % period == inside || col % period == inside);
    for top in (0..rows).step_by(period) {
        for left in (0..cols).step_by(period) {
            let east = (top + canvas.rng.below(inside.min(rows - top)), left + inside);
            let south = (top + inside, left + canvas.rng.below(inside.min(cols - left)));
            for door in [east, south].into_iter().filter(|door| door.0 < rows && door.1 < cols) {
                canvas.clear(door, door);
            }
        }
    }
}

/// One corridor, which starts in the first cell and winds through the whole map.
pub fn snake(canvas: &mut Canvas) {
    let last = canvas.size().cols() - 1;
    canvas.paint(|_, row, col| row % 2 == 1 && col != if row % 4 == 1 { last } else { 0 });
}

/// One row or column of floor, sometimes with a wall in it.
pub fn line(canvas: &mut Canvas) {
    let size = canvas.size();
    let lane = canvas.rng.below(size.rows().min(size.cols()));
    let gap = canvas.rng.below(6 * size.rows().max(size.cols()));
    canvas.paint(|_, row, col| {
        let (across, along) = if size.rows() <= size.cols() { (row, col) } else { (col, row) };
        across != lane || along == gap
    });
}

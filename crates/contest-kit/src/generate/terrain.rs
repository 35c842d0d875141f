//! Walls and floor for any problem, at any size. A released painter never changes what it paints.

use gridsearch::{CellMap, Direction};

use super::Canvas;

/// No walls.
pub fn open(_canvas: &mut Canvas) {}

/// Walls at random, from a few to nearly enough to break the floor apart.
pub fn scatter(canvas: &mut Canvas) {
    let percent = canvas.dice.within(5..=32);
    canvas.paint(|dice, _, _| dice.chance(percent));
}

/// Corridors one cell wide, with exactly one route between any two cells.
pub fn tree(canvas: &mut Canvas) {
    let size = canvas.size();
    canvas.paint(|_, _, _| true);
    let mut dug = CellMap::new(size, false);
    let mut trail = vec![size.cell(0, 0)];
    dug[trail[0]] = true;
    canvas.clear((0, 0), (0, 0));
    while let Some(&cell) = trail.last() {
        let between = Direction::ALL.map(|direction| (size.step(cell, direction), direction));
        let ways = between.into_iter().filter(|&(between, _)| size.contains(between));
        let fresh = ways.map(|(between, direction)| size.step(between, direction));
        let mut fresh = fresh.filter(|&next| size.contains(next) && !dug[next]);
        match fresh.nth(canvas.dice.below(fresh.clone().count())) {
            Some(next) => {
                canvas.clear(size.position(cell), size.position(next));
                dug[next] = true;
                trail.push(next);
            }
            None => drop(trail.pop()),
        }
    }
}

/// Corridors, with some walls knocked out to make loops and corners to turn in.
pub fn maze(canvas: &mut Canvas) {
    tree(canvas);
    let percent = [0, 5, 20, 40][canvas.dice.below(4)];
    for _ in 0..canvas.size().area() * percent / 100 {
        let cell = canvas.any_cell();
        let hole = canvas.size().position(cell);
        canvas.clear(hole, hole);
    }
}

/// Square rooms, with one door in each wall.
pub fn rooms(canvas: &mut Canvas) {
    let (rows, cols) = (canvas.size().rows(), canvas.size().cols());
    let inside = canvas.dice.within(2..=(rows.max(cols) / 2).clamp(2, 9));
    let pitch = inside + 1;
    canvas.paint(|_, row, col| row % pitch == inside || col % pitch == inside);
    for top in (0..rows).step_by(pitch) {
        for left in (0..cols).step_by(pitch) {
            let east = (top + canvas.dice.below(inside.min(rows - top)), left + inside);
            let south = (top + inside, left + canvas.dice.below(inside.min(cols - left)));
            for door in [east, south].into_iter().filter(|door| door.0 < rows && door.1 < cols) {
                canvas.clear(door, door);
            }
        }
    }
}

/// One corridor, from the first cell to and fro through the whole map.
pub fn snake(canvas: &mut Canvas) {
    let last = canvas.size().cols() - 1;
    canvas.paint(|_, row, col| row % 2 == 1 && col != if row % 4 == 1 { last } else { 0 });
}

/// One row or column of floor, now and then with a wall in it.
pub fn line(canvas: &mut Canvas) {
    let size = canvas.size();
    let lane = canvas.dice.below(size.rows().min(size.cols()));
    let gap = canvas.dice.below(6 * size.rows().max(size.cols()));
    canvas.paint(|_, row, col| {
        let (across, along) = if size.rows() <= size.cols() { (row, col) } else { (col, row) };
        across != lane || along == gap
    });
}

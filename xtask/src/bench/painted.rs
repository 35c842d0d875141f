//! Maps that are hard for our design. Each gives the symbol at a row and a column.

/// The rows and columns of a map.
pub(super) type Sides = [usize; 2];

pub(super) type Painter = fn(Sides, usize, usize) -> u8;

/// Whether a cell that is `ahead` columns right of the diagonal belongs to the staircase of
/// `gen --shape long-walks`.
fn is_stair(row: usize, ahead: isize) -> bool {
    match row % 3 {
        0 => matches!(ahead, 4 | 5) || (ahead == 1 && row > 0),
        1 => matches!(ahead, -1..=4),
        _ => matches!(ahead, -2..=0 | 2 | 3),
    }
}

/// The player and the box are in the top left corner.
fn maze_symbol(cell: (usize, usize), target: (usize, usize), is_floor: bool) -> u8 {
    match cell {
        (1, 0) => b'S',
        (1, 1) => b'B',
        _ if cell == target => b'T',
        _ => b"#."[usize::from(is_floor)],
    }
}

/// One staircase, whose ends are joined by open floor. Each turn's walk crosses half the maze.
pub(super) fn hall([side, _]: Sides, row: usize, col: usize) -> u8 {
    let (end, ahead) = (side / 3 * 3 - 1, col as isize - row as isize);
    let on_track = match row + 2 >= end {
        true => col + 1 == end || (row == end && col < end),
        false => is_stair(row, ahead),
    };
    let is_floor = row <= end && (on_track || ahead <= -4 || (col == 0 && row > 0));
    maze_symbol((row, col), (end, end - 1), is_floor)
}

/// Equal staircases side by side, between two corridors. Each has its own pair of walls.
pub(super) fn stairs([rows, cols]: Sides, row: usize, col: usize) -> u8 {
    let end = rows / 3 * 3 - 1;
    let last_start = (cols - end - 3) / 9 * 9;
    let ahead = col as isize - row as isize;
    let own = (ahead + 2).rem_euclid(9) - 2;
    let is_inside = (-2..last_start as isize + 7).contains(&ahead);
    let is_floor = match end.checked_sub(row) {
        None => false,
        Some(0) => col + 2 >= end,
        Some(1) => is_inside && matches!(own, -1 | 0),
        Some(2) => is_inside && own == 1,
        _ => (is_inside && is_stair(row, own)) || (row == 1 && col <= last_start + 4),
    };
    maze_symbol((row, col), (end, cols - 1), is_floor)
}

/// The stairs, with a comb of dead ends in the rock on each side. The one search for each pair of
/// walls is then as slow as it can be: it visits most of the maze, and all of it is corridors.
pub(super) fn stairs_and_combs(sides @ [rows, cols]: Sides, row: usize, col: usize) -> u8 {
    let (end, ahead) = (rows / 3 * 3 - 1, col as isize - row as isize);
    let is_beside = ahead < -4 || ahead > (cols - end) as isize + 7;
    let is_spine = row > 0 && (col == 0 || col == cols - 1);
    let is_comb = is_spine || (is_beside && row.is_multiple_of(2) && row + 1 < end);
    match stairs(sides, row, col) {
        b'#' if is_comb && row < end => b'.',
        symbol => symbol,
    }
}

pub(super) fn walled_in(side: usize, row: usize, col: usize, radius: usize) -> u8 {
    match row.abs_diff(side / 2).max(col.abs_diff(side / 2)) {
        0 => b'X',
        distance if distance == radius => b'#',
        _ => b'.',
    }
}

/// The hall makes the search switch to tiles, and the corridor is the worst ground for them.
pub(super) fn hall_then_snake([side, _]: Sides, row: usize, col: usize) -> u8 {
    let gap = if row % 4 == 1 { 1 } else { side - 2 };
    match (row, col) {
        (100, 100) => b'X',
        _ if row == 0 || col == 0 || col == side - 1 => b'#',
        _ if row > 200 && row % 2 == 1 && col != gap => b'#',
        _ => b'.',
    }
}

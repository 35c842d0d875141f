//! Maps as plain rows of bytes: how tests make them, write them as an input, and walk on them.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// The rows of a map, from the top. They all have the same length.
pub type Map = Vec<Vec<u8>>;

/// A random number generator with a seed, so that a test sees the same maps in every run.
pub struct Rng(Pcg32);

impl Rng {
    /// The same seed gives the same choices.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    /// One of `options`. List an option several times to make it likelier.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }
}

/// Every map of up to `max_cells` cells with one of each marker. Each other cell is one of
/// `terrain`, which is the symbols that may repeat, such as `b".#"`.
pub fn every_map(max_cells: usize, terrain: &[u8], markers: &[u8]) -> Vec<Map> {
    let mut maps = Vec::new();
    // A filling is the cells of a map in reading order, before they are cut into rows.
    let mut fillings = vec![Vec::new()];
    for cells in 1..=max_cells {
        fillings = with_one_more_cell(&fillings, terrain, markers);
        let widths: Vec<_> = (1..=cells).filter(|&cols| cells.is_multiple_of(cols)).collect();
        for filling in &fillings {
            let has_every_marker = markers.iter().all(|marker| filling.contains(marker));
            if !has_every_marker {
                continue;
            }
            for &cols in &widths {
                maps.push(filling.chunks(cols).map(<[u8]>::to_vec).collect());
            }
        }
    }
    maps
}

/// Each of the `fillings`, extended by each symbol that may come next: any terrain, or a marker that
/// it does not have yet. With the terrain `.` and the markers `SB`, `S` gives `S.` and `SB`.
fn with_one_more_cell(fillings: &[Vec<u8>], terrain: &[u8], markers: &[u8]) -> Vec<Vec<u8>> {
    let mut longer_fillings = Vec::new();
    for filling in fillings {
        let unused_markers = markers.iter().filter(|marker| !filling.contains(marker));
        for &symbol in terrain.iter().chain(unused_markers) {
            let mut longer = filling.clone();
            longer.push(symbol);
            longer_fillings.push(longer);
        }
    }
    longer_fillings
}

/// A map with one of each marker. Its numbers of rows and columns are each one of `sides`, unless
/// the markers need more columns. The first of `terrain` is the floor, and the rest are obstacles,
/// of which there must be at least one.
pub fn random_map(rng: &mut Rng, sides: &[usize], terrain: &[u8], markers: &[u8]) -> Map {
    let floor = terrain[0];
    let obstacles = &terrain[1..];
    let rows = rng.pick(sides);
    let min_cols = markers.len().div_ceil(rows);
    let cols = rng.pick(sides).max(min_cols);
    let obstacle_percent = rng.pick(&[0, 10, 20, 30, 40]);

    let mut map = vec![vec![floor; cols]; rows];
    for cell in map.iter_mut().flatten() {
        if rng.below(100) < obstacle_percent {
            *cell = rng.pick(obstacles);
        }
    }
    // Any order of the markers would do, but another would change the maps that each seed gives.
    for &marker in markers.iter().rev() {
        loop {
            let row = rng.below(rows);
            let col = rng.below(cols);
            if !markers.contains(&map[row][col]) {
                map[row][col] = marker;
                break;
            }
        }
    }
    map
}

/// Each map after its line `rows cols`. To be a whole input, the text still needs what its problem
/// asks for: either the number of maps before it, or `0 0` after it.
pub fn input_of(maps: &[Map]) -> String {
    let mut input = Vec::new();
    for map in maps {
        let header = format!("{} {}\n", map.len(), map[0].len());
        input.extend_from_slice(header.as_bytes());
        for row in map {
            input.extend_from_slice(row);
            input.push(b'\n');
        }
    }
    String::from_utf8(input).unwrap()
}

/// The maps of an input that is in the statement's form. The numbers are not read: any line that
/// starts with a digit is taken as the gap between two maps.
pub fn read_maps(input: &str) -> Vec<Map> {
    let lines: Vec<_> = input.lines().collect();
    let mut maps = Vec::new();
    for rows in lines.split(|line| starts_with_digit(line)) {
        if !rows.is_empty() {
            maps.push(rows.iter().map(|row| row.as_bytes().to_vec()).collect());
        }
    }
    maps
}

fn starts_with_digit(line: &str) -> bool {
    line.starts_with(|first: char| first.is_ascii_digit())
}

/// The row and column of `marker`, which must be on the map.
pub fn position(map: &Map, marker: u8) -> (usize, usize) {
    for (row, cells) in map.iter().enumerate() {
        if let Some(col) = cells.iter().position(|&cell| cell == marker) {
            return (row, col);
        }
    }
    panic!("the map has no {}", char::from(marker));
}

/// The cell that is one `step` away: `n`, `s`, `w` or `e`. It is `None` for any other letter, and
/// if that cell is off the map, or holds an obstacle of any of the problems: a wall (`#`), or one of
/// prisonbreak's guards (`P`).
pub fn neighbour(map: &Map, (row, col): (usize, usize), step: u8) -> Option<(usize, usize)> {
    let (row, col) = match step {
        b'n' if row > 0 => (row - 1, col),
        b's' if row + 1 < map.len() => (row + 1, col),
        b'w' if col > 0 => (row, col - 1),
        b'e' if col + 1 < map[row].len() => (row, col + 1),
        _ => return None,
    };
    match map[row][col] {
        b'#' | b'P' => None,
        _ => Some((row, col)),
    }
}

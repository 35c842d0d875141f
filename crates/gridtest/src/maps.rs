//! Maps as plain rows of bytes.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// The rows of a map.
pub type Map = Vec<Vec<u8>>;

/// Seeded choices.
pub struct Rng(Pcg32);

impl Rng {
    /// The same seed gives the same choices.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    /// A number below `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    /// One of `options`.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }
}

/// Every map of up to `most_cells` cells with one of each marker, and `terrain` in the rest.
pub fn every_map(most_cells: usize, terrain: &[u8], markers: &[u8]) -> Vec<Map> {
    let mut maps = Vec::new();
    let mut fillings = vec![Vec::new()];
    for cells in 1..=most_cells {
        let grow = |filling: &Vec<u8>| {
            let symbols =
                terrain.iter().chain(markers.iter().filter(|marker| !filling.contains(marker)));
            symbols.map(|&symbol| [&filling[..], &[symbol]].concat()).collect::<Vec<_>>()
        };
        fillings = fillings.iter().flat_map(grow).collect();
        for filling in
            fillings.iter().filter(|filling| markers.iter().all(|marker| filling.contains(marker)))
        {
            let widths = (1..=cells).filter(|&cols| cells.is_multiple_of(cols));
            maps.extend(
                widths.map(|cols| filling.chunks(cols).map(<[u8]>::to_vec).collect::<Map>()),
            );
        }
    }
    maps
}

/// A map whose rows and columns are each one of `sides`. The first of `terrain` is the floor.
pub fn random_map(rng: &mut Rng, sides: &[usize], terrain: &[u8], markers: &[u8]) -> Map {
    let rows = rng.pick(sides);
    let cols = rng.pick(sides).max(markers.len().div_ceil(rows));
    let percent = rng.pick(&[0, 10, 20, 30, 40]);
    let mut cell = || if rng.below(100) < percent { rng.pick(&terrain[1..]) } else { terrain[0] };
    let mut map: Map = (0..rows).map(|_| (0..cols).map(|_| cell()).collect()).collect();
    let mut left = markers.to_vec();
    while !left.is_empty() {
        let cell = &mut map[rng.below(rows)][rng.below(cols)];
        if !markers.contains(cell) {
            *cell = left.pop().unwrap();
        }
    }
    map
}

/// The maps with their headers, but with no count and no `0 0`.
pub fn input_of(maps: &[Map]) -> String {
    let case = |map: &Map| {
        format!("{} {}\n{}\n", map.len(), map[0].len(), str::from_utf8(&map.join(&b'\n')).unwrap())
    };
    maps.iter().map(case).collect()
}

/// The maps of an input that is in the statement's form.
pub fn read_maps(input: &str) -> Vec<Map> {
    let lines: Vec<_> = input.lines().collect();
    let is_number = |line: &str| line.starts_with(|first: char| first.is_ascii_digit());
    let groups = lines.split(|line| is_number(line)).filter(|rows| !rows.is_empty());
    groups.map(|rows| rows.iter().map(|row| row.as_bytes().to_vec()).collect()).collect()
}

/// The row and column of `marker`.
pub fn position(map: &Map, marker: u8) -> (usize, usize) {
    let in_row = |(row, cells): (usize, &Vec<u8>)| {
        Some((row, cells.iter().position(|&cell| cell == marker)?))
    };
    map.iter().enumerate().find_map(in_row).unwrap()
}

/// The cell one step away, `n`, `s`, `w` or `e`, unless that is off the map, a `#` or a `P`.
pub fn neighbour(map: &Map, (row, col): (usize, usize), step: u8) -> Option<(usize, usize)> {
    let (row, col) = match step {
        b'n' => (row.checked_sub(1)?, col),
        b's' => (row + 1, col),
        b'w' => (row, col.checked_sub(1)?),
        b'e' => (row, col + 1),
        _ => return None,
    };
    (!b"#P".contains(map.get(row)?.get(col)?)).then_some((row, col))
}

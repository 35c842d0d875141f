//! A map that is being generated.

use gridsearch::{Cell, DistanceField, Grid, Size};

use super::Rng;
use crate::Alphabet;

/// How many random cells [`Canvas::pick`] tries before it goes through the whole map.
const RANDOM_TRIES: usize = 20;

/// Paints on a canvas that is all floor.
pub type Paint = fn(canvas: &mut Canvas);

/// A grid to paint on. Paint in one orientation: the generator then flips and transposes it.
pub struct Canvas<'a> {
    /// The map so far.
    pub grid: Grid,
    /// The only source of randomness that may be used, or a seed would not fix the map.
    pub rng: &'a mut Rng,
    alphabet: &'static Alphabet,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(size: Size, alphabet: &'static Alphabet, rng: &'a mut Rng) -> Self {
        Self { grid: Grid::filled(size, alphabet.floor), rng, alphabet }
    }

    /// The size to paint. The finished map may be its transpose.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// Makes each cell a wall if `is_wall(rng, row, col)`, and floor if not.
    pub fn paint_walls(&mut self, mut is_wall: impl FnMut(&mut Rng, usize, usize) -> bool) {
        let floor = self.alphabet.floor;
        let wall = self.alphabet.wall();
        let symbol_at = |row, col| if is_wall(self.rng, row, col) { wall } else { floor };
        self.grid = Grid::from_fn(self.grid.size(), symbol_at);
    }

    /// Lets `terrain` paint the inside, and makes the border a wall. Needs 3 rows and 3 columns.
    pub fn paint_inside(&mut self, terrain: Paint) {
        let inner = Size::new(self.size().rows() - 2, self.size().cols() - 2);
        let mut canvas = Canvas::new(inner, self.alphabet, self.rng);
        terrain(&mut canvas);
        let painted = canvas.grid;
        let wall = self.alphabet.wall();
        self.grid = Grid::from_fn(self.size(), |row, col| {
            let inside = (1..=inner.rows()).contains(&row) && (1..=inner.cols()).contains(&col);
            if inside { painted[inner.cell(row - 1, col - 1)] } else { wall }
        });
    }

    /// Puts `symbol` at a row and column.
    pub fn put(&mut self, row: usize, col: usize, symbol: u8) {
        self.grid.set(self.size().cell(row, col), symbol);
    }

    /// Fills a rectangle with floor, given by two opposite corners as `(row, col)`.
    pub fn clear(&mut self, first: (usize, usize), last: (usize, usize)) {
        let (first_row, first_col) = first;
        let (last_row, last_col) = last;
        for row in first_row.min(last_row)..=first_row.max(last_row) {
            for col in first_col.min(last_col)..=first_col.max(last_col) {
                self.clear_cell(row, col);
            }
        }
    }

    /// Makes one cell floor.
    pub fn clear_cell(&mut self, row: usize, col: usize) {
        self.put(row, col, self.alphabet.floor);
    }

    /// A random cell, whatever is on it.
    pub fn any_cell(&mut self) -> Cell {
        let size = self.size();
        size.cell(self.rng.below(size.rows()), self.rng.below(size.cols()))
    }

    /// A random cell of empty floor, which has no marker, that is `wanted`, if there is one.
    pub fn pick(&mut self, wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        // A few random tries usually save going through the whole map.
        for _ in 0..RANDOM_TRIES {
            let cell = self.any_cell();
            if self.is_empty(cell) && wanted(cell) {
                return Some(cell);
            }
        }
        let count = self.empty_cells().filter(|&cell| wanted(cell)).count();
        let index = self.rng.below(count);
        self.empty_cells().filter(|&cell| wanted(cell)).nth(index)
    }

    fn is_empty(&self, cell: Cell) -> bool {
        self.grid[cell] == self.alphabet.floor
    }

    fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.is_empty(cell))
    }

    /// Puts `marker` on empty floor that is `wanted`, and returns its cell. If there is no such
    /// cell, it takes any empty floor, and failing that a wall.
    pub fn place(&mut self, marker: u8, wanted: impl Fn(Cell) -> bool) -> Cell {
        let cell = self
            .pick(wanted)
            .or_else(|| self.pick(|_| true))
            .or_else(|| self.size().cells().find(|&cell| !self.alphabet.is_open(self.grid[cell])))
            .expect("a map has a cell for each marker");
        self.grid.set(cell, marker);
        cell
    }

    /// Every cell's distance from the nearest of `sources`, on the map as it is now.
    pub fn distances(&self, sources: impl IntoIterator<Item = Cell>) -> DistanceField {
        DistanceField::new(&self.grid, |symbol| self.alphabet.is_open(symbol), sources)
    }

    /// The greatest distance in `field` of any empty floor, and a cell of floor at that distance.
    pub fn farthest(&self, field: &DistanceField) -> Option<(u32, Cell)> {
        self.empty_cells().filter_map(|cell| Some((field.get(cell)?, cell))).max()
    }

    /// Builds a ring of walls around the sources of `field`, on the cells at `distance` from them.
    /// A marker on such a cell stays, and so is a gap in the ring.
    pub fn wall_in(&mut self, field: &DistanceField, distance: u32) {
        for cell in self.size().cells() {
            if field.get(cell) == Some(distance) && self.is_empty(cell) {
                self.grid.set(cell, self.alphabet.wall());
            }
        }
    }
}

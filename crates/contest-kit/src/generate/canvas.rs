//! A map in the making.

use gridsearch::{Cell, DistanceField, Grid, Size};

use super::Dice;
use crate::Format;

/// Paints on a canvas that is all floor.
pub type Painter = fn(&mut Canvas);

/// A grid to paint on, with the dice to do it. Paint one way up: the generator then mirrors and
/// transposes at random.
pub struct Canvas<'a> {
    /// The map so far.
    pub grid: Grid,
    /// The only source of chance that keeps a seed's bytes the same.
    pub dice: &'a mut Dice,
    format: &'static Format,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(size: Size, format: &'static Format, dice: &'a mut Dice) -> Self {
        Self { grid: Grid::filled(size, format.floor), dice, format }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// Makes each cell a wall if `is_wall(dice, row, col)`, and floor if not.
    pub fn paint(&mut self, mut is_wall: impl FnMut(&mut Dice, usize, usize) -> bool) {
        let (floor, wall) = (self.format.floor, self.wall());
        self.grid =
            Grid::from_fn(
                self.size(),
                |row, col| if is_wall(self.dice, row, col) { wall } else { floor },
            );
    }

    /// Has `terrain` paint all but the border, and makes that wall. Needs 3 rows and 3 columns.
    pub fn paint_inside(&mut self, terrain: Painter) {
        let inner = Size::new(self.size().rows() - 2, self.size().cols() - 2);
        let mut canvas = Canvas::new(inner, self.format, self.dice);
        terrain(&mut canvas);
        let (painted, wall) = (canvas.grid, self.wall());
        self.grid = Grid::from_fn(self.size(), |row, col| {
            let inside = (1..=inner.rows()).contains(&row) && (1..=inner.cols()).contains(&col);
            if inside { painted[inner.cell(row - 1, col - 1)] } else { wall }
        });
    }

    /// Puts `symbol` at a row and column.
    pub fn put(&mut self, row: usize, col: usize, symbol: u8) {
        self.grid.set(self.size().cell(row, col), symbol);
    }

    /// Makes floor of a rectangle, given by two opposite corners as `(row, col)`.
    pub fn clear(&mut self, first: (usize, usize), last: (usize, usize)) {
        for row in first.0.min(last.0)..=first.0.max(last.0) {
            (first.1.min(last.1)..=first.1.max(last.1))
                .for_each(|col| self.put(row, col, self.format.floor));
        }
    }

    /// Any cell.
    pub fn any_cell(&mut self) -> Cell {
        let size = self.size();
        size.cell(self.dice.below(size.rows()), self.dice.below(size.cols()))
    }

    /// A random cell of bare floor that is `wanted`, if there is one.
    pub fn pick(&mut self, wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        let fits = |canvas: &Self, cell| canvas.grid[cell] == canvas.format.floor && wanted(cell);
        for _ in 0..20 {
            let cell = self.any_cell();
            if fits(self, cell) {
                return Some(cell);
            }
        }
        let count = self.size().cells().filter(|&cell| fits(self, cell)).count();
        let index = self.dice.below(count);
        self.size().cells().filter(|&cell| fits(self, cell)).nth(index)
    }

    /// Puts `marker` on bare floor that is `wanted`; failing that on any floor, or on a wall.
    pub fn place(&mut self, marker: u8, wanted: impl Fn(Cell) -> bool) -> Cell {
        let cell = self.pick(wanted).or_else(|| self.pick(|_| true));
        let wall = || self.size().cells().find(|&cell| !self.format.is_open(self.grid[cell]));
        let cell = cell.or_else(wall).expect("a map has a cell for each marker");
        self.grid.set(cell, marker);
        cell
    }

    /// Every cell's distance from the nearest of `sources`, as the map now stands.
    pub fn distances(&self, sources: impl IntoIterator<Item = Cell>) -> DistanceField {
        DistanceField::new(&self.grid, |symbol| self.format.is_open(symbol), sources)
    }

    /// The bare floor that `field` puts farthest, with its distance.
    pub fn farthest(&self, field: &DistanceField) -> Option<(u32, Cell)> {
        let floor = self.size().cells().filter(|&cell| self.grid[cell] == self.format.floor);
        floor.filter_map(|cell| Some((field.get(cell)?, cell))).max()
    }

    /// Walls in the sources of `field`, at `distance`. A marker there stays, as a gap.
    pub fn wall_in(&mut self, field: &DistanceField, distance: u32) {
        for cell in self.size().cells() {
            if field.get(cell) == Some(distance) && self.grid[cell] == self.format.floor {
                self.grid.set(cell, self.wall());
            }
        }
    }

    fn wall(&self) -> u8 {
        self.format.obstacles[0].byte
    }
}

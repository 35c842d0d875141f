//! The characters of a map. Each cell is two columns: its own glyph, and the link to its east
//! neighbour. The kinds of line differ in weight as well as in colour, so plain text loses nothing.

use gridsearch::{Cell, CellMap, Direction, Grid};
use kit_problem::Alphabet;
use kit_problem::drawing::{Drawing, Segment, Stroke};

use super::pen::{Glyph, Tone};
use crate::Figure;

/// The character for each way in which lines can meet in a cell. Its index is a number in base 3,
/// with a digit for the north, south, west and east: 0 for no line, 1 for a light one, and 2 for a
/// heavy one. For example, `┌` has the digits 0101, and so the index 10.
const JUNCTIONS: [char; 81] = [
    '·', '╶', '╺', '╴', '─', '╼', '╸', '╾', '━', '╷', '┌', '┍', '┐', '┬', '┮', '┑', '┭', '┯', '╻',
    '┎', '┏', '┒', '┰', '┲', '┓', '┱', '┳', '╵', '└', '┕', '┘', '┴', '┶', '┙', '┵', '┷', '│', '├',
    '┝', '┤', '┼', '┾', '┥', '┽', '┿', '╽', '┟', '┢', '┧', '╁', '╆', '┪', '╅', '╈', '╹', '┖', '┗',
    '┚', '┸', '┺', '┛', '┹', '┻', '╿', '┞', '┡', '┦', '╀', '╄', '┩', '╃', '╇', '┃', '┠', '┣', '┨',
    '╂', '╊', '┫', '╉', '╋',
];

const WALL: Glyph = Glyph::new('█', Tone::Wall);
const FLOOR: Glyph = Glyph::new('·', Tone::Wall);
const SHADE: Glyph = Glyph::new('░', Tone::Area);
const SPACE: Glyph = Glyph::new(' ', Tone::Plain);
const FLOOR_OR_WALL: [[Glyph; 2]; 2] = [[FLOOR, SPACE], [WALL, WALL]];
/// Where an answer first goes wrong.
const MARK: Glyph = Glyph::new('!', Tone::Mark);

/// The lines that join a cell to one neighbour.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Link {
    #[default]
    None,
    Light,
    Heavy,
    Both,
}

impl Link {
    fn with(self, stroke: Stroke) -> Self {
        match (self, stroke) {
            (Self::None | Self::Light, Stroke::Light) => Self::Light,
            (Self::None | Self::Heavy, Stroke::Heavy) => Self::Heavy,
            _ => Self::Both,
        }
    }

    /// Its digit in an index of [`JUNCTIONS`].
    fn digit(self) -> usize {
        match self {
            Self::None => 0,
            Self::Light => 1,
            Self::Heavy | Self::Both => 2,
        }
    }

    fn horizontal(self) -> Option<Glyph> {
        match self {
            Self::None => None,
            Self::Light => Some(Glyph::new('─', Tone::LightLine)),
            Self::Heavy => Some(Glyph::new('━', Tone::HeavyLine)),
            Self::Both => Some(Glyph::new('═', Tone::BothLines)),
        }
    }
}

/// The lines on one cell.
#[derive(Clone, Copy, Default)]
struct Lines {
    /// In the order of [`Direction::ALL`].
    links: [Link; 4],
    /// How many steps start or end here. A line that passes through once makes it 2.
    ends: u8,
    /// The direction and the kind of an arrow.
    arrow: Option<(Direction, Stroke)>,
}

/// The glyphs of one panel. Each [`Glyphs::draw`] replaces them, and reuses the buffers.
#[derive(Default)]
pub(super) struct Glyphs {
    /// The two glyphs of each byte of the map's text, at that byte's offset.
    cells: Vec<[Glyph; 2]>,
    lines: CellMap<Lines>,
    segments: Vec<Segment>,
    /// The cells that a line touches.
    touched: Vec<Cell>,
}

impl Glyphs {
    pub(super) fn row(&self, grid: &Grid, row: usize) -> &[Glyph] {
        let start = grid.offset(grid.size().cell(row, 0));
        self.cells[start..start + grid.size().cols()].as_flattened()
    }

    /// Whether a light and a heavy line share a glyph.
    pub(super) fn has_overlap(&self, grid: &Grid) -> bool {
        let mut glyphs = self.touched.iter().flat_map(|&cell| &self.cells[grid.offset(cell)]);
        glyphs.any(|glyph| glyph.tone == Tone::BothLines)
    }

    pub(super) fn draw(&mut self, figure: &Figure, drawing: &Drawing) {
        self.draw_terrain(figure, drawing);
        self.trace_lines(figure, drawing);
        self.place_arrows(figure);
        self.draw_lines(figure);
        if let Some(mark) = drawing.mark {
            let [own, link] = &mut self.cells[figure.case.grid.offset(mark.cell)];
            // The mark must not hide a marker's letter.
            if own.is_letter() {
                *link = MARK;
            } else {
                *own = MARK;
            }
        }
    }

    fn draw_terrain(&mut self, figure: &Figure, drawing: &Drawing) {
        let grid = &figure.case.grid;
        let alphabet = figure.alphabet();
        // Every cell starts as floor or wall. A table decides which, because a branch on that would
        // often be mispredicted.
        let wall = alphabet.wall();
        self.cells.clear();
        self.cells
            .extend(grid.text().iter().map(|&symbol| FLOOR_OR_WALL[usize::from(symbol == wall)]));
        // The first obstacle is the wall. The others keep their letters, as the markers do.
        for symbol in alphabet.markers.iter().chain(&alphabet.obstacles[1..]) {
            for offset in memchr::memchr_iter(symbol.byte, grid.text()) {
                self.cells[offset][0] = symbol_glyph(alphabet, symbol.byte);
            }
        }
        let Some(area) = &drawing.area else { return };
        for (offset, &symbol) in grid.text().iter().enumerate() {
            if area.cells[grid.cell_at(offset)] && symbol != wall {
                self.cells[offset][1] = SHADE;
                if symbol == alphabet.floor {
                    self.cells[offset][0] = SHADE;
                }
            }
        }
    }

    /// Fills `segments`, `lines` and `touched`, which the arrows and the lines are drawn from.
    fn trace_lines(&mut self, figure: &Figure, drawing: &Drawing) {
        let size = figure.case.grid.size();
        self.lines.reset(size, Lines::default());
        self.touched.clear();
        self.segments.clear();
        self.segments.extend(drawing.segments(size));
        for &Segment { from, direction, stroke } in &self.segments {
            let to = size.step(from, direction);
            for (cell, side) in [(from, direction), (to, direction.opposite())] {
                let lines = &mut self.lines[cell];
                if lines.ends == 0 {
                    self.touched.push(cell);
                }
                lines.links[side as usize] = lines.links[side as usize].with(stroke);
                lines.ends = lines.ends.saturating_add(1);
            }
        }
    }

    /// Gives each straight stretch an arrow, if it passes a cell of floor that no other line
    /// touches. The arrow is on the middle one of those cells.
    fn place_arrows(&mut self, figure: &Figure) {
        let grid = &figure.case.grid;
        let stretches = self.segments.chunk_by(|last, next| {
            grid.size().step(last.from, last.direction) == next.from
                && last.direction == next.direction
                && last.stroke == next.stroke
        });
        for stretch in stretches {
            let inner_cells = stretch[1..].iter().map(|segment| segment.from);
            let mut free_cells = inner_cells.filter(|&cell| {
                self.lines[cell].ends == 2 && grid[cell] == figure.alphabet().floor
            });
            let free_count = free_cells.clone().count();
            if let Some(middle) = free_cells.nth(free_count / 2) {
                self.lines[middle].arrow = Some((stretch[0].direction, stretch[0].stroke));
            }
        }
    }

    fn draw_lines(&mut self, figure: &Figure) {
        let grid = &figure.case.grid;
        for &cell in &self.touched {
            let lines = self.lines[cell];
            let glyphs = &mut self.cells[grid.offset(cell)];
            if grid[cell] == figure.alphabet().floor {
                glyphs[0] = match lines.arrow {
                    Some((direction, stroke)) => arrow(direction, stroke),
                    None => junction(lines.links),
                };
            }
            if let Some(link) = lines.links[Direction::East as usize].horizontal() {
                glyphs[1] = link;
            }
        }
    }
}

/// The letter of a marker, or of an obstacle that is not the plain wall. An obstacle is red, like a
/// wrong answer.
pub(super) fn symbol_glyph(alphabet: &Alphabet, symbol: u8) -> Glyph {
    let tone = if alphabet.is_open(symbol) { Tone::Marker } else { Tone::Wrong };
    Glyph::new(char::from(symbol), tone)
}

fn arrow(direction: Direction, stroke: Stroke) -> Glyph {
    match stroke {
        Stroke::Light => Glyph::new(['↑', '↓', '←', '→'][direction as usize], Tone::LightLine),
        Stroke::Heavy => Glyph::new(['▲', '▼', '◄', '►'][direction as usize], Tone::HeavyLine),
    }
}

fn junction(links: [Link; 4]) -> Glyph {
    match links {
        [Link::Both, Link::Both, Link::None, Link::None] => Glyph::new('║', Tone::BothLines),
        [Link::None, Link::None, Link::Both, Link::Both] => Glyph::new('═', Tone::BothLines),
        _ => {
            let index = links.iter().fold(0, |index, link| 3 * index + link.digit());
            let is_heavy = links.iter().any(|link| matches!(link, Link::Heavy | Link::Both));
            let tone = if is_heavy { Tone::HeavyLine } else { Tone::LightLine };
            Glyph::new(JUNCTIONS[index], tone)
        }
    }
}

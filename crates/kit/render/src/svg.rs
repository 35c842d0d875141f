//! A figure as a self-contained SVG picture. The whole route is drawn, and the pieces, such as a
//! player and a box, move on it.

use ::svg::node::element::{Circle, Definitions, Group, Path, Rectangle, Style, Text, Title, Use};
use ::svg::{Document, Node};
use gridsearch::{Cell, Size};
use kit_problem::drawing::{Drawing, Stroke};
use kit_words::Message;
use unicode_width::UnicodeWidthStr;

use super::animation::{self, Clock};
use super::figure::{Figure, Judgement, LegendSymbol};
use super::paths::{self, Coverage};

/// The most cells, and the most steps, that a picture may have.
const MAX_CELLS: usize = 4_000_000;

/// A line is split into paths of this many steps, for the reason given at [`group_of_paths`].
const STEPS_PER_PATH: usize = 500;

// Lengths are in pixels, unless they say otherwise.
const MARGIN: f64 = 20.0;
const LINE_HEIGHT: f64 = 24.0;
/// Text cannot be measured here, so this is a generous width for one column of it.
const COLUMN_WIDTH: f64 = 7.6;
const FONT_SIZE: f64 = 14.0;
const MIN_WIDTH: f64 = 360.0;
const MAX_CELL_SIDE: f64 = 40.0;
const MAX_MAP_SIDE: f64 = 1000.0;
const MIN_LINE_WIDTH: f64 = 2.0;
/// Smaller cells get no arrowheads and no letters on obstacles.
const MIN_DETAILED_CELL: f64 = 14.0;
/// In a map of smaller cells, a moving piece is as large as it would be in a cell of this side.
const MIN_PIECE_CELL: f64 = 18.0;
/// Smaller cells are drawn with anti-aliasing, or they would form stripes. Larger ones are drawn
/// without it, or they would show seams.
const MIN_CRISP_CELL: f64 = 3.0;
/// The width and the height of a [`Renderer::icon`].
const ICON_SIDE: f64 = 20.0;

/// The text of the picture, unless the figure is too large for one.
pub fn render(figure: &Figure) -> Result<String, Message> {
    let size = figure.case.grid.size();
    let most_steps = figure.panels.iter().map(|panel| panel.drawing.duration()).max().unwrap_or(0);
    if most_steps.max(size.area()) > MAX_CELLS {
        return Err(figure.words.picture_too_large(&figure.title, MAX_CELLS));
    }
    let renderer =
        Renderer { figure, cell_side: cell_side(size), clock: Clock::for_route(most_steps) };
    let mut canvas = renderer.canvas_with_panels();
    if let Some(Judgement { is_right, text }) = &figure.judgement {
        canvas.add_text(text, if *is_right { "right" } else { "wrong" });
    }
    renderer.add_legend(&mut canvas);

    let width = canvas.width.ceil();
    let height = (canvas.bottom + MARGIN).ceil();
    let paper = Rectangle::new().set("width", width).set("height", height).set("rx", 8);
    let document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .add(Title::new(format!("{}: {}", figure.title, figure.panels[0].caption)))
        .add(Style::new(include_str!("svg.css")))
        .add(Definitions::new().add(renderer.obstacles().set("id", "obstacles")))
        .add(paper.set("class", "paper"))
        .add(canvas.content);
    Ok(format!("{document}\n"))
}

/// The side of a cell. It is a whole number of pixels, unless it must be less than one.
fn cell_side(size: Size) -> f64 {
    let longer_side = size.rows().max(size.cols()) as f64;
    let side = (MAX_MAP_SIDE / longer_side).min(MAX_CELL_SIDE);
    if side >= 1.0 { side.floor() } else { side }
}

/// What has been drawn so far, and the room that it takes.
struct Canvas {
    content: Group,
    width: f64,
    bottom: f64,
}

impl Canvas {
    /// Adds one line of text at the bottom.
    fn add_text(&mut self, text: &str, class: &str) {
        self.bottom += LINE_HEIGHT;
        self.content.append(text_at(text, MARGIN, self.bottom).set("class", class));
        self.width = self.width.max(width_of(text) + 2.0 * MARGIN);
    }
}

/// How a line is drawn. Its lengths are in cells.
struct LineStyle {
    class: &'static str,
    width: f64,
    /// The distance from the centre of an arrowhead to its tip.
    arrow: f64,
}

struct Renderer<'a> {
    figure: &'a Figure<'a>,
    cell_side: f64,
    clock: Clock,
}

impl Renderer<'_> {
    /// The title, and the panels side by side below their captions.
    fn canvas_with_panels(&self) -> Canvas {
        let size = self.figure.case.grid.size();
        let title = text_at(&self.figure.title, MARGIN, MARGIN + FONT_SIZE).set("class", "title");
        let mut content = Group::new().add(title);
        let map_width = size.cols() as f64 * self.cell_side;
        let mut left = MARGIN;
        // The title and the captions each have a line above the maps.
        let top = MARGIN + 2.0 * LINE_HEIGHT + 4.0;
        for panel in &self.figure.panels {
            content.append(text_at(&panel.caption, left, top - FONT_SIZE));
            let place = format!("translate({left} {top})");
            content.append(self.panel(&panel.drawing).set("transform", place));
            left += map_width.max(width_of(&panel.caption)) + MARGIN;
        }
        let bottom = top + size.rows() as f64 * self.cell_side + 6.0;
        Canvas { content, width: left.max(MIN_WIDTH), bottom }
    }

    fn add_legend(&self, canvas: &mut Canvas) {
        // No entry fits at infinity, so the first one starts a new line.
        let mut left = f64::INFINITY;
        for (key, label) in self.figure.legend() {
            // The label starts 6 after its icon, and has 2 to spare.
            let length = ICON_SIDE + 8.0 + width_of(&label);
            if left + length > canvas.width - MARGIN {
                left = MARGIN;
                canvas.bottom += LINE_HEIGHT;
            }
            let icon_x = left + ICON_SIDE / 2.0;
            let icon_y = canvas.bottom - 5.0;
            let place = format!("translate({icon_x} {icon_y})");
            canvas.content.append(self.icon(key).set("transform", place));
            canvas.content.append(text_at(&label, left + ICON_SIDE + 6.0, canvas.bottom));
            left += length + 10.0;
        }
    }

    /// One map with its answer. The letters and the mark are drawn in pixels, so that they stay
    /// legible however small the cells are.
    fn panel(&self, drawing: &Drawing) -> Group {
        let grid = &self.figure.case.grid;
        // In `map`, whole numbers are the centres of cells, so it is moved by half a cell.
        let to_pixels = format!("scale({}) translate(.5 .5)", self.cell_side);
        let mut panel = Group::new().add(self.map(drawing).set("transform", to_pixels));

        // A letter's disc covers a little over half of its cell, and the mark's ring most of it.
        // Neither shrinks below a legible size.
        let letter_scale = (self.cell_side / 32.0).max(0.8);
        for cell in grid.size().cells().filter(|&cell| self.has_letter(grid[cell])) {
            panel.append(self.icon_at(LegendSymbol::Letter(grid[cell]), cell, letter_scale));
        }
        if let Some(mark) = drawing.mark {
            let mark_scale = (self.cell_side / ICON_SIDE).max(1.6);
            panel.append(self.icon_at(LegendSymbol::Mark, mark.cell, mark_scale));
        }
        panel
    }

    /// The terrain, the lines and the moving pieces. One unit is one cell.
    fn map(&self, drawing: &Drawing) -> Group {
        let grid = &self.figure.case.grid;
        let alphabet = self.figure.alphabet();
        let size = grid.size();
        let floor = Rectangle::new().set("x", -0.5).set("y", -0.5).set("class", "floor");
        let mut map = Group::new().add(floor.set("width", size.cols()).set("height", size.rows()));
        if let Some(area) = &drawing.area {
            let shading = paths::cover(size, |cell| {
                if !alphabet.is_open(grid[cell]) {
                    Coverage::Hidden
                } else if area.cells[cell] {
                    Coverage::Covered
                } else {
                    Coverage::Clear
                }
            });
            map.append(group_of_paths("area", shading).set("shape-rendering", "crispEdges"));
        }
        map.append(Use::new().set("href", "#obstacles"));
        map.append(self.line(drawing, Stroke::Heavy));
        map.append(self.line(drawing, Stroke::Light));
        let piece_scale = (MIN_PIECE_CELL / self.cell_side).max(1.0);
        map.append(animation::pieces(size, drawing, self.clock, piece_scale));
        map
    }

    fn is_detailed(&self) -> bool {
        self.cell_side >= MIN_DETAILED_CELL
    }

    /// A marker always has its letter. An obstacle other than the wall has one if there is room.
    fn has_letter(&self, symbol: u8) -> bool {
        let alphabet = self.figure.alphabet();
        let is_plain = symbol == alphabet.floor || symbol == alphabet.wall();
        !is_plain && (alphabet.is_open(symbol) || self.is_detailed())
    }

    fn icon_at(&self, key: LegendSymbol, cell: Cell, scale: f64) -> Group {
        let (row, col) = self.figure.case.grid.size().position(cell);
        let x = (col as f64 + 0.5) * self.cell_side;
        let y = (row as f64 + 0.5) * self.cell_side;
        self.icon(key).set("transform", format!("translate({x:.1} {y:.1}) scale({scale:.2})"))
    }

    /// The walls, and the other obstacles if those get no letters. All panels refer to one copy.
    fn obstacles(&self) -> Group {
        let grid = &self.figure.case.grid;
        let alphabet = self.figure.alphabet();
        let wall = alphabet.wall();
        let edges = if self.cell_side >= MIN_CRISP_CELL { "crispEdges" } else { "auto" };
        let mut group = Group::new().set("shape-rendering", edges);
        if !self.is_detailed() {
            let others = paths::cover(grid.size(), |cell| match grid[cell] {
                symbol if symbol == wall => Coverage::Hidden,
                symbol if alphabet.is_open(symbol) => Coverage::Clear,
                _ => Coverage::Covered,
            });
            group.append(group_of_paths("obstacle", others));
        }
        let walls = paths::cover(grid.size(), |cell| {
            if grid[cell] == wall { Coverage::Covered } else { Coverage::Clear }
        });
        group.add(group_of_paths("wall", walls))
    }

    /// All the lines of one kind. A heavy line is wide enough to show on both sides of a light one
    /// that runs along it.
    fn line(&self, drawing: &Drawing, stroke: Stroke) -> Group {
        let size = self.figure.case.grid.size();
        let LineStyle { class, width, arrow } = match stroke {
            Stroke::Light => LineStyle { class: "light", width: 0.07, arrow: 0.13 },
            Stroke::Heavy => LineStyle { class: "heavy", width: 0.26, arrow: 0.28 },
        };
        let segments: Vec<_> =
            drawing.segments(size).filter(|segment| segment.stroke == stroke).collect();
        let data =
            segments.chunks(STEPS_PER_PATH).map(|steps| paths::line(size, steps.iter().copied()));
        let width = format!("{:.2}", (MIN_LINE_WIDTH / self.cell_side).max(width));
        let line = Group::new().add(group_of_paths(class, data).set("stroke-width", width));
        if !self.is_detailed() {
            return line;
        }
        line.add(path(&format!("{class}-fill"), paths::arrowheads(size, &segments, arrow)))
    }

    /// What `key` looks like, about [`ICON_SIDE`] across and centred on the origin.
    fn icon(&self, key: LegendSymbol) -> Group {
        match key {
            LegendSymbol::Line(Stroke::Light) => dash("light", 3),
            LegendSymbol::Line(Stroke::Heavy) => dash("heavy", 7),
            LegendSymbol::Area => dash("area", 16),
            LegendSymbol::Mark => {
                Group::new().add(Circle::new().set("r", 8.5).set("class", "fault"))
            }
            LegendSymbol::Letter(symbol) => {
                let class =
                    if self.figure.alphabet().is_open(symbol) { "marker" } else { "obstacle-fill" };
                // Text is placed by its baseline, so it is moved down to be centred in the disc.
                let letter =
                    text_at(&char::from(symbol).to_string(), 0.0, 4.3).set("class", "letter");
                Group::new().add(Circle::new().set("r", 9).set("class", class)).add(letter)
            }
        }
    }
}

fn text_at(text: &str, x: f64, y: f64) -> Text {
    Text::new(text).set("x", x).set("y", y)
}

fn width_of(text: &str) -> f64 {
    (text.width() as f64 * COLUMN_WIDTH).ceil()
}

fn path(class: &str, data: impl Into<svg::node::Value>) -> Path {
    Path::new().set("class", class).set("d", data)
}

/// One shape as many small paths. A browser skips a small path that is out of view, but works
/// through all of a large one.
fn group_of_paths(class: &str, paths: impl IntoIterator<Item = String>) -> Group {
    let mut group = Group::new().set("class", class);
    for data in paths.into_iter().filter(|data| !data.is_empty()) {
        group.append(Path::new().set("d", data));
    }
    group
}

/// A short horizontal line, for the legend.
fn dash(class: &str, thickness: u32) -> Group {
    Group::new().add(path(class, "M-8 0h16").set("stroke-width", thickness))
}

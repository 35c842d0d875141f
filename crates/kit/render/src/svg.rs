//! A figure as a self-contained SVG picture. The whole route is drawn, and two tokens move on it.

use ::svg::node::element::{Circle, Definitions, Group, Path, Rectangle, Style, Text, Title, Use};
use ::svg::{Document, Node};
use gridsearch::Cell;
use kit_problem::drawing::{Drawing, Stroke};
use kit_words::Message;
use unicode_width::UnicodeWidthStr;

use super::animation::{self, Clock};
use super::figure::{Figure, Judgement, Key};
use super::paths;

/// The most cells, and the most steps, that a picture may have.
const MAX_CELLS: usize = 4_000_000;

/// The steps in one piece of a line.
const PIECE_STEPS: usize = 500;

// Lengths are in pixels, unless they say otherwise.
const MARGIN: f64 = 20.0;
const LINE_HEIGHT: f64 = 24.0;
/// Text cannot be measured here, so this is a generous width for one column of it.
const CHARACTER: f64 = 7.6;
const MIN_WIDTH: f64 = 360.0;
const LARGEST_CELL: f64 = 40.0;
const MIN_LINE_WIDTH: f64 = 2.0;
const LARGEST_MAP: f64 = 1000.0;
/// Smaller cells get no arrowheads and no letters on obstacles.
const DETAILED_CELL: f64 = 14.0;

/// The text of the picture, unless the figure is too large for one.
pub fn render(figure: &Figure) -> Result<String, Message> {
    let size = figure.case.grid.size();
    let cell = (LARGEST_MAP / size.rows().max(size.cols()) as f64).min(LARGEST_CELL);
    let cell = if cell >= 1.0 { cell.floor() } else { cell };
    let longest = figure.panels.iter().map(|panel| panel.drawing.duration()).max().unwrap_or(0);
    if longest.max(size.area()) > MAX_CELLS {
        return Err(figure.words.picture_too_large(&figure.title, MAX_CELLS));
    }
    let renderer = Renderer { figure, cell, clock: Clock::for_route(longest) };
    let mut sheet = renderer.sheet_with_panels();
    if let Some(Judgement { is_right, text }) = &figure.verdict {
        sheet.add_line(text, if *is_right { "right" } else { "wrong" });
    }
    renderer.add_legend(&mut sheet);

    let width = sheet.width.ceil();
    let height = (sheet.bottom + MARGIN).ceil();
    let paper = Rectangle::new().set("width", width).set("height", height).set("rx", 8);
    let document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .add(Title::new(format!("{}: {}", figure.title, figure.panels[0].caption)))
        .add(Style::new(include_str!("svg.css")))
        .add(Definitions::new().add(renderer.obstacles().set("id", "obstacles")))
        .add(paper.set("class", "paper"))
        .add(sheet.content);
    Ok(format!("{document}\n"))
}

/// What has been drawn so far, and the room that it takes.
struct Sheet {
    content: Group,
    width: f64,
    bottom: f64,
}

impl Sheet {
    fn add_line(&mut self, words: &str, class: &str) {
        self.bottom += LINE_HEIGHT;
        self.content.append(text(words, MARGIN, self.bottom).set("class", class));
        self.width = self.width.max(width_of(words) + 2.0 * MARGIN);
    }
}

fn text(words: &str, x: f64, y: f64) -> Text {
    Text::new(words).set("x", x).set("y", y)
}

fn width_of(words: &str) -> f64 {
    (words.width() as f64 * CHARACTER).ceil()
}

fn path(class: &str, data: impl Into<svg::node::Value>) -> Path {
    Path::new().set("class", class).set("d", data)
}

/// A browser skips a small path that is out of view, but works through all of a large one.
fn pieces(class: &str, data: impl IntoIterator<Item = String>) -> Group {
    let mut group = Group::new().set("class", class);
    for data in data.into_iter().filter(|data| !data.is_empty()) {
        group.append(Path::new().set("d", data));
    }
    group
}

fn dash(class: &str, width: u32) -> Group {
    Group::new().add(path(class, "M-8 0h16").set("stroke-width", width))
}

/// How a line is drawn. Its lengths are in cells.
struct LineStyle {
    class: &'static str,
    width: f64,
    arrow: f64,
}

struct Renderer<'a> {
    figure: &'a Figure<'a>,
    /// The side of a cell.
    cell: f64,
    clock: Clock,
}

impl Renderer<'_> {
    /// The title, and the panels side by side below their captions.
    fn sheet_with_panels(&self) -> Sheet {
        let size = self.figure.case.grid.size();
        let title = text(&self.figure.title, MARGIN, MARGIN + 14.0).set("class", "title");
        let mut content = Group::new().add(title);
        let mut left = MARGIN;
        let top = MARGIN + 2.0 * LINE_HEIGHT + 4.0;
        for panel in &self.figure.panels {
            content.append(text(&panel.caption, left, top - 14.0));
            content.append(
                self.panel(&panel.drawing).set("transform", format!("translate({left} {top})")),
            );
            left += (size.cols() as f64 * self.cell).max(width_of(&panel.caption)) + MARGIN;
        }
        let bottom = top + size.rows() as f64 * self.cell + 6.0;
        Sheet { content, width: left.max(MIN_WIDTH), bottom }
    }

    fn add_legend(&self, sheet: &mut Sheet) {
        // The first entry starts a new line.
        let mut left = f64::INFINITY;
        for (key, label) in self.figure.legend() {
            let length = 28.0 + width_of(&label);
            if left + length > sheet.width - MARGIN {
                left = MARGIN;
                sheet.bottom += LINE_HEIGHT;
            }
            let place = format!("translate({} {})", left + 10.0, sheet.bottom - 5.0);
            sheet.content.append(self.sample(key).set("transform", place));
            sheet.content.append(text(&label, left + 26.0, sheet.bottom));
            left += length + 10.0;
        }
    }

    fn panel(&self, drawing: &Drawing) -> Group {
        let grid = &self.figure.case.grid;
        let alphabet = self.figure.alphabet();
        let size = grid.size();
        let floor = Rectangle::new().set("x", -0.5).set("y", -0.5).set("class", "floor");
        let mut map = Group::new().add(floor.set("width", size.cols()).set("height", size.rows()));
        if let Some(area) = &drawing.area {
            let data =
                paths::cover(size, |cell| alphabet.is_open(grid[cell]).then(|| area.cells[cell]));
            map.append(pieces("area", data).set("shape-rendering", "crispEdges"));
        }
        map.append(Use::new().set("href", "#obstacles"));
        map.append(self.line(drawing, Stroke::Heavy));
        map.append(self.line(drawing, Stroke::Light));
        map.append(animation::tokens(size, drawing, self.clock, (18.0 / self.cell).max(1.0)));

        let mut panel = Group::new()
            .add(map.set("transform", format!("scale({}) translate(.5 .5)", self.cell)));
        for cell in size.cells().filter(|&cell| self.has_letter(grid[cell])) {
            panel.append(self.sample_at(
                Key::Symbol(grid[cell]),
                cell,
                (self.cell / 32.0).max(0.8),
            ));
        }
        if let Some(mark) = drawing.mark {
            panel.append(self.sample_at(Key::Fault, mark.cell, (self.cell / 20.0).max(1.6)));
        }
        panel
    }

    fn has_letter(&self, symbol: u8) -> bool {
        let alphabet = self.figure.alphabet();
        let is_plain = symbol == alphabet.floor || symbol == alphabet.wall();
        !is_plain && (alphabet.is_open(symbol) || self.cell >= DETAILED_CELL)
    }

    fn sample_at(&self, key: Key, cell: Cell, scale: f64) -> Group {
        let (row, col) = self.figure.case.grid.size().position(cell);
        let x = (col as f64 + 0.5) * self.cell;
        let y = (row as f64 + 0.5) * self.cell;
        self.sample(key).set("transform", format!("translate({x:.1} {y:.1}) scale({scale:.2})"))
    }

    /// Drawn once, however many panels show them.
    fn obstacles(&self) -> Group {
        let grid = &self.figure.case.grid;
        let alphabet = self.figure.alphabet();
        let wall = alphabet.wall();
        // Tiny cells need anti-aliasing, or they form stripes. Larger ones would show seams with it.
        let edges = if self.cell >= 3.0 { "crispEdges" } else { "auto" };
        let mut group = Group::new().set("shape-rendering", edges);
        if self.cell < DETAILED_CELL {
            let others = paths::cover(grid.size(), |cell| {
                (grid[cell] != wall).then(|| !alphabet.is_open(grid[cell]))
            });
            group.append(pieces("obstacle", others));
        }
        group.add(pieces("wall", paths::cover(grid.size(), |cell| Some(grid[cell] == wall))))
    }

    /// The heavy line is wide enough to show on both sides of a light one that runs along it.
    fn line(&self, drawing: &Drawing, stroke: Stroke) -> Group {
        let size = self.figure.case.grid.size();
        let LineStyle { class, width, arrow } = match stroke {
            Stroke::Light => LineStyle { class: "light", width: 0.07, arrow: 0.13 },
            Stroke::Heavy => LineStyle { class: "heavy", width: 0.26, arrow: 0.28 },
        };
        let segments: Vec<_> =
            drawing.segments(size).filter(|segment| segment.stroke == stroke).collect();
        let data =
            segments.chunks(PIECE_STEPS).map(|piece| paths::line(size, piece.iter().copied()));
        let width = format!("{:.2}", (MIN_LINE_WIDTH / self.cell).max(width));
        let line = Group::new().add(pieces(class, data).set("stroke-width", width));
        if self.cell < DETAILED_CELL {
            return line;
        }
        line.add(path(&format!("{class}-fill"), paths::arrowheads(size, &segments, arrow)))
    }

    /// What `key` looks like, about 20 across and centred on the origin.
    fn sample(&self, key: Key) -> Group {
        match key {
            Key::Line(Stroke::Light) => dash("light", 3),
            Key::Line(Stroke::Heavy) => dash("heavy", 7),
            Key::Area => dash("area", 16),
            Key::Fault => Group::new().add(Circle::new().set("r", 8.5).set("class", "fault")),
            Key::Symbol(symbol) => {
                let class =
                    if self.figure.alphabet().is_open(symbol) { "marker" } else { "obstacle-fill" };
                let letter = text(&char::from(symbol).to_string(), 0.0, 4.3).set("class", "letter");
                Group::new().add(Circle::new().set("r", 9).set("class", class)).add(letter)
            }
        }
    }
}

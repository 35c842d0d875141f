//! A figure as a self-contained SVG picture. The whole route is drawn, and two tokens move on it.

use ::svg::node::element::{Circle, Definitions, Group, Path, Rectangle, Style, Text, Title, Use};
use ::svg::{Document, Node};
use gridsearch::Cell;
use kit_problem::drawing::{Drawing, Stroke};
use kit_words::Message;
use unicode_width::UnicodeWidthStr;

use super::animation::{self, Clock};
use super::figure::{Figure, Key};
use super::paths;

/// The most cells, and the most steps, that a picture may have.
const MOST_CELLS: usize = 4_000_000;

/// The steps in one piece of a line.
const PIECE_STEPS: usize = 500;

// Lengths are in pixels, unless they say otherwise.
const MARGIN: f64 = 20.0;
const LINE_HEIGHT: f64 = 24.0;
/// Text cannot be measured here, so this is a generous width for one column of it.
const CHARACTER: f64 = 7.6;
const LARGEST_CELL: f64 = 40.0;
const LARGEST_MAP: f64 = 1000.0;
/// Smaller cells get no arrowheads and no letters on obstacles.
const DETAILED_CELL: f64 = 14.0;

/// The text of the picture, unless the figure is too large for one.
pub fn render(figure: &Figure) -> Result<String, Message> {
    let size = figure.case.grid.size();
    let cell = (LARGEST_MAP / size.rows().max(size.cols()) as f64).min(LARGEST_CELL);
    let cell = if cell >= 1.0 { cell.floor() } else { cell };
    let longest = figure.panels.iter().map(|panel| panel.drawing.duration()).max().unwrap_or(0);
    if longest.max(size.area()) > MOST_CELLS {
        return Err(figure.words.picture_too_large(&figure.title, MOST_CELLS));
    }
    let renderer = Renderer { figure, cell, clock: Clock::for_route(longest) };

    let mut page =
        Group::new().add(text(&figure.title, MARGIN, MARGIN + 14.0).set("class", "title"));
    let (mut left, top) = (MARGIN, MARGIN + 2.0 * LINE_HEIGHT + 4.0);
    for panel in &figure.panels {
        page.append(text(&panel.caption, left, top - 14.0));
        page.append(
            renderer.panel(&panel.drawing).set("transform", format!("translate({left} {top})")),
        );
        left += (size.cols() as f64 * cell).max(width_of(&panel.caption)) + MARGIN;
    }
    let mut width = left.max(360.0);
    let mut bottom = top + size.rows() as f64 * cell + 6.0;
    if let Some((is_right, words)) = &figure.verdict {
        let class = if *is_right { "right" } else { "wrong" };
        bottom += LINE_HEIGHT;
        page.append(text(words, MARGIN, bottom).set("class", class));
        width = width.max(width_of(words) + 2.0 * MARGIN);
    }
    let mut left = f64::INFINITY;
    for (key, label) in figure.legend() {
        let length = 28.0 + width_of(&label);
        if left + length > width - MARGIN {
            (left, bottom) = (MARGIN, bottom + LINE_HEIGHT);
        }
        page.append(
            renderer
                .sample(key)
                .set("transform", format!("translate({} {})", left + 10.0, bottom - 5.0)),
        );
        page.append(text(&label, left + 26.0, bottom));
        left += length + 10.0;
    }

    let (width, height) = (width.ceil(), (bottom + MARGIN).ceil());
    let paper = Rectangle::new().set("width", width).set("height", height).set("rx", 8);
    let document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .add(Title::new(format!("{}: {}", figure.title, figure.panels[0].caption)))
        .add(Style::new(include_str!("svg.css")))
        .add(Definitions::new().add(renderer.obstacles().set("id", "obstacles")))
        .add(paper.set("class", "paper"))
        .add(page);
    Ok(format!("{document}\n"))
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
    let drawn = data.into_iter().filter(|data| !data.is_empty());
    drawn
        .fold(Group::new().set("class", class), |group, data| group.add(Path::new().set("d", data)))
}

struct Renderer<'a> {
    figure: &'a Figure<'a>,
    /// The side of a cell.
    cell: f64,
    clock: Clock,
}

impl Renderer<'_> {
    fn panel(&self, drawing: &Drawing) -> Group {
        let (grid, alphabet) = (&self.figure.case.grid, self.figure.alphabet());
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
        let lettered = |&cell: &Cell| {
            let symbol = grid[cell];
            let plain = symbol == alphabet.floor || symbol == alphabet.wall();
            !plain && (alphabet.is_open(symbol) || self.cell >= DETAILED_CELL)
        };
        let keys = size.cells().filter(lettered).map(|cell| (cell, Key::Symbol(grid[cell])));
        for (cell, key) in keys.chain(drawing.mark.map(|mark| (mark.cell, Key::Fault))) {
            let (row, col) = size.position(cell);
            let [x, y] = [col, row].map(|index| (index as f64 + 0.5) * self.cell);
            let scale = if key == Key::Fault {
                (self.cell / 20.0).max(1.6)
            } else {
                (self.cell / 32.0).max(0.8)
            };
            panel.append(
                self.sample(key)
                    .set("transform", format!("translate({x:.1} {y:.1}) scale({scale:.2})")),
            );
        }
        panel
    }

    /// Drawn once, however many panels show them.
    fn obstacles(&self) -> Group {
        let (grid, alphabet) = (&self.figure.case.grid, self.figure.alphabet());
        let wall = alphabet.wall();
        // Tiny cells need anti-aliasing, or they form stripes. Larger ones would show seams with it.
        let edges = if self.cell >= 3.0 { "crispEdges" } else { "auto" };
        let mut group = Group::new().set("shape-rendering", edges);
        if self.cell < DETAILED_CELL {
            let others = |cell| (grid[cell] != wall).then(|| !alphabet.is_open(grid[cell]));
            group.append(pieces("obstacle", paths::cover(grid.size(), others)));
        }
        group.add(pieces("wall", paths::cover(grid.size(), |cell| Some(grid[cell] == wall))))
    }

    /// The heavy line is wide enough to show on both sides of a light one that runs along it.
    fn line(&self, drawing: &Drawing, stroke: Stroke) -> Group {
        let size = self.figure.case.grid.size();
        let (class, share, least_pixels, arrow) = match stroke {
            Stroke::Light => ("light", 0.07, 2.0, 0.13),
            Stroke::Heavy => ("heavy", 0.26, 2.0, 0.28),
        };
        let segments: Vec<_> =
            drawing.segments(size).filter(|segment| segment.stroke == stroke).collect();
        let data =
            segments.chunks(PIECE_STEPS).map(|piece| paths::line(size, piece.iter().copied()));
        let width = format!("{:.2}", (least_pixels / self.cell).max(share));
        let line = Group::new().add(pieces(class, data).set("stroke-width", width));
        if self.cell < DETAILED_CELL {
            return line;
        }
        line.add(path(&format!("{class}-fill"), paths::arrowheads(size, &segments, arrow)))
    }

    /// What `key` looks like, about 20 across and centred on the origin.
    fn sample(&self, key: Key) -> Group {
        let dash =
            |class, width| Group::new().add(path(class, "M-8 0h16").set("stroke-width", width));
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

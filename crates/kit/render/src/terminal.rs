//! A figure as text. Each cell is two columns: its own glyph, and the link to its east neighbour.
//! The kinds of line differ in weight as well as in colour, so plain text loses nothing.

use std::io::{self, Write};

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use gridsearch::{Cell, CellMap, Direction};
use kit_problem::drawing::{Drawing, Segment, Stroke};
use unicode_width::UnicodeWidthChar;

use super::figure::{Figure, Key, Panel};

/// A taller map is not drawn.
const MOST_ROWS: usize = 100;
const GUTTER: usize = 4;

// Medium tones, which are legible on a light background and on a dark one.
const WALL: Style = Ansi256Color(244).on_default();
const LIGHT: Style = Ansi256Color(33).on_default();
const HEAVY: Style = Ansi256Color(166).on_default();
const BOTH: Style = Ansi256Color(134).on_default();
const AREA: Style = Ansi256Color(35).on_default();
const BOLD: Style = Style::new().bold();
const MARKER: Style = BOLD.invert();
const FAULT: Style =
    Ansi256Color(231).on_default().bg_color(Some(Color::Ansi256(Ansi256Color(160)))).bold();
const WRONG: Style = AnsiColor::Red.on_default().bold();
const RIGHT: Style = AnsiColor::Green.on_default().bold();

/// The glyph for arms to the north, south, west and east, read as a number in base 3: each arm is
/// absent, light or heavy.
const JUNCTIONS: &str = concat!(
    "·╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳",
    "╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈",
    "╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋",
);

/// An ASCII replacement for each of our own symbols. Any other character stays as it is.
pub fn to_ascii(symbol: char) -> char {
    #[rustfmt::skip]
    const REPLACEMENTS: [(&str, char); 14] = [
        ("·", '.'), ("█", '#'), ("░", ':'), ("×", 'x'),
        ("─╶╴┄", '-'), ("│╷╵┆", '|'), ("┌┐└┘┬┴├┤┼╭╮╰╯", '+'), ("━╺╸", '='), ("═║", '%'),
        ("↑▲", '^'), ("↓▼", 'v'), ("←◄", '<'), ("→►", '>'),
        // Every junction that is left has a heavy arm.
        (JUNCTIONS, '*'),
    ];
    REPLACEMENTS.iter().find(|(symbols, _)| symbols.contains(symbol)).map_or(symbol, |pair| pair.1)
}

type Glyph = (char, Style);

/// The columns that a line takes. A Chinese character takes two.
fn columns(line: &[Glyph]) -> usize {
    line.iter().filter_map(|glyph| glyph.0.width()).sum()
}

/// The lines that join a cell to one neighbour.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Link {
    light: bool,
    heavy: bool,
}

impl Link {
    const BOTH: Self = Self { light: true, heavy: true };

    fn weight(self) -> usize {
        if self.heavy { 2 } else { usize::from(self.light) }
    }

    fn horizontal(self) -> Option<Glyph> {
        match (self.light, self.heavy) {
            (true, true) => Some(('═', BOTH)),
            (false, true) => Some(('━', HEAVY)),
            (true, false) => Some(('─', LIGHT)),
            (false, false) => None,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Marks {
    links: [Link; 4],
    arrow: Option<Glyph>,
    visits: u8,
}

/// Whether the map can be drawn in `width` columns.
pub fn fits(figure: &Figure, width: usize) -> bool {
    2 * figure.case.grid.size().cols() + 2 <= width && figure.case.grid.size().rows() <= MOST_ROWS
}

/// Prints the title and the counts, then the maps if they fit, or else `instead`.
pub fn print(figure: &Figure, width: usize, instead: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{BOLD}{}{BOLD:#}", figure.title)?;
    if fits(figure, width) {
        let overlaps = print_panels(figure, width, out)?;
        print_legend(figure, overlaps, width, out)?;
    } else {
        figure.panels.iter().try_for_each(|panel| writeln!(out, "{}", panel.caption))?;
        writeln!(out, "{instead}")?;
    }
    match &figure.verdict {
        Some((true, text)) => writeln!(out, "{RIGHT}{text}{RIGHT:#}"),
        Some((false, text)) => {
            writeln!(out, "{WRONG}{}{WRONG:#}{text}", figure.words.wrong_before_text())
        }
        None => Ok(()),
    }
}

/// Side by side if there is room, or else one below the other. Tells whether any two lines overlap.
fn print_panels(figure: &Figure, width: usize, out: &mut dyn Write) -> io::Result<bool> {
    let blocks: Vec<_> = figure.panels.iter().map(|panel| panel_lines(figure, panel)).collect();
    let widest =
        |block: &Vec<Vec<Glyph>>| block.iter().map(|line| columns(line)).max().unwrap_or(0);
    let column = widest(&blocks[0]) + GUTTER;
    let side_by_side = blocks.get(1).is_some_and(|second| column + widest(second) <= width);
    for group in blocks.chunks(if side_by_side { 2 } else { 1 }) {
        for row in 0..group[0].len() {
            let mut line = Vec::new();
            for (index, block) in group.iter().enumerate() {
                line.extend(vec![(' ', Style::new()); index * column - columns(&line)]);
                line.extend(&block[row]);
            }
            print_line(&line, out)?;
        }
    }
    Ok(blocks.iter().flatten().flatten().any(|glyph| glyph.1 == BOTH))
}

fn print_line(line: &[Glyph], out: &mut dyn Write) -> io::Result<()> {
    for run in line.chunk_by(|left, right| left.1 == right.1) {
        let (text, style) = (run.iter().map(|glyph| glyph.0).collect::<String>(), run[0].1);
        write!(out, "{style}{text}{style:#}")?;
    }
    writeln!(out)
}

fn styled(text: &str, style: Style) -> Vec<Glyph> {
    text.chars().map(|character| (character, style)).collect()
}

fn panel_lines(figure: &Figure, panel: &Panel) -> Vec<Vec<Glyph>> {
    let size = figure.case.grid.size();
    let marks = marks_of(figure, &panel.drawing);
    let rule = "┄".repeat(2 * size.cols());
    let mut lines = vec![styled(&panel.caption, Style::new()), styled(&format!("╭{rule}╮"), WALL)];
    for row in 0..size.rows() {
        let cells = (0..size.cols()).map(|col| size.cell(row, col));
        let glyphs = cells.flat_map(|cell| cell_glyphs(figure, &panel.drawing, cell, marks[cell]));
        lines.push([('┆', WALL)].into_iter().chain(glyphs).chain([('┆', WALL)]).collect());
    }
    lines.push(styled(&format!("╰{rule}╯"), WALL));
    lines
}

fn marks_of(figure: &Figure, drawing: &Drawing) -> CellMap<Marks> {
    let size = figure.case.grid.size();
    let mut marks = CellMap::new(size, Marks::default());
    let segments: Vec<_> = drawing.segments(size).collect();
    for segment in &segments {
        let to = size.step(segment.from, segment.direction);
        for (cell, side) in [(segment.from, segment.direction), (to, segment.direction.opposite())]
        {
            let link = &mut marks[cell].links[side as usize];
            *(if segment.stroke == Stroke::Heavy { &mut link.heavy } else { &mut link.light }) =
                true;
            marks[cell].visits = marks[cell].visits.saturating_add(1);
        }
    }
    // One arrow for each straight stretch, on a cell that no other stretch touches.
    let goes_on = |left: &Segment, right: &Segment| {
        (size.step(left.from, left.direction), left.direction, left.stroke)
            == (right.from, right.direction, right.stroke)
    };
    for stretch in segments.chunk_by(goes_on) {
        let bare = |cell: &Cell| {
            marks[*cell].visits == 2 && figure.case.grid[*cell] == figure.alphabet().floor
        };
        let spots: Vec<_> = stretch[1..].iter().map(|segment| segment.from).filter(bare).collect();
        if let Some(&cell) = spots.get(spots.len() / 2) {
            let (arrows, style) = match stretch[0].stroke {
                Stroke::Light => (['↑', '↓', '←', '→'], LIGHT),
                Stroke::Heavy => (['▲', '▼', '◄', '►'], HEAVY),
            };
            marks[cell].arrow = Some((arrows[stretch[0].direction as usize], style));
        }
    }
    marks
}

fn cell_glyphs(figure: &Figure, drawing: &Drawing, cell: Cell, marks: Marks) -> [Glyph; 2] {
    let symbol = figure.case.grid[cell];
    let shaded = drawing.area.as_ref().is_some_and(|area| area.cells[cell]);
    let blank = if shaded { ('░', AREA) } else { (' ', Style::new()) };
    let mut glyphs = match symbol {
        _ if symbol == figure.alphabet().wall() => [('█', WALL); 2],
        _ if symbol != figure.alphabet().floor => [symbol_glyph(figure, symbol), blank],
        _ if marks.visits > 0 => [marks.arrow.unwrap_or_else(|| junction(marks.links)), blank],
        _ if shaded => [blank; 2],
        _ => [('·', WALL), blank],
    };
    if let Some(link) = marks.links[Direction::East as usize].horizontal() {
        glyphs[1] = link;
    }
    if drawing.mark.is_some_and(|mark| mark.cell == cell) {
        glyphs[usize::from(glyphs[0].0.is_ascii_alphabetic())] = ('!', FAULT);
    }
    glyphs
}

fn symbol_glyph(figure: &Figure, symbol: u8) -> Glyph {
    (char::from(symbol), if figure.alphabet().is_open(symbol) { MARKER } else { WRONG })
}

fn junction(links: [Link; 4]) -> Glyph {
    let none = Link::default();
    if links == [Link::BOTH, Link::BOTH, none, none] {
        return ('║', BOTH);
    }
    if links == [none, none, Link::BOTH, Link::BOTH] {
        return ('═', BOTH);
    }
    let index = links.iter().fold(0, |index, link| 3 * index + link.weight());
    let glyph = JUNCTIONS.chars().nth(index).expect("there are 81 junctions");
    (glyph, if links.iter().any(|link| link.heavy) { HEAVY } else { LIGHT })
}

fn print_legend(
    figure: &Figure,
    overlaps: bool,
    width: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut entries = Vec::new();
    for (key, label) in figure.legend() {
        entries.push((
            match key {
                Key::Symbol(symbol) => vec![symbol_glyph(figure, symbol)],
                Key::Line(Stroke::Light) => styled("─→", LIGHT),
                Key::Line(Stroke::Heavy) => styled("━►", HEAVY),
                Key::Area => styled("░░", AREA),
                Key::Fault => styled("!", FAULT),
            },
            label,
        ));
    }
    entries.extend(overlaps.then(|| (styled("══", BOTH), figure.words.both_lines().to_string())));
    let mut line = Vec::new();
    for (mut entry, label) in entries {
        entry.extend(styled(&format!(" {label}"), Style::new()));
        if !line.is_empty() && columns(&line) + 2 + columns(&entry) > width {
            print_line(&std::mem::take(&mut line), out)?;
        }
        line.extend(styled(if line.is_empty() { "" } else { "  " }, Style::new()));
        line.extend(entry);
    }
    print_line(&line, out)
}

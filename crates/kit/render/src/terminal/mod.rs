//! A figure as text: its title, its panels, its legend, and whether the user's answer is right.
//!
//! This module lays those out. `glyphs` chooses the characters of each map, and `pen` writes them,
//! with or without colours.

mod glyphs;
mod pen;

use gridsearch::Size;
use kit_problem::drawing::Stroke;
use unicode_width::UnicodeWidthStr;

use crate::figure::{Figure, Judgement, LegendSymbol, Panel};
use glyphs::{Glyphs, symbol_glyph};
pub use pen::to_ascii;
use pen::{Glyph, Pen, Tone};

/// A taller map is not drawn.
const MAX_ROWS: usize = 100;
/// The columns between two panels that stand side by side.
const GUTTER: usize = 4;
/// The columns between two entries of the legend.
const LEGEND_GAP: usize = 2;

const SIDE_OF_FRAME: Glyph = Glyph::new('┆', Tone::Wall);
const TOP_OR_BOTTOM: Glyph = Glyph::new('┄', Tone::Wall);

/// Turns figures into text. It keeps its buffers, so an input of many cases does not allocate them
/// again for each.
pub struct Terminal {
    width: usize,
    pen: Pen,
    /// One for each panel of a figure.
    glyphs: [Glyphs; 2],
}

impl Terminal {
    /// A terminal with this many columns. Its text has no colours.
    pub fn new(width: usize) -> Self {
        Self { width, pen: Pen::default(), glyphs: Default::default() }
    }

    /// Makes its text have escape sequences for colours.
    pub fn with_colour(mut self) -> Self {
        self.pen.has_colour = true;
        self
    }

    /// Makes its lines and arrows ASCII.
    pub fn with_ascii(mut self) -> Self {
        self.pen.is_ascii = true;
        self
    }

    /// Whether the map of `figure` can be drawn.
    pub fn fits(&self, figure: &Figure) -> bool {
        let size = figure.case.grid.size();
        framed_width(size) <= self.width && size.rows() <= MAX_ROWS
    }

    /// The text of `figure`, in UTF-8. If its map does not fit, a sentence says so in its place.
    pub fn render(&mut self, figure: &Figure) -> &[u8] {
        self.pen.bytes.clear();
        self.write_line(&figure.title, Tone::Title);
        if self.fits(figure) {
            self.write_panels(figure);
            self.write_legend(figure);
        } else {
            for panel in &figure.panels {
                self.write_line(&panel.caption, Tone::Plain);
            }
            self.write_line(&figure.words.too_large_for_terminal(figure.number), Tone::Plain);
        }
        match &figure.judgement {
            Some(Judgement { is_right: true, text }) => self.write_line(text, Tone::Right),
            Some(Judgement { text, .. }) => {
                self.pen.write(&figure.words.wrong_before_text(), Tone::Wrong);
                self.write_line(text, Tone::Plain);
            }
            None => {}
        }
        &self.pen.bytes
    }

    fn write_line(&mut self, text: &str, tone: Tone) {
        self.pen.write(text, tone);
        self.pen.end_line();
    }

    /// Writes the panels side by side if there is room, or else one below the other.
    fn write_panels(&mut self, figure: &Figure) {
        let size = figure.case.grid.size();
        for (panel, glyphs) in figure.panels.iter().zip(&mut self.glyphs) {
            glyphs.draw(figure, &panel.drawing);
        }
        // The caption, the top of the frame, the rows, and its bottom.
        let line_count = size.rows() + 3;
        if let [left, right] = &figure.panels[..] {
            let right_start = panel_width(left, size) + GUTTER;
            if right_start + panel_width(right, size) <= self.width {
                for line in 0..line_count {
                    self.write_panel_line(figure, 0, line);
                    let used = if line == 0 { left.caption.width() } else { framed_width(size) };
                    self.pen.spaces(right_start - used);
                    self.write_panel_line(figure, 1, line);
                    self.pen.end_line();
                }
                return;
            }
        }
        for panel in 0..figure.panels.len() {
            for line in 0..line_count {
                self.write_panel_line(figure, panel, line);
                self.pen.end_line();
            }
        }
    }

    /// Writes one line of the panel at index `panel`. Line 0 is the caption. Then come the top of
    /// the frame, the rows of the map, and the bottom.
    fn write_panel_line(&mut self, figure: &Figure, panel: usize, line: usize) {
        let size = figure.case.grid.size();
        if line == 0 {
            self.pen.write(&figure.panels[panel].caption, Tone::Plain);
        } else if line == 1 {
            self.write_top_or_bottom("╭", size, "╮");
        } else if line == size.rows() + 2 {
            self.write_top_or_bottom("╰", size, "╯");
        } else {
            self.pen.glyphs(&[SIDE_OF_FRAME]);
            self.pen.glyphs(self.glyphs[panel].row(&figure.case.grid, line - 2));
            self.pen.glyphs(&[SIDE_OF_FRAME]);
        }
    }

    fn write_top_or_bottom(&mut self, left_corner: &str, size: Size, right_corner: &str) {
        self.pen.write(left_corner, Tone::Wall);
        for _ in 0..size.cols() {
            self.pen.glyphs(&[TOP_OR_BOTTOM; 2]);
        }
        self.pen.write(right_corner, Tone::Wall);
    }

    fn write_legend(&mut self, figure: &Figure) {
        let mut column = 0;
        for (key, label) in figure.legend() {
            let mut utf8_buffer = [0; 4];
            let (icon, tone) = match key {
                LegendSymbol::Letter(symbol) => {
                    let tone = symbol_glyph(figure.alphabet(), symbol).tone;
                    (&*char::from(symbol).encode_utf8(&mut utf8_buffer), tone)
                }
                LegendSymbol::Line(Stroke::Light) => ("─→", Tone::LightLine),
                LegendSymbol::Line(Stroke::Heavy) => ("━►", Tone::HeavyLine),
                LegendSymbol::Area => ("░░", Tone::Area),
                LegendSymbol::Mark => ("!", Tone::Mark),
            };
            column = self.write_legend_entry(column, icon, tone, &label);
        }
        let drawn = &self.glyphs[..figure.panels.len()];
        if drawn.iter().any(|glyphs| glyphs.has_overlap(&figure.case.grid)) {
            self.write_legend_entry(column, "══", Tone::BothLines, &figure.words.both_routes());
        }
        self.pen.end_line();
    }

    /// Writes an `icon` and its `label`. The line is filled up to `column`, and a new one is begun
    /// if the entry does not fit in the rest. Returns the column after the entry.
    fn write_legend_entry(&mut self, column: usize, icon: &str, tone: Tone, label: &str) -> usize {
        let width = icon.chars().count() + 1 + label.width();
        let mut start = 0;
        if column > 0 && column + LEGEND_GAP + width > self.width {
            self.pen.end_line();
        } else if column > 0 {
            self.pen.spaces(LEGEND_GAP);
            start = column + LEGEND_GAP;
        }
        self.pen.write(icon, tone);
        self.pen.spaces(1);
        self.pen.write(label, Tone::Plain);
        start + width
    }
}

/// The columns of a map with its frame: two for each cell, and one for each side.
fn framed_width(size: Size) -> usize {
    2 * size.cols() + 2
}

fn panel_width(panel: &Panel, size: Size) -> usize {
    panel.caption.width().max(framed_width(size))
}

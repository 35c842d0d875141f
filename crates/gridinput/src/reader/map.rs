//! The rows of one map. A row is an unbroken run of cells, or a whole line of cells with
//! separators between them. Nothing else is a row, so a wrong header is always noticed.

use gridsearch::{Cell, Grid, Size};

use super::bulk::MarkerOffsets;
use super::cursor::{is_line_end, is_separator};
use super::{Mode, ReadResult, Reader, is_undecoded};
use crate::alphabet::MAX_MARKERS;
use crate::{Cause, Item, ParseError, Place};

/// How many extra cells of a row are read, so that the message can give its length.
const OVERRUN: usize = 1000;

/// The part of a map that has arrived.
struct Draft {
    text: Vec<u8>,
    /// Where each marker is in the input, once it has been found.
    marker_places: [Option<Place>; MAX_MARKERS],
    marker_offsets: MarkerOffsets,
}

impl Reader<'_> {
    /// Reads the rows of a map, which must have exactly one of each marker of the alphabet.
    /// Returns the map, and the cells of the first `N` markers.
    #[inline]
    pub fn map<const N: usize>(&mut self, size: Size) -> ReadResult<(Grid, [Cell; N])> {
        self.size = size;
        let mut buffer = self.spare_buffers.pop().unwrap_or_default();
        let clean = self.bulk.clean_map(self.cursor.text.buffered(), size, &mut buffer);
        let (grid, offsets) = match clean {
            Some((grid, offsets)) => {
                self.cursor.skip_lines(grid.text().len(), size.rows());
                (grid, offsets)
            }
            None => self.read_any_map(buffer)?,
        };
        let markers = std::array::from_fn(|index| grid.cell_at(offsets[index]));
        Ok((grid, markers))
    }

    fn read_any_map(&mut self, mut buffer: Vec<u8>) -> ReadResult<(Grid, MarkerOffsets)> {
        buffer.clear();
        // The system gives pages only when they are written, so a header that lies costs nothing.
        // A large map also gets room for a last row that is too long.
        let length = self.size.rows() * (self.size.cols() + 1);
        if buffer.try_reserve_exact(length + length.min(OVERRUN)).is_err() {
            return Err(self.refuse(self.header, Cause::OutOfMemory));
        }
        let mut draft = Draft {
            text: buffer,
            marker_places: [None; MAX_MARKERS],
            marker_offsets: [0; MAX_MARKERS],
        };
        let rows = self.size.rows();
        for row in 0..rows {
            // A digit starts the next header.
            if let None | Some('0'..='9') = self.next_word() {
                return Err(self.refuse(self.cursor.place, Cause::TooFewRows { found: row, rows }));
            }
            self.read_row(&mut draft)?;
        }
        self.ensure_every_marker(&draft)?;
        let grid = Grid::from_text(self.size, draft.text).expect("each row was measured");
        Ok((grid, draft.marker_offsets))
    }

    fn ensure_every_marker(&self, draft: &Draft) -> ReadResult<()> {
        let mut missing = Vec::new();
        for (&marker, place) in self.format.alphabet.markers.iter().zip(draft.marker_places) {
            if place.is_none() {
                missing.push(marker);
            }
        }
        if missing.is_empty() {
            return Ok(());
        }
        Err(self.refuse(self.header, Cause::MissingMarkers(missing)))
    }

    fn read_row(&mut self, draft: &mut Draft) -> ReadResult<()> {
        let place = self.cursor.place;
        let starts_line = self.cursor.line_is_blank;
        let cols = self.size.cols();
        let start = draft.text.len();
        let max_length = start + cols + OVERRUN;
        self.read_run(draft, max_length)?;

        if draft.text.len() - start < cols {
            if self.mode == Mode::Strict {
                // The row is short, unless it stopped at a separator. That is then the real fault.
                if let Some(separator) = self.cursor.peek().filter(|&next| !is_line_end(next)) {
                    return Err(self.not_a_cell(separator));
                }
            } else if starts_line {
                while draft.text.len() <= max_length && self.line_goes_on() {
                    self.read_run(draft, max_length)?;
                }
            } else if self.line_goes_on() && self.bare_size.is_none() {
                let length = self.wrong_length(draft.text.len() - start);
                return Err(self.refuse(place, Cause::SpacedRow(Box::new(length))));
            }
        }

        let found = draft.text.len() - start;
        if found != cols {
            return Err(self.refuse(place, self.wrong_length(found)));
        }
        draft.text.push(Grid::OUTSIDE);
        self.separator('\n')
    }

    /// Moves to the next word of this line. Returns whether there is one.
    fn line_goes_on(&mut self) -> bool {
        let next = self.cursor.skip_while(|next| is_separator(next) && !is_line_end(next));
        next.is_some_and(|next| !is_line_end(next))
    }

    /// What to say of a row in which this many cells were `found`.
    fn wrong_length(&self, found: usize) -> Cause {
        let cols = self.size.cols();
        if found > cols + OVERRUN {
            Cause::EndlessRow { over: cols + OVERRUN, cols }
        } else if self.bare_size.is_some() {
            Cause::UnevenRows { found, cols }
        } else {
            Cause::RowLength { found, cols }
        }
    }

    /// Reads cells up to the next separator, or until the text is longer than `max_length`.
    fn read_run(&mut self, draft: &mut Draft, max_length: usize) -> ReadResult<()> {
        while draft.text.len() <= max_length {
            let buffered = self.cursor.text.buffered();
            let clean = self.bulk.terrain_span(buffered);
            if clean > 0 {
                let room = max_length + 1 - draft.text.len();
                draft.text.extend_from_slice(&buffered[..clean.min(room)]);
                self.cursor.skip_ascii(clean);
                continue;
            }
            let Some(typed) = self.cursor.peek().filter(|&next| !is_separator(next)) else { break };
            self.read_cell(typed, draft)?;
        }
        Ok(())
    }

    fn read_cell(&mut self, typed: char, draft: &mut Draft) -> ReadResult<()> {
        let alphabet = self.format.alphabet;
        let Some(symbol) = alphabet.meaning(typed) else { return Err(self.not_a_cell(typed)) };
        if self.mode == Mode::Strict && typed != char::from(symbol) {
            return Err(self.not_a_cell(typed));
        }
        if let Some(index) = alphabet.marker_index(symbol) {
            if let Some(first) = draft.marker_places[index] {
                let cause = Cause::SecondMarker(alphabet.markers[index], first);
                return Err(self.refuse(self.cursor.place, cause));
            }
            draft.marker_places[index] = Some(self.cursor.place);
            draft.marker_offsets[index] = draft.text.len();
        }
        draft.text.push(symbol);
        self.cursor.advance(typed);
        Ok(())
    }

    /// Refuses the character at the cursor.
    fn not_a_cell(&self, typed: char) -> Box<ParseError> {
        if is_undecoded(typed) {
            return self.refuse(self.cursor.place, Cause::NotUtf8);
        }
        let symbols = self.format.alphabet.symbols();
        let cells: Vec<_> = symbols.map(|symbol| char::from(symbol).to_string()).collect();
        let cause = Cause::NotACell { typed: Item::Character(typed), cells: cells.join(" ") };
        self.refuse(self.cursor.place, cause)
    }
}

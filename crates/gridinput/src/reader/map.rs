//! The rows of one map. A row is one token of cells, or a whole line of cells with separators
//! between them. Nothing else is a row, so a wrong header is always noticed.

use gridsearch::{Cell, Grid, Size};

use super::bulk::MarkerOffsets;
use super::cursor::{is_line_end, is_separator};
use super::{Mode, ReadResult, Reader, is_undecoded};
use crate::alphabet::MAX_MARKERS;
use crate::{Cause, Item, ParseError, Place};

/// How many extra cells of a row are read, so that the message can give its length.
const MAX_EXTRA_CELLS: usize = 1000;

/// The part of a map that has arrived.
struct PartialMap {
    /// The rows so far, as a [`Grid`] stores them.
    text: Vec<u8>,
    /// Where each marker is in the input, once it has been found.
    marker_places: [Option<Place>; MAX_MARKERS],
    /// Where each marker is in `text`.
    marker_offsets: MarkerOffsets,
}

impl Reader<'_> {
    /// Reads the rows of a map, which must have exactly one of each marker of the alphabet.
    /// Returns the map, and the cells of the first `N` markers.
    #[inline]
    pub fn map<const N: usize>(&mut self, size: Size) -> ReadResult<(Grid, [Cell; N])> {
        self.map_size = size;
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

    /// The slow path of [`Self::map`]. The map takes over the memory of `buffer`.
    fn read_any_map(&mut self, mut buffer: Vec<u8>) -> ReadResult<(Grid, MarkerOffsets)> {
        buffer.clear();
        // All the memory is reserved before any row has arrived. That is harmless if the header
        // overstates the size, because the system provides a page only when it is written.
        let length = self.map_size.rows() * (self.map_size.cols() + 1);
        let room_for_a_long_row = length.min(MAX_EXTRA_CELLS);
        if buffer.try_reserve_exact(length + room_for_a_long_row).is_err() {
            return Err(self.refuse(self.header_place, Cause::OutOfMemory));
        }
        let mut map = PartialMap {
            text: buffer,
            marker_places: [None; MAX_MARKERS],
            marker_offsets: [0; MAX_MARKERS],
        };
        let rows = self.map_size.rows();
        for row in 0..rows {
            // A digit starts the next header.
            if let None | Some('0'..='9') = self.next_token() {
                return Err(self.refuse(self.cursor.place, Cause::TooFewRows { found: row, rows }));
            }
            self.read_row(&mut map)?;
        }
        self.ensure_every_marker(&map)?;
        let grid = Grid::from_text(self.map_size, map.text).expect("each row was measured");
        Ok((grid, map.marker_offsets))
    }

    fn read_row(&mut self, map: &mut PartialMap) -> ReadResult<()> {
        let place = self.cursor.place;
        let starts_line = self.cursor.line_is_blank;
        let cols = self.map_size.cols();
        let start = map.text.len();
        let max_length = start + cols + MAX_EXTRA_CELLS;
        self.read_token(map, max_length)?;

        if map.text.len() - start < cols {
            if self.mode == Mode::Strict {
                // If the line goes on, as in `#. #`, the error is the separator and not the length.
                if let Some(separator) = self.cursor.peek_in_line() {
                    return Err(self.not_a_cell(separator));
                }
            } else if starts_line {
                // The row has separators between its cells, so it takes the whole line.
                while map.text.len() <= max_length && self.line_goes_on() {
                    self.read_token(map, max_length)?;
                }
            } else if self.line_goes_on() && self.bare_size.is_none() {
                // The row may have separators too, as in `1 2 A .`, but it shares its line.
                let cause = self.wrong_length(map.text.len() - start);
                return Err(self.refuse(place, Cause::SpacedRow(Box::new(cause))));
            }
        }

        let found = map.text.len() - start;
        if found != cols {
            return Err(self.refuse(place, self.wrong_length(found)));
        }
        map.text.push(Grid::OUTSIDE);
        self.expect_separator('\n')
    }

    /// Moves to the next token of this line. Returns whether there is one.
    fn line_goes_on(&mut self) -> bool {
        let next = self.cursor.skip_while(|next| is_separator(next) && !is_line_end(next));
        next.is_some_and(|next| !is_line_end(next))
    }

    /// The error of a row in which the wrong number of cells was `found`.
    fn wrong_length(&self, found: usize) -> Cause {
        let cols = self.map_size.cols();
        if found > cols + MAX_EXTRA_CELLS {
            Cause::EndlessRow { over: cols + MAX_EXTRA_CELLS, cols }
        } else if self.bare_size.is_some() {
            Cause::UnevenRows { found, cols }
        } else {
            Cause::RowLength { found, cols }
        }
    }

    /// Reads cells up to the next separator, or until the text is longer than `max_length`.
    fn read_token(&mut self, map: &mut PartialMap, max_length: usize) -> ReadResult<()> {
        while map.text.len() <= max_length {
            let buffered = self.cursor.text.buffered();
            let terrain_cells = self.bulk.terrain_span(buffered);
            if terrain_cells > 0 {
                // One cell beyond `max_length` is kept, which shows that the row is too long.
                let room = max_length + 1 - map.text.len();
                map.text.extend_from_slice(&buffered[..terrain_cells.min(room)]);
                self.cursor.skip_ascii(terrain_cells);
                continue;
            }
            let Some(typed) = self.cursor.peek_in_token() else { break };
            self.read_cell(typed, map)?;
        }
        Ok(())
    }

    /// Consumes the character `typed`, which is at the cursor, as the next cell.
    fn read_cell(&mut self, typed: char, map: &mut PartialMap) -> ReadResult<()> {
        let alphabet = self.format.alphabet;
        let Some(symbol) = alphabet.meaning(typed) else { return Err(self.not_a_cell(typed)) };
        if self.mode == Mode::Strict && typed != char::from(symbol) {
            return Err(self.not_a_cell(typed));
        }
        if let Some(index) = alphabet.marker_index(symbol) {
            if let Some(first) = map.marker_places[index] {
                let cause = Cause::SecondMarker(alphabet.markers[index], first);
                return Err(self.refuse(self.cursor.place, cause));
            }
            map.marker_places[index] = Some(self.cursor.place);
            map.marker_offsets[index] = map.text.len();
        }
        map.text.push(symbol);
        self.cursor.advance(typed);
        Ok(())
    }

    fn ensure_every_marker(&self, map: &PartialMap) -> ReadResult<()> {
        let mut missing = Vec::new();
        for (&marker, place) in self.format.alphabet.markers.iter().zip(map.marker_places) {
            if place.is_none() {
                missing.push(marker);
            }
        }
        if missing.is_empty() {
            return Ok(());
        }
        Err(self.refuse(self.header_place, Cause::MissingMarkers(missing)))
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

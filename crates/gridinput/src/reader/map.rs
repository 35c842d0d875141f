//! The rows of one map. A row is an unbroken run of cells, or a whole line of cells with
//! separators between them. Nothing else is a row, so a wrong header is always noticed.

use gridsearch::{Cell, Grid, Size};

use super::cursor::{is_line_end, is_separator};
use super::{Mode, ReadResult, Reader, is_undecoded};
use crate::alphabet::MAX_MARKERS;
use crate::{Cause, Item, Place};

/// How many extra cells of a row are read, so that the message can give its length.
const OVERRUN: usize = 1000;

/// The part of a map that has arrived. It grows with the input, not with what the header says.
struct Draft {
    text: Vec<u8>,
    /// Each marker's place in the input, and its offset in `text`.
    markers: [Option<(Place, usize)>; MAX_MARKERS],
}

impl Reader<'_> {
    /// Reads the rows of a map, which must have exactly one of each marker of the alphabet.
    /// Returns the map, and the cells of the first `N` markers.
    #[inline]
    pub fn map<const N: usize>(&mut self, size: Size) -> ReadResult<(Grid, [Cell; N])> {
        self.size = size;
        let mut text = self.spare.pop().unwrap_or_default();
        let (grid, offsets) =
            match self.bulk.clean_map(self.cursor.text.buffered(), size, &mut text) {
                Some((grid, offsets)) => {
                    self.cursor.skip_lines(grid.text().len(), size.rows());
                    (grid, offsets)
                }
                None => self.read_any_map(text)?,
            };
        let markers = std::array::from_fn(|index| grid.cell_at(offsets[index]));
        Ok((grid, markers))
    }

    fn read_any_map(&mut self, mut text: Vec<u8>) -> ReadResult<(Grid, [usize; MAX_MARKERS])> {
        text.clear();
        let (mut draft, rows) = (Draft { text, markers: [None; MAX_MARKERS] }, self.size.rows());
        for row in 0..rows {
            if let None | Some('0'..='9') = self.next_word() {
                return Err(self.refuse(self.cursor.place, Cause::TooFewRows { found: row, rows }));
            }
            self.read_row(&mut draft)?;
        }
        let markers = self.format.alphabet.markers.iter().zip(draft.markers);
        let missing = markers.filter(|(_, found)| found.is_none());
        let missing: Vec<_> = missing.map(|(&marker, _)| marker).collect();
        if !missing.is_empty() {
            return Err(self.refuse(self.header, Cause::MissingMarkers(missing)));
        }
        let grid = Grid::from_text(self.size, draft.text).expect("each row was measured");
        Ok((grid, draft.markers.map(|found| found.map_or(0, |(_, offset)| offset))))
    }

    fn read_row(&mut self, draft: &mut Draft) -> ReadResult<()> {
        let (place, starts_line) = (self.cursor.place, self.cursor.line_is_blank);
        let (start, cols) = (draft.text.len(), self.size.cols());
        let (most, mut shares_its_line) = (start + cols + OVERRUN, false);
        self.read_run(draft, most)?;
        let is_spaced = draft.text.len() - start < cols;
        if is_spaced && self.mode == Mode::Strict {
            // The row is short, unless it stopped at a separator. That is then the real fault.
            if let Some(separator) = self.cursor.peek().filter(|&next| !is_line_end(next)) {
                return self.read_cell(separator, draft);
            }
        }
        while is_spaced && draft.text.len() <= most {
            match self.cursor.skip_while(|next| is_separator(next) && !is_line_end(next)) {
                None | Some('\n' | '\r') => break,
                _ if starts_line => self.read_run(draft, most)?,
                _ => {
                    shares_its_line = true;
                    break;
                }
            }
        }
        let cause = match draft.text.len() - start {
            found if found == cols => {
                draft.text.push(Grid::OUTSIDE);
                return self.separator('\n');
            }
            found if found > cols + OVERRUN => Cause::EndlessRow { over: cols + OVERRUN, cols },
            found if self.bare.is_some() => Cause::UnevenRows { found, cols },
            found if shares_its_line => Cause::SpacedRow(Cause::RowLength { found, cols }.into()),
            found => Cause::RowLength { found, cols },
        };
        Err(self.refuse(place, cause))
    }

    /// Reads cells up to the next separator, or until the text is longer than `most`.
    fn read_run(&mut self, draft: &mut Draft, most: usize) -> ReadResult<()> {
        while draft.text.len() <= most {
            let buffered = self.cursor.text.buffered();
            let clean = self.bulk.terrain_span(buffered);
            if clean > 0 {
                draft.text.extend_from_slice(&buffered[..clean.min(most + 1 - draft.text.len())]);
                self.cursor.skip_ascii(clean);
                continue;
            }
            let Some(typed) = self.cursor.peek().filter(|&next| !is_separator(next)) else { break };
            self.read_cell(typed, draft)?;
        }
        Ok(())
    }

    fn read_cell(&mut self, typed: char, draft: &mut Draft) -> ReadResult<()> {
        let place = self.cursor.place;
        let allowed = |&symbol: &u8| self.mode == Mode::Lenient || typed == char::from(symbol);
        let Some(symbol) = self.format.alphabet.meaning(typed).filter(allowed) else {
            let cells: Vec<_> =
                self.format.alphabet.symbols().map(|cell| char::from(cell).to_string()).collect();
            let cause = match is_undecoded(typed) {
                true => Cause::NotUtf8,
                false => Cause::NotACell { typed: Item::Character(typed), cells: cells.join(" ") },
            };
            return Err(self.refuse(place, cause));
        };
        if let Some(index) = self.format.alphabet.marker_index(symbol)
            && let Some((first, _)) = draft.markers[index].replace((place, draft.text.len()))
        {
            return Err(
                self.refuse(place, Cause::SecondMarker(self.format.alphabet.markers[index], first))
            );
        }
        draft.text.push(symbol);
        self.cursor.advance(typed);
        Ok(())
    }
}

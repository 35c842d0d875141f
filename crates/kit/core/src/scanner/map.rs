//! The rows of one map. A row is an unbroken run of cells, or a whole line of cells with
//! separators between them. Nothing else is a row, so a wrong header is always noticed.

use gridsearch::{Cell, Grid, Size};

use super::bulk::MAX_MARKERS;
use super::cursor::{Place, is_line_end, is_separator};
use super::{Mode, NOT_UTF8, Result, Scanner, is_undecoded};
use crate::words::{counted, described};

/// How many extra cells of a row are read, so that the message can give its length.
const OVERRUN: usize = 1000;

/// The part of a map that has arrived. It grows with the input, not with what the header says.
struct Draft {
    text: Vec<u8>,
    /// Each marker's place in the input, and its offset in `text`.
    markers: [Option<(Place, usize)>; MAX_MARKERS],
}

impl Scanner<'_> {
    /// Reads the rows of a map, which must have exactly one of each marker of the alphabet.
    /// Returns the map, and the cells of `markers`.
    ///
    /// # Panics
    ///
    /// If one of `markers` is not a marker of the alphabet.
    #[inline]
    pub fn map<const N: usize>(
        &mut self,
        size: Size,
        markers: [u8; N],
    ) -> Result<(Grid, [Cell; N])> {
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
        let cells = markers.map(|marker| grid.cell_at(offsets[self.bulk.marker_index(marker)]));
        Ok((grid, cells))
    }

    fn read_any_map(&mut self, mut text: Vec<u8>) -> Result<(Grid, [usize; MAX_MARKERS])> {
        text.clear();
        let (mut draft, rows) = (Draft { text, markers: [None; MAX_MARKERS] }, self.size.rows());
        for row in 0..rows {
            if let None | Some('0'..='9') = self.next_word() {
                let found = counted(row, "row");
                let cause = format_args!("the map ends after {found}, but the header says {rows}");
                return Err(self.refuse(self.cursor.place, cause));
            }
            self.read_row(&mut draft)?;
        }
        let markers = self.alphabet.markers.iter().zip(draft.markers);
        let missing = markers.filter(|(_, found)| found.is_none());
        let missing: Vec<_> = missing.map(|(marker, _)| format!("no {marker}")).collect();
        if !missing.is_empty() {
            return Err(
                self.refuse(self.header, format_args!("there is {}", missing.join(" and ")))
            );
        }
        let grid = Grid::from_text(self.size, draft.text).expect("each row was measured");
        Ok((grid, draft.markers.map(|found| found.map_or(0, |(_, offset)| offset))))
    }

    fn read_row(&mut self, draft: &mut Draft) -> Result<()> {
        let (place, starts_line) = (self.cursor.place, self.cursor.line_is_blank);
        let (start, cols) = (draft.text.len(), self.size.cols());
        let (most, mut hint) = (start + cols + OVERRUN, "");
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
                    hint = " (a row with separators between its cells needs a line of its own)";
                    break;
                }
            }
        }
        let found = match draft.text.len() - start {
            found if found == cols => {
                draft.text.push(Grid::OUTSIDE);
                return self.separator('\n');
            }
            found if found > cols + OVERRUN => format!("over {} cells", cols + OVERRUN),
            found => counted(found, "cell"),
        };
        let rule = if self.bare.is_some() { "the first row has" } else { "the header says" };
        let cause = format_args!("this row has {found}, but {rule} {cols}{hint}");
        Err(self.refuse(place, cause))
    }

    /// Reads cells up to the next separator, or until the text is longer than `most`.
    fn read_run(&mut self, draft: &mut Draft, most: usize) -> Result<()> {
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

    fn read_cell(&mut self, typed: char, draft: &mut Draft) -> Result<()> {
        let place = self.cursor.place;
        let allowed = |&symbol: &u8| self.mode == Mode::Lenient || typed == char::from(symbol);
        let Some(symbol) = self.alphabet.meaning(typed).filter(allowed) else {
            let cells: String =
                self.alphabet.symbols().flat_map(|cell| [' ', cell.into()]).collect();
            let cause = match typed {
                _ if is_undecoded(typed) => NOT_UTF8.to_owned(),
                _ => format!("{} is not a cell; the cells are{cells}", described(typed)),
            };
            return Err(self.refuse(place, cause));
        };
        if let Some(index) = self.alphabet.marker_index(symbol)
            && let Some((first, _)) = draft.markers[index].replace((place, draft.text.len()))
        {
            let (marker, Place { line, column }) = (self.alphabet.markers[index], first);
            let cause = format!("a second {marker}; the first is on line {line}, column {column}");
            return Err(self.refuse(place, cause));
        }
        draft.text.push(symbol);
        self.cursor.advance(typed);
        Ok(())
    }
}

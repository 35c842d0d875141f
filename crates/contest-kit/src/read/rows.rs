//! The rows of one map. A row is an unbroken run of cells, or a whole line of them with
//! separators between. Nothing else is, so a wrong header cannot reshape a map unnoticed.

use gridsearch::{Grid, Size};

use super::{Next, Place, Reader, Stop};
use crate::Case;
use crate::case::MAX_MARKERS;
use crate::words::{counted, quoted};

/// A map as far as it has arrived. It grows with the input, not with what the header promises.
struct Draft {
    size: Size,
    text: Vec<u8>,
    markers: [Option<Place>; MAX_MARKERS],
}

/// How far past its width a row is followed, to say how long it is.
const OVERRUN: usize = 1000;

impl Reader<'_> {
    pub(super) fn read_map(
        &mut self,
        size: Size,
        header: Place,
        mut text: Vec<u8>,
    ) -> Result<Case, Stop> {
        text.clear();
        let mut draft = Draft { size, text, markers: [None; MAX_MARKERS] };
        for row in 0..size.rows() {
            match self.scanner.skip_separators()? {
                Next::End | Next::Char('0'..='9') => {
                    let (found, rows) = (counted(row, "row"), size.rows());
                    let cause = format!("the map ends after {found}, but the header says {rows}");
                    return Err(self.refuse(self.scanner.place(), cause));
                }
                _ => self.read_row(&mut draft)?,
            }
        }
        let grid = Grid::from_text(size, draft.text).expect("each row was measured");
        Case::new(grid, self.format).ok_or_else(|| {
            let markers = self.format.markers.iter().zip(draft.markers);
            let missing = markers.filter(|(_, place)| place.is_none());
            let names = missing.map(|(marker, _)| format!("no {marker}"));
            self.refuse(
                header,
                format_args!("there is {}", names.collect::<Vec<_>>().join(" and ")),
            )
        })
    }

    fn read_row(&mut self, draft: &mut Draft) -> Result<(), Stop> {
        let (place, first_on_line) = (self.scanner.place(), self.scanner.line_is_blank());
        let (start, cols) = (draft.text.len(), draft.size.cols());
        let most = start + cols + OVERRUN;
        let mut hint = "";
        self.read_run(draft, most)?;
        if draft.text.len() - start < cols {
            while draft.text.len() <= most {
                match self.scanner.skip_spaces()? {
                    Next::End | Next::LineEnd => break,
                    _ if first_on_line => self.read_run(draft, most)?,
                    _ => {
                        hint = " (a row with separators between its cells needs a line of its own)";
                        break;
                    }
                }
            }
        }
        let found = match draft.text.len() - start {
            found if found == cols => {
                draft.text.push(Grid::OUTSIDE);
                return Ok(());
            }
            found if found > cols + OVERRUN => format!("over {} cells", cols + OVERRUN),
            found => counted(found, "cell"),
        };
        Err(self
            .refuse(place, format_args!("this row has {found}, but the header says {cols}{hint}")))
    }

    /// Reads cells up to the next separator, or until the text is longer than `most`.
    fn read_run(&mut self, draft: &mut Draft, most: usize) -> Result<(), Stop> {
        while draft.text.len() <= most {
            let buffered = self.scanner.buffered();
            let clean = self.bulk.terrain_span(buffered);
            if clean > 0 {
                draft.text.extend_from_slice(&buffered[..clean.min(most + 1 - draft.text.len())]);
                self.scanner.skip_cells(clean);
                continue;
            }
            let next @ Next::Char(typed) = self.scanner.peek()? else { break };
            let symbol = self.read_cell(typed, draft)?;
            draft.text.push(symbol);
            self.scanner.advance(next);
        }
        Ok(())
    }

    fn read_cell(&self, typed: char, draft: &mut Draft) -> Result<u8, Stop> {
        let place = self.scanner.place();
        let Some(symbol) = self.format.meaning(typed) else {
            let found = match typed {
                char::REPLACEMENT_CHARACTER => "a byte that is not UTF-8 text".to_owned(),
                _ if typed.is_ascii() => quoted(&[typed as u8]),
                _ => {
                    format!("{} (U+{:04X})", quoted(typed.to_string().as_bytes()), u32::from(typed))
                }
            };
            let alphabet = self.format.listed_alphabet();
            return Err(
                self.refuse(place, format_args!("{found} is not a cell; the cells are {alphabet}"))
            );
        };
        if let Some(index) = self.format.marker_index(symbol)
            && let Some(Place { line, column }) = draft.markers[index].replace(place)
        {
            let marker = self.format.markers[index];
            let cause = format!("a second {marker}; the first is on line {line}, column {column}");
            return Err(self.refuse(place, cause));
        }
        Ok(symbol)
    }
}

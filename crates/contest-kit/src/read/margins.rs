//! Text above the first case and below the last. It is skipped with a warning, unless it looks
//! like part of a map: then a header or a count is wrong, and skipping would lose a case.

use super::{Next, Reader, Stop};
use crate::words::counted;

/// The most bytes that a title may have, and that are looked at after the end.
const MARGIN_BYTES: usize = 4096;

impl Reader<'_> {
    /// Moves to the first line that starts with a digit.
    pub(super) fn skip_title(&mut self) -> Result<(), Stop> {
        let (mut title, mut room) = (None, MARGIN_BYTES);
        loop {
            let next = self.scanner.skip_separators()?;
            let place = self.scanner.place();
            match (next, title) {
                (Next::Char('0'..='9'), _) => break,
                (Next::End, None) => return Err(self.refuse(place, "the input is empty")),
                (Next::End, Some(top)) => {
                    return Err(self.refuse(top, "no header: no line starts with a number"));
                }
                _ => {}
            }
            let top = *title.get_or_insert(place);
            let (line, bytes) = self.scanner.take_line(room)?;
            let words: Vec<_> = line.split_whitespace().collect();
            if self.is_row(&words) || words.windows(3).any(|three| self.is_case_start(three)) {
                let cause = "a map starts here, but its header is missing or does not start a line";
                return Err(self.refuse(place, cause));
            }
            // The line end counts too.
            room = room.checked_sub(bytes + 1).ok_or_else(|| {
                self.refuse(top, "no header: no line in the first 4 KB starts with a number")
            })?;
        }
        self.warnings.extend(title.map(|top| (top, "skipped the text above the first number")));
        Ok(())
    }

    pub(super) fn read_tail(&mut self) -> Result<(), Stop> {
        if self.scanner.skip_separators()? == Next::End {
            return Ok(());
        }
        let place = self.scanner.place();
        if let Some(promised) = self.promised {
            let (noun, lines) = (self.format.noun, self.take_tail()?);
            let first_line: Vec<_> = lines[0].split_whitespace().collect();
            let shares_a_line =
                first_line[0].len() == self.last_size.cols().max(2) && self.is_cells(first_line[0]);
            if self.is_row(&first_line) || shares_a_line {
                let cause = match promised {
                    0 => "a row follows, but the count says 0".to_owned(),
                    _ => {
                        let rows = counted(self.last_size.rows(), "row");
                        format!(
                            "{noun} {promised}: another row follows, but the header says {rows}"
                        )
                    }
                };
                return Err(Stop::Refused(place, cause));
            }
            let words: Vec<_> = lines.iter().flat_map(|line| line.split_whitespace()).collect();
            if words.windows(3).any(|three| self.is_case_start(three)) {
                let cause = format!("another {noun} follows, but the count says {promised}");
                return Err(Stop::Refused(place, cause));
            }
        }
        self.warnings.push((place, "ignored the text after the end of the input"));
        Ok(())
    }

    /// The first lines that are not blank.
    fn take_tail(&mut self) -> Result<Vec<String>, Stop> {
        let (mut lines, mut taken) = (Vec::new(), 0);
        while taken < MARGIN_BYTES && self.scanner.skip_separators()? != Next::End {
            let (line, bytes) = self.scanner.take_line(MARGIN_BYTES)?;
            lines.push(line);
            taken += bytes + 1;
        }
        Ok(lines)
    }

    fn is_row(&self, words: &[&str]) -> bool {
        words.iter().all(|word| self.is_cells(word))
    }

    /// Two numbers and then cells. The first number may end a word, as in `Input:1 3 SBT`.
    fn is_case_start(&self, three: &[&str]) -> bool {
        three[0].ends_with(|last: char| last.is_ascii_digit())
            && three[1].bytes().all(|byte| byte.is_ascii_digit())
            && self.is_cells(three[2])
    }
}

//! The reader's errors, in the user's language. The reader itself speaks only English.

use gridinput::{Cause, Item, ParseError, Place, Symbol};
use kit_words::escape::{quoted, spelled};
use kit_words::{Refusals, Words};

use crate::Problem;

impl Problem {
    /// One line, which starts with the input's name.
    pub fn translate(&self, error: &ParseError, words: &Words) -> String {
        if words.code() == Words::english().code() {
            return error.to_string();
        }
        let ParseError { input, place: Place { line, column }, case, cause, .. } = error;
        let text = self.in_chinese(cause);
        match (cause, case) {
            (Cause::Unreadable(_), _) => format!("{input}: {text}"),
            (_, Some(case)) => format!(
                "{input}:{line}:{column}: {}",
                words.in_case(&*(self.noun)(words), case, text)
            ),
            (_, None) => format!("{input}:{line}:{column}: {text}"),
        }
    }

    fn in_chinese(&self, cause: &Cause) -> String {
        let (words, mut refusals) = (Words::chinese(), Refusals::default());
        refusals.set_use_isolating(false);
        let (noun, inner) = (&*(self.noun)(words), |cause| self.in_chinese(cause));
        let symbol = |it: &Symbol| {
            words
                .symbol(&*self.name_of(it.byte, words), char::from(it.byte).to_string())
                .to_string()
        };
        let name = |item: &Item| match item {
            Item::Count => refusals.number_of_cases(noun).to_string(),
            Item::Rows => refusals.number_of_rows().to_string(),
            Item::Columns => refusals.number_of_columns().to_string(),
            Item::Character(' ') => refusals.a_space().to_string(),
            Item::Character('\n') => refusals.a_line_feed().to_string(),
            Item::Character('\r') => refusals.a_carriage_return().to_string(),
            Item::Character('\u{feff}') => refusals.a_byte_order_mark().to_string(),
            Item::Character(other) => spelled(*other),
            Item::Word(word) => quoted(word.as_bytes()),
            Item::End => refusals.end_of_input().to_string(),
        };
        let message = match cause {
            Cause::Unreadable(error) => words.system_error(error),
            Cause::NotUtf8 => refusals.not_utf(),
            Cause::PerhapsOtherEncoding(cause) => refusals.perhaps_other_encoding(inner(cause)),
            Cause::Empty => refusals.empty_input(),
            Cause::NoHeader => refusals.no_header(),
            Cause::LongTitle => refusals.long_title(),
            Cause::MapInTitle => refusals.map_in_title(),
            Cause::LargeBareMap { megabytes } => refusals.large_bare_map(megabytes),
            Cause::EndsBefore(number) => refusals.ends_before(name(number)),
            Cause::Unexpected { wanted, found } => words.expected(name(wanted), name(found)),
            Cause::CountMissing(cause) => refusals.count_missing(inner(cause), noun),
            Cause::RowsLeftOver(cause, case) => refusals.rows_left_over(inner(cause), case, noun),
            Cause::LeadingZero(number) => refusals.leading_zero(name(number)),
            Cause::OutOfRange { number, most } => refusals.out_of_range(name(number), most),
            Cause::CountTooLarge => refusals.count_too_large(noun),
            Cause::EmptyMap => refusals.empty_map(),
            Cause::TooManyCells { most } => words.too_many_cells(most),
            Cause::OutOfMemory => words.out_of_memory(),
            Cause::NoCases => refusals.no_cases(noun),
            Cause::TooFewCases { found, count } => refusals.too_few_cases(found, noun, count),
            Cause::NoZeros => refusals.no_zeros(),
            Cause::TooFewRows { found, rows } => refusals.too_few_rows(found, rows),
            Cause::RowLength { found, cols } => refusals.row_length(found, cols),
            Cause::UnevenRows { found, cols } => refusals.uneven_rows(found, cols),
            Cause::EndlessRow { over, cols } => refusals.endless_row(over, cols),
            Cause::SpacedRow(cause) => refusals.spaced_row(inner(cause)),
            Cause::NotACell { typed, cells } => refusals.not_a_cell(name(typed), cells),
            Cause::MissingMarkers(all) => {
                refusals.missing_markers(Vec::from_iter(all.iter().map(symbol)).join("、"))
            }
            Cause::SecondMarker(marker, at) => {
                refusals.second_marker(symbol(marker), at.line, at.column)
            }
            Cause::TextAfterEnd => refusals.text_after_end(),
            Cause::RowAfterNoCase => refusals.row_after_no_case(),
            Cause::ExtraRow { rows } => refusals.extra_row(rows),
            Cause::ExtraCase { count } => refusals.extra_case(count, noun),
            Cause::SkippedTitle => refusals.skipped_title(),
            Cause::IgnoredEnd => refusals.ignored_end(),
        };
        message.to_string()
    }
}

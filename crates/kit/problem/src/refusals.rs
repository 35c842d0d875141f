//! The reader's errors, in the user's language. The reader itself speaks only English, so this
//! file has the kit's other language, Chinese.

use gridinput::{Cause, Item, ParseError, Place, Symbol};
use kit_words::escape::{quoted, spelled};
use kit_words::{InputErrorsInChinese, Words};

use crate::Problem;

impl Problem {
    /// The `error` as one line in the language of `words`. It starts with the input's name.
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
        let words = Words::chinese();
        let refusals = refusals();
        let noun = &*(self.noun)(words);
        let message = match cause {
            Cause::Unreadable(error) => words.system_error(error),
            Cause::NotUtf8 => refusals.not_utf(),
            Cause::PerhapsOtherEncoding(cause) => {
                refusals.perhaps_other_encoding(self.in_chinese(cause))
            }
            Cause::Empty => refusals.empty_input(),
            Cause::NoHeader => refusals.no_header(),
            Cause::LongTitle => refusals.long_title(),
            Cause::MapInTitle => refusals.map_in_title(),
            Cause::LargeBareMap { megabytes } => refusals.large_bare_map(megabytes),
            Cause::EndsBefore(number) => refusals.ends_before(self.item_name(number)),
            Cause::Unexpected { wanted, found } => {
                words.expected(self.item_name(wanted), self.item_name(found))
            }
            Cause::CountMissing(cause) => refusals.count_missing(self.in_chinese(cause), noun),
            Cause::RowsLeftOver(cause, case) => {
                refusals.rows_left_over(self.in_chinese(cause), case, noun)
            }
            Cause::LeadingZero(number) => refusals.leading_zero(self.item_name(number)),
            Cause::OutOfRange { number, most } => {
                refusals.out_of_range(self.item_name(number), most)
            }
            Cause::CountTooLarge => refusals.count_too_large(noun),
            Cause::EmptyMap => refusals.empty_map(),
            Cause::TooManyCells { most } => words.too_many_cells(most),
            Cause::OutOfMemory => words.out_of_memory(),
            Cause::NoCases => refusals.no_cases(noun),
            Cause::TooFewCases { found, count } => refusals.too_few_cases(found, noun, count),
            Cause::NoZeros => refusals.end_marker_missing(),
            Cause::TooFewRows { found, rows } => refusals.too_few_rows(found, rows),
            Cause::RowLength { found, cols } => refusals.row_length(found, cols),
            Cause::UnevenRows { found, cols } => refusals.uneven_rows(found, cols),
            Cause::EndlessRow { over, cols } => refusals.endless_row(over, cols),
            Cause::SpacedRow(cause) => refusals.spaced_row(self.in_chinese(cause)),
            Cause::NotACell { typed, cells } => refusals.not_a_cell(self.item_name(typed), cells),
            Cause::MissingMarkers(markers) => {
                let names: Vec<_> = markers.iter().map(|marker| self.symbol_name(marker)).collect();
                refusals.missing_markers(names.join("、"))
            }
            Cause::SecondMarker(marker, place) => {
                refusals.second_marker(self.symbol_name(marker), place.line, place.column)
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

    fn symbol_name(&self, symbol: &Symbol) -> String {
        let words = Words::chinese();
        let letter = char::from(symbol.byte).to_string();
        words.symbol(&*self.name_of(symbol.byte, words), letter).to_string()
    }

    fn item_name(&self, item: &Item) -> String {
        let refusals = refusals();
        match item {
            Item::Count => refusals.number_of_cases(&*(self.noun)(Words::chinese())).to_string(),
            Item::Rows => refusals.number_of_rows().to_string(),
            Item::Columns => refusals.number_of_columns().to_string(),
            Item::Character(' ') => refusals.a_space().to_string(),
            Item::Character('\n') => refusals.a_line_feed().to_string(),
            Item::Character('\r') => refusals.a_carriage_return().to_string(),
            Item::Character('\u{feff}') => refusals.a_byte_order_mark().to_string(),
            Item::Character(other) => spelled(*other),
            Item::Word(token) => quoted(token.as_bytes()),
            Item::End => refusals.end_of_input().to_string(),
        }
    }
}

/// The Chinese messages, without the invisible marks that Fluent puts around each argument.
fn refusals() -> InputErrorsInChinese {
    let mut refusals = InputErrorsInChinese::default();
    refusals.set_use_isolating(false);
    refusals
}

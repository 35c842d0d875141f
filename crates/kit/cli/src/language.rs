//! The `--lang` option.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use kit_core::Language;

pub(crate) fn language_parser() -> impl TypedValueParser<Value = Language> {
    let values =
        [PossibleValue::new("en").help("English"), PossibleValue::new("zh").help("Chinese")];
    PossibleValuesParser::new(values)
        .map(|code| if code == "en" { Language::English } else { Language::Chinese })
}

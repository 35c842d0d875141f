//! The parts of an account as HTML, for the failure's page and for a student's.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use kit_tester::Report;
use kit_words::Words;
use maud::{Markup, html};

use crate::{Account, Figure, svg};

/// The pictures of a report as SVG, by their language, their finding and their place in it.
pub(crate) type Pictures = BTreeMap<String, String>;

/// The first picture is named by its language alone, as it is in all stored results.
fn picture_name(finding: usize, place: usize, words: &Words) -> String {
    if finding + place == 0 {
        words.code().to_owned()
    } else {
        format!("{}/{finding}/{place}", words.code())
    }
}

pub(crate) fn pictures(report: &Report, words: &'static Words) -> Pictures {
    let count = report.findings().len();
    let figures = (0..count).flat_map(|index| {
        Figure::of_finding(report, index, words).into_iter().enumerate().map(move |it| (index, it))
    });
    figures
        .filter_map(|(index, (place, it))| {
            Some((picture_name(index, place, words), svg::render(&it).ok()?))
        })
        .collect()
}

/// A sentence of ours, which has its code between backticks.
pub(crate) fn prose(sentence: &str) -> Markup {
    // A student's own text may have a single one.
    if sentence.matches('`').count() % 2 == 1 {
        return html! { (sentence) };
    }
    html! {
        @for (index, part) in sentence.split('`').enumerate() {
            @if index % 2 == 0 { (part) } @else { code { (part) } }
        }
    }
}

/// The notes, each finding with its example, and the warnings.
pub(crate) fn findings(account: &Account, pictures: &Pictures, words: &Words) -> Markup {
    html! {
        @for note in &account.notes { p { (prose(note)) } }
        @for (index, finding) in account.parts().iter().enumerate() {
            div.mistake {
                @if let Some(details) = finding.details.as_ref().filter(|_| finding.size.is_some()) {
                    p { @if let Some(title) = finding.title(words) { b { (words.before_text(&*title)) } } (prose(details)) }
                }
                @if let Some(heading) = finding.heading(words) { h3 { (prose(&heading)) } }
                @for line in finding.facts(words) { p { (prose(&line)) } }
                div.guesses[!finding.suspects.is_empty()] { @for line in &finding.advice { p { (prose(line)) } } }
                @for line in finding.about_large_input(words) { p { (prose(&line)) } }
            }
            div.texts {
                @for (heading, text) in finding.texts(words) { div { h3 { (heading) } pre { (text) } } }
            }
            @for picture in (0..2).filter_map(|place| pictures.get(&picture_name(index, place, words))) {
                img alt=(words.student_picture()) src={ "data:image/svg+xml;base64," (BASE64_STANDARD.encode(picture)) };
            }
        }
        @for warning in &account.warnings { p.note { (prose(&words.warning(warning))) } }
    }
}

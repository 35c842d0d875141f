//! The notes and the findings of a description as HTML. Both the page of one failure (`page`) and a
//! student's page (`class`) have them.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use kit_tester::Report;
use kit_words::Words;
use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use crate::layout::{LargeInput, Section, Text, sections};
use crate::{Description, Figure, svg};

/// A finding has a picture of its example, and perhaps one of an equivalent map.
const MAX_PICTURES: usize = 2;

/// The pictures of a report as SVG, by their [`picture_name`].
pub(crate) type Pictures = BTreeMap<String, String>;

/// A zip file, in Base64, of each input that is too large to show, by the index of its finding.
pub(crate) type Downloads = BTreeMap<usize, String>;

/// The notes, each finding with its example, and the warnings.
pub(crate) fn findings(
    description: &Description,
    pictures: &Pictures,
    downloads: &Downloads,
    words: &Words,
) -> Markup {
    html! {
        @for note in &description.notes { p { (prose(note)) } }
        @for (index, section) in sections(description, words).iter().enumerate() {
            (explanation(section, downloads.get(&index), words))
            div.texts { @for text in &section.texts { (text_box(text)) } }
            @for figure_index in 0..MAX_PICTURES {
                @if let Some(picture) = pictures.get(&picture_name(index, figure_index, words)) {
                    (image(picture, words))
                }
            }
        }
        @for warning in &description.warnings { p.note { (prose(&words.warning(warning))) } }
    }
}

/// All that is said about a finding, above its input and outputs.
fn explanation(section: &Section, download: Option<&String>, words: &Words) -> Markup {
    html! {
        div.mistake {
            @if let Some(reason) = section.reason {
                p {
                    @if let Some(verdict) = &section.verdict {
                        b { (words.before_text(&**verdict)) }
                    }
                    (prose(reason))
                }
            }
            @if let Some(heading) = &section.heading { h3 { (prose(heading)) } }
            @for fact in &section.facts { p { (prose(fact)) } }
            div.guesses[section.is_advice_a_guess] {
                @for line in section.advice { p { (prose(line)) } }
            }
            @if let Some(input) = &section.large_input { (large_input(input, download, words)) }
        }
    }
}

fn large_input(input: &LargeInput, download: Option<&String>, words: &Words) -> Markup {
    html! {
        p { (input.size) }
        @if let Some(zip) = download {
            @let address = format!("data:application/zip;base64,{zip}");
            p {
                a download="failure.zip" href=(address) { (words.download_input()) }
                (words.sentence_separator())
                (prose(&words.how_to_run_download()))
            }
        } @else {
            p { (prose(&words.input_too_large())) }
        }
        @if let Some(about_map) = input.about_map { p { (about_map) } }
    }
}

/// An input or an output below its heading. Paper cannot scroll, so `--columns` tells the style
/// sheet the width of the widest line, and in print it makes the letters small enough for that.
fn text_box(Text { heading, body }: &Text) -> Markup {
    let columns = body.lines().map(UnicodeWidthStr::width).max().unwrap_or(0).max(1);
    html! {
        div {
            h3 { (heading) }
            pre style={ "--columns: " (columns) } { (body) }
        }
    }
}

fn image(picture: &str, words: &Words) -> Markup {
    let address = format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(picture));
    html! { img alt=(words.student_picture()) src=(address); }
}

/// Marks up a sentence of ours, which has its code between backticks.
pub(crate) fn prose(sentence: &str) -> Markup {
    // A student's own text, which the sentence quotes, may have a backtick without a partner.
    // Then nothing tells which parts are code, so none is marked up.
    if sentence.matches('`').count() % 2 == 1 {
        return html! { (sentence) };
    }
    html! {
        @for (index, part) in sentence.split('`').enumerate() {
            @if index % 2 == 0 { (part) } @else { code { (part) } }
        }
    }
}

/// Draws the pictures of each finding of `report`, in one language.
pub(crate) fn pictures(report: &Report, words: &'static Words) -> Pictures {
    let mut pictures = Pictures::new();
    for index in 0..report.findings().len() {
        for (figure_index, figure) in Figure::of_finding(report, index, words).iter().enumerate() {
            if let Ok(picture) = svg::render(figure) {
                pictures.insert(picture_name(index, figure_index, words), picture);
            }
        }
    }
    pictures
}

/// The key of a picture, from the index of its finding and its own index in that finding. `zh/1/0`
/// is the first picture of the second finding, in Chinese. The very first picture is just `zh`,
/// because that is its key in the stored results of every release.
fn picture_name(finding: usize, figure: usize, words: &Words) -> String {
    if finding == 0 && figure == 0 {
        words.code().to_owned()
    } else {
        format!("{}/{finding}/{figure}", words.code())
    }
}

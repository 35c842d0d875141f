//! FPS 1.2: one XML file, which HUSTOJ imports.

use std::io;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use kit_problem::groups::POINTS_PER_TEST;
use kit_words::say;
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::{Contents, Convention, yes_or_no};
use crate::markdown::to_html;
use crate::statement::{PICTURE, Section};
use crate::{Package, seal};

type Xml = Writer<Vec<u8>>;

pub(super) fn build(contents: &Contents) -> Result<Package> {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 1);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("fps").with_attribute(("version", "1.2")).write_inner_content(|fps| {
        fps.create_element("item").write_inner_content(|item| write_item(item, contents))?;
        Ok(())
    })?;
    let mut upload = xml.into_inner();
    upload.push(b'\n');
    upload.extend(seal::file_seal(&upload).bytes());

    let mut files = contents.files_for_coach();
    files.extend(contents.test_files("tests/"));
    // HUSTOJ calls a checker a "special judge", or `spj`.
    if let Some(checker) = contents.checker(Convention::Hustoj) {
        files.insert("spj.cc".into(), checker);
    }

    let name = contents.name;
    let upload_megabytes = upload.len().div_ceil(1024 * 1024);
    let checker_step = yes_or_no(contents.has_checker());
    let steps = say!(fps_steps(name, upload_megabytes, checker_step));
    Ok(Package { folder: files, upload, steps })
}

/// Writes the problem, which FPS calls an item.
fn write_item(item: &mut Xml, contents: &Contents) -> io::Result<()> {
    let statement = contents.statement(contents.options.words);
    let sample = &contents.sample;
    // FPS has no element for the explanation of the sample or for the bounds, so they are its hint.
    let hint = with_heading(&statement.sample) + &with_heading(&statement.bounds);
    element(item, "title", &statement.title)?;
    element_with(item, "time_limit", &[("unit", "s")], contents.seconds().to_string())?;
    element_with(item, "memory_limit", &[("unit", "mb")], contents.options.megabytes.to_string())?;
    item.create_element("img").write_inner_content(|image| {
        element(image, "src", PICTURE)?;
        element(image, "base64", BASE64_STANDARD.encode(contents.files.bytes(PICTURE)))
    })?;
    element(item, "description", to_html(&statement.story.text))?;
    element(item, "input", to_html(&statement.input.text))?;
    element(item, "output", to_html(&statement.output.text))?;
    element(item, "sample_input", &sample.input)?;
    element(item, "sample_output", &sample.expected)?;
    for (test, number) in contents.secret.iter().zip(1..) {
        // HUSTOJ takes the points from between the brackets. The name has no dot, because tests
        // whose names are the same before a dot get their points only together.
        let name = format!("{number:02}[{POINTS_PER_TEST}]");
        element_with(item, "test_input", &[("name", &name)], &test.input)?;
        element_with(item, "test_output", &[("name", &name)], &test.expected)?;
    }
    element(item, "hint", to_html(&hint))?;
    element(item, "source", contents.name)?;
    let cpp = ("language", "C++");
    element_with(item, "solution", &[cpp], contents.solution())?;
    if let Some(checker) = contents.checker(Convention::Hustoj) {
        element_with(item, "spj", &[cpp], checker)?;
    }
    Ok(())
}

fn with_heading(Section { heading, text }: &Section) -> String {
    format!("### {heading}\n\n{text}\n\n")
}

fn element(xml: &mut Xml, name: &str, text: impl AsRef<[u8]>) -> io::Result<()> {
    element_with(xml, name, &[], text)
}

fn element_with(
    xml: &mut Xml,
    name: &str,
    attributes: &[(&str, &str)],
    text: impl AsRef<[u8]>,
) -> io::Result<()> {
    let text = String::from_utf8_lossy(text.as_ref());
    xml.create_element(name)
        .with_attributes(attributes.iter().copied())
        .write_text_content(BytesText::new(&text))?;
    Ok(())
}

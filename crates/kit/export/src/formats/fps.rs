//! FPS 1.2: one XML file, which HUSTOJ imports.

use std::io;

use anyhow::Result;
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::Contents;
use crate::markdown::to_html;
use crate::statement::{PICTURE, Section};
use crate::{Package, seal};

type Xml = Writer<Vec<u8>>;

pub(super) fn build(contents: &Contents) -> Result<Package> {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 1);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("fps").with_attribute(("version", "1.2")).write_inner_content(|fps| {
        fps.create_element("item").write_inner_content(|item| write_item(item, contents)).map(drop)
    })?;
    let mut upload = xml.into_inner();
    upload.push(b'\n');
    upload.extend(seal::upload_seal(&upload).bytes());

    let mut files = contents.loose_files();
    files.extend(contents.test_files("tests/"));
    let mut steps = vec![format!(
        "In HUSTOJ's admin pages, choose Problem-Import (问题-导入), and upload {}.xml in the first form.",
        contents.name
    )];
    if upload.len() > 2 << 20 {
        steps.push(format!(
            "PHP must accept an upload of {} MB; a standard HUSTOJ does.",
            upload.len().div_ceil(1 << 20)
        ));
    }
    if let Some(checker) = contents.checker("HUSTOJ") {
        files.insert("spj.cc".into(), checker);
        steps.push("HUSTOJ does not compile the checker. On the server, with the new problem's number for ID, run:\n   \
                    cd /home/judge/data/ID && sudo g++ -O2 -o spj spj.cc".to_owned());
        steps.push("Rejudge the problem (系统-重判题目).".to_owned());
    }
    steps.push("Check that the imported C++ solution is accepted.".to_owned());
    steps.push("The problem is hidden at first. In Problem-List (问题-列表), click Reserved (未启用) to show it.".to_owned());
    Ok(contents.package(files, upload, steps))
}

fn write_item(item: &mut Xml, contents: &Contents) -> io::Result<()> {
    // HUSTOJ scores by tests, so the statement has no subtasks.
    let (statement, sample) =
        (contents.statement(contents.options.language), &contents.suite.sample);
    let with_heading = |Section { heading, text }: &Section| format!("### {heading}\n\n{text}\n\n");
    let hint = with_heading(&statement.sample) + &with_heading(&statement.bounds);
    element(item, "title", None, &statement.title)?;
    element(
        item,
        "time_limit",
        Some(("unit", "s")),
        contents.options.time.as_secs_f64().to_string(),
    )?;
    element(item, "memory_limit", Some(("unit", "mb")), contents.options.megabytes.to_string())?;
    item.create_element("img").write_inner_content(|image| {
        element(image, "src", None, PICTURE)?;
        element(image, "base64", None, contents.picture_in_base64())
    })?;
    for (name, section) in [
        ("description", &statement.story),
        ("input", &statement.input),
        ("output", &statement.output),
    ] {
        element(item, name, None, to_html(&section.text))?;
    }
    element(item, "sample_input", None, &sample.input)?;
    element(item, "sample_output", None, &sample.answer)?;
    for (number, test) in contents.numbered_tests() {
        let name = format!("test{number:02}");
        element(item, "test_input", Some(("name", &name)), &test.input)?;
        element(item, "test_output", Some(("name", &name)), &test.answer)?;
    }
    element(item, "hint", None, to_html(&hint))?;
    element(item, "source", None, contents.name)?;
    let cpp = Some(("language", "C++"));
    element(item, "solution", cpp, contents.files.bytes("solutions/accepted/solution.cpp"))?;
    contents.checker("HUSTOJ").map_or(Ok(()), |checker| element(item, "spj", cpp, checker))
}

fn element(
    xml: &mut Xml,
    name: &str,
    attribute: Option<(&str, &str)>,
    text: impl AsRef<[u8]>,
) -> io::Result<()> {
    let text = String::from_utf8_lossy(text.as_ref());
    xml.create_element(name)
        .with_attributes(attribute)
        .write_text_content(BytesText::new(&text))
        .map(drop)
}

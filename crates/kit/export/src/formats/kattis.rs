//! The Kattis problem package format: the legacy version, and version 2025-09.

use anyhow::Result;
use quick_xml::Writer;
use quick_xml::events::BytesText;
use serde_json::json;

use super::{Contents, yaml};
use crate::markdown::{escape_tex, to_html, to_tex};
use crate::statement::{PICTURE, fill_in_limits};
use crate::{Files, Language, Package, archive};

const AUTHORS: &str = "The gridsearch contributors";

pub(super) fn legacy(contents: &Contents) -> Result<Package> {
    let (name, seconds) = (contents.name, contents.options.time.as_secs_f64());
    let (mut files, mut settings) = shared(contents, "output_validators/checker");
    settings["name"] = contents.statement(contents.options.language).title.into();
    settings["author"] = AUTHORS.into();
    settings["validator_flags"] = validator_flags(contents).join(" ").into();
    if contents.checker("KATTIS").is_some() {
        settings["validation"] = "custom".into();
    }
    files.insert("problem.yaml".into(), yaml(&settings)?);

    // problemtools needs TeX, and its template cannot typeset Chinese.
    files.insert("problem_statement/problem.en.tex".into(), tex(contents, Language::English));
    files.insert(format!("problem_statement/{PICTURE}"), contents.files.bytes(PICTURE).into());
    // This version has no time limit, so DOMjudge has its own file.
    files.insert("domjudge-problem.ini".into(), format!("timelimit = {seconds}\n").into());
    files.insert(".timelimit".into(), format!("{seconds}\n").into());
    files.insert("problem.html".into(), web_page(contents)?);
    let steps = vec![
        format!(
            "DOMjudge: in the jury interface, open Import / export, and import {name}.zip. Keep that file name."
        ),
        format!("Kattis: check the folder with `verifyproblem {name}`, and then submit it."),
    ];
    let upload = archive::zip("", &files)?;
    Ok(contents.package(files, upload, steps))
}

pub(super) fn version_2025(contents: &Contents) -> Result<Package> {
    let (mut files, mut settings) = shared(contents, "output_validator");
    settings["problem_format_version"] = "2025-09".into();
    settings["type"] = "pass-fail".into();
    settings["credits"] = AUTHORS.into();
    settings["limits"]["time_limit"] = contents.options.time.as_secs_f64().into();
    for language in Language::ALL {
        let code = language.code();
        settings["name"][code] = contents.statement(language).title.into();
        // The format allows Markdown too, but BAPCtools reads only TeX.
        files.insert(format!("statement/problem.{code}.tex"), tex(contents, language));
        files.insert(format!("solution/solution.{code}.md"), contents.editorial(language));
    }
    files.insert(format!("statement/{PICTURE}"), contents.files.bytes(PICTURE).into());
    files.insert("problem.yaml".into(), yaml(&settings)?);
    // BAPCtools takes the flags for its own trials of the checker from `valid_output`.
    for group in ["sample", "secret", "valid_output"] {
        let flags = json!({ "output_validator_args": validator_flags(contents) });
        files.insert(format!("data/{group}/test_group.yaml"), yaml(&flags)?);
    }
    let steps = vec![
        "Check the folder with BAPCtools: `bt validate` and `bt run`. A warning about answer validators is harmless.".to_owned(),
        format!("Upload {}.zip to a judge that reads the format 2025-09.", contents.name),
    ];
    let upload = archive::zip("", &files)?;
    Ok(contents.package(files, upload, steps))
}

fn tex(contents: &Contents, language: Language) -> Vec<u8> {
    let statement = contents.statement(language);
    let (title, body) = (escape_tex(&statement.title), to_tex(&statement.markdown(None)));
    format!("\\problemname{{{title}}}\n\n{body}").into()
}

/// The files and the settings that are the same in both versions.
fn shared(contents: &Contents, checker_folder: &str) -> (Files, serde_json::Value) {
    let mut files = contents.solution_files("submissions");
    let secret =
        contents.numbered_tests().map(|(number, test)| (format!("secret/{number:02}"), test));
    for (name, test) in secret.chain([("sample/1".to_owned(), &contents.suite.sample)]) {
        files.insert(format!("data/{name}.in"), test.input.clone());
        files.insert(format!("data/{name}.ans"), test.answer.clone());
    }
    let reader = fill_in_limits(include_str!("../validator.h"), contents.limits);
    let validator =
        contents.files.text("validator.cpp").replace("#include \"validator.h\"\n", &reader);
    files.insert("input_validators/validator/validator.cpp".into(), validator.into());
    files.extend(
        contents.checker("KATTIS").map(|source| (format!("{checker_folder}/checker.cpp"), source)),
    );
    let settings = json!({
        "uuid": contents.files.text("uuid.txt").trim(),
        // The format has no name for the MIT licence.
        "license": "permission",
        "rights_owner": AUTHORS,
        "limits": { "memory": contents.options.megabytes },
    });
    (files, settings)
}

/// The flags for the default checker. They also tell a verifier what our own checker rejects.
fn validator_flags(contents: &Contents) -> Vec<&'static str> {
    ["case_sensitive"]
        .into_iter()
        .chain(contents.has_empty_lines().then_some("space_change_sensitive"))
        .collect()
}

/// The statement for DOMjudge, as one file with its picture inside.
fn web_page(contents: &Contents) -> Result<Vec<u8>> {
    let (language, sample) = (contents.options.language, &contents.suite.sample);
    let statement = contents.statement(language);
    let picture = format!("data:image/png;base64,{}", contents.picture_in_base64());
    let body = to_html(
        &format!("# {}\n\n{}", statement.title, statement.markdown(Some(sample)))
            .replace(PICTURE, &picture),
    );
    let mut page = Writer::new(b"<!DOCTYPE html>\n".to_vec());
    page.create_element("html").with_attribute(("lang", language.code())).write_inner_content(
        |html| {
            html.create_element("head").write_inner_content(|head| {
                head.create_element("meta").with_attribute(("charset", "utf-8")).write_empty()?;
                head.create_element("title")
                    .write_text_content(BytesText::new(&statement.title))
                    .map(drop)
            })?;
            let style =
                ("style", "max-width: 50em; margin: auto; padding: 1em; font: 16px/1.5 sans-serif");
            html.create_element("body")
                .with_attribute(style)
                .write_text_content(BytesText::from_escaped(&body))
                .map(drop)
        },
    )?;
    Ok(page.into_inner())
}

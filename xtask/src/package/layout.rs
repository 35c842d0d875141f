//! Everything in a package but its tests, in the two layouts of the Kattis problem format.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::settings::Settings;
use crate::solution::Solution;
use crate::workspace;

const AUTHORS: &str = "The gridsearch contributors";

/// A judge calls `build` once and then `run`. An upload may have lost the run bits.
const BUILD: &str = "#!/bin/sh\ncd \"$(dirname \"$0\")\" && chmod +x run tool\n";

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    /// The legacy format: problemtools, Kattis, DOMjudge
    #[default]
    Kattis,
    /// Format 2025-09: BAPCtools
    #[value(name = "kattis-2025")]
    Kattis2025,
}

pub(super) fn is_program(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| ["build", "run", "tool"].iter().any(|program| name == *program))
}

pub(super) fn write(
    folder: &Path,
    format: Format,
    tool: &str,
    binary: &Path,
    settings: &Settings,
    solutions: &[Solution],
) -> Result<()> {
    let put = |name: &str, bytes: &[u8]| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, bytes)?;
        #[cfg(unix)]
        if is_program(&path) {
            fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
        }
        anyhow::Ok(())
    };

    let (statement, checker) = match format {
        Format::Kattis => ("problem_statement", "output_validators/check"),
        Format::Kattis2025 => ("statement", "output_validator"),
    };
    put("problem.yaml", description(format, settings).as_bytes())?;
    match format {
        // The legacy format has no field for the time limit. This file is DOMjudge's.
        Format::Kattis => put(".timelimit", format!("{}\n", settings.seconds).as_bytes())?,
        // Without these, the verifier expects an answer to survive a change of letter case.
        Format::Kattis2025 => put(
            "data/test_group.yaml",
            b"output_validator_args: [case_sensitive, space_change_sensitive]\n",
        )?,
    }
    let text = fs::read_to_string(workspace::problem(tool).join("statement.tex"))?;
    put(
        &format!("{statement}/problem.en.tex"),
        format!("\\problemname{{{}}}\n\n{text}", settings.title).as_bytes(),
    )?;

    let program = fs::read(binary)?;
    for (place, arguments) in [
        ("input_validators/validate", "validate --protocol kattis"),
        (checker, "check --protocol kattis -- \"$@\""),
    ] {
        put(&format!("{place}/build"), BUILD.as_bytes())?;
        put(
            &format!("{place}/run"),
            format!("#!/bin/sh\nexec \"$(dirname \"$0\")/tool\" {arguments}\n").as_bytes(),
        )?;
        put(&format!("{place}/tool"), &program)?;
    }
    for Solution { name, source, verdict } in solutions {
        put(&format!("submissions/{verdict}/{name}"), source.as_bytes())?;
    }
    Ok(())
}

fn description(
    format: Format,
    Settings { title, uuid, seconds, megabytes, .. }: &Settings,
) -> String {
    // The format has no word for the MIT licence; "permission" is for anything outside its list.
    let shared =
        format!("name: {title:?}\nuuid: {uuid}\nlicense: permission\nrights_owner: {AUTHORS}\n");
    match format {
        Format::Kattis => format!(
            "{shared}author: {AUTHORS}\nvalidation: custom\nlimits:\n  memory: {megabytes}\n"
        ),
        Format::Kattis2025 => format!(
            "problem_format_version: 2025-09\ntype: pass-fail\n{shared}credits: {AUTHORS}\n\
             limits:\n  time_limit: {seconds}\n  memory: {megabytes}\n"
        ),
    }
}

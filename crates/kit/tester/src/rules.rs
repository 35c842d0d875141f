//! The rules of NOIP that a source can break, and yet run here.

use std::path::Path;

use kit_runner::{Code, Language, Rules};
use kit_words::{Sentence, say};

use crate::submission::Submission;
use crate::{Breach, Report, Verdict};

const OTHER_FLAGS: [&str; 4] =
    ["#pragma GCC optimize", "#pragma GCC target", "((optimize(", "((target("];
const ASSEMBLY: [&str; 3] = ["asm", "__asm", "__asm__"];

/// Adds what is known before the program runs. The first rule that it breaks gives the verdict.
pub(crate) fn apply(submission: &Submission, report: &mut Report) {
    report.warnings.extend(submission.warnings.iter().map(|it| it.text.clone()));
    let Some((source, build)) = submission.source.zip(submission.build(&Default::default())) else {
        return;
    };
    let (code, conditions) = (&source.code, report.conditions);
    if conditions.rules == Rules::OnlineJudge {
        let megabytes = submission.excess_static_megabytes();
        return report.warnings.extend(megabytes.map(|it| say!(warn_static_memory(it))));
    }
    let is_utf16 = [[0xff, 0xfe], [0xfe, 0xff]].iter().any(|mark| source.bytes().starts_with(mark));
    let line_with = |patterns: &[&str]| code.line_with(patterns).filter(|_| code.language.is_c());
    let broken = [
        is_utf16.then(|| say!(rule_encoding())),
        build.own_header.clone().map(|name| say!(rule_own_header(&name))),
        line_with(&OTHER_FLAGS).map(|line| say!(rule_other_flags(line))),
        line_with(&ASSEMBLY).map(|line| say!(rule_assembly(line))),
    ];
    for reason in broken.into_iter().flatten() {
        if report.breach.is_some() {
            report.warn(reason);
        } else {
            report.breach = Some(Breach { verdict: Verdict::CompileError, reason });
        }
    }
    let is_cpp = code.language == Language::Cpp
        && Path::new(&source.name).extension().is_some_and(|it| it == "cpp");
    report
        .warnings
        .extend((!is_cpp).then(|| say!(warn_only_cpp())).into_iter().chain(appends(code)));
}

fn appends(code: &Code) -> Option<Sentence> {
    let calls = code.find("freopen(").chain(code.find("fopen("));
    let mut modes = calls.filter_map(|call| Some(code.items(call.end).get(1)?.start));
    let line = code.line(modes.find(|&mode| code.word(mode).starts_with("\"a"))?);
    Some(say!(warn_appends(line)))
}

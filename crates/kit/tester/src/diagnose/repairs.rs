//! Small repairs of a source. A pattern only chooses a repair: the proof is that it mends answers.

use kit_problem::mistakes::{self, Mistake};
use kit_runner::{Code, Edit, Rules};
use kit_words::escape::escaped;
use kit_words::{say, sentence};

use super::lab::Lab;
use super::setting::{Change, Effect};

/// `Arrays.fill`, except that each row of a table gets a copy of the value.
const JAVA_FILL: &str = "
class SeparateRows {
    static void fill(Object array, Object value) {
        for (int index = 0; index < java.lang.reflect.Array.getLength(array); index++) {
            Object copy = value instanceof int[] ? ((int[]) value).clone()
                : value instanceof boolean[] ? ((boolean[]) value).clone()
                : value instanceof char[] ? ((char[]) value).clone() : value;
            java.lang.reflect.Array.set(array, index, copy);
        }
    }
}";
const C_STREAMS: &[&str] = &["scanf", "printf", "puts", "getchar", "putchar", "gets", "fgets"];

type Repair = (Mistake, fn(&Lab, &Code) -> Vec<Edit>);

/// These change nothing in a right program, so they are tried together, with one compilation.
pub(super) const HARMLESS: &[Repair] = &[
    (mistakes::FILE_IO, redirections),
    (mistakes::FILE_IO, file_names),
    (mistakes::EARLY_CLOSE, |_, code| {
        replace(code, &["sync_with_stdio"], &[("fclose(stdout)", "fflush(stdout)")])
    }),
    (mistakes::MIXED_IO, |_, code| {
        let right = "sync_with_stdio(true)";
        replace(
            code,
            C_STREAMS,
            &[("sync_with_stdio(false)", right), ("sync_with_stdio(0)", right)],
        )
    }),
    (mistakes::NO_AMPERSAND, addresses),
    (mistakes::WINDOWS_FORMAT, |_, code| {
        let formats = code.words().zip(0..).filter(|(word, _)| word.contains("%I64"));
        formats.map(|(word, at)| (code.bytes(at..at + 1), word.replace("%I64", "%ll"))).collect()
    }),
    (mistakes::READS_CHARACTERS, |_, code| {
        replace(code, &["def", "import"], &[("readline()", "readline().strip()")])
    }),
    (mistakes::SHARED_ROWS, |_, code| {
        let calls =
            ["java.util.Arrays.fill", "Arrays.fill"].map(|call| (call, "SeparateRows.fill"));
        let mut edits = replace(code, &["[][]"], &calls);
        edits.extend(
            (!edits.is_empty()).then(|| (code.text.len()..code.text.len(), JAVA_FILL.into())),
        );
        edits
    }),
];

pub(super) const WHOLE_LINES: Repair = (mistakes::READS_CHARACTERS, |_, code| {
    replace(code, &["nextInt"], &[("nextLine()", "next()")])
});

/// A program that walks only on floor cannot even enter its goal, so no model can explain it.
pub(super) const ONLY_FLOOR: Repair = (mistakes::MARKERS_BLOCK, |lab, code| {
    let alphabet = lab.problem().format.alphabet;
    let [floor, wall] = [alphabet.floor, alphabet.wall()].map(char::from);
    let forms = [("==", "!=", '\''), ("!=", "==", '\''), ("==", "!=", '"'), ("!=", "==", '"')];
    let edits = |(old, new, quote)| {
        replace(
            code,
            &[old],
            &[(&format!("{old}{quote}{floor}{quote}"), &format!("{new} {quote}{wall}{quote}"))],
        )
    };
    forms.into_iter().flat_map(edits).collect()
});

/// Nearly every program has a local number without a value. So that alone comes last.
pub(super) const LIKELY_UNSET: Repair = (mistakes::UNINITIALISED, |lab, code| {
    starting_values(code, lab.warned("uninitialized").next().is_some())
});
pub(super) const ANY_UNSET: Repair =
    (mistakes::UNINITIALISED, |_, code| starting_values(code, true));

/// The most edits of one repair that a report lists.
const MOST_SHOWN: usize = 4;

/// The change for each of these repairs that has something to repair.
pub(super) fn changes(lab: &Lab, repairs: &[Repair]) -> Vec<Change> {
    let change = |&(mistake, find): &Repair| {
        let code = lab.source?.1;
        let edits = find(lab, code);
        let line_of = |(bytes, _): &Edit| 1 + code.text[..bytes.start].matches('\n').count() as u32;
        let mut line = Some(line_of(edits.first()?));
        let evidence = if mistake.id == mistakes::UNINITIALISED.id {
            line = lab.warned("uninitialized").next().or(line.filter(|_| edits.len() == 1));
            say!(proof_starting_values())
        } else if mistake.id == mistakes::SHARED_ROWS.id {
            say!(proof_separate_rows())
        } else {
            let describe = |edit: &Edit| {
                (escaped(&code.text[edit.0.clone()]), escaped(&edit.1), line_of(edit))
            };
            let (shown, others) = (
                Vec::from_iter(edits.iter().take(MOST_SHOWN).map(describe)),
                edits.len().saturating_sub(MOST_SHOWN),
            );
            sentence(move |words| {
                let each = shown.iter().map(|(old, new, line)| words.one_edit(old, new, line));
                let all = each
                    .chain((others > 0).then(|| words.more_edits(others)))
                    .map(|it| it.to_string());
                words.proof_repair(Vec::from_iter(all).join(&words.list_separator()))
            })
        };
        Some(Change { line, ..Change::new(Effect::Repair(edits), mistake, evidence) })
    };
    repairs.iter().filter_map(change).collect()
}

/// Replaces each pattern, in a source that has one of the `signs`.
fn replace(code: &Code, signs: &[&str], pairs: &[(&str, &str)]) -> Vec<Edit> {
    let pairs = pairs.iter().filter(|_| code.line_with(signs).is_some());
    pairs
        .flat_map(|&(old, new)| code.find(old).map(move |at| (code.bytes(at), new.into())))
        .collect()
}

/// Gives each `freopen` the contest's name and mode. Without those rules, it goes.
fn redirections(lab: &Lab, code: &Code) -> Vec<Edit> {
    let edit = |call: std::ops::Range<usize>| {
        let [name, mode, stream] = &code.items(call.end)[..] else { return None };
        let bytes = code.bytes(call.start..stream.end + usize::from(code.word(stream.end) == ")"));
        let (stream, mode) = (code.word(stream.start), code.word(mode.start));
        let (end, right_mode) = [("in", "\"r"), ("out", "\"w")]
            .into_iter()
            .find(|it| stream == format!("std{}", it.0))?;
        let right_name = format!("\"{}.{end}\"", lab.problem().name);
        if lab.conditions.rules == Rules::OnlineJudge {
            return (!lab.first.run.read_input || lab.first.run.output.is_empty())
                .then(|| (bytes, "1".into()));
        }
        let is_right = mode.starts_with(right_mode)
            && (code.word(name.start) == right_name || !code.word(name.start).starts_with('"'));
        (!is_right).then(|| (bytes, format!("freopen({right_name}, {right_mode}\", {stream})")))
    };
    code.find("freopen(").filter_map(edit).collect()
}

/// The same for the names of files that are opened in any other way.
fn file_names(lab: &Lab, code: &Code) -> Vec<Edit> {
    let edit = |(word, at): (&str, usize)| {
        let (quote, name) = (word.get(..1)?, word.strip_suffix(['"', '\''])?.to_lowercase());
        let end = ["in", "out"].into_iter().find(|end| name.ends_with(&format!(".{end}")))?;
        let right = format!("{quote}{}.{end}{quote}", lab.problem().name);
        (lab.conditions.rules == Rules::Noip && word != right)
            .then(|| (code.bytes(at..at + 1), right))
    };
    code.words().zip(0..).filter_map(edit).collect()
}

/// Puts `&` before each argument of `scanf` that should be a number's address, and is warned about.
fn addresses(lab: &Lab, code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for call in code
        .find("scanf(")
        .filter(|call| lab.warned("format").any(|it| it == code.line(call.start)))
    {
        let conversions = code.word(call.end).split('%').skip(1).filter(|it| !it.starts_with('*'));
        for (conversion, tokens) in conversions.zip(code.items(call.end).into_iter().skip(1)) {
            let bytes = code.bytes(tokens);
            let argument = &code.text[bytes.clone()];
            if conversion.starts_with(['d', 'c', 'l', 'u']) && !argument.contains(['&', '+']) {
                edits.push((bytes, format!("&{argument}")));
            }
        }
    }
    edits
}

/// Sets each local array and flag that has no value to zero, and perhaps each number too.
fn starting_values(code: &Code, with_numbers: bool) -> Vec<Edit> {
    const TYPES: [&str; 6] = ["int", "bool", "char", "long", "short", "unsigned"];
    let (mut edits, mut is_in_code) = (Vec::new(), Vec::new());

    for (word, at) in code.words().zip(0usize..).filter(|_| code.language.is_c()) {
        let before = code.word(at.wrapping_sub(1));
        match word {
            // A function's body follows a bracket, and a structure's follows its name.
            "{" => is_in_code.push(
                before == ")"
                    || is_in_code.last() == Some(&true)
                        && before != "struct"
                        && code.word(at - 2) != "struct",
            ),
            "}" => _ = is_in_code.pop(),
            _ if TYPES.contains(&word)
                && is_in_code.last() == Some(&true)
                && ["{", "}", ";"].contains(&before) =>
            {
                let start = (at..).find(|&next| !TYPES.contains(&code.word(next))).unwrap_or(at);
                for tokens in code.items(start) {
                    let bytes = code.bytes(tokens);
                    let text = &code.text[bytes.clone()];
                    let is_wanted =
                        with_numbers || word == "bool" || (word != "char" && text.contains('['));
                    if is_wanted && !text.contains(['=', '(', '{']) {
                        edits.push((bytes.end..bytes.end, " = {0}".into()));
                    }
                }
            }
            _ => {}
        }
    }
    edits
}

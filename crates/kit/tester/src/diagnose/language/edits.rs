//! The edits that are tried as repairs. A pattern in the source chooses an edit, and proves nothing.
//!
//! Each edit can help only a program that has its mistake.

use std::ops::Range;

use kit_problem::mistakes::{
    EARLY_CLOSE, FILE_IO, MIXED_IO, Mistake, NO_AMPERSAND, NO_RETURN, READS_CHARACTERS,
    SHARED_ROWS, UNINITIALISED, WINDOWS_FORMAT,
};
use kit_runner::{Code, Edit, Language, Rules};

use crate::diagnose::lab::Lab;

const C_STREAMS: &[&str] = &["scanf", "printf", "puts", "getchar", "putchar", "gets", "fgets"];
const NUMBER_TYPES: [&str; 6] = ["int", "bool", "char", "long", "short", "unsigned"];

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

/// One kind of edit, wherever it applies.
#[derive(Clone)]
pub(super) struct Repair {
    pub(super) mistake: Mistake,
    /// From the first in the source to the last.
    pub(super) edits: Vec<Edit>,
    /// Code that the edits need, and that is added at the end of the source.
    pub(super) helper: &'static str,
}

/// The repairs of one call that is used wrongly.
pub(super) fn of_calls(lab: &Lab) -> Vec<Repair> {
    let Some(code) = lab.code() else { return Vec::new() };
    let mut repairs = vec![repair(FILE_IO, wrong_files(lab, code))];
    match code.language {
        Language::C | Language::Cpp => repairs.extend([
            repair(EARLY_CLOSE, early_closes(lab, code)),
            repair(MIXED_IO, unsynchronised_streams(code)),
            repair(NO_AMPERSAND, missing_addresses(lab, code)),
            repair(WINDOWS_FORMAT, within_strings(code, "%I64", "%ll")),
            repair(READS_CHARACTERS, reads_of_white_space(code)),
        ]),
        Language::Python => {
            repairs
                .push(repair(READS_CHARACTERS, replace(code, "readline()", "readline().strip()")));
        }
        Language::Java => repairs.extend([
            repair(READS_CHARACTERS, lines_after_numbers(code)),
            Repair { helper: JAVA_FILL, ..repair(SHARED_ROWS, filled_tables(code)) },
        ]),
        Language::Rust | Language::Pascal => {}
    }
    repairs.retain(|repair| !repair.edits.is_empty());
    repairs
}

/// The repairs that give a value to something that has none.
pub(super) fn of_missing_values(lab: &Lab) -> Vec<Repair> {
    let Some(code) = lab.code().filter(|code| code.language.is_c()) else { return Vec::new() };
    let mut repairs = vec![
        repair(NO_RETURN, missing_returns(lab, code)),
        repair(UNINITIALISED, starting_values(code)),
    ];
    repairs.retain(|repair| !repair.edits.is_empty());
    repairs
}

/// The first line that opens another file than the contest's, or in another mode.
pub(super) fn first_wrong_file(lab: &Lab) -> Option<u32> {
    let code = lab.code()?;
    wrong_files(lab, code).iter().map(|edit| line_of(code, edit)).min()
}

pub(super) fn line_of(code: &Code, (bytes, _): &Edit) -> u32 {
    1 + code.text[..bytes.start].matches('\n').count() as u32
}

fn repair(mistake: Mistake, mut edits: Vec<Edit>) -> Repair {
    edits.sort_by_key(|(bytes, _)| bytes.start);
    // Of two edits of the same text, the outer one counts.
    edits.dedup_by(|(inner, _), (outer, _)| inner.start < outer.end);
    Repair { mistake, edits, helper: "" }
}

fn has(code: &Code, patterns: &[&str]) -> bool {
    code.line_with(patterns).is_some()
}

fn replace(code: &Code, old: &str, new: &str) -> Vec<Edit> {
    code.find(old).map(|tokens| (code.bytes(tokens), new.to_owned())).collect()
}

fn replace_token(code: &Code, index: usize, new: String) -> Edit {
    (code.bytes(index..index + 1), new)
}

fn within_strings(code: &Code, old: &str, new: &str) -> Vec<Edit> {
    let words = code.words().enumerate().filter(|(_, word)| word.contains(old));
    words.map(|(index, word)| replace_token(code, index, word.replace(old, new))).collect()
}

fn wrong_files(lab: &Lab, code: &Code) -> Vec<Edit> {
    let calls = code.find("freopen(");
    let mut edits: Vec<_> = calls.filter_map(|call| redirection(lab, code, call)).collect();
    if lab.conditions.rules == Rules::Noip {
        edits.extend((0..code.words().count()).filter_map(|index| file_name(lab, code, index)));
    }
    edits
}

/// Gives a `freopen` the contest's name and mode. Without a contest's rules, it goes.
fn redirection(lab: &Lab, code: &Code, call: Range<usize>) -> Option<Edit> {
    let [name, mode, stream] = &code.items(call.end)[..] else { return None };
    let end = stream.end + usize::from(code.word(stream.end) == ")");
    let bytes = code.bytes(call.start..end);
    let stream = code.word(stream.start);
    let (extension, right_mode) = match stream {
        "stdin" => ("in", "\"r"),
        "stdout" => ("out", "\"w"),
        _ => return None,
    };
    if lab.conditions.rules == Rules::OnlineJudge {
        // The call may be in a part that the judge does not compile.
        let has_effect = !lab.first.run.read_input || lab.first.run.output.is_empty();
        return has_effect.then(|| (bytes, stream.to_owned()));
    }
    let name = code.word(name.start);
    let right_name = format!("\"{}.{extension}\"", lab.problem().name);
    let is_right = code.word(mode.start).starts_with(right_mode)
        && (name == right_name || !name.starts_with('"'));
    (!is_right).then(|| (bytes, format!("freopen({right_name}, {right_mode}\", {stream})")))
}

/// Gives the contest's name to a file that is opened in any other way.
fn file_name(lab: &Lab, code: &Code, index: usize) -> Option<Edit> {
    let word = code.word(index);
    let name = word.strip_suffix(['"', '\''])?.to_lowercase();
    let extension = [".in", ".out"].into_iter().find(|extension| name.ends_with(extension))?;
    let quote = word.get(..1)?;
    let right = format!("{quote}{}{extension}{quote}", lab.problem().name);
    (word != right).then(|| replace_token(code, index, right))
}

/// Nearly every program for a contest closes its files, so this is tried only if output is missing.
fn early_closes(lab: &Lab, code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    if lab.first.lacks_answers() {
        edits = replace(code, "fclose(stdin)", "ferror(stdin)");
        edits.extend(replace(code, "fclose", "fflush"));
    }
    edits
}

fn unsynchronised_streams(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    if has(code, C_STREAMS) {
        for call in ["sync_with_stdio(false)", "sync_with_stdio(0)"] {
            edits.extend(replace(code, call, "sync_with_stdio(true)"));
        }
    }
    edits
}

/// Puts `&` before each argument of `scanf` that should be a number's address, and is warned about.
fn missing_addresses(lab: &Lab, code: &Code) -> Vec<Edit> {
    let warned = lab.warned_lines("format");
    let mut edits = Vec::new();
    for call in code.find("scanf(").filter(|call| warned.contains(&code.line(call.start))) {
        let conversions =
            code.word(call.end).split('%').skip(1).filter(|text| !text.starts_with('*'));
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

/// Skips white space before a character or a line is read.
fn reads_of_white_space(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for call in code.find("scanf(\"%c\"") {
        edits.push(replace_token(code, call.end - 1, "\" %c\"".to_owned()));
    }
    for call in code.find("]=getchar()") {
        edits.push((code.bytes(call.start + 2..call.end), "(scanf(\" \"), getchar())".to_owned()));
    }
    edits.extend(replace(code, "getline(cin,", "getline(cin >> std::ws,"));
    edits
}

/// Skips white space before a `Scanner` reads a line that is then used.
fn lines_after_numbers(code: &Code) -> Vec<Edit> {
    if !has(code, &["nextInt"]) {
        return Vec::new();
    }
    let is_used = |call: &Range<usize>| {
        code.word(call.end) != ";" || code.word(call.start.saturating_sub(2)) == "="
    };
    let calls = code.find(".nextLine()").filter(is_used);
    calls.map(|call| (code.bytes(call), ".skip(\"\\\\s*\").nextLine()".to_owned())).collect()
}

fn filled_tables(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    if has(code, &["[][]"]) {
        for call in ["java.util.Arrays.fill", "Arrays.fill"] {
            edits.extend(replace(code, call, "SeparateRows.fill"));
        }
    }
    edits
}

/// The compiler's warning is on the line of the function's last brace.
fn missing_returns(lab: &Lab, code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for line in lab.warned_lines("return-type") {
        if let Some(brace) = code.find("}").filter(|brace| code.line(brace.start) == line).last() {
            edits.push((code.bytes(brace), "return 0; }".to_owned()));
        }
    }
    edits
}

/// Sets each local number and array that has no value to zero.
fn starting_values(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    // For each open brace, whether it holds statements, and not the fields of a structure.
    let mut holds_statements = Vec::new();
    for (index, word) in code.words().enumerate() {
        let before = code.word(index.wrapping_sub(1));
        let is_in_function = holds_statements.last() == Some(&true);
        if word == "{" {
            let opens_structure =
                before == "struct" || code.word(index.wrapping_sub(2)) == "struct";
            holds_statements.push(before == ")" || (is_in_function && !opens_structure));
        } else if word == "}" {
            holds_statements.pop();
        } else if is_in_function
            && NUMBER_TYPES.contains(&word)
            && ["{", "}", ";"].contains(&before)
        {
            edits.extend(unset_names(code, index));
        }
    }
    edits
}

/// The edits for the declaration whose type starts at the token `start`.
fn unset_names(code: &Code, mut start: usize) -> Vec<Edit> {
    while NUMBER_TYPES.contains(&code.word(start)) {
        start += 1;
    }
    let mut edits = Vec::new();
    for tokens in code.items(start) {
        let bytes = code.bytes(tokens);
        let text = &code.text[bytes.clone()];
        if !text.contains(['=', '(', '{']) {
            let zero = if text.contains('[') { "{0}" } else { "0" };
            edits.push((bytes, format!("{text} = {zero}")));
        }
    }
    edits
}

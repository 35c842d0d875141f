//! The edits that are tried as repairs. A pattern in the source only suggests an edit. The proof is
//! that the edited program passes, which `repair` checks.
//!
//! So each edit must be one that can help only a program that has its mistake.

use std::ops::Range;

use kit_problem::mistakes::{
    EARLY_CLOSE, FILE_IO, MIXED_IO, Mistake, NO_AMPERSAND, NO_RETURN, READS_CHARACTERS,
    SHARED_ROWS, UNINITIALISED, WINDOWS_FORMAT,
};
use kit_runner::{Code, Edit, Language, Rules};

use crate::diagnose::lab::Lab;

const STDIO_FUNCTIONS: &[&str] =
    &["scanf", "printf", "puts", "getchar", "putchar", "gets", "fgets"];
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

/// The edits that remove one mistake, wherever the source may have it.
pub(super) struct Repair {
    pub(super) mistake: Mistake,
    /// The edits, from the first in the source to the last. They do not overlap.
    pub(super) edits: Vec<Edit>,
    /// Code that the edits need, and that is added at the end of the source.
    pub(super) appended_code: &'static str,
}

impl Repair {
    fn new(mistake: Mistake, mut edits: Vec<Edit>) -> Self {
        edits.sort_by_key(|edit| edit.bytes.start);
        // Of two edits that overlap, the one that starts first stays. If they start together, it is
        // the one that was listed first.
        edits.dedup_by(|later, earlier| later.bytes.start < earlier.bytes.end);
        Self { mistake, edits, appended_code: "" }
    }
}

/// The repairs of one call that is used wrongly.
pub(super) fn repairs_of_calls(lab: &Lab) -> Vec<Repair> {
    let Some(code) = lab.code() else { return Vec::new() };
    let mut repairs = vec![Repair::new(FILE_IO, fix_files(lab, code))];
    match code.language {
        Language::C | Language::Cpp => repairs.extend([
            Repair::new(EARLY_CLOSE, keep_streams_open(lab, code)),
            Repair::new(MIXED_IO, synchronise_streams(code)),
            Repair::new(NO_AMPERSAND, add_ampersands(lab, code)),
            Repair::new(WINDOWS_FORMAT, replace_within_tokens(code, "%I64", "%ll")),
            Repair::new(READS_CHARACTERS, skip_white_space_in_c(code)),
        ]),
        Language::Python => {
            let edits = replace_all(code, "readline()", "readline().strip()");
            repairs.push(Repair::new(READS_CHARACTERS, edits));
        }
        Language::Java => repairs.extend([
            Repair::new(READS_CHARACTERS, skip_white_space_in_java(code)),
            Repair { appended_code: JAVA_FILL, ..Repair::new(SHARED_ROWS, separate_rows(code)) },
        ]),
        Language::Rust | Language::Pascal => {}
    }
    repairs.retain(|repair| !repair.edits.is_empty());
    repairs
}

/// The repairs that give a value to something that has none.
pub(super) fn repairs_of_missing_values(lab: &Lab) -> Vec<Repair> {
    let Some(code) = lab.code() else { return Vec::new() };
    if !code.language.is_c() {
        return Vec::new();
    }
    let mut repairs = vec![
        Repair::new(NO_RETURN, add_returns(lab, code)),
        Repair::new(UNINITIALISED, initialise_locals(code)),
    ];
    repairs.retain(|repair| !repair.edits.is_empty());
    repairs
}

/// The first line that opens another file than the contest's, or in another mode.
pub(super) fn line_of_wrong_file(lab: &Lab) -> Option<u32> {
    let code = lab.code()?;
    fix_files(lab, code).iter().map(|edit| code.line_of_edit(edit)).min()
}

/// Makes the program read and write where the rules want it to.
fn fix_files(lab: &Lab, code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for call in code.find("freopen(") {
        if let Some(edit) = fix_freopen(lab, code, call) {
            edits.push(edit);
        }
    }
    if lab.conditions.rules == Rules::Noip {
        for (index, token) in code.tokens().enumerate() {
            if let Some(name) = contest_file_name(token, lab.problem().name)
                && name != token
            {
                edits.push(code.replace_token(index, name));
            }
        }
    }
    edits
}

/// Gives a `freopen` the contest's name and mode. For an online judge, it removes the call.
/// `opening` is the tokens of `freopen(`.
fn fix_freopen(lab: &Lab, code: &Code, opening: Range<usize>) -> Option<Edit> {
    let [name, mode, stream] = &code.list_items(opening.end)[..] else { return None };
    let mut call = opening.start..stream.end;
    if code.token(call.end) == ")" {
        call.end += 1;
    }
    let stream = code.token(stream.start);
    let (extension, right_mode) = match stream {
        "stdin" => ("in", "r"),
        "stdout" => ("out", "w"),
        _ => return None,
    };

    if lab.conditions.rules == Rules::OnlineJudge {
        // A program that has used both standard streams has not run the call. It may be under
        // `#ifndef ONLINE_JUDGE`.
        let run = &lab.failure.run;
        let uses_standard_streams = run.read_input && !run.output.is_empty();
        if uses_standard_streams {
            return None;
        }
        // `freopen` returns its stream, so the stream alone can stand wherever the call did.
        return Some(code.replace(call, stream));
    }

    let name = code.token(name.start);
    let right_name = format!("\"{}.{extension}\"", lab.problem().name);
    let has_wrong_name = name.starts_with('"') && name != right_name;
    let has_right_mode = code.token(mode.start).starts_with(&format!("\"{right_mode}"));
    if has_right_mode && !has_wrong_name {
        return None;
    }
    Some(code.replace(call, format!("freopen({right_name}, \"{right_mode}\", {stream})")))
}

/// If `token` is a string that names a `.in` or `.out` file, the contest's name in the same quotes.
fn contest_file_name(token: &str, problem_name: &str) -> Option<String> {
    let name = token.strip_suffix(['"', '\''])?.to_lowercase();
    let extension = [".in", ".out"].into_iter().find(|extension| name.ends_with(extension))?;
    let quote = token.get(..1)?;
    Some(format!("{quote}{problem_name}{extension}{quote}"))
}

/// Replaces each `fclose` with a call that leaves its stream open.
fn keep_streams_open(lab: &Lab, code: &Code) -> Vec<Edit> {
    // Nearly every program for a contest closes its files, so this is tried only if output is
    // missing.
    if !lab.failure.lacks_answers() {
        return Vec::new();
    }
    // `fflush(stdin)` is undefined, so that call becomes `ferror`, which changes nothing. It is
    // listed first, and so wins over the second edit of the same `fclose`.
    let mut edits = replace_all(code, "fclose(stdin)", "ferror(stdin)");
    edits.extend(replace_all(code, "fclose", "fflush"));
    edits
}

/// Keeps the streams of C++ in step with those of C, if the source uses the latter.
fn synchronise_streams(code: &Code) -> Vec<Edit> {
    if !code.contains_any(STDIO_FUNCTIONS) {
        return Vec::new();
    }
    let mut edits = replace_all(code, "sync_with_stdio(false)", "sync_with_stdio(true)");
    edits.extend(replace_all(code, "sync_with_stdio(0)", "sync_with_stdio(true)"));
    edits
}

/// Puts `&` before each argument of `scanf` that should be a number's address, and is warned about.
fn add_ampersands(lab: &Lab, code: &Code) -> Vec<Edit> {
    let warned_lines = lab.warned_lines("format");
    let mut edits = Vec::new();
    for call in code.find("scanf(") {
        if !warned_lines.contains(&code.line(call.start)) {
            continue;
        }
        let format = code.token(call.end);
        // A conversion that starts with `*` stores nothing, so it has no argument.
        let conversions = format.split('%').skip(1).filter(|text| !text.starts_with('*'));
        let arguments = code.list_items(call.end).into_iter().skip(1);
        for (conversion, tokens) in conversions.zip(arguments) {
            let argument = code.text_of(tokens.clone());
            // These start `%d`, `%c`, `%lld` and `%u`. `%s` takes an array, which needs no `&`.
            let needs_address = conversion.starts_with(['d', 'c', 'l', 'u']);
            // `a + i` is an address too.
            let may_be_address = argument.contains(['&', '+']);
            if needs_address && !may_be_address {
                edits.push(code.replace(tokens, format!("&{argument}")));
            }
        }
    }
    edits
}

/// Skips white space before a character or a line is read.
fn skip_white_space_in_c(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for call in code.find("scanf(\"%c\"") {
        let format = call.end - 1;
        edits.push(code.replace_token(format, "\" %c\""));
    }
    for assignment in code.find("]=getchar()") {
        // The call follows the two tokens `]` and `=`.
        let call = assignment.start + 2..assignment.end;
        edits.push(code.replace(call, "(scanf(\" \"), getchar())"));
    }
    edits.extend(replace_all(code, "getline(cin,", "getline(cin >> std::ws,"));
    edits
}

/// Makes `nextLine()` skip white space first, if the source also calls `nextInt`, which leaves the
/// end of its line unread. A `nextLine();` whose result is dropped is the usual fix for that, and
/// stays.
fn skip_white_space_in_java(code: &Code) -> Vec<Edit> {
    if !code.contains_any(&["nextInt"]) {
        return Vec::new();
    }
    let mut edits = Vec::new();
    for call in code.find(".nextLine()") {
        let ends_statement = code.token(call.end) == ";";
        // In `line = scanner.nextLine()`, the sign is two tokens before the dot.
        let is_assigned = code.token(call.start.saturating_sub(2)) == "=";
        if is_assigned || !ends_statement {
            edits.push(code.replace(call, r#".skip("\\s*").nextLine()"#));
        }
    }
    edits
}

/// Replaces `Arrays.fill` with the one in [`JAVA_FILL`], if the source has a table.
fn separate_rows(code: &Code) -> Vec<Edit> {
    if !code.contains_any(&["[][]"]) {
        return Vec::new();
    }
    let mut edits = replace_all(code, "java.util.Arrays.fill", "SeparateRows.fill");
    edits.extend(replace_all(code, "Arrays.fill", "SeparateRows.fill"));
    edits
}

/// Ends each function that the compiler warns about with `return 0`.
fn add_returns(lab: &Lab, code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    // The warning is on the line of the function's last brace.
    for line in lab.warned_lines("return-type") {
        let braces_on_line = code.find("}").filter(|brace| code.line(brace.start) == line);
        if let Some(brace) = braces_on_line.last() {
            edits.push(code.replace(brace, "return 0; }"));
        }
    }
    edits
}

/// What lies between a pair of braces.
#[derive(PartialEq)]
enum Block {
    Statements,
    /// The fields of a structure, or anything else that is outside every function.
    Other,
}

/// Sets each local number and array that has no value to zero.
fn initialise_locals(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut open_blocks = Vec::new();
    let mut previous = "";
    let mut before_previous = "";
    for (index, token) in code.tokens().enumerate() {
        let is_in_function = open_blocks.last() == Some(&Block::Statements);
        let starts_statement = matches!(previous, "{" | "}" | ";");
        if token == "{" {
            let opens_structure = previous == "struct" || before_previous == "struct";
            // A `{` after `)` opens a function, a loop or a condition.
            let has_statements = previous == ")" || (is_in_function && !opens_structure);
            open_blocks.push(if has_statements { Block::Statements } else { Block::Other });
        } else if token == "}" {
            open_blocks.pop();
        } else if is_in_function && starts_statement && NUMBER_TYPES.contains(&token) {
            edits.extend(initialise_declaration(code, index));
        }
        before_previous = previous;
        previous = token;
    }
    edits
}

/// The edits for the declaration whose type starts at the token `type_start`.
fn initialise_declaration(code: &Code, type_start: usize) -> Vec<Edit> {
    let mut first_name = type_start;
    while NUMBER_TYPES.contains(&code.token(first_name)) {
        first_name += 1;
    }
    let mut edits = Vec::new();
    for tokens in code.list_items(first_name) {
        let declarator = code.text_of(tokens.clone());
        let has_value = declarator.contains(['=', '(', '{']);
        if !has_value {
            let zero = if declarator.contains('[') { "{0}" } else { "0" };
            edits.push(code.replace(tokens, format!("{declarator} = {zero}")));
        }
    }
    edits
}

/// Replaces each sequence of the tokens of `old` with `new`.
fn replace_all(code: &Code, old: &str, new: &str) -> Vec<Edit> {
    code.find(old).map(|tokens| code.replace(tokens, new)).collect()
}

/// Replaces `old` with `new` inside each token that has it, such as a string.
fn replace_within_tokens(code: &Code, old: &str, new: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (index, token) in code.tokens().enumerate() {
        if token.contains(old) {
            edits.push(code.replace_token(index, token.replace(old, new)));
        }
    }
    edits
}

//! The words for why a program failed or did not run, and for the warnings.

use kit_runner::{COMPILER_LIMITS, Ending, Language, NoBuild, NoRun};
use kit_tester::{Crash, Failure, Finding, Hint, Misfiled, Object, Reason, Report, Warning};
use kit_words::escape::escaped;
use kit_words::{Message, Words};

pub(super) fn reason(report: &Report, failure: &Failure, file: &str, words: &Words) -> Message {
    let (seconds, megabytes) = (report.conditions.time.as_secs_f64(), report.conditions.megabytes);
    match &failure.reason {
        Reason::Rejected(rejection) => rejection.say(words),
        Reason::NoOutputFile => words.no_output_written(report.problem.name),
        Reason::OverTime => words.over_time(seconds),
        Reason::Idle => words.idle(seconds),
        Reason::OverOutput => words.over_output(failure.run.output.len() >> 20),
        Reason::OverFiles => words.over_files(),
        Reason::OverMemory => words.over_memory(megabytes),
        Reason::AllocationFailed => words.allocation_failed(megabytes),
        Reason::Found(found) => finding(found, file, words),
        Reason::Crashed(Crash::BadAccess(name)) => words.bad_access(name),
        Reason::Crashed(Crash::Division(name)) => words.division(name),
        Reason::Crashed(Crash::Aborted(name)) => words.aborted(name),
        Reason::Crashed(Crash::IllegalInstruction(name)) => words.illegal_instruction(name),
        Reason::Crashed(Crash::StackOverflow(name)) => words.stack_overflowed(name),
        Reason::Crashed(Crash::MissingLibrary(name)) => words.missing_library(name),
        Reason::Crashed(Crash::ExitCode(code)) => words.ended_with_code(code),
        Reason::Crashed(Crash::Signal(signal)) => words.killed_by_signal(signal),
    }
}

pub(super) fn finding(finding: &Finding, file: &str, words: &Words) -> Message {
    let place = |line| format!("{}:{line}", file.rsplit(['/', '\\']).next().unwrap_or(file));
    let object = finding.object.as_ref().map(|object| match object {
        Object::Variable(name) => format!("`{}`", escaped(name)),
        Object::Allocated(line) => words.allocated_at(place(*line)).to_string(),
    });
    let access = match object {
        Some(object) if finding.is_after_free() => words.access_after_free(object),
        Some(object) => words.access_out_of_bounds(object),
        None => words.invalid_access(),
    };
    match finding.line {
        Some(line) => words.found_at(&*access, place(line), escaped(&finding.kind)),
        None => words.found_by(&*access, escaped(&finding.kind)),
    }
}

pub(super) fn not_run(cause: &NoBuild, file: &str, words: &Words) -> String {
    let message = match cause {
        NoBuild::CompileError(message) => {
            let line =
                message.lines().find(|line| super::is_error(line)).or(message.lines().next());
            return escaped(
                &line.unwrap_or_default().chars().take(super::MOST_COLUMNS).collect::<String>(),
            );
        }
        NoBuild::OverLimit(Ending::OverMemory) => {
            words.compiler_memory(COMPILER_LIMITS.memory >> 20)
        }
        NoBuild::OverLimit(Ending::OverFiles) => words.compiler_files(COMPILER_LIMITS.files >> 20),
        NoBuild::OverLimit(_) => words.compiler_time(COMPILER_LIMITS.time.as_secs()),
        NoBuild::Packed => words.still_packed(file),
        NoBuild::NoMainMethod => words.no_main_method(),
        NoBuild::ForeignFile(name) => words.foreign_file(escaped(name)),
        NoBuild::SourceTooLarge { kilobytes } => words.source_too_large(kilobytes),
        NoBuild::Unreadable(error) => words.cannot_read(file, &*words.system_error(error)),
        NoBuild::NoCompiler { language, compiler } => {
            words.no_compiler(language.name(), *compiler, &*how_to_install(*language, words))
        }
        NoBuild::NoRun(NoRun::CannotStart { program, cause }) => {
            words.cannot_start(escaped(program), escaped(cause))
        }
        NoBuild::NoRun(NoRun::TemporaryFolder(cause)) => words.temporary_folder(escaped(cause)),
        NoBuild::NoRun(NoRun::Supervisor(cause)) => words.supervisor_failed(escaped(cause)),
        NoBuild::NoRun(NoRun::Interrupted | NoRun::Cancelled) => words.was_interrupted(),
    };
    message.to_string()
}

pub(super) fn misfiled(misfiled: &Misfiled, tool: &str, words: &Words) -> Message {
    match misfiled {
        Misfiled::Missing(None) => words.source_missing(tool),
        Misfiled::Missing(Some(paths)) => words.source_among_others(tool, paths),
        Misfiled::WrongName(path) => words.wrong_source_name(path, tool),
        Misfiled::WrongFolder(path) => words.wrong_source_folder(path, tool),
    }
}

fn how_to_install(language: Language, words: &Words) -> Message {
    let (package, site) = match language {
        Language::Cpp | Language::C if cfg!(windows) => return words.install_ide(),
        Language::Cpp | Language::C if cfg!(target_os = "macos") => {
            return "xcode-select --install".to_owned().into();
        }
        Language::Cpp => ("g++", ""),
        Language::C => ("gcc", ""),
        Language::Python => ("python3", "python.org"),
        Language::Java => ("default-jdk", "adoptium.net"),
        Language::Pascal => ("fp-compiler", "freepascal.org"),
        Language::Rust => return words.install_from("rustup.rs"),
    };
    if cfg!(target_os = "linux") {
        format!("sudo apt install {package}").into()
    } else {
        words.install_from(site)
    }
}

pub(super) fn hint(hint: &Hint, words: &Words) -> Message {
    let list = |lines: &[u32]| {
        let numbers: Vec<_> = lines.iter().take(10).map(u32::to_string).collect();
        numbers.join(", ") + if lines.len() > 10 { ", ..." } else { "" }
    };
    match hint {
        Hint::InvisibleCharacters { lines } => words.hint_invisible(lines.len(), list(lines)),
        Hint::FullWidth { lines } => words.hint_full_width(lines.len(), list(lines)),
        Hint::LibraryName(name) => words.hint_library_name(name),
        Hint::ForeignFile => words.hint_foreign_file(),
        Hint::HugeArray => words.hint_huge_array(),
        Hint::MissingHeader { name, header } => words.hint_missing_header(name, *header),
        Hint::UnknownHeader(name) => words.hint_unknown_header(escaped(name)),
    }
}

pub(super) fn warning(warning: &Warning, words: &Words) -> Message {
    match warning {
        Warning::NoReturn { line } => words.warn_no_return(line),
        Warning::Unset { line, name, is_certain: true } => words.warn_unset(line, escaped(name)),
        Warning::Unset { line, name, is_certain: false } => {
            words.warn_maybe_unset(line, escaped(name))
        }
        Warning::Shadowed { line, name } => words.warn_shadowed(line, escaped(name)),
        Warning::Assignment { line } => words.warn_assignment(line),
        Warning::WrongFormatString { line } => words.warn_format(line),
        Warning::NeedsFlags(flags) if flags.contains("-fpermissive") => words.warn_old_c(),
        Warning::NeedsFlags(flags) => words.warn_needs_flags(*flags),
        Warning::ClassName(name) => words.warn_class_name(escaped(name)),
        Warning::LongStrings => words.warn_long_strings(),
        Warning::Pause { line } => words.warn_pause(line),
        Warning::NoSanitizer => words.warn_no_sanitizer(),
        Warning::SanitizerFailed => words.warn_sanitizer_failed(),
        Warning::TrailingSpaces => words.warn_trailing_spaces(),
        Warning::ExtraLastLine => words.warn_extra_last_line(),
        Warning::NoLastLineEnd => words.warn_no_last_line_end(),
        Warning::FailsOnCrLf => words.warn_crlf(),
        Warning::FailsOnSpaces => words.warn_spaces(),
        Warning::TooFewCases => words.warn_too_few_cases(),
        Warning::RunsAlone => words.warn_runs_alone(),
    }
}

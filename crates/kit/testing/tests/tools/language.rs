//! `--lang`, which is "the flag" in the names below, and the language of a terminal and of a pipe.
//! The statements in both languages are tested here too.

use gridtest::{assert_contains, assert_lacks, assert_starts_with};

use crate::{Scratch, Subject, WRONG_USAGE, split_args};

#[test]
fn the_flag_changes_no_answer() {
    for tool in Subject::all() {
        assert_eq!(tool.output(&["--lang", "zh"], tool.read("sample.in")), tool.read("sample.out"));
    }
}

#[test]
fn the_flag_goes_before_or_after_a_subcommand() {
    for tool in Subject::all() {
        let sample = tool.read("sample.in");

        let flag_after = tool.output(&["show", "--lang", "zh"], &sample);
        let flag_before = tool.output(&["--lang=zh", "show"], &sample);

        // "Case 1"
        assert_starts_with(&flag_after, "第 1 组数据");
        assert_eq!(flag_before, flag_after);
    }
}

#[test]
fn an_error_in_the_input_is_translated() {
    for tool in Subject::all() {
        // "The input is empty"
        tool.run(&["--lang", "zh"], "").assert_says(1, "<stdin>:1:1: 输入是空的");
    }
}

#[test]
fn an_unknown_language_gets_the_known_ones() {
    for tool in Subject::all() {
        tool.run(&["show", "--lang", "fr"], "").assert_says(WRONG_USAGE, "possible values: en, zh");
    }
}

#[test]
fn every_description_in_the_help_is_translated() {
    let tool = Subject::named("keychest");
    for command in gridcli::KIT_SUBCOMMANDS {
        let help = tool.output(&[command, "-h", "--lang", "zh"], "");

        let descriptions: Vec<_> = help.lines().filter(|line| has_description(line)).collect();
        // Every command has `--help` and `--lang`, so fewer would mean that the help was misread.
        assert!(descriptions.len() >= 2, "{help}");
        for description in descriptions {
            assert!(has_chinese(description), "{command}: {description}");
        }
    }
}

/// Whether a line of the help describes an argument. The description follows the argument's name
/// after a gap, or is alone on the next line if the name is long.
fn has_description(line: &str) -> bool {
    let text = line.trim();
    if text.is_empty() || !line.starts_with("  ") {
        return false;
    }
    let starts_with_name = text.starts_with(['-', '<', '[']);
    let has_gap = text.contains("  ");
    has_gap || !starts_with_name
}

fn has_chinese(text: &str) -> bool {
    let ideographs = '\u{4e00}'..='\u{9fff}';
    text.chars().any(|character| ideographs.contains(&character))
}

#[test]
fn wrong_usage_is_explained_in_one_line_of_chinese() {
    let tool = Subject::named("keychest");
    for (command, message) in [
        ("stress", "命令缺少必需的参数 <"),
        ("gen --colour", "无法识别参数 --colour"),
        ("gen --sead 1", "无法识别参数 --sead，你是不是想写 --seed？"),
        ("gen --seed", "--seed <N> 缺少参数值"),
        ("gen --seed 1 --seed 2", "--seed <N> 只能写一次"),
        ("gen --seed x", "--seed <N> 不能是“x”：需要一个小于 2^64 的非负整数"),
        ("gen --rows 0", "--rows <R> 不能是“0”：需要一个正整数"),
        ("explain --hint 4", "--hint <N> 不能是“4”：需要一个 1 到 3 的整数"),
        ("explain --hint 1 --mistake 1", "--hint <N> 不能和 --mistake <N|ID> 同时使用"),
        ("explain --solution c", "不能是“c”，可选的值有 cpp, python, java"),
        ("statement --noip=yes", "--noip 多写了一个值“yes”"),
        ("stress --time \x1b[2J a.cpp", "不能是“\\u{1b}[2J”：需要一个大于 0 的秒数"),
    ] {
        let outcome = tool.run(&split_args(&format!("{command} --lang zh")), "");

        outcome.assert_says(WRONG_USAGE, message);
        assert_eq!(outcome.stderr.lines().count(), 1, "{}", outcome.stderr);
    }
}

#[test]
fn check_keeps_the_english_verdicts_of_its_protocol() {
    let tool = Subject::named("keychest");
    let scratch = Scratch::new();
    let input = scratch.write("in", "1\n1 3\nSBK\n");

    tool.run(&["check", "--lang", "zh", &input, "-"], "5\n")
        .assert_says(1, "wrong answer 第 1 组数据：你输出了 5，但其实 3 步就够了");
    tool.run(&["--lang", "zh", "check", &input], "").assert_says(3, "FAIL 参数应该是");
    tool.run(&["check", "--lang", "zh", "--colour"], "").assert_says(3, "FAIL 无法识别参数");
}

#[test]
fn without_the_flag_a_packaged_statement_has_the_language_of_its_judge() {
    let package = luogu_package(&[]);

    assert_contains(&package.steps, "Next steps:");
    assert!(has_chinese(&package.statement));
}

#[test]
fn the_flag_chooses_the_language_of_the_steps_and_of_a_packaged_statement() {
    let chinese = luogu_package(&["--lang", "zh"]);
    let english = luogu_package(&["--lang", "en"]);

    assert_contains(&chinese.steps, "接下来：");
    assert_contains(&english.steps, "Next steps:");
    assert!(!has_chinese(&english.statement));
}

/// The texts of a package that a coach reads.
struct PackageTexts {
    /// The steps to install the package, which `package` prints.
    steps: String,
    statement: String,
}

/// Builds a package for Luogu, which is a Chinese judge.
fn luogu_package(language_args: &[&str]) -> PackageTexts {
    let scratch = Scratch::new();
    let folder = scratch.path("");
    let mut args = vec!["package", "--format", "luogu", "--out", &folder];
    args.extend(language_args);
    let steps = Subject::named("keychest").output(&args, "");
    PackageTexts { steps, statement: scratch.read("keychest/statement.md") }
}

#[test]
fn a_statement_has_its_sample_and_its_limits() {
    for tool in Subject::all() {
        for (language, note_on_limits) in [("en", "may have other limits"), ("zh", "可能不同")]
        {
            let statement = tool.output(&["statement", "--lang", language], "");

            assert_contains(&statement, &tool.read("sample.in"));
            assert_contains(&statement, &tool.read("sample.out"));
            assert_contains(&statement, "128 MB");
            assert_contains(&statement, note_on_limits);
            // No `$formula$` and no `{placeholder}` is left as it was written.
            assert_lacks(&statement, "$");
            assert_lacks(&statement, "{");
        }
    }
}

#[test]
fn the_page_of_a_noip_statement_holds_its_picture_and_names_the_input_file() {
    for tool in Subject::all() {
        for language in ["en", "zh"] {
            let page = tool.output(&["statement", "--lang", language, "--noip", "--html", "-"], "");

            assert_contains(&page, "data:image/png;base64,");
            assert_contains(&page, &format!("{}.in", tool.name));
        }
    }
}

#[test]
fn a_chinese_statement_has_its_own_title() {
    let statement = Subject::named("keychest").output(&["statement", "--lang", "zh"], "");

    assert_starts_with(&statement, "# 沼跃鱼早已看穿了一切");
}

#[test]
fn a_translated_solution_differs_only_in_its_comments() {
    for tool in Subject::all() {
        for (solution, comment_mark) in [("cpp", "//"), ("java", "//"), ("python", "# ")] {
            let english = tool.output(&["explain", "--solution", solution, "--lang", "en"], "");
            let chinese = tool.output(&["explain", "--solution", solution, "--lang", "zh"], "");

            assert_eq!(english.lines().count(), chinese.lines().count());
            for (english_line, chinese_line) in english.lines().zip(chinese.lines()) {
                if let Some(code) = code_before_prose(english_line, comment_mark) {
                    assert_starts_with(chinese_line, code);
                    assert!(has_chinese(chinese_line), "{chinese_line}");
                } else {
                    assert_eq!(english_line, chinese_line);
                }
            }
        }
    }
}

/// The code at the start of `line`, if a comment or a docstring with English text follows it. It is
/// empty if the line has only that text. `None` means that the line has nothing to translate.
fn code_before_prose<'a>(line: &'a str, comment_mark: &str) -> Option<&'a str> {
    for mark in [comment_mark, "\"\"\""] {
        if let Some((code, comment)) = line.split_once(mark) {
            let is_prose = comment.contains(char::is_lowercase);
            return if is_prose { Some(code) } else { None };
        }
    }
    // A later line of a docstring has no mark, and no code.
    let is_sentence = line.ends_with('.');
    if is_sentence { Some("") } else { None }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs script(1)"]
fn only_a_terminal_gets_the_language_of_the_system() {
    assert!(has_chinese(&screen_after("zh_CN.UTF-8", "explain --hint 1")));
    // An error goes to standard error, which is still the terminal.
    assert!(has_chinese(&screen_after("zh_CN.UTF-8", "missing.in > /dev/null")));

    assert!(!has_chinese(&screen_after("zh_CN.UTF-8", "explain --hint 1 | cat")));
    assert!(!has_chinese(&screen_after("zh_CN.UTF-8", "missing.in 2>&1 | cat")));
    assert!(!has_chinese(&screen_after("zh_CN.UTF-8", "explain --hint 1 --lang en")));
    assert!(!has_chinese(&screen_after("en_GB.UTF-8", "explain --hint 1")));
}

/// What a terminal shows when a shell runs keychest, followed by `rest_of_line`.
#[cfg(target_os = "linux")]
fn screen_after(locale: &str, rest_of_line: &str) -> String {
    let line = format!("\"$TOOL\" {rest_of_line}");
    let screen = Subject::named("keychest").run_at_terminal(&line, &[("LANGUAGE", locale)]);
    assert!(screen.len() > 20, "{line} printed next to nothing: {screen}");
    screen
}

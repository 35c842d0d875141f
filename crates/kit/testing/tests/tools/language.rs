//! `--lang`, and the language of a terminal and of a pipe.

use crate::{Scratch, Subject};

fn has_chinese(text: &str) -> bool {
    text.chars().any(|character| ('\u{4e00}'..='\u{9fff}').contains(&character))
}

#[test]
fn the_flag_goes_anywhere_and_changes_no_answer() {
    for tool in Subject::all() {
        assert_eq!(tool.output(&["--lang", "zh"], tool.read("sample.in")), tool.read("sample.out"));
        let drawing = tool.output(&["show", "--lang", "zh"], tool.read("sample.in"));
        assert!(drawing.starts_with("第 1 组数据"), "{drawing}");
        assert_eq!(tool.output(&["--lang=zh", "show"], tool.read("sample.in")), drawing);
        tool.run(&["--lang", "zh"], "").assert_says(1, "<stdin>:1:1: 输入是空的");
        tool.run(&["show", "--lang", "fr"], "").assert_says(2, "possible values: en, zh");
    }
}

#[test]
fn every_description_in_the_help_is_translated() {
    let tool = Subject::named("keychest");
    for command in gridcli::KIT_SUBCOMMANDS {
        let help = tool.output(&[command, "-h", "--lang", "zh"], "");
        let described =
            help.lines().filter(|line| line.starts_with("  ") && !line.trim().is_empty());
        // A long option has its description on the next line.
        let mut descriptions = described
            .filter(|line| line.trim().contains("  ") || !line.trim().starts_with(['-', '<', '[']));
        assert!(descriptions.clone().count() >= 2 && descriptions.all(has_chinese), "{help}");
    }
}

#[test]
fn wrong_usage_is_explained_in_chinese() {
    let tool = Subject::named("keychest");
    for (command, sentence) in [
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
        let words: Vec<_> = command.split(' ').chain(["--lang", "zh"]).collect();
        let outcome = tool.run(&words, "");
        outcome.assert_says(2, sentence);
        assert_eq!(outcome.stderr.lines().count(), 1, "{}", outcome.stderr);
    }
    tool.run(&["check", "--lang", "zh", "--colour"], "").assert_says(3, "FAIL 无法识别参数");
}

#[test]
fn a_protocol_keeps_its_own_words() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    let input = scratch.write("in", "1\n1 3\nSBK\n");
    tool.run(&["check", "--lang", "zh", &input, "-"], "5\n")
        .assert_says(1, "wrong answer 第 1 组数据：你输出了 5，但其实 3 步就够了");
    tool.run(&["--lang", "zh", "check", &input], "").assert_says(3, "FAIL 参数应该是");
}

#[test]
fn the_steps_follow_the_flag_and_the_statement_its_format() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    let package = |language: &[&str]| {
        tool.output(
            &[&["package", "--format", "luogu", "--out", &scratch.path("")], language].concat(),
            "",
        )
    };
    assert!(
        package(&[]).contains("Next steps:") && has_chinese(&scratch.read("keychest/statement.md"))
    );
    assert!(package(&["--lang", "zh"]).contains("接下来："));
    assert!(
        package(&["--lang", "en"]).contains("Next steps:")
            && !has_chinese(&scratch.read("keychest/statement.md"))
    );
}

#[test]
fn a_statement_has_its_sample_and_its_limits() {
    for tool in Subject::all() {
        for (code, ours) in [("en", "may have other limits"), ("zh", "可能不同")] {
            let text = tool.output(&["statement", "--lang", code], "");
            assert!(
                text.contains(&tool.read("sample.in")) && text.contains(&tool.read("sample.out")),
                "{text}"
            );
            assert!(
                text.contains("128 MB") && text.contains(ours) && !text.contains(['$', '{']),
                "{text}"
            );
            let page = tool.output(&["statement", "--lang", code, "--noip", "--html", "-"], "");
            assert!(
                page.contains("data:image/png;base64,")
                    && page.contains(&format!("{}.in", tool.name))
            );
        }
    }
    assert!(
        Subject::named("keychest")
            .output(&["statement", "--lang", "zh"], "")
            .starts_with("# 沼跃鱼早已看穿了一切")
    );
}

#[test]
fn a_translated_solution_differs_only_in_its_comments() {
    for tool in Subject::all() {
        for (language, mark) in [("cpp", "//"), ("java", "//"), ("python", "# ")] {
            let [english, chinese] = ["en", "zh"]
                .map(|code| tool.output(&["explain", "--solution", language, "--lang", code], ""));
            assert_eq!(english.lines().count(), chinese.lines().count());
            for (english, chinese) in english.lines().zip(chinese.lines()) {
                match english.split_once(mark).or(english.split_once("\"\"\"")) {
                    Some((code, comment)) if comment.contains(char::is_lowercase) => {
                        assert!(chinese.starts_with(code) && has_chinese(chinese), "{chinese}");
                    }
                    // A later line of a docstring.
                    None if english.ends_with('.') => assert!(has_chinese(chinese), "{chinese}"),
                    _ => assert_eq!(english, chinese),
                }
            }
        }
    }
}

/// `script` gives the command a terminal.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs script(1)"]
fn only_a_terminal_gets_the_language_of_the_system() {
    let (scratch, tool) = (Scratch::new(), crate::BINARIES.path("keychest"));
    for (locale, command, is_chinese) in [
        ("zh_CN.UTF-8", "explain --hint 1", true),
        ("zh_CN.UTF-8", "explain --hint 1 | cat", false),
        ("zh_CN.UTF-8", "explain --hint 1 --lang en", false),
        ("zh_CN.UTF-8", "missing.in > /dev/null", true),
        ("zh_CN.UTF-8", "missing.in 2>&1 | cat", false),
        ("en_GB.UTF-8", "explain --hint 1", false),
    ] {
        let mut script = std::process::Command::new("script");
        script
            .args(["-qc", &format!("\"$TOOL\" {command}"), &scratch.path("log")])
            .env("TOOL", &tool);
        let screen = gridtest::Outcome::of(script.env("LANGUAGE", locale)).stdout;
        assert!(screen.len() > 20 && has_chinese(&screen) == is_chinese, "{command}: {screen}");
    }
}

//! `stress` on programs that hang, fork, flood or ignore their input. They are shell scripts.

use std::process::{Command, Stdio};
use std::time::Duration;

use kit_testing::Outcome;

use crate::{BINARIES, Scratch, Subject, text_of};

/// The script gets a scratch folder as `$0`, and the right solver as `$1`.
fn stress(options: &[&str], script: &str, scratch: &Scratch) -> Command {
    let mut command = Subject::named("pushbox").command();
    command.arg("stress").args(options).args(["--", "sh", "-c", script, &scratch.path("")]);
    command.arg(BINARIES.path("pushbox")).env("TMPDIR", scratch.path(""));
    command
}

fn report(options: &[&str], script: &str, scratch: &Scratch) -> String {
    let outcome = Outcome::of(&mut stress(options, script, scratch));
    assert_eq!((outcome.code, &outcome.stderr[..]), (Some(1), ""), "{outcome:?}");
    outcome.stdout
}

/// Leaves a child behind, and on Linux one that has left the process group too.
const FORK: &str = if cfg!(target_os = "linux") {
    r#"sleep 600 & echo $! >> "$0/pids"; setsid sleep 600 & echo $! >> "$0/pids""#
} else {
    r#"sleep 600 & echo $! >> "$0/pids""#
};

fn assert_all_gone(scratch: &Scratch) {
    let pids = scratch.read("pids");
    assert!(!pids.is_empty());
    for pid in pids.lines() {
        let probe = Outcome::of(Command::new("sh").args(["-c", r#"kill -0 "$0""#, pid]));
        assert_ne!(probe.code, Some(0), "{pid} is alive");
    }
}

#[test]
fn a_timeout_leaves_no_process() {
    let scratch = Scratch::new();
    assert!(
        report(&["--time-limit", "0.3"], &format!("{FORK}; wait"), &scratch)
            .starts_with("Timeout: ")
    );
    assert_all_gone(&scratch);
}

#[test]
fn children_that_hold_the_pipes_do_not_hold_us() {
    let scratch = Scratch::new();
    let outcome = Outcome::of(&mut stress(
        &["--cases", "50", "--time-limit", "60"],
        &format!(r#"{FORK}; "$1""#),
        &scratch,
    ));
    assert_eq!(outcome.stdout, "50 cases passed\n");
    assert_all_gone(&scratch);
}

#[test]
fn an_interrupt_leaves_no_process() {
    let scratch = Scratch::new();
    let script = format!("{FORK}; kill -TERM $PPID; wait");
    let mut child =
        stress(&["--time-limit", "600"], &script, &scratch).stdout(Stdio::null()).spawn().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    // Where orphans are not ours to reap, give whoever does a moment.
    std::thread::sleep(Duration::from_millis(50));
    assert_all_gone(&scratch);
}

#[test]
fn floods_are_cut_short() {
    let scratch = Scratch::new();
    let flood = report(&["--time-limit", "60"], "yes", &scratch);
    assert!(
        flood.starts_with("Wrong answer: stopped after 8 MB of output") && flood.len() < 2000,
        "{flood}"
    );
    let chatter = report(&["--time-limit", "0.1"], "yes chatter >&2", &scratch);
    assert!(
        chatter.starts_with("Timeout: ") && chatter.contains("chatter\n") && chatter.len() < 2000,
        "{chatter}"
    );
}

#[test]
fn a_crash_is_reported_with_its_last_words_escaped() {
    let crash = report(
        &[],
        r"printf '\033[2Jout'; printf 'last \033]0;words' >&2; kill -SEGV $$",
        &Scratch::new(),
    );
    assert!(crash.starts_with("Crash: ") && crash.contains("SIGSEGV"), "{crash}");
    assert!(crash.contains(r"last \u{1b}]0;words") && !crash.contains('\x1b'), "{crash}");
}

#[test]
fn the_printed_command_reproduces_the_failure() {
    let scratch = Scratch::new();
    let first = report(&[], r#""$1" | sed 's/E/e/'"#, &scratch);
    let path = format!("{}:{}", text_of(BINARIES.path("pushbox").parent().unwrap()), env!("PATH"));
    let again = Outcome::of(
        Command::new("sh").args(["-c", first.lines().last().unwrap()]).env("PATH", path),
    );
    assert_eq!((again.code, again.stdout.lines().next()), (Some(1), first.lines().next()));
}

#[test]
fn an_input_too_large_to_print_is_saved() {
    let scratch = Scratch::new();
    let input = scratch.write("wide.in", format!("1 250\nSBT{}\n0 0\n", ".".repeat(247)));
    let script = r#"tee "$0/seen" | "$1"; ! grep -q '^1 250$' "$0/seen""#;
    let outcome = Outcome::of(&mut stress(&["--input", &input], script, &scratch));
    let saved = outcome.stdout.split_once("Saved as ").unwrap().1.split_once(", with").unwrap().0;
    assert!(std::fs::read_to_string(saved).unwrap().starts_with("1 250\n"));
    assert!(outcome.stdout.contains("too large to print") && !outcome.stdout.contains("....."));
}

#[test]
fn a_hang_that_needs_two_cases_is_shrunk_to_two() {
    let scratch = Scratch::new();
    let script = r#""$1" > "$0/out"; grep -q 'Maze #2' "$0/out" && sleep 600; cat "$0/out""#;
    let hang = report(&["--time-limit", "0.5", "--save", &scratch.path("")], script, &scratch);
    assert!(hang.starts_with("Timeout: "), "{hang}");
    assert_eq!(kit_testing::read_maps(&scratch.read("failure.in")).len(), 2);
}

#[test]
fn an_interrupt_while_shrinking_still_reports() {
    let script = r#"test -e "$0/ran" && kill -TERM $PPID && sleep 600; touch "$0/ran"; echo no"#;
    assert!(
        report(&["--time-limit", "600"], script, &Scratch::new()).starts_with("Wrong answer: ")
    );
}

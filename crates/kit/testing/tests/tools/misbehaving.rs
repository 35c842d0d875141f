//! `stress` on programs that hang, fork, flood or ignore their input. They are shell scripts.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use gridtest::Outcome;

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

/// Passes the first three runs, which are made alone.
const PASS_THREE: &str =
    r#"(mkdir "$0/1" || mkdir "$0/2" || mkdir "$0/3") 2> /dev/null && exec "$1""#;

fn assert_all_gone(scratch: &Scratch) {
    let pids = scratch.read("pids");
    assert!(!pids.is_empty());
    for pid in pids.lines() {
        assert!(!signal("0", pid), "{pid} is alive");
    }
}

#[test]
#[ignore = "slow"]
fn a_timeout_leaves_no_process() {
    let scratch = Scratch::new();
    assert!(
        report(&["--time", "1", "--time-limit", "0.3"], &format!("{FORK}; wait"), &scratch)
            .starts_with("Timeout: ")
    );
    assert_all_gone(&scratch);
}

#[test]
fn children_that_hold_the_pipes_do_not_hold_us() {
    let scratch = Scratch::new();
    let outcome = Outcome::of(&mut stress(
        &["--cases", "50", "--time", "600", "--time-limit", "60"],
        &format!(r#"{FORK}; "$1""#),
        &scratch,
    ));
    assert!(outcome.stdout.starts_with("50 cases passed\n"), "{outcome:?}");
    assert_all_gone(&scratch);
}

pub(crate) fn wait_for(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(60), "it did not happen");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub(crate) fn signal(name: &str, pid: impl ToString) -> bool {
    let kill =
        Outcome::of(Command::new("sh").args(["-c", r#"kill -"$0" "$1""#, name, &pid.to_string()]));
    kill.code == Some(0)
}

#[test]
fn nothing_outlives_an_interrupt_or_a_kill() {
    for (name, code) in [("INT", Some(130)), ("TERM", Some(130)), ("KILL", None)] {
        let scratch = Scratch::new();
        let script = format!(r#"mkdir "$0/ran" && exec "$1"; {FORK}; touch "$0/ready"; wait"#);
        let mut command = stress(&["--time", "600", "--time-limit", "600"], &script, &scratch);
        let child = command.stdout(Stdio::piped()).spawn().unwrap();
        wait_for(|| Path::new(&scratch.path("ready")).exists());
        signal(name, child.id());
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), code, "{name}");
        assert_eq!(
            String::from_utf8_lossy(&output.stdout).contains("\n200 cases passed\n"),
            code.is_some()
        );
        // The supervisor kills the program, and then removes its own temporary folder.
        let files = || std::fs::read_dir(scratch.path("")).unwrap();
        wait_for(|| {
            files().all(|file| !file.unwrap().file_name().to_string_lossy().starts_with(".tmp"))
        });
        assert_all_gone(&scratch);
    }
}

/// A shell leaves its own children to the command that it execs.
#[test]
fn other_processes_are_left_alone_and_nohup_works() {
    let scratch = Scratch::new();
    let script = r#"sleep 600 > /dev/null 2>&1 & echo $! > "$0/pid"
        exec nohup "$1" stress --cases 400 --time 600 -- sh -c 'kill -HUP "$1"; "$0"' "$1" $$"#;
    let outcome = Outcome::of(
        Command::new("sh").args(["-c", script, &scratch.path("")]).arg(BINARIES.path("pushbox")),
    );
    assert!(signal("KILL", scratch.read("pid").trim()), "it was killed already");
    assert!(outcome.stdout.starts_with("400 cases passed\n"), "{outcome:?}");
}

#[test]
#[ignore = "slow"]
fn a_hang_on_many_cases_is_not_forgiven() {
    let script =
        r#"cat > "$0/$$"; test $(grep -c '^[1-9]' "$0/$$") -ge 100 && sleep 600; "$1" "$0/$$""#;
    assert!(
        report(&["--time", "1", "--time-limit", "0.5"], script, &Scratch::new())
            .starts_with("Timeout: ")
    );
}

#[test]
fn a_slow_start_does_not_make_runs_smaller() {
    let scratch = Scratch::new();
    let script = r#"sleep 0.5; "$1" | tee "$0/$$"; grep -c Maze "$0/$$" >> "$0/counts""#;
    let outcome = Outcome::of(&mut stress(&["--cases", "1600", "--time", "600"], script, &scratch));
    assert!(outcome.stdout.starts_with("1600 cases passed\n"), "{outcome:?}");
    assert!(scratch.read("counts").lines().filter(|&count| count == "200").count() >= 4);
}

/// Like a program that shares a file, it fails among other copies, and passes when that input is
/// repeated alone. After two such repeats it runs alone, and so fails no more.
#[test]
fn a_command_may_use_a_fixed_file_name() {
    let script = r#"touch "$0/repeats"; cat > "$0/in.$$"
        if mkdir "$0/$(cksum < "$0/in.$$")" 2> /dev/null; then test $(wc -l < "$0/repeats") -ge 2 || exit 1
        else echo >> "$0/repeats"; fi
        exec "$1" < "$0/in.$$""#;
    let options = ["--cases", "2500", "--time", "600", "--time-limit", "60"];
    let script = format!("{PASS_THREE}; {script}");
    Outcome::of(&mut stress(&options, &script, &Scratch::new()))
        .assert_says(0, "it now runs alone");
}

#[test]
#[ignore = "slow"]
fn a_failure_that_happens_only_once_is_reported() {
    let script = r#"mkdir "$0/ran" 2> /dev/null && echo 42; "$1""#;
    assert!(
        report(&["--time", "1"], script, &Scratch::new())
            .contains("does not always behave the same")
    );
}

/// The fourth run fails, and passes when it is repeated. A much later one is interrupted.
#[test]
fn an_interrupt_does_not_lose_a_failure_that_did_not_repeat() {
    let script = r#"mkdir "$0/fourth" 2> /dev/null && echo 42
        echo >> "$0/runs"; test $(wc -l < "$0/runs") -gt 30 && touch "$0/interrupted" && kill -TERM $PPID && sleep 600; "$1""#;
    let (options, scratch) = (["--time", "600", "--time-limit", "600"], Scratch::new());
    assert!(
        report(&options, &format!("{PASS_THREE}; {script}"), &scratch)
            .starts_with("Wrong answer: ")
    );
    assert!(Path::new(&scratch.path("interrupted")).exists());
}

#[test]
fn a_failed_save_does_not_lose_the_failure() {
    let scratch = Scratch::new();
    let options = ["--save", &scratch.write("file", "mine")];
    let outcome = Outcome::of(&mut stress(&options, "echo why >&2; echo no", &scratch));
    outcome.assert_says(1, "cannot save the failure");
    let saved =
        outcome.stdout.split_once("Saved as ").unwrap().1.split_once(".in, with").unwrap().0;
    assert_eq!(std::fs::read_to_string(format!("{saved}.err")).unwrap(), "why\n");
    assert_eq!(scratch.read("file"), "mine");
}

#[test]
#[ignore = "slow"]
fn floods_are_cut_short() {
    let scratch = Scratch::new();
    let flood = report(&["--time-limit", "60"], "yes", &scratch);
    assert!(
        flood.starts_with("Wrong answer: stopped after 8 MB of output") && flood.len() < 2000,
        "{flood}"
    );
    let chatter = report(&["--time", "1", "--time-limit", "0.1"], "yes chatter >&2", &scratch);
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
    let example = |report: &str| {
        report.split_once("Input:").unwrap().1.split("To rep").next().unwrap().to_owned()
    };
    assert_eq!((again.code, example(&again.stdout)), (Some(1), example(&first)));
}

#[test]
#[ignore = "slow"]
fn an_input_too_large_to_print_is_saved() {
    let scratch = Scratch::new();
    let input = scratch.write("wide.in", format!("1 250\nSBT{}\n0 0\n", ".".repeat(247)));
    let script = r#"tee "$0/seen" | "$1"; ! grep -q '^1 250$' "$0/seen""#;
    let outcome = Outcome::of(&mut stress(&["--time", "1", "--input", &input], script, &scratch));
    let saved = outcome.stdout.split_once("Saved as ").unwrap().1.split_once(", with").unwrap().0;
    assert!(std::fs::read_to_string(saved).unwrap().starts_with("1 250\n"));
    assert!(outcome.stdout.contains("too large to print"));
    assert!(!outcome.stdout.contains(&".".repeat(100)));
}

#[test]
#[ignore = "slow"]
fn a_hang_that_needs_two_cases_is_shrunk_to_two() {
    let scratch = Scratch::new();
    let script = r#""$1" > "$0/out"; grep -q 'Maze #2' "$0/out" && sleep 600; cat "$0/out""#;
    let hang = report(
        &["--cases", "6", "--time", "600", "--time-limit", "0.3", "--save", &scratch.path("")],
        script,
        &scratch,
    );
    assert!(hang.starts_with("Timeout: "), "{hang}");
    assert_eq!(gridtest::read_maps(&scratch.read("failure.in")).len(), 2);
}

#[test]
fn an_interrupt_while_shrinking_still_reports() {
    let script = r#"test -e "$0/ran" && kill -TERM $PPID && sleep 600; touch "$0/ran"; echo no"#;
    assert!(
        report(&["--time-limit", "600"], script, &Scratch::new()).starts_with("Wrong answer: ")
    );
}

#[test]
fn a_second_failure_leaves_no_page_of_the_first() {
    let scratch = Scratch::new();
    let folder = scratch.path("found");
    for input in [scratch.write("in", "1 3\nSBT\n0 0\n"), scratch.path("found/failure.in")] {
        let outcome =
            Outcome::of(&mut stress(&["--save", &folder, "--input", &input], "echo no", &scratch));
        assert_eq!(outcome.code, Some(1));
    }
    assert!(Path::new(&folder).join("failure-2.html").exists());
    assert!(!Path::new(&folder).join("failure.html").exists());
}

#[test]
fn a_run_that_passes_leaves_no_old_failure() {
    let scratch = Scratch::new();
    let (folder, input) = (scratch.path("found"), scratch.write("in", "1 3\nSBT\n0 0\n"));
    let run = |input: &str, script| {
        Outcome::of(&mut stress(&["--save", &folder, "--input", input], script, &scratch)).code
    };
    let exists = |name: &str| Path::new(&folder).join(name).exists();
    for (again, is_kept) in [(input.clone(), false), (scratch.path("found/failure.in"), true)] {
        assert_eq!((run(&input, "echo no"), exists("failure.html")), (Some(1), true));
        assert_eq!(run(&again, r#""$1""#), Some(0));
        assert_eq!([exists("failure.html"), exists("failure.in")], [false, is_kept]);
    }
}

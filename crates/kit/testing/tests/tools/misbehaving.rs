//! `stress` on programs that hang, fork, flood or ignore their input, and what it saves.
//!
//! Each program is a shell script. The helper `stress` gives it a scratch folder as `$0`, where it
//! can count its runs, and pushbox's solver as `$1`. Its parent, `$PPID`, is a process of the tool.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use gridtest::{Outcome, between, read_maps};

use crate::{BINARIES, INTERRUPTED, Scratch, Subject, TIME_FOR_DIAGNOSIS, path_string};

/// A script that only runs the solver.
const RIGHT: &str = r#""$1""#;
const WRONG: &str = "echo no";
const ONE_MAZE: &str = "1 3\nSBT\n0 0\n";

/// Leaves a child behind, and on Linux one that has left the process group too. Their ids are in
/// the file `pids`.
const FORK: &str = if cfg!(target_os = "linux") {
    r#"sleep 600 & echo $! >> "$0/pids"; setsid sleep 600 & echo $! >> "$0/pids""#
} else {
    r#"sleep 600 & echo $! >> "$0/pids""#
};

/// Passes the first three runs, which `stress` makes one at a time. Later runs go on to the rest of
/// the script. `mkdir` succeeds only once for each name, which is how the scripts here count their
/// runs.
const PASS_THREE: &str =
    r#"(mkdir "$0/1" || mkdir "$0/2" || mkdir "$0/3") 2> /dev/null && exec "$1""#;

// No process is left behind.

#[test]
#[ignore = "slow"]
fn a_timeout_leaves_no_process() {
    let scratch = Scratch::new();

    let outcome = stress(&scratch, "--time 1 --time-limit 0.3", &format!("{FORK}; wait"));

    assert_verdict(&outcome, "Timeout");
    assert_children_are_gone(&scratch);
}

#[test]
fn stress_does_not_wait_for_children_that_keep_the_output_open() {
    let scratch = Scratch::new();
    let script = format!("{FORK}; {RIGHT}");

    let outcome = stress(&scratch, "--cases 50 --time 600 --time-limit 60", &script);

    assert!(outcome.stdout.starts_with("50 cases passed\n"), "{outcome:?}");
    assert_children_are_gone(&scratch);
}

#[test]
fn an_interrupt_reports_what_has_passed_and_leaves_nothing() {
    for signal in ["INT", "TERM"] {
        let scratch = Scratch::new();

        let outcome = signal_during_second_run(&scratch, signal);

        assert_eq!(outcome.code, Some(INTERRUPTED), "{signal}");
        // The first run has 200 cases, which is the most that pushbox allows.
        outcome.assert_prints("\n200 cases passed\n");
        wait_for_cleanup(&scratch);
        assert_children_are_gone(&scratch);
    }
}

#[test]
fn nothing_outlives_a_kill() {
    let scratch = Scratch::new();

    let outcome = signal_during_second_run(&scratch, "KILL");

    assert_eq!(outcome.code, None);
    assert_eq!(outcome.stdout, "");
    wait_for_cleanup(&scratch);
    assert_children_are_gone(&scratch);
}

/// Sends `signal` to `stress` when its program has passed one run, and has forked in the next.
fn signal_during_second_run(scratch: &Scratch, signal: &str) -> Outcome {
    let script = format!(r#"mkdir "$0/ran" && exec "$1"; {FORK}; touch "$0/ready"; wait"#);
    let mut command = stress_command(scratch, "--time 600 --time-limit 600", &script);
    signal_when(&mut command, signal, || scratch.has("ready"))
}

/// Waits until the tool's temporary folders are gone. The supervisor, which is the tool's process
/// that watches a program, removes its folder only after it has killed that program.
fn wait_for_cleanup(scratch: &Scratch) {
    wait_for(|| {
        let mut entries = fs::read_dir(scratch.root()).unwrap();
        entries.all(|entry| !entry.unwrap().file_name().to_string_lossy().starts_with(".tmp"))
    });
}

#[track_caller]
fn assert_children_are_gone(scratch: &Scratch) {
    let pids = scratch.read("pids");
    assert!(!pids.is_empty());
    for pid in pids.lines() {
        assert!(!is_alive(pid), "{pid} is alive");
    }
}

/// The shell starts `sleep`, and then becomes `stress` through `exec`. So `stress` has a child that
/// it did not start, and must not kill. It also has the shell's process id, `$$`, to which each run
/// of the program sends a hangup. Under `nohup`, that must not stop it.
#[test]
fn other_processes_are_left_alone_and_nohup_works() {
    let scratch = Scratch::new();
    let script = r#"
        sleep 600 > /dev/null 2>&1 &
        echo $! > "$0/pid"
        exec nohup "$1" stress --cases 400 --time 600 -- sh -c 'kill -HUP "$1"; "$0"' "$1" $$"#;

    let mut shell = Command::new("sh");
    shell.args(["-c", script, &scratch.path("")]).arg(BINARIES.path("pushbox"));
    let outcome = Outcome::of(&mut shell);

    let was_alive = send_signal("KILL", scratch.read("pid").trim());
    assert!(was_alive, "the shell's own child was killed");
    assert!(outcome.stdout.starts_with("400 cases passed\n"), "{outcome:?}");
}

// The verdict is right, however the program behaves.

#[test]
#[ignore = "slow"]
fn a_hang_on_many_cases_is_not_forgiven() {
    // The script hangs on 100 cases or more. Only a case's header starts with a digit above 0.
    let script = r#"
        cat > "$0/$$"
        test $(grep -c '^[1-9]' "$0/$$") -ge 100 && sleep 600
        "$1" "$0/$$""#;

    let outcome = stress(&Scratch::new(), "--time 1 --time-limit 0.5", script);

    assert_verdict(&outcome, "Timeout");
}

#[test]
#[ignore = "slow"]
fn a_hang_that_needs_two_cases_is_shrunk_to_two() {
    let scratch = Scratch::new();
    let script = r#"
        "$1" > "$0/out"
        grep -q 'Maze #2' "$0/out" && sleep 600
        cat "$0/out""#;

    let outcome = stress(&scratch, "--cases 6 --time 600 --time-limit 0.3 --save .", script);

    assert_verdict(&outcome, "Timeout");
    assert_eq!(read_maps(&scratch.read("failure.in")).len(), 2);
}

#[test]
fn a_slow_start_does_not_make_runs_smaller() {
    let scratch = Scratch::new();
    let script = r#"
        sleep 0.5
        "$1" | tee "$0/$$"
        grep -c Maze "$0/$$" >> "$0/counts""#;

    let outcome = stress(&scratch, "--cases 1600 --time 600", script);

    assert!(outcome.stdout.starts_with("1600 cases passed\n"), "{outcome:?}");
    // Half of the 1600 cases are small maps, which must still come 200 to a run.
    let cases_of_each_run = scratch.read("counts");
    let full_runs = cases_of_each_run.lines().filter(|&cases| cases == "200").count();
    assert!(full_runs >= 4, "{cases_of_each_run}");
}

/// Copies of a program that uses a fixed file name break each other. So `stress` repeats a failed
/// input alone, and after two such repeats have passed, it runs only one copy at a time.
///
/// The script acts that out without a race. It fails on an input that it has not seen, which it
/// knows by the checksum, and passes on a repeat. After two repeats it always passes.
#[test]
fn a_command_may_use_a_fixed_file_name() {
    let script = format!(
        r#"{PASS_THREE}
        touch "$0/repeats"
        cat > "$0/in.$$"
        if mkdir "$0/$(cksum < "$0/in.$$")" 2> /dev/null; then
            test $(wc -l < "$0/repeats") -ge 2 || exit 1
        else
            echo >> "$0/repeats"
        fi
        exec "$1" < "$0/in.$$""#
    );

    let outcome = stress(&Scratch::new(), "--cases 2500 --time 600 --time-limit 60", &script);

    outcome.assert_says(0, "it now runs alone");
}

#[test]
#[ignore = "slow"]
fn a_failure_that_happens_only_once_is_reported() {
    let script = r#"mkdir "$0/ran" 2> /dev/null && echo 42; "$1""#;

    let outcome = stress(&Scratch::new(), TIME_FOR_DIAGNOSIS, script);

    assert_verdict(&outcome, "Wrong answer");
    outcome.assert_prints("does not always behave the same");
}

/// The fourth run fails, and passes when it is repeated. A much later one interrupts the tool.
#[test]
fn an_interrupt_does_not_lose_a_failure_that_did_not_repeat() {
    let scratch = Scratch::new();
    let script = format!(
        r#"{PASS_THREE}
        mkdir "$0/fourth" 2> /dev/null && echo 42
        echo >> "$0/runs"
        if test $(wc -l < "$0/runs") -gt 30; then
            touch "$0/interrupted"
            kill -TERM $PPID && sleep 600
        fi
        "$1""#
    );

    let outcome = stress(&scratch, "--time 600 --time-limit 600", &script);

    assert_verdict(&outcome, "Wrong answer");
    assert!(scratch.has("interrupted"));
}

/// The first run is wrong. The second belongs to the diagnosis, and interrupts the tool.
#[test]
fn an_interrupt_while_shrinking_still_reports() {
    let script = r#"
        test -e "$0/ran" && kill -TERM $PPID && sleep 600
        touch "$0/ran"
        echo no"#;

    let outcome = stress(&Scratch::new(), "--time-limit 600", script);

    assert_verdict(&outcome, "Wrong answer");
}

#[test]
#[ignore = "slow"]
fn a_flood_of_output_is_cut_short() {
    let outcome = stress(&Scratch::new(), "--time-limit 60", "yes");

    assert_verdict(&outcome, "Wrong answer");
    let headline = "Wrong answer: stopped after 8 MB of output";
    assert!(outcome.stdout.starts_with(headline), "{outcome:?}");
    assert!(outcome.stdout.len() < 2000, "{outcome:?}");
}

#[test]
#[ignore = "slow"]
fn a_flood_on_standard_error_is_cut_short() {
    let outcome = stress(&Scratch::new(), "--time 1 --time-limit 0.1", "yes chatter >&2");

    assert_verdict(&outcome, "Timeout");
    outcome.assert_prints("chatter\n");
    assert!(outcome.stdout.len() < 2000, "{outcome:?}");
}

#[test]
fn a_crash_is_reported_with_its_output_and_standard_error_escaped() {
    let script = r"printf '\033[2Jout'; printf 'last \033]0;words' >&2; kill -SEGV $$";

    let outcome = stress(&Scratch::new(), TIME_FOR_DIAGNOSIS, script);

    assert_verdict(&outcome, "Crash");
    outcome.assert_prints("SIGSEGV");
    outcome.assert_prints(r"last \u{1b}]0;words");
    assert!(!outcome.stdout.contains('\x1b'), "{outcome:?}");
}

// A failure can be tried again.

#[test]
fn the_printed_command_reproduces_the_failure() {
    // The printed command must quote this script, and must give the right input, since the script
    // fails only where the answer is -1. It is for keychest, because the diagnosis of a wrong
    // answer takes far longer for pushbox.
    let script = r#""$0" | sed 's/-1/0/'"#;
    let solver = BINARIES.path("keychest");
    let args = ["stress", TIME_FOR_DIAGNOSIS, "--", "sh", "-c", script, &path_string(&solver)];
    let first = Subject::named("keychest").run(&args, "");
    assert_verdict(&first, "Wrong answer");
    let printed_command = first.stdout.lines().last().unwrap();
    let tools_folder = path_string(solver.parent().unwrap());
    let path = format!("{tools_folder}:{}", env::var("PATH").unwrap());

    let again = Outcome::of(Command::new("sh").args(["-c", printed_command]).env("PATH", path));

    again.assert_code(1);
    assert_eq!(example_in(&again), example_in(&first));
}

fn example_in(outcome: &Outcome) -> &str {
    between(&outcome.stdout, "Input:", "To reproduce")
}

#[test]
#[ignore = "slow"]
fn an_input_too_large_to_print_is_saved() {
    let scratch = Scratch::new();
    scratch.write("wide.in", format!("1 250\nSBT{}\n0 0\n", ".".repeat(247)));
    // No smaller input fails, so shrinking cannot make this one fit in the report.
    let fails_only_at_full_width = r#"tee "$0/seen" | "$1"; ! grep -q '^1 250$' "$0/seen""#;

    let outcome = stress(&scratch, "--time 1 --input wide.in", fails_only_at_full_width);

    outcome.assert_prints("too large to print");
    assert!(!outcome.stdout.contains(&".".repeat(100)), "{outcome:?}");
    let saved_input = fs::read_to_string(between(&outcome.stdout, "Saved as ", ", with")).unwrap();
    assert!(saved_input.starts_with("1 250\n"), "{saved_input}");
}

#[test]
fn a_failed_save_does_not_lose_the_failure() {
    let scratch = Scratch::new();
    scratch.write("file", "mine");

    // `--save` needs a folder.
    let outcome = stress(&scratch, "--save file", "echo why >&2; echo no");

    outcome.assert_says(1, "cannot save the failure");
    // The failure is saved in a temporary folder instead.
    let saved_stem = between(&outcome.stdout, "Saved as ", ".in, with");
    assert_eq!(fs::read_to_string(format!("{saved_stem}.err")).unwrap(), "why\n");
    assert_eq!(scratch.read("file"), "mine");
}

#[test]
fn a_second_failure_leaves_no_page_of_the_first() {
    let scratch = with_saved_failure();

    let outcome = stress(&scratch, "--save found --input found/failure.in", WRONG);

    outcome.assert_code(1);
    // `failure.in` is this run's input and must stay, so the new failure gets another name.
    assert!(scratch.has("found/failure-2.html"));
    assert!(!scratch.has("found/failure.html"));
}

#[test]
fn a_run_that_passes_leaves_no_old_failure() {
    let scratch = with_saved_failure();

    let outcome = stress(&scratch, "--save found --input in", RIGHT);

    outcome.assert_code(0);
    assert!(!scratch.has("found/failure.html"));
    assert!(!scratch.has("found/failure.in"));
}

#[test]
fn a_run_that_passes_on_the_saved_input_keeps_that_input() {
    let scratch = with_saved_failure();

    let outcome = stress(&scratch, "--save found --input found/failure.in", RIGHT);

    outcome.assert_code(0);
    assert!(!scratch.has("found/failure.html"));
    assert!(scratch.has("found/failure.in"));
}

/// A folder with the input `in`, and with a failure on it that is saved in `found`.
fn with_saved_failure() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("in", ONE_MAZE);
    let outcome = stress(&scratch, "--save found --input in", WRONG);
    outcome.assert_code(1);
    assert!(scratch.has("found/failure.html"));
    scratch
}

fn stress(scratch: &Scratch, options: &str, script: &str) -> Outcome {
    Outcome::of(&mut stress_command(scratch, options, script))
}

/// `stress` on `script`, with these space-separated `options`. It runs in the folder `scratch`, and
/// has its temporary files there too.
fn stress_command(scratch: &Scratch, options: &str, script: &str) -> Command {
    let folder = scratch.path("");
    let mut command = Subject::named("pushbox").command();
    command.current_dir(&folder).env("TMPDIR", &folder);
    command.arg("stress").args(options.split_whitespace());
    command.args(["--", "sh", "-c", script, &folder]).arg(BINARIES.path("pushbox"));
    command
}

/// Asserts that the program has failed with this `verdict`, and that the tool gave no warning.
#[track_caller]
fn assert_verdict(outcome: &Outcome, verdict: &str) {
    outcome.assert_code(1);
    assert_eq!(outcome.stderr, "");
    assert!(outcome.stdout.starts_with(&format!("{verdict}: ")), "{outcome:?}");
}

/// Starts `command`, sends it `signal` as soon as `is_ready` holds, and waits for its end.
pub(crate) fn signal_when(
    command: &mut Command,
    signal: &str,
    is_ready: impl Fn() -> bool,
) -> Outcome {
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_for(is_ready);
    assert!(send_signal(signal, &child.id().to_string()));
    let output = child.wait_with_output().unwrap();
    Outcome {
        code: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn is_alive(pid: &str) -> bool {
    // The signal 0 does nothing to a process.
    send_signal("0", pid)
}

/// Returns whether there was such a process.
fn send_signal(signal: &str, pid: &str) -> bool {
    let kill = Outcome::of(Command::new("sh").args(["-c", r#"kill -"$0" "$1""#, signal, pid]));
    kill.code == Some(0)
}

fn wait_for(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(60), "the condition never held");
        thread::sleep(Duration::from_millis(10));
    }
}

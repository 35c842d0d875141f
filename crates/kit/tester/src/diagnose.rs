//! Shrinks a failure, and runs a few more experiments to name its cause.

use std::sync::Arc;
use std::time::{Duration, Instant};

use gridsearch::Grid;
use kit_core::check::Mistake;
use kit_core::generate::{self, input_of};
use kit_core::shrink::{shrink, without_last_line};
use kit_core::words::described;
use kit_runner::Ending;

use crate::tester::Sanitized;
use crate::{Failure, Test, Testable, Tester, Verdict, mistakes};

/// A failure under AddressSanitizer already names its line, and each run of it is slow.
const SANITIZED_SHRINK_TIME: Duration = Duration::from_secs(2);

/// An input of at most this many cells takes no time for any reasonable search.
const FEW_CELLS: usize = 100;

/// A small failure, with its likely cause.
pub struct Diagnosis<P: Testable> {
    /// The smallest failure that was found.
    pub failure: Box<Failure<P>>,
    /// The likely mistake, unless naming one would be a guess.
    pub mistake: Option<&'static Mistake>,
    /// What we saw that points to the mistake.
    pub evidence: Option<String>,
}

type Cause = (&'static Mistake, Option<String>);

/// Spends about `time` on `failure`. Ctrl-C only makes that shorter: the failure is never lost.
pub fn diagnose<P: Testable>(
    tester: &mut Tester<P>,
    failure: Box<Failure<P>>,
    time: Duration,
) -> Diagnosis<P> {
    let shrink_time =
        if failure.finding.is_some() { time.min(SANITIZED_SHRINK_TIME) } else { time };
    let mut experiments = Experiments { tester, failure, has_failed_again: false };
    experiments.allow(shrink_time.mul_f32(0.7));
    experiments.shrink();
    experiments.allow(time.mul_f32(0.3).max(Duration::from_secs(2)));
    let (mistake, evidence) = experiments.cause().unzip();
    experiments.tester.cancel = Box::new(|| false);
    Diagnosis { failure: experiments.failure, mistake, evidence: evidence.flatten() }
}

struct Experiments<'t, 'a, P: Testable> {
    tester: &'t mut Tester<'a, P>,
    failure: Box<Failure<P>>,
    has_failed_again: bool,
}

impl<P: Testable> Experiments<'_, '_, P> {
    fn allow(&mut self, time: Duration) {
        let start = Instant::now();
        self.tester.cancel = Box::new(move || start.elapsed() > time);
    }

    fn shrink(&mut self) {
        let (maps, line_end) = (self.failure.test.maps(), self.failure.test.line_end().to_vec());
        // Every run that times out is slow, so one case that hangs is best found by trying each.
        let each = (0..maps.len()).filter(|_| self.failure.verdict == Verdict::Timeout);
        let suspects: Vec<_> = self.failure.suspect.into_iter().chain(each.take(20)).collect();
        shrink::<P>(maps, suspects, |maps| {
            let Ok(test) = Test::of_maps(&mut self.tester.problem, maps, &line_end) else {
                return Some(false);
            };
            let failure = match &self.failure.finding {
                Some(_) => self.tester.run_sanitized(&Arc::new(test)).ok()?.failure(),
                None => self.tester.run(&Arc::new(test)).ok()?.err(),
            };
            // The verdict must stay the same, or the shrinking could move to another bug.
            let same = failure.filter(|failure| failure.verdict == self.failure.verdict);
            self.has_failed_again |= same.is_some();
            Some(same.map(|failure| self.failure = failure).is_some())
        });
    }

    /// Whether the program certainly passes `input`.
    fn passes(&mut self, input: Vec<u8>) -> bool {
        self.time_to_pass(input).is_some()
    }

    /// The CPU time in which the build that failed passes `input`, if it does.
    fn time_to_pass(&mut self, input: Vec<u8>) -> Option<Duration> {
        let test = Arc::new(Test::new(&mut self.tester.problem, input).ok()?);
        match self.failure.finding {
            Some(_) => matches!(self.tester.run_sanitized(&test), Ok(Sanitized::Clean))
                .then_some(Duration::ZERO),
            None => Some(self.tester.run(&test).ok()?.ok()?.usage.time),
        }
    }

    fn cause(&mut self) -> Option<Cause> {
        let (test, verdict) = (Arc::clone(&self.failure.test), self.failure.verdict);
        let (maps, clean) = (test.maps(), input_of::<P>(&test.maps()));
        if !self.has_failed_again && verdict != Verdict::Timeout && self.passes(test.input.clone())
        {
            return Some((
                &mistakes::UNSTABLE,
                Some("It passed when the same input was run again.".to_owned()),
            ));
        }
        if test.input != clean && self.passes(clean) {
            let what =
                if test.input.contains(&b'\r') { "CRLF line ends" } else { "extra white space" };
            return Some((
                &mistakes::WHITE_SPACE,
                Some(format!("This input has {what}, and passes without.")),
            ));
        }
        if let Some(cause) = self.visible_cause() {
            return Some(cause);
        }
        if verdict == Verdict::WrongAnswer && self.failure.run.stdout.trim_ascii().is_empty() {
            // A program that answers other inputs does not write to a file.
            let other: Vec<_> = generate::maps::<P>(1, Some("open"), [Some(4); 2], 1).collect();
            if !self.passes(input_of::<P>(&other)) {
                return Some((&mistakes::FILE_IO, Some("The program printed nothing.".to_owned())));
            }
        }
        let time_alone = if maps.len() > 1 { self.time_alone(&maps) } else { None };
        if self.failure.run.ending == Ending::OverTime
            && time_alone.is_some_and(|time| 2 * time > self.tester.limits.time)
        {
            return Some((
                &mistakes::TIME_ADDS_UP,
                Some(format!("Each {} passes alone.", P::NOUN)),
            ));
        }
        // An access out of bounds can cause any verdict.
        let sanitized = self
            .failure
            .finding
            .is_none()
            .then(|| self.tester.run_sanitized(&test).ok()?.failure());
        let finding = sanitized.flatten().map(|failure| format!("It makes {}.", failure.reason));
        if time_alone.is_some() {
            let evidence =
                format!("Each {} passes alone. {}", P::NOUN, finding.unwrap_or_default());
            return Some((&mistakes::NOT_RESET, Some(evidence)));
        }
        if finding.is_some() || self.failure.finding.is_some() {
            return Some((&mistakes::OUT_OF_BOUNDS, finding));
        }
        self.array_too_small(&maps).or_else(|| Some((self.usual_cause()?, None)))
    }

    /// A cause that the run shows by itself.
    fn visible_cause(&self) -> Option<Cause> {
        let Failure { verdict, run, test, answers_are_right, finding, .. } = &*self.failure;
        let text = String::from_utf8_lossy(&run.stdout);
        let expected = String::from_utf8_lossy(&test.expected);
        let words = |text: &str| text.split_whitespace().collect::<String>();
        let first_answer = expected.lines().next().unwrap_or_default();
        let is_wrong = *verdict == Verdict::WrongAnswer;
        let is_unreadable = is_wrong && test.claim(&run.stdout, 0).is_none();
        let seen = |mistake, evidence: &str| Some((mistake, Some(evidence.to_owned())));
        let may_use_file = *verdict != Verdict::MemoryLimit && self.tester.submission.opens_files();

        if !run.read_input && (is_unreadable || may_use_file) {
            seen(&mistakes::FILE_IO, "The program read no input.")
        } else if *verdict == Verdict::WrongFormat {
            Some((&mistakes::EMPTY_LINES, None))
        } else if *answers_are_right
            && finding.is_none()
            && matches!(run.ending, Ending::Exited(1..))
        {
            Some((&mistakes::EXIT_CODE, None))
        } else if !is_wrong {
            None
        } else if text.starts_with('\u{feff}') {
            seen(&mistakes::ENCODING, "It starts with a byte-order mark.")
        } else if text.matches('\0').count() >= run.stdout.len() / 3 && text.contains('\0') {
            seen(&mistakes::ENCODING, "It is UTF-16.")
        } else if let Some((line, character)) = text
            .lines()
            .zip(1..)
            .find_map(|(text, line)| Some((line, text.chars().find(|c| !c.is_ascii())?)))
        {
            seen(&mistakes::NOT_ASCII, &format!("Line {line} has {}.", described(character)))
        } else if words(&text) == words(&expected)
            && text.trim().lines().count() < expected.trim().lines().count()
        {
            Some((&mistakes::LINE_END, None))
        } else {
            let before = text.find(first_answer).map(|start| &text[..start]);
            let has_prompt =
                is_unreadable && before.is_some_and(|text| text.contains(char::is_alphabetic));
            has_prompt.then_some((&mistakes::EXTRA_TEXT, None))
        }
    }

    /// The total CPU time in which the maps pass one by one, if they all do.
    fn time_alone(&mut self, maps: &[Grid]) -> Option<Duration> {
        maps.iter().map(|map| self.time_to_pass(input_of::<P>(std::slice::from_ref(map)))).sum()
    }

    /// The failure needs the largest number of rows or of columns, but not both.
    fn array_too_small(&mut self, maps: &[Grid]) -> Option<Cause> {
        let ([map], Verdict::WrongAnswer | Verdict::Crash) = (maps, self.failure.verdict) else {
            return None;
        };
        let (size, side) = (map.size(), P::LIMITS.side);
        let lines = match (size.rows() == side, size.cols() == side) {
            (true, false) => "rows",
            (false, true) => "columns",
            _ => return None,
        };
        let smaller = without_last_line::<P>(map, lines == "rows")?;
        let evidence = format!("It passes with {} {lines}, and fails with {side}.", side - 1);
        self.passes(input_of::<P>(&[smaller]))
            .then_some((&mistakes::ARRAY_TOO_SMALL, Some(evidence)))
    }

    fn usual_cause(&mut self) -> Option<&'static Mistake> {
        let Failure { verdict, run, test, suspect, .. } = &*self.failure;
        let stderr = String::from_utf8_lossy(&run.stderr);
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| stderr.contains(phrase));
        match verdict {
            Verdict::WrongAnswer => {
                let (test, index) = (Arc::clone(test), (*suspect)?);
                let (claim, (case, optimum)) =
                    (test.claim(&run.stdout, index)?, &test.cases[index]);
                P::default()
                    .likely_mistake(case, optimum, &claim, &mut |input| self.passes(input.into()))
            }
            Verdict::Timeout if run.ending == Ending::Idle => Some(&mistakes::WAITS),
            Verdict::Timeout if !self.has_few_cells() => Some(&mistakes::TOO_SLOW),
            Verdict::Timeout | Verdict::OutputLimit => Some(&mistakes::ENDLESS),
            Verdict::MemoryLimit => Some(&mistakes::MEMORY),
            _ if says(&["RecursionError", "StackOverflow", "overflowed its stack"]) => {
                Some(&mistakes::RECURSION)
            }
            _ if says(&["IndexError", "OutOfBounds", "out of bounds", "out_of_range"]) => {
                Some(&mistakes::OUT_OF_BOUNDS)
            }
            _ => mistakes::crash(run.ending).1,
        }
    }

    fn has_few_cells(&self) -> bool {
        self.failure.test.sizes().iter().map(|size| size.area()).sum::<usize>() <= FEW_CELLS
    }
}

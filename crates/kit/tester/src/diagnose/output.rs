//! Mistakes in the output of a program whose answers are right.

use std::sync::Arc;

use kit_problem::check::Kind;
use kit_problem::mistakes::{EMPTY_LINES, EXIT_CODE, EXTRA_TEXT, STOPS_EARLY, WRONG_TEXT};
use kit_runner::{Ending, NoRun};

use super::battery::Batch;
use super::lab::{Lab, Tried};
use super::{Proof, proved};
use crate::{Reason, Test, Verdict};

/// The maps on which an output in other words must have the right answer.
const SAMPLES: usize = 10;
const PROMPT_WORDS: [&str; 6] = ["input", "enter", "please", "输入", "请", "debug"];

impl Batch {
    pub(super) fn is_wrong(&self) -> bool {
        self.ending == Ending::Exited(0)
            && self.rejection.as_ref().is_some_and(|it| !it.is_format())
    }

    pub(super) fn is_accepted(&self) -> bool {
        self.ending == Ending::Exited(0) && self.rejection.is_none()
    }

    /// How many right answers it has before its output ends, if it ends too early.
    fn right_before_end(&self) -> Option<usize> {
        match &self.rejection {
            Some(it) if it.fault.kind == Kind::Missing => Some(it.case? as usize - 1),
            _ => None,
        }
    }
}

pub(super) fn empty_lines(lab: &mut Lab) -> Tried {
    if lab.failure.run.ending != Ending::Exited(0)
        || !lab.failure.rejection.as_ref().is_some_and(|it| it.is_format())
    {
        return Ok(None);
    }
    match lab.battery()?.all_right(usize::MAX) {
        Some(maps) => proved(EMPTY_LINES, Proof::RightApartFromLines { maps }, None),
        None => Ok(None),
    }
}

pub(super) fn stops_early(lab: &mut Lab) -> Tried {
    if !matches!(&lab.failure.reason, Reason::Rejected(it) if it.fault.kind == Kind::Missing) {
        return Ok(None);
    }
    let battery = lab.battery()?;
    if !battery
        .batches
        .iter()
        .all(|batch| batch.is_accepted() || batch.right_before_end().is_some())
    {
        return Ok(None);
    }
    let mut stops: Vec<_> =
        battery.batches.iter().filter_map(|it| Some((it.right_before_end()?, it.cases))).collect();
    // A program may stop only after more cases than a batch has.
    let number = lab.failure.wrong_case().unwrap_or_default();
    stops.push((number, lab.failure.test.cases.len()));
    match stops.into_iter().find(|&(answered, _)| answered > 0) {
        Some((answered, cases)) => proved(STOPS_EARLY, Proof::StopsAfter { answered, cases }, None),
        None => Ok(None),
    }
}

pub(super) fn exit_code(lab: &mut Lab) -> Tried {
    if !matches!((&lab.failure.reason, &lab.failure.rejection), (Reason::Crashed(_), None)) {
        return Ok(None);
    }
    let battery = lab.battery()?;
    let fails_last = |batch: &Batch| batch.rejection.is_none() && !batch.is_accepted();
    if !battery.batches.iter().all(fails_last) {
        return Ok(None);
    }
    proved(
        EXIT_CODE,
        Proof::RightThenFails { maps: battery.batches.iter().map(|batch| batch.cases).sum() },
        None,
    )
}

/// Reads the output without regard to its words. If the right answers are then all there, the
/// text is compared with the text that those answers should have.
pub(super) fn other_text(lab: &mut Lab) -> Tried {
    let (test, output) = (Arc::clone(&lab.failure.test), text_of(&lab.failure.run.output));
    let Reason::Rejected(rejection) = &lab.failure.reason else { return Ok(None) };
    let is_unreadable = rejection.fault.kind != Kind::Wrong;
    let has_other_lines = lines(&output).len() != lines(&text_of(&test.expected)).len();
    if lab.failure.verdict != Verdict::WrongAnswer
        || output.trim().is_empty()
        || !(is_unreadable || has_other_lines)
    {
        return Ok(None);
    }
    let mut wanted = String::new();
    let samples = lab.probe().maps();
    let own = test.maps().into_iter().map(|map| (map, true));
    for (map, is_own) in
        own.chain(samples.iter().step_by(samples.len() / SAMPLES).map(|map| (map.clone(), false)))
    {
        let Some(text) = right_text_alone(lab, &lab.test(&[map]))? else { return Ok(None) };
        wanted += if is_own { &text } else { "" };
    }
    let maps = test.cases.len() + samples.len().div_ceil(samples.len() / SAMPLES);
    let (found, wanted) = (lines(&output), lines(&wanted));
    // Each case was run as the first, so the numbers in its heading may differ.
    let plain = |line: &str| match test.cases.len() > 1 && line.contains(char::is_alphabetic) {
        true => line.replace(|next: char| next.is_ascii_digit(), ""),
        false => line.to_owned(),
    };
    let squeezed = |lines: &[&str]| plain(&lines.concat()).replace(' ', "");
    if found.len() < wanted.len() && squeezed(&found) == squeezed(&wanted) {
        return proved(EMPTY_LINES, Proof::RightApartFromLines { maps }, None);
    }
    // Text before an answer is a prompt if it asks for something, or is printed once for many cases.
    let for_many = text_of(&lab.run_plain(&lab.probe(), lab.quick())?.output);
    let is_prompt = |text: &str| {
        PROMPT_WORDS.iter().any(|word| text.to_lowercase().contains(word))
            || (!text.contains(char::is_numeric)
                && text.contains(char::is_alphabetic)
                && for_many.matches(text).count() == 1)
    };
    if let Some(text) = extra_text(&found, &wanted, &plain, &is_prompt) {
        return proved(EXTRA_TEXT, Proof::ExtraText { text: text.into() }, None);
    }
    // Cases that are right alone and not together may differ only in their numbering.
    if test.cases.len() > 1
        && !(is_unreadable
            && found.iter().map(|it| plain(it)).eq(wanted.iter().map(|it| plain(it))))
    {
        return Ok(None);
    }
    // Decoding drops a byte order mark, which a judge would see.
    let mark = (!lab.failure.run.output.is_ascii()).then_some('\u{feff}');
    match output.chars().find(|character| !character.is_ascii()).or(mark) {
        Some(character) => proved(WRONG_TEXT, Proof::NotAscii { maps, character }, None),
        None => proved(WRONG_TEXT, Proof::RightApartFromWords { maps }, None),
    }
}

/// If the program means a right answer to this one case, the text that the answer should have.
fn right_text_alone(lab: &mut Lab, test: &Test) -> Result<Option<String>, NoRun> {
    let (output, (case, best)) =
        (text_of(&lab.run_plain(test, lab.conditions)?.output), &test.cases[0]);
    let checking = &lab.problem.checking;
    let Some(claim) = (checking.skim)(case, &output)
        .into_iter()
        .find(|claim| (checking.judge)(case, &best.claim, claim).is_ok())
    else {
        return Ok(None);
    };
    let expected = text_of(&test.expected);
    Ok(Some(match (&best.claim, claim) {
        (Some(ours), Some(theirs)) if ours.text != theirs.text => {
            expected.replace(&text_of(&ours.text), &text_of(&theirs.text))
        }
        _ => expected,
    }))
}

/// The first text that is not part of the answers, if all their lines are there.
fn extra_text<'a>(
    found: &[&'a str],
    wanted: &[&str],
    plain: &dyn Fn(&str) -> String,
    is_prompt: &dyn Fn(&str) -> bool,
) -> Option<&'a str> {
    let (mut left, mut extra) = (wanted.iter().peekable(), Vec::new());
    for &line in found {
        // A prompt has no line end, so the answer follows it on the same line.
        let prompt =
            left.peek().and_then(|next| line.strip_suffix(**next)).filter(|text| is_prompt(text));
        if left.next_if(|next| prompt.is_some() || plain(next) == plain(line)).is_some() {
            extra.extend(prompt);
        } else {
            extra.push(line);
        }
    }
    // An answer that is printed twice is no debugging text.
    let is_new = |line: &&str| wanted.iter().all(|known| plain(known) != plain(line));
    extra.into_iter().find(is_new).filter(|_| left.peek().is_none())
}

/// The zeros of UTF-16 are dropped, so that its answers can be found.
fn text_of(output: &[u8]) -> String {
    kit_words::escape::utf8_or_gbk(output).replace('\0', "")
}

fn lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

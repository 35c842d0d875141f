//! One finding, in words.

use kit_problem::mistakes::Mistake;
use kit_tester::{Hint, Trial, Verdict};
use kit_words::{Message, Sentence, Words};
use serde::{Deserialize, Serialize};

use super::excerpt::{MOST_COLUMNS, MOST_LINES, excerpt, is_printable};
use super::{sizes, title_of};

const STDERR_LINES: usize = 10;

/// A proved mistake or a symptom, and its example.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
#[expect(missing_docs, reason = "the manual describes each")]
pub struct Finding {
    pub example_verdict: Option<String>,
    pub details: Option<String>,
    pub mistake: Option<String>,
    pub mistake_name: Option<String>,
    pub symptom: Option<String>,
    pub suspects: Vec<String>,
    pub evidence: Option<String>,
    pub line: Option<u32>,
    pub advice: Vec<String>,
    pub size: Option<String>,
    pub input: Option<String>,
    pub output: Option<String>,
    pub expected: Option<String>,
    pub stderr: Option<String>,
    pub twin: Option<String>,
    pub twin_output: Option<String>,
}

impl Finding {
    pub(super) fn new(finding: &kit_tester::Finding, words: &Words) -> Self {
        let example = &finding.example;
        let tool = example.trial.test.problem.name;
        let heading = (finding.heading)(words).to_string();
        let evidence: Vec<_> =
            finding.evidence.iter().map(|sentence| sentence(words).to_string()).collect();
        let mut said = Self::of_run(&example.trial, &example.reason(), words);
        said.evidence = (!evidence.is_empty()).then(|| evidence.join("\n"));
        said.line = finding.line;
        if let Some(mistake) = finding.mistake() {
            said.mistake = Some(mistake.id.to_owned());
            said.mistake_name = Some(heading);
            said.advice = advice_for(Some(mistake), finding.advice.as_ref(), tool, words);
        } else {
            said.symptom = Some(heading);
            said.suspects =
                finding.suspects().iter().map(|suspect| suspect.id.to_owned()).collect();
            said.advice = guesses(finding.suspects(), tool, words);
        }
        if let Some(equivalent) = &finding.equivalent {
            let Trial { test, run, .. } = &*equivalent.trial;
            said.twin = Some(String::from_utf8_lossy(&test.input).into_owned());
            said.twin_output = Some(excerpt(&run.output, [0, 0], words));
        }
        said
    }

    /// What to do about a compile error.
    pub(super) fn of_hint(hint: &Hint, tool: &str, words: &Words) -> Self {
        Self {
            mistake: hint.mistake.map(|mistake| mistake.id.to_owned()),
            mistake_name: hint.mistake.map(|mistake| (mistake.name)(words).to_string()),
            advice: advice_for(hint.mistake, Some(&hint.advice), tool, words),
            line: hint.line,
            ..Self::default()
        }
    }

    /// An example, with nothing about its cause.
    pub(super) fn of_run(trial: &Trial, reason: &Sentence, words: &Words) -> Self {
        let Trial { test, run, .. } = trial;
        // Long outputs are shown from just before their first difference.
        let same = run
            .output
            .iter()
            .zip(&test.expected)
            .take_while(|(theirs, ours)| theirs == ours)
            .count();
        let lines: Vec<_> = run.output[..same].split(|&byte| byte == b'\n').collect();
        let skipped = [(lines.len(), MOST_LINES), (lines[lines.len() - 1].len(), MOST_COLUMNS)];
        let from = skipped.map(|(before, most)| if before < most { 0 } else { before - most / 10 });
        Self {
            example_verdict: Some(trial.verdict.code().to_owned()),
            details: Some(reason(words).to_string()),
            size: Some(sizes(test.problem, &test.sizes(), words)),
            input: Some(String::from_utf8_lossy(&test.input).into_owned()),
            output: Some(excerpt(&run.output, from, words)),
            expected: Some(excerpt(&test.expected, from, words)),
            stderr: end_of_stderr(&run.stderr, words),
            ..Self::default()
        }
    }

    /// The failing input, unless it is too large to show.
    pub fn short_input(&self) -> Option<&str> {
        self.input.as_deref().filter(|input| is_printable(input))
    }

    /// The verdict of its example, in words. Results that an earlier release has stored have none.
    pub(crate) fn title(&self, words: &Words) -> Option<Message> {
        let code = self.example_verdict.as_deref()?;
        let verdict = Verdict::ALL.into_iter().find(|verdict| verdict.code() == code)?;
        Some(title_of(verdict, words))
    }

    /// Names the mistake or the symptom.
    pub(crate) fn heading(&self, words: &Words) -> Option<Message> {
        match (&self.mistake_name, &self.symptom) {
            (Some(name), _) => Some(words.the_mistake(name)),
            (None, Some(symptom)) => Some(words.the_symptom(symptom)),
            (None, None) => self.evidence.as_ref().map(|_| words.no_mistake_proved()),
        }
    }

    /// The sentences below that heading that are certain.
    pub(crate) fn facts(&self, words: &Words) -> Vec<String> {
        let mut facts: Vec<_> =
            self.evidence.iter().flat_map(|text| text.lines()).map(str::to_owned).collect();
        match self.line {
            // The line of a symptom is only where the program was. Its mistake may be elsewhere.
            Some(line) if self.symptom.is_some() => {
                facts.push(words.stopped_at_line(line).to_string())
            }
            Some(line) => facts.push(words.look_at_line(line).to_string()),
            None => {}
        }
        facts
    }

    /// What stands in place of an input that is too large to show.
    pub(crate) fn about_large_input(&self, words: &Words) -> Vec<String> {
        match &self.size {
            Some(size) if self.short_input().is_none() => {
                vec![words.the_example(size).to_string(), words.input_too_large().to_string()]
            }
            _ => Vec::new(),
        }
    }

    /// The inputs and the outputs that can be shown, each with its heading.
    pub(crate) fn texts(&self, words: &Words) -> impl Iterator<Item = (Message, &str)> {
        let twin = self.twin.as_deref().filter(|twin| is_printable(twin));
        let texts = [
            (words.input(), self.short_input()),
            (words.your_answer(), self.output.as_deref()),
            (words.best_answer(), self.expected.as_deref()),
            (words.equivalent_input(), twin),
            (words.equivalent_output(), twin.and(self.twin_output.as_deref())),
            (words.standard_error(), self.stderr.as_deref()),
        ];
        texts.into_iter().filter_map(|(heading, text)| Some((heading, text?)))
    }
}

fn advice_for(
    mistake: Option<Mistake>,
    advice: Option<&Sentence>,
    tool: &str,
    words: &Words,
) -> Vec<String> {
    let mut lines = Vec::new();
    lines.extend(advice.map(|advice| advice(words).trim().to_owned()));
    lines
        .extend(mistake.map(|mistake| words.read_more(tool, mistake.id, words.code()).to_string()));
    lines
}

/// Each sentence says that it is a guess, so none is taken for a fact wherever it is shown.
fn guesses(suspects: &[Mistake], tool: &str, words: &Words) -> Vec<String> {
    let mut lines = vec![words.only_guesses().to_string()];
    for (suspect, number) in suspects.iter().zip(1..) {
        let guess = words.one_guess(number, &*(suspect.name)(words), &*(suspect.advice)(words));
        lines.push(guess.to_string());
        lines.push(words.read_more(tool, suspect.id, words.code()).to_string());
    }
    lines
}

fn end_of_stderr(stderr: &[u8], words: &Words) -> Option<String> {
    let stderr = stderr.trim_ascii_end();
    if stderr.is_empty() {
        return None;
    }
    let lines: Vec<_> = stderr.split(|&byte| byte == b'\n').collect();
    let end = lines[lines.len().saturating_sub(STDERR_LINES)..].join(&b'\n');
    Some(excerpt(&end, [0, 0], words))
}

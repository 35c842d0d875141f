//! A description, arranged for reading as one [`Section`] for each finding. The terminal and the
//! pages both draw these sections, so they cannot disagree.

use kit_words::{Message, Words};

use crate::description::{DescribedFinding, Description, title_of};
use crate::fits_in_report;

/// One finding, from top to bottom.
pub(crate) struct Section<'a> {
    /// The verdict of its example.
    pub(crate) verdict: Option<Message>,
    /// The reason for that verdict, if the finding has an example.
    pub(crate) reason: Option<&'a str>,
    /// The proved mistake, or the symptom.
    pub(crate) heading: Option<Message>,
    /// The sentences that are certain.
    pub(crate) facts: Vec<String>,
    pub(crate) advice: &'a [String],
    /// Whether the advice is about suspects, and not about a proved mistake.
    pub(crate) is_advice_a_guess: bool,
    pub(crate) large_input: Option<LargeInput<'a>>,
    pub(crate) texts: Vec<Text<'a>>,
}

/// What is said about an input that is too large to show.
pub(crate) struct LargeInput<'a> {
    /// A sentence that gives the number and the sizes of its maps.
    pub(crate) size: Message,
    /// A sentence about the one map that is shown in its place.
    pub(crate) about_map: Option<&'a str>,
}

/// An input or an output.
pub(crate) struct Text<'a> {
    pub(crate) heading: Message,
    pub(crate) body: &'a str,
}

pub(crate) fn sections<'a>(description: &'a Description, words: &Words) -> Vec<Section<'a>> {
    description.findings_or_main().iter().map(|finding| Section::new(finding, words)).collect()
}

/// The first line of a page's report: the verdict, and perhaps its reason. If a run gave the
/// verdict and there are findings, each of those has its own reason, so the verdict stands alone.
pub(crate) fn headline(description: &Description, words: &Words) -> String {
    match &description.main.details {
        Some(details) if description.findings.is_empty() || !description.has_verdict_of_run() => {
            format!("{}{details}", words.before_text(&description.title))
        }
        _ => description.title.clone(),
    }
}

/// Says what a source would score if it kept the contest's rules, and after which changes. Stored
/// results of an earlier release may have the score without the changes.
pub fn would_score_note(description: &Description, words: &Words) -> Option<String> {
    let score = description.would_score?;
    let note = match &description.would_score_if {
        Some(changes) => words.would_score_if(score, changes),
        None => words.would_score(score),
    };
    Some(note.to_string())
}

impl<'a> Section<'a> {
    fn new(finding: &'a DescribedFinding, words: &Words) -> Self {
        // Only a finding with an example has a size.
        let has_example = finding.size.is_some();
        Self {
            verdict: finding.example_verdict.map(|verdict| title_of(verdict, words)),
            reason: if has_example { finding.details.as_deref() } else { None },
            heading: heading(finding, words),
            facts: facts(finding, words),
            advice: &finding.advice,
            is_advice_a_guess: !finding.suspects.is_empty(),
            large_input: large_input(finding, words),
            texts: texts(finding, words),
        }
    }
}

fn heading(finding: &DescribedFinding, words: &Words) -> Option<Message> {
    match (&finding.mistake_name, &finding.symptom) {
        (Some(name), _) => Some(words.the_mistake(name)),
        (None, Some(symptom)) => Some(words.the_symptom(symptom)),
        // Stored results of an earlier release have no symptom, but may have evidence, which needs
        // a heading above it.
        (None, None) => finding.evidence.as_ref().map(|_| words.no_mistake_proved()),
    }
}

fn facts(finding: &DescribedFinding, words: &Words) -> Vec<String> {
    let evidence = finding.evidence.as_deref().unwrap_or_default();
    let mut facts: Vec<_> = evidence.lines().map(str::to_owned).collect();
    match finding.line {
        // The line of a symptom is only where the program was. Its mistake may be elsewhere.
        Some(line) if finding.symptom.is_some() => {
            facts.push(words.stopped_at_line(line).to_string());
        }
        Some(line) => facts.push(words.look_at_line(line).to_string()),
        None => {}
    }
    facts
}

fn large_input<'a>(finding: &'a DescribedFinding, words: &Words) -> Option<LargeInput<'a>> {
    if finding.short_input().is_some() {
        return None;
    }
    let size = words.the_example(finding.size.as_ref()?);
    Some(LargeInput { size, about_map: finding.about_map.as_deref() })
}

fn texts<'a>(finding: &'a DescribedFinding, words: &Words) -> Vec<Text<'a>> {
    let mut texts = Vec::new();
    let mut add = |heading, body: Option<&'a str>| {
        if let Some(body) = body {
            texts.push(Text { heading, body });
        }
    };
    add(words.input(), finding.short_input());
    add(words.that_map(), finding.map.as_deref());
    if let Some(number) = finding.case {
        add(words.your_answer_to(number), finding.output.as_deref());
        add(words.best_answer_to(number), finding.expected.as_deref());
    } else if finding.map.is_some() {
        // These outputs begin with the first case, which need not be the one whose map is shown.
        add(words.start_of_your_output(), finding.output.as_deref());
        add(words.start_of_right_output(), finding.expected.as_deref());
    } else {
        add(words.your_answer(), finding.output.as_deref());
        add(words.best_answer(), finding.expected.as_deref());
    }
    // The equivalent input may be just the failing case, without the cases before it. If the input
    // is too large to show, that case has been added above as `map`, and must not be repeated.
    if finding.short_input().is_some() && finding.twin.as_ref().is_some_and(fits_in_report) {
        add(words.equivalent_input(), finding.twin.as_deref());
        add(words.equivalent_output(), finding.twin_output.as_deref());
    }
    add(words.standard_error(), finding.stderr.as_deref());
    texts
}

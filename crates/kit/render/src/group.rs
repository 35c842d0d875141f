//! The descriptions of a class's programs, grouped by what is wrong, so that a coach sees what to
//! teach next. These groups have nothing to do with the groups of tests.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kit_words::Words;

use crate::description::{DescribedFinding, Description};

/// The programs that share a mistake, a symptom or a verdict. A `T` says whose a program is.
pub struct FindingGroup<'a, T> {
    /// What they have in common.
    pub title: String,
    /// The advice that every member gets. Only a proved mistake has advice.
    pub advice: Vec<&'a str>,
    /// Who has it.
    pub members: Vec<Member<'a, T>>,
}

/// One description in a group.
pub struct Member<'a, T> {
    /// Whose it is.
    pub owner: T,
    /// The whole description, with its other findings.
    pub description: &'a Description,
    /// The finding that puts the description in the group.
    pub finding: &'a DescribedFinding,
    /// The advice that not every member gets, such as that for one programming language.
    pub advice: Vec<&'a str>,
}

impl<'a, T: Clone> FindingGroup<'a, T> {
    /// Groups the programs that are not accepted. Each is in one group for each of its findings.
    /// One that breaks a rule of the contest is also in the group of its verdict. The largest group
    /// is first.
    pub fn of(
        descriptions: impl Iterator<Item = (T, &'a Description)>,
        words: &Words,
    ) -> Vec<Self> {
        let mut members_by_title: BTreeMap<String, Vec<Member<T>>> = BTreeMap::new();
        for (owner, description) in
            descriptions.filter(|(_, description)| !description.is_accepted())
        {
            for (title, finding) in titles(description, words) {
                let mut advice = Vec::new();
                let is_group_of_mistake = finding.mistake_name.as_ref() == Some(&title);
                if is_group_of_mistake {
                    advice = finding.advice.iter().map(String::as_str).collect();
                }
                let member = Member { owner: owner.clone(), description, finding, advice };
                members_by_title.entry(title).or_default().push(member);
            }
        }

        let mut groups = Vec::new();
        for (title, members) in members_by_title {
            groups.push(Self::new(title, members));
        }
        groups.sort_by_key(|group| Reverse(group.members.len()));
        groups
    }

    /// A group of at least one member. The advice that all `members` have is moved to the group.
    fn new(title: String, mut members: Vec<Member<'a, T>>) -> Self {
        let mut advice = members[0].advice.clone();
        advice.retain(|line| members.iter().all(|member| member.advice.contains(line)));
        for member in &mut members {
            member.advice.retain(|line| !advice.contains(line));
        }
        Self { title, advice, members }
    }
}

/// The title of each group that `description` is in, with the finding that shows it.
fn titles<'a>(description: &'a Description, words: &Words) -> Vec<(String, &'a DescribedFinding)> {
    let mut titles = Vec::new();
    let has_run = !description.tests.is_empty();
    if has_run {
        for finding in description.findings_or_main() {
            if let Some(mistake) = &finding.mistake_name {
                titles.push((mistake.clone(), finding));
            } else if let Some(symptom) = &finding.symptom {
                titles.push((words.group_symptom(symptom).to_string(), finding));
            }
        }
    }
    if !description.has_verdict_of_run() {
        titles.push((description.title.clone(), &description.main));
    } else if titles.is_empty() {
        titles.push((
            words.group_unexplained(description.verdict.code()).to_string(),
            &description.main,
        ));
    }
    titles
}

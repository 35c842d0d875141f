//! The accounts of a class, grouped by what is wrong.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kit_words::Words;

use crate::account::{Account, Finding};

/// The accounts that have one mistake, one symptom, or one verdict.
pub struct FindingGroup<'a, T> {
    /// What they have in common.
    pub title: String,
    /// What to do about it, if it is a proved mistake.
    pub advice: &'a [String],
    /// Who has it.
    pub members: Vec<Member<'a, T>>,
}

/// One account in a group.
pub struct Member<'a, T> {
    /// Whose it is.
    pub owner: T,
    /// The account.
    pub account: &'a Account,
    /// Its finding that puts it in the group.
    pub finding: &'a Finding,
}

impl<'a, T: Clone> FindingGroup<'a, T> {
    /// The accounts that are not accepted, under each of their findings. A source that breaks a
    /// rule is also under its verdict. The largest group is first.
    pub fn of(accounts: impl Iterator<Item = (T, &'a Account)>, words: &Words) -> Vec<Self> {
        let mut groups: BTreeMap<String, Self> = BTreeMap::new();
        for (owner, account) in accounts.filter(|(_, account)| !account.is_accepted()) {
            for (title, finding) in titles(account, words) {
                let is_mistake = finding.mistake_name.as_ref() == Some(&title);
                let advice = if is_mistake { &finding.advice[..] } else { &[] };
                let group = groups.entry(title.clone()).or_insert(Self {
                    title,
                    advice,
                    members: Vec::new(),
                });
                group.members.push(Member { owner: owner.clone(), account, finding });
            }
        }
        let mut groups: Vec<_> = groups.into_values().collect();
        groups.sort_by_key(|group| Reverse(group.members.len()));
        groups
    }
}

/// The title of each group that `account` is in, with the finding that shows it.
fn titles<'a>(account: &'a Account, words: &Words) -> Vec<(String, &'a Finding)> {
    let mut titles = Vec::new();
    if !account.tests.is_empty() {
        for finding in account.findings_or_main() {
            let symptom =
                finding.symptom.as_ref().map(|symptom| words.group_symptom(symptom).to_string());
            titles.extend(finding.mistake_name.clone().or(symptom).map(|title| (title, finding)));
        }
    }
    if !account.has_own_verdict() {
        titles.push((account.title.clone(), &account.main));
    } else if titles.is_empty() {
        titles.push((words.group_unexplained(account.verdict.code()).to_string(), &account.main));
    }
    titles
}

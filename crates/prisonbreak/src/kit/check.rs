//! Judges an answer: the map must be unchanged, except for marks on exactly one shortest way.

use kit_problem::Case;
use kit_problem::check::{Checking, Claim, Fault, Lines, Route, cost_of, numbers_in, plain_number};
use kit_words::Words;

use crate::format::{AFTER_MINUTES, BEFORE_MINUTES, NO_WAY_OUT, WAY};
use crate::kit::problem_words;
use crate::kit::trail::{Flaw, Trail};
use crate::parse::{ALPHABET, GUARD, PRISONER, WALL};

/// A route's cost is its minutes, and its text is the map with the marks.
pub(crate) const CHECKING: Checking = Checking {
    read_claim,
    opens_answer: |line, _| {
        line == NO_WAY_OUT.as_bytes() || line.starts_with(BEFORE_MINUTES.as_bytes())
    },
    numbers_answers: false,
    judge,
    read_leniently,
    write_claim,
};

fn read_claim(prison: &Case, number: u64, lines: &mut Lines) -> Result<Claim, Fault> {
    let empty_lines = if number > 1 { 1 } else { 0 };
    let line = lines.line_after_gap(empty_lines, Words::ends_before_answer)?;
    if line == NO_WAY_OUT.as_bytes() {
        return Ok(None);
    }
    let Some(minutes) = minutes_in(line) else {
        return Err(Fault::unexpected(line, |words| {
            problem_words(words)
                .a_first_line(format!("{BEFORE_MINUTES}N{AFTER_MINUTES}"), NO_WAY_OUT)
        }));
    };
    let text = read_map(prison, lines)?;
    Ok(Some(Route { cost: [minutes, 0], text }))
}

/// The number in the first line of an answer, if that line is spelled exactly.
fn minutes_in(line: &[u8]) -> Option<i64> {
    let rest = line.strip_prefix(BEFORE_MINUTES.as_bytes())?;
    let digits = rest.strip_suffix(AFTER_MINUTES.as_bytes())?;
    plain_number(digits)
}

/// Reads a map of the prison's size. Returns its rows, each with a line feed after it.
fn read_map(prison: &Case, lines: &mut Lines) -> Result<Vec<u8>, Fault> {
    let rows = prison.grid.size().rows();
    let cols = prison.grid.size().cols();
    let mut text = Vec::new();
    for row in 1..=rows {
        let line = lines.next_line(|words| problem_words(words).ends_in_map())?;
        if line.len() != cols {
            return Err(Fault::unexpected(line, move |words| {
                problem_words(words).a_row(row, cols)
            }));
        }
        text.extend_from_slice(line);
        text.push(b'\n');
    }
    Ok(text)
}

fn judge(prison: &Case, best: &Claim, claim: &Claim) -> Result<(), Fault> {
    if claim == best {
        return Ok(());
    }
    let fewest = cost_of(best).map(|[minutes, _]| minutes);
    let Some(route) = claim else {
        let fewest = fewest.expect("the best claim differs, so it has a way");
        return Err(Fault::wrong(move |words| problem_words(words).missed_way(fewest)));
    };

    let trail = Trail::follow(prison, route);
    if let Some(Flaw { reason, .. }) = trail.flaw {
        return Err(match fewest {
            Some(_) => Fault::wrong(move |words| reason(words)),
            None => {
                Fault::wrong(move |words| problem_words(words).there_is_no_way(&*reason(words)))
            }
        });
    }
    let marked = trail.steps.len() as i64;
    if let Some(fewest) = fewest
        && marked > fewest
    {
        return Err(Fault::wrong(move |words| problem_words(words).too_long(marked, fewest)));
    }
    let [claimed, _] = route.cost;
    if claimed != marked {
        return Err(Fault::wrong(move |words| problem_words(words).wrong_minutes(claimed, marked)));
    }
    Ok(())
}

/// Makes one claim for each number that may be the minutes, all with the last map in the text. The
/// text also claims "no way out" if it has that sentence, or has neither minutes nor marks.
fn read_leniently(prison: &Case, text: &str) -> Vec<Claim> {
    let gives_up = text.contains(NO_WAY_OUT);
    let mut minutes = stated_minutes(text);
    if minutes.is_empty() && !gives_up {
        minutes = numbers_in(text).filter(|&number| number >= 0).collect();
    }
    let map = last_map(prison, text);
    let has_marks = map.as_ref().is_some_and(|map| map.contains(&WAY));

    let mut claims = Vec::new();
    if gives_up || (minutes.is_empty() && !has_marks) {
        claims.push(None);
    }
    if let Some(map) = map {
        for count in minutes {
            claims.push(Some(Route { cost: [count, 0], text: map.clone() }));
        }
    }
    claims
}

/// The last number of each line that speaks of minutes.
fn stated_minutes(text: &str) -> Vec<i64> {
    let mut minutes = Vec::new();
    for line in text.lines() {
        if line.to_lowercase().contains("minute")
            && let Some(number) = numbers_in(line).last()
        {
            minutes.push(number);
        }
    }
    minutes
}

/// The last lines of `text` that look like rows of the map. Cells may have spaces between them.
fn last_map(prison: &Case, text: &str) -> Option<Vec<u8>> {
    const CELLS: [u8; 5] = [ALPHABET.floor, WALL, GUARD, PRISONER, WAY];
    let size = prison.grid.size();
    let mut rows = Vec::new();
    for line in text.lines() {
        let row: String = line.split_whitespace().collect();
        if row.len() == size.cols() && row.bytes().all(|cell| CELLS.contains(&cell)) {
            rows.push(row + "\n");
        }
    }
    let first = rows.len().checked_sub(size.rows())?;
    Some(rows[first..].concat().into_bytes())
}

fn write_claim(claim: &Claim, number: u64) -> String {
    let gap = if number > 1 { "\n" } else { "" };
    let Some(Route { cost: [minutes, _], text }) = claim else {
        return format!("{gap}{NO_WAY_OUT}\n");
    };
    let map = String::from_utf8_lossy(text);
    format!("{gap}{BEFORE_MINUTES}{minutes}{AFTER_MINUTES}\n{map}")
}

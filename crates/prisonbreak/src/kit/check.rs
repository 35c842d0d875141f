//! Judges an answer: the map must be unchanged, except for marks on exactly one shortest way.

use gridsearch::{Cell, Direction, DistanceField, Grid};
use kit_problem::Case;
use kit_problem::check::{Checking, Claim, Fault, Lines, Route, cost_of, numbers_in, plain_number};
use kit_words::escape::quoted;
use kit_words::{Sentence, Words, sentence};

use crate::format::{AFTER_MINUTES, BEFORE_MINUTES, NO_WAY_OUT, WAY};
use crate::kit::own;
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

/// The marks, followed from the prisoner to the border or as far as they go.
pub(crate) struct Trail {
    pub(crate) steps: Vec<Direction>,
    /// The map with those steps erased, so any mark that is left is an extra one.
    pub(crate) rest: Grid,
    /// The first reason why the marks are not a way out, and its place.
    pub(crate) flaw: Option<(Cell, Sentence)>,
}

fn read_claim(prison: &Case, number: u64, lines: &mut Lines) -> Result<Claim, Fault> {
    let rows = prison.grid.size().rows();
    let cols = prison.grid.size().cols();
    let line = lines.expect(u64::from(number > 1), Words::ends_before_answer)?;
    if line == NO_WAY_OUT.as_bytes() {
        return Ok(None);
    }
    let digits = line
        .strip_prefix(BEFORE_MINUTES.as_bytes())
        .and_then(|rest| rest.strip_suffix(AFTER_MINUTES.as_bytes()));
    let Some(minutes) = digits.and_then(plain_number) else {
        return Err(Fault::unexpected(line, |words| {
            own(words).a_first_line(format!("{BEFORE_MINUTES}N{AFTER_MINUTES}"), NO_WAY_OUT)
        }));
    };
    let mut text = Vec::new();
    for row in 1..=rows {
        let line = lines.expect(0, |words| own(words).ends_in_map())?;
        if line.len() != cols {
            return Err(Fault::unexpected(line, move |words| own(words).a_row(row, cols)));
        }
        text.extend_from_slice(line);
        text.push(Grid::OUTSIDE);
    }
    Ok(Some(Route { cost: [minutes, 0], text }))
}

fn judge(prison: &Case, best: &Claim, claim: &Claim) -> Result<(), Fault> {
    let fewest = cost_of(best).map(|[minutes, _]| minutes);
    if claim == best {
        return Ok(());
    }
    let Some(route) = claim else {
        return Err(Fault::wrong(move |words| own(words).missed_way(fewest.unwrap_or_default())));
    };
    let trail = follow(prison, route);
    let [claim, _] = route.cost;
    let marked = trail.steps.len() as i64;
    Err(match (trail.flaw, fewest) {
        (Some((_, cause)), Some(_)) => Fault::wrong(move |words| cause(words)),
        (Some((_, cause)), None) => {
            Fault::wrong(move |words| own(words).there_is_no_way(&*cause(words)))
        }
        (None, Some(fewest)) if marked > fewest => {
            Fault::wrong(move |words| own(words).too_long(marked, fewest))
        }
        (None, _) if claim != marked => {
            Fault::wrong(move |words| own(words).wrong_minutes(claim, marked))
        }
        (None, _) => return Ok(()),
    })
}

/// The last copy of the map, with each number that may be its minutes. A text without a number and
/// without marks says that there is no way out.
fn read_leniently(prison: &Case, text: &str) -> Vec<Claim> {
    let mut minutes: Vec<i64> = Vec::new();
    for line in text.lines().filter(|line| line.to_lowercase().contains("minute")) {
        minutes.extend(numbers_in(line).last());
    }
    let gives_up = text.contains(NO_WAY_OUT);
    if minutes.is_empty() && !gives_up {
        minutes.extend(numbers_in(text).filter(|&number| number >= 0));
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

pub(crate) fn follow(prison: &Case, route: &Route) -> Trail {
    let size = prison.grid.size();
    let [prisoner] = prison.markers();
    let mut rest = Grid::from_text(size, route.text.clone()).expect("each row was measured");
    let change = first_change(&prison.grid, &rest);
    rest.set(prisoner, WAY);

    // The trail ends at the nearest marked exit, or else as far from the prisoner as it gets.
    let field = DistanceField::new(&rest, |symbol| symbol == WAY, [prisoner]);
    let exit = size.border().filter_map(|cell| Some((field.get(cell)?, cell))).min();
    let farthest = || size.cells().filter_map(|cell| Some((field.get(cell)?, cell))).max();
    let end = exit.or_else(farthest).map_or(prisoner, |(_, cell)| cell);

    let mut steps = Vec::new();
    let mut cell = end;
    rest.set(cell, ALPHABET.floor);
    while let Some(before) = field.downhill(cell).next() {
        steps.extend(Direction::ALL.into_iter().find(|&step| size.step(before, step) == cell));
        cell = before;
        rest.set(cell, ALPHABET.floor);
    }
    steps.reverse();

    let flaw = if change.is_some() {
        change
    } else if exit.is_none() {
        let (row, col) = size.position(end);
        Some((end, sentence(move |words| own(words).way_breaks(row + 1, col + 1))))
    } else if let Some(stray) = rest.find(WAY) {
        let (row, col) = size.position(stray);
        Some((stray, sentence(move |words| own(words).mark_not_needed(row + 1, col + 1))))
    } else {
        None
    };
    Trail { steps, rest, flaw }
}

fn first_change(original: &Grid, map: &Grid) -> Option<(Cell, Sentence)> {
    let cell = original.size().cells().find(|&cell| {
        let is_mark_on_floor = map[cell] == WAY && original[cell] == ALPHABET.floor;
        map[cell] != original[cell] && !is_mark_on_floor
    })?;
    let (row, col) = map.size().position(cell);
    let change = (original[cell], map[cell]);
    let cause = sentence(move |words| match change {
        (WALL, WAY) => own(words).through_wall(row + 1, col + 1),
        (GUARD, WAY) => own(words).through_guard(row + 1, col + 1),
        (old, new) => own(words).map_changed(row + 1, col + 1, quoted(&[old]), quoted(&[new])),
    });
    Some((cell, cause))
}

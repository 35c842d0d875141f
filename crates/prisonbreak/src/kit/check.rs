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
    skim,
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
    let (rows, cols) = (prison.grid.size().rows(), prison.grid.size().cols());
    let line = lines.expect(u64::from(number > 1), Words::ends_before_answer)?;
    if line == NO_WAY_OUT.as_bytes() {
        return Ok(None);
    }
    let digits = line
        .strip_prefix(BEFORE_MINUTES.as_bytes())
        .and_then(|rest| rest.strip_suffix(AFTER_MINUTES.as_bytes()));
    let Some(minutes) = digits.and_then(plain_number) else {
        let wanted = |words: &Words| {
            own(words).a_first_line(format!("{BEFORE_MINUTES}N{AFTER_MINUTES}"), NO_WAY_OUT)
        };
        return Err(Fault::unexpected(line, wanted));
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
    let ([claim, _], marked) = (route.cost, trail.steps.len() as i64);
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

/// Each copy of the map that has marks, with each number. Cells may have spaces between them.
fn skim(prison: &Case, text: &str) -> Vec<Claim> {
    let size = prison.grid.size();
    let cells = [ALPHABET.floor, WALL, GUARD, PRISONER, WAY];
    let is_row =
        |line: &String| line.len() == size.cols() && line.bytes().all(|cell| cells.contains(&cell));
    let rows: Vec<_> =
        text.lines().map(|line| line.split_whitespace().collect()).filter(is_row).collect();
    let maps = rows.windows(size.rows()).map(|rows| (rows.join("\n") + "\n").into_bytes());
    let mut claims = Vec::new();
    let mut has_marks = false;
    for map in maps.filter(|map| map.contains(&PRISONER) || map.contains(&WAY)) {
        has_marks |= map.contains(&WAY);
        claims.extend(
            numbers_in(text).map(|minutes| Some(Route { cost: [minutes, 0], text: map.clone() })),
        );
    }
    if !has_marks && numbers_in(text).all(|number| number < 0) {
        claims.push(None);
    }
    claims
}

pub(crate) fn follow(prison: &Case, route: &Route) -> Trail {
    let (size, [prisoner]) = (prison.grid.size(), prison.markers());
    let mut rest = Grid::from_text(size, route.text.clone()).expect("each row was measured");
    let change = first_change(&prison.grid, &rest);
    rest.set(prisoner, WAY);
    let field = DistanceField::new(&rest, |symbol| symbol == WAY, [prisoner]);
    let with_distance = |cell| Some((field.get(cell)?, cell));
    let exit = size.border().filter_map(with_distance).min();
    let end =
        exit.or_else(|| size.cells().filter_map(with_distance).max()).map_or(prisoner, |end| end.1);

    let (mut steps, mut cell) = (Vec::new(), end);
    rest.set(cell, ALPHABET.floor);
    while let Some(before) = field.downhill(cell).next() {
        steps.extend(Direction::ALL.into_iter().find(|&step| size.step(before, step) == cell));
        cell = before;
        rest.set(cell, ALPHABET.floor);
    }
    steps.reverse();

    let stray = if exit.is_none() { Some(end) } else { rest.find(WAY) };
    let flaw = change.or(stray.map(|cell| {
        let (row, col) = size.position(cell);
        (
            cell,
            sentence(move |words| match exit {
                None => own(words).way_breaks(row + 1, col + 1),
                Some(_) => own(words).mark_not_needed(row + 1, col + 1),
            }),
        )
    }));
    Trail { steps, rest, flaw }
}

fn first_change(original: &Grid, map: &Grid) -> Option<(Cell, Sentence)> {
    let kept =
        |cell| map[cell] == original[cell] || (map[cell], original[cell]) == (WAY, ALPHABET.floor);
    let cell = original.size().cells().find(|&cell| !kept(cell))?;
    let ((row, col), change) = (map.size().position(cell), (original[cell], map[cell]));
    let cause = sentence(move |words| match change {
        (WALL, WAY) => own(words).through_wall(row + 1, col + 1),
        (GUARD, WAY) => own(words).through_guard(row + 1, col + 1),
        (old, new) => own(words).map_changed(row + 1, col + 1, quoted(&[old]), quoted(&[new])),
    });
    Some((cell, cause))
}

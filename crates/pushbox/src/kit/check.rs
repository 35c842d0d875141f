//! Judges an answer by playing it.

use kit_problem::Case;
use kit_problem::check::{Checking, Claim, Fault, Lines, Route, cost_of};
use kit_words::Words;
use kit_words::escape::quoted;

use crate::format::{BEFORE_NUMBER, IMPOSSIBLE};
use crate::kit::game::{Game, IllegalMove, move_of};
use crate::kit::own;

/// A route's cost is its pushes and its moves, and its text is its letters.
pub(crate) const CHECKING: Checking = Checking {
    read_claim,
    opens_answer: |line, number| line == format!("{BEFORE_NUMBER}{number}").as_bytes(),
    numbers_answers: true,
    judge,
    read_leniently,
    write_claim,
};

pub(crate) fn route_of(letters: &[u8]) -> Claim {
    let pushes = letters.iter().filter(|letter| letter.is_ascii_uppercase()).count();
    Some(Route { cost: [pushes as i64, letters.len() as i64], text: letters.to_vec() })
}

fn read_claim(_: &Case, number: u64, lines: &mut Lines) -> Result<Claim, Fault> {
    let heading = format!("{BEFORE_NUMBER}{number}");
    let line = lines.expect(u64::from(number > 1), Words::ends_before_answer)?;
    if line != heading.as_bytes() {
        return Err(Fault::unexpected(line, move |_| quoted(heading.as_bytes()).into()));
    }
    match lines.expect(0, |words| own(words).ends_before_moves())? {
        line if line == IMPOSSIBLE.as_bytes() => Ok(None),
        line if move_of(line[0]).is_some() => Ok(route_of(line)),
        line => Err(Fault::unexpected(line, |words| own(words).moves_or(IMPOSSIBLE))),
    }
}

fn judge(maze: &Case, best: &Claim, claim: &Claim) -> Result<(), Fault> {
    let Some(route) = claim else {
        let Some([pushes, moves]) = cost_of(best) else { return Ok(()) };
        return Err(Fault::wrong(move |words| {
            own(words).missed_route(&*own(words).counts(pushes, moves))
        }));
    };
    let (Game { maze: end, cost }, illegal) = Game::play(maze.into(), &route.text);
    if let Some(IllegalMove { foul, .. }) = illegal {
        let step = Some(u64::from(cost.moves) + 1);
        return Err(Fault { step, ..Fault::wrong(move |words| foul.say(words)) });
    }
    let (row, col) = end.grid.size().position(end.parcel);
    let [pushes, moves] = route.cost;
    Err(match cost_of(best).filter(|_| end.parcel == end.target) {
        None => Fault::wrong(move |words| own(words).off_target(row + 1, col + 1)),
        Some(best) if best == route.cost => return Ok(()),
        Some([fewest, _]) if fewest != pushes => {
            Fault::wrong(move |words| own(words).too_many_pushes(pushes, fewest))
        }
        Some([_, fewest]) => {
            Fault::wrong(move |words| own(words).too_many_moves(pushes, moves, fewest))
        }
    })
}

/// The lines that are a route, or else the words that are. Any other answer says that there is none.
fn read_leniently(_: &Case, text: &str) -> Vec<Claim> {
    let mut routes: Vec<_> = text.lines().map(str::trim).filter(|line| is_route(line)).collect();
    let gives_up = text.contains(IMPOSSIBLE);
    if routes.is_empty() && !gives_up {
        let words = text.split(|character: char| !character.is_ascii_alphabetic());
        routes.extend(words.filter(|word| is_route(word)));
    }
    let mut claims: Vec<_> = routes.iter().map(|route| route_of(route.as_bytes())).collect();
    let ends_at_heading = text.trim_end().trim_end_matches(char::is_numeric).ends_with('#');
    if gives_up || (claims.is_empty() && !ends_at_heading) {
        claims.push(None);
    }
    claims
}

fn is_route(word: &str) -> bool {
    word.bytes().all(|letter| move_of(letter).is_some()) && word.contains(char::is_uppercase)
}

fn write_claim(claim: &Claim, number: u64) -> String {
    let answer = match claim {
        Some(route) => String::from_utf8_lossy(&route.text),
        None => IMPOSSIBLE.into(),
    };
    format!("{BEFORE_NUMBER}{number}\n{answer}\n\n")
}

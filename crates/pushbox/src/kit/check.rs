//! Judges an answer by playing it.

use kit_problem::Case;
use kit_problem::check::{Checking, Claim, Fault, Lines, Route, cost_of};
use kit_words::Words;
use kit_words::escape::quoted;

use crate::format::{BEFORE_NUMBER, IMPOSSIBLE};
use crate::kit::game::{Game, move_of};
use crate::kit::own;

/// A route's cost is its pushes and its moves, and its text is its letters.
pub(crate) const CHECKING: Checking = Checking {
    read_claim,
    opens_answer: |line, number| line == format!("{BEFORE_NUMBER}{number}").as_bytes(),
    numbers_answers: true,
    judge,
    skim,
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
    if let Some((_, foul)) = illegal {
        let (step, letter) = (Some(u64::from(cost.moves) + 1), route.text[cost.moves as usize]);
        let cause = move |words: &Words| {
            foul.map_or_else(|| own(words).not_a_move(quoted(&[letter])), |foul| foul(words))
        };
        return Err(Fault { step, ..Fault::wrong(cause) });
    }
    let ((row, col), [pushes, moves]) = (end.grid.size().position(end.parcel), route.cost);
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

/// Each word that consists of moves. Any other answer says that there is no route.
fn skim(_: &Case, text: &str) -> Vec<Claim> {
    let words = text.split(|next: char| !next.is_ascii_alphabetic());
    let routes = words.filter(|word| word.bytes().all(|letter| move_of(letter).is_some()));
    let claims: Vec<_> = routes
        .filter(|word| word.contains(char::is_uppercase))
        .map(|word| route_of(word.as_bytes()))
        .collect();
    let ends_at_heading = text.trim_end().trim_end_matches(char::is_numeric).ends_with('#');
    if claims.is_empty() && !ends_at_heading { vec![None] } else { claims }
}

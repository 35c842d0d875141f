//! Judges an answer by playing it.

use kit_problem::Case;
use kit_problem::check::{Checking, Claim, Fault, Lines, Route, cost_of};
use kit_words::Words;
use kit_words::escape::quoted;

use crate::format::{BEFORE_NUMBER, IMPOSSIBLE};
use crate::kit::game::{Game, IllegalMove, move_of};
use crate::kit::problem_words;

/// A route's cost is its pushes and its moves, and its text is its letters.
pub(crate) const CHECKING: Checking = Checking {
    read_claim,
    opens_answer: |line, number| line == heading(number).as_bytes(),
    numbers_answers: true,
    judge,
    read_leniently,
    write_claim,
};

fn read_claim(_: &Case, number: u64, lines: &mut Lines) -> Result<Claim, Fault> {
    let heading = heading(number);
    let empty_lines = if number > 1 { 1 } else { 0 };
    let line = lines.line_after_gap(empty_lines, Words::ends_before_answer)?;
    if line != heading.as_bytes() {
        return Err(Fault::unexpected(line, move |_| quoted(heading.as_bytes()).into()));
    }

    let line = lines.next_line(|words| problem_words(words).ends_before_moves())?;
    if line == IMPOSSIBLE.as_bytes() {
        return Ok(None);
    }
    // The line is never empty. Only its first letter is tested here, because `judge` reports a
    // later wrong letter with the number of its move.
    if move_of(line[0]).is_none() {
        return Err(Fault::unexpected(line, |words| problem_words(words).moves_or(IMPOSSIBLE)));
    }
    Ok(Some(route_of(line)))
}

fn judge(maze: &Case, best: &Claim, claim: &Claim) -> Result<(), Fault> {
    let Some(route) = claim else {
        let Some([pushes, moves]) = cost_of(best) else { return Ok(()) };
        return Err(Fault::wrong(move |words| {
            let counts = problem_words(words).counts(pushes, moves);
            problem_words(words).missed_route(&*counts)
        }));
    };

    let game = Game::play(maze.into(), &route.text);
    if let Some(IllegalMove { foul, .. }) = game.illegal_move {
        let step = Some(u64::from(game.cost.moves) + 1);
        return Err(Fault { step, ..Fault::wrong(move |words| foul.say(words)) });
    }
    // If there is no best route, no legal moves end on the target either.
    let [fewest_pushes, fewest_moves] = match cost_of(best) {
        Some(cost) if game.is_won() => cost,
        _ => {
            let (row, col) = maze.grid.size().position(game.position.parcel);
            return Err(Fault::wrong(move |words| {
                problem_words(words).off_target(row + 1, col + 1)
            }));
        }
    };

    // This route is a solution, so a count that differs from the best one is too large.
    let [pushes, moves] = route.cost;
    if pushes != fewest_pushes {
        return Err(Fault::wrong(move |words| {
            problem_words(words).too_many_pushes(pushes, fewest_pushes)
        }));
    }
    if moves != fewest_moves {
        return Err(Fault::wrong(move |words| {
            problem_words(words).too_many_moves(pushes, moves, fewest_moves)
        }));
    }
    Ok(())
}

/// Takes the lines that are a route, or else the tokens that are. A text without a route says that
/// there is none, unless it breaks off after its heading, such as `Maze #3`.
fn read_leniently(_: &Case, text: &str) -> Vec<Claim> {
    let gives_up = text.contains(IMPOSSIBLE);
    let mut routes: Vec<_> = text.lines().map(str::trim).filter(|line| is_route(line)).collect();
    if routes.is_empty() && !gives_up {
        let tokens = text.split(|character: char| !character.is_ascii_alphabetic());
        routes = tokens.filter(|token| is_route(token)).collect();
    }

    let mut claims: Vec<_> = routes.iter().map(|route| Some(route_of(route.as_bytes()))).collect();
    let ends_at_heading = text.trim_end().trim_end_matches(char::is_numeric).ends_with('#');
    if gives_up || (claims.is_empty() && !ends_at_heading) {
        claims.push(None);
    }
    claims
}

/// Whether `text` has only moves, and at least one push.
fn is_route(text: &str) -> bool {
    text.bytes().all(|letter| move_of(letter).is_some()) && text.contains(char::is_uppercase)
}

fn write_claim(claim: &Claim, number: u64) -> String {
    let answer = match claim {
        Some(route) => String::from_utf8_lossy(&route.text),
        None => IMPOSSIBLE.into(),
    };
    format!("{}\n{answer}\n\n", heading(number))
}

fn heading(number: u64) -> String {
    format!("{BEFORE_NUMBER}{number}")
}

fn route_of(letters: &[u8]) -> Route {
    let pushes = letters.iter().filter(|letter| letter.is_ascii_uppercase()).count();
    Route { cost: [pushes as i64, letters.len() as i64], text: letters.to_vec() }
}

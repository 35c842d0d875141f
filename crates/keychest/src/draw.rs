//! Pictures of an answer.

use contest_kit::{Area, Drawing, Stroke, counted};
use gridsearch::{Direction, DistanceField, Finder, Goal};

use crate::parse::{FORMAT, Room};

const LABELS: [&str; 2] = ["to the key", "to the chest"];

pub(crate) fn best(finder: &mut Finder, room: Room) -> Drawing {
    finder.load(room.grid, |symbol| FORMAT.is_open(symbol));
    let mut leg = |from, to, stroke| {
        let route = finder.route(from, Goal::Cell(to), Direction::ALL)?;
        Some(route.iter().map(|&step| (step, stroke)).collect::<Vec<_>>())
    };
    let (to_key, to_chest) =
        (leg(room.start, room.key, Stroke::Light), leg(room.key, room.chest, Stroke::Heavy));
    let summary = match (&to_key, &to_chest) {
        (Some(first), Some(second)) => {
            let (first, second) = (first.len(), second.len());
            format!("{} steps: {first} to the key, {second} to the chest", first + second)
        }
        (Some(_), None) => "-1: the chest is out of reach".to_owned(),
        (None, _) => "-1: the key is out of reach".to_owned(),
    };
    let mut drawing = Drawing::new(summary, room.start, LABELS);
    if let Some((to_key, to_chest)) = to_key.zip(to_chest) {
        drawing.steps = [to_key, to_chest].concat();
    } else {
        let field = DistanceField::new(room.grid, |symbol| FORMAT.is_open(symbol), [room.start]);
        drawing.area =
            Some(Area::new("within reach", room.grid.size(), |cell| field.get(cell).is_some()));
    }
    drawing
}

/// A number has no route to draw.
pub(crate) fn claimed(room: Room, claim: Option<u64>) -> Drawing {
    let summary = claim.map_or_else(|| "-1".to_owned(), |steps| counted(steps, "step"));
    Drawing::new(summary, room.start, LABELS)
}

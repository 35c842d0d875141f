//! Pictures of an answer.

use gridsearch::{Direction, DistanceField, Goal};
use kit_core::Refusal;
use kit_core::words::counted;
use kit_render::{Area, Draw, Drawing, Stroke};

use crate::parse::ALPHABET;
use crate::{KeyChest, Room};

const LABELS: [&str; 2] = ["to the key", "to the chest"];

impl Draw for KeyChest {
    fn draw(&mut self, room: &Room) -> Result<Drawing, Refusal> {
        self.finder.load(&room.grid, |symbol| ALPHABET.is_open(symbol));
        let mut part = |from, to, stroke| {
            let route = self.finder.route(from, Goal::Cell(to), Direction::ALL)?;
            Some(route.iter().map(|&step| (step, stroke)).collect::<Vec<_>>())
        };
        let (to_key, to_chest) =
            (part(room.start, room.key, Stroke::Light), part(room.key, room.chest, Stroke::Heavy));
        let summary = match (&to_key, &to_chest) {
            (Some(first), Some(second)) => {
                let (first, second) = (first.len(), second.len());
                format!("{} steps: {first} to the key, {second} to the chest", first + second)
            }
            (Some(_), None) => "-1: the chest cannot be reached".to_owned(),
            (None, _) => "-1: the key cannot be reached".to_owned(),
        };
        let mut drawing = Drawing::new(summary, room.start, LABELS);
        if let Some((to_key, to_chest)) = to_key.zip(to_chest) {
            drawing.steps = [to_key, to_chest].concat();
        } else {
            let field =
                DistanceField::new(&room.grid, |symbol| ALPHABET.is_open(symbol), [room.start]);
            drawing.area = Some(Area::new("can be reached", room.grid.size(), |cell| {
                field.get(cell).is_some()
            }));
        }
        Ok(drawing)
    }

    /// A number has no route to draw.
    fn draw_claim(&mut self, room: &Room, _: &Self::Optimum, claim: &Self::Claim) -> Drawing {
        let summary = claim.map_or_else(|| "-1".to_owned(), |steps| counted(steps, "step"));
        Drawing::new(summary, room.start, LABELS)
    }
}

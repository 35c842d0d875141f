//! The battery: the fixed small maps on which the diagnosis runs a program.

use gridsearch::{Grid, Size};

use super::{Orientation, Rng, Shape};
use crate::Problem;

/// The most rows, and the most columns, of a map in the battery.
const MAX_SIDE: usize = 8;
/// The number of random maps in the battery, and the longer sides that they have in turn.
const BATTERY_MAPS: usize = 160;
const BATTERY_SIDES: [usize; 9] = [3, 4, 5, 6, 4, 7, 5, MAX_SIDE, 3];
/// The number of random maps in [`Problem::further_maps`], and their longer sides, in turn.
const FURTHER_MAPS: usize = 500;
const FURTHER_SIDES: [usize; 5] = [7, 10, 6, 9, 8];
/// The two sides of a map differ by a random one of these.
const SIDE_DIFFERENCES: [usize; 6] = [0, 0, 1, 1, 2, 3];
/// The seed is fixed, so that a program always gets the same diagnosis.
const SEED: u64 = 0;

impl Problem {
    /// The small traps, and then small maps of every shape.
    pub fn battery(&self) -> Vec<Grid> {
        let mut maps = self.small_traps();
        maps.extend(self.small_maps("battery", &BATTERY_SIDES).take(BATTERY_MAPS));
        maps
    }

    /// More maps, a little larger, on which a model that fits the battery must also predict the
    /// program's answers. The random ones are made only as they are taken.
    pub fn further_maps(&self) -> impl Iterator<Item = Grid> + use<'_> {
        self.turned_traps().chain(self.small_maps("further", &FURTHER_SIDES).take(FURTHER_MAPS))
    }

    /// The small traps in each orientation but their own, which the battery has.
    pub fn turned_traps(&self) -> impl Iterator<Item = Grid> + use<> {
        let traps = self.small_traps();
        let mut maps = Vec::new();
        for turn in 1..Orientation::COUNT {
            maps.extend(traps.iter().map(|trap| Orientation::nth(turn).apply(trap)));
        }
        maps.into_iter()
    }

    fn small_traps(&self) -> Vec<Grid> {
        let mut traps = self.maps_of(self.generator.traps);
        traps.retain(|map| map.size().rows().max(map.size().cols()) <= MAX_SIDE);
        traps
    }

    /// Endless maps whose longer sides are `sides`, in turn. Each `stream` gives other maps.
    fn small_maps(
        &self,
        stream: &str,
        sides: &'static [usize],
    ) -> impl Iterator<Item = Grid> + use<'_> {
        let mut rng = Rng::new(SEED, stream);
        let shapes = Shape::all(self);
        sides.iter().cycle().map(move |&side| {
            let shape = Shape::choose(&shapes, side, &mut rng);
            let difference = SIDE_DIFFERENCES[rng.below(SIDE_DIFFERENCES.len())];
            let other = side.saturating_sub(difference).max(shape.min_side);
            let size = if rng.chance(50) { Size::new(side, other) } else { Size::new(other, side) };
            shape.make(self, &mut rng, size)
        })
    }
}

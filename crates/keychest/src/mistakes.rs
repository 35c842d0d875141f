//! The usual mistakes, and the wrong answers that reveal them.

use kit_core::check::{Diagnose, Mistake};

use crate::parse::ALPHABET;
use crate::{KeyChest, Room};

const CHEST_BLOCKS: Mistake = Mistake {
    name: "The chest is treated as a wall",
    advice: "The chest does not block the way. You may walk over it before you have the key.",
};
const OLD_MARKS: Mistake = Mistake {
    name: "The second search cannot use cells of the first",
    advice: "The way to the chest may lead back over the start. \
             Reset the visited marks before the second search, and treat S as floor.",
};
const ADDS_NO_ROUTE: Mistake = Mistake {
    name: "A missing route does not give -1",
    advice: "Test both distances before you add them. If either is -1, the answer is -1.",
};

impl Diagnose for KeyChest {
    fn likely_mistake(
        &mut self,
        room: &Room,
        &fewest: &Self::Optimum,
        &claim: &Self::Claim,
        passes: &mut dyn FnMut(&str) -> bool,
    ) -> Option<&'static Mistake> {
        let mut passes_row = |row| passes(&format!("1\n1 3\n{row}\n"));
        self.finder.load(&room.grid, |symbol| ALPHABET.is_open(symbol));
        let [to_key, to_chest] = self.finder.distances(room.key, [room.start, room.chest]);
        if fewest.is_none() {
            let sum = to_key.or(to_chest).map(|steps| u64::from(steps) - 1);
            return (claim == sum).then_some(&ADDS_NO_ROUTE);
        }
        if !passes_row("SKB") {
            return None;
        }
        if !passes_row("KSB") {
            return claim.is_none().then_some(&OLD_MARKS);
        }
        self.finder.set_open(room.chest, false);
        let [around_chest] = self.finder.distances(room.start, [room.key]);
        let blocked = around_chest.zip(to_chest).map(|(first, second)| u64::from(first + second));
        (claim == blocked).then_some(&CHEST_BLOCKS)
    }
}

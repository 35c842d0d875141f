//! The usual mistakes, and the wrong answers that reveal them.

use kit_core::check::{Diagnose, Mistake};

use crate::check::follow;
use crate::format::WAY;
use crate::parse::GUARD;
use crate::{Prison, PrisonBreak};

const IGNORES_GUARDS: Mistake = Mistake {
    name: "Guards are treated as floor",
    advice: "A guard (P) blocks his cell, like a wall. Step only onto '.'.",
};
const NOT_SHORTEST: Mistake = Mistake {
    name: "The search is not breadth-first",
    advice: "The first way that a depth-first search finds is not always the shortest. \
             Use a queue, and test all four sides of the map for an exit.",
};
const STARTS_OUTSIDE: Mistake = Mistake {
    name: "The start is not tested for the border",
    advice: "A prisoner who starts on the border is free in 0 minutes, and the map is unchanged.",
};
const MARKS_START: Mistake = Mistake {
    name: "The start is marked too",
    advice: "Mark only the cells that the prisoner steps onto. The X stays.",
};

impl Diagnose for PrisonBreak {
    fn likely_mistake(
        &mut self,
        prison: &Prison,
        &fewest: &Self::Optimum,
        claim: &Self::Claim,
        passes: &mut dyn FnMut(&str) -> bool,
    ) -> Option<&'static Mistake> {
        let map = claim.as_ref().map(|escape| &escape.map);
        let marked = |cell| map.is_some_and(|map| map[cell] == WAY);
        let trail = map.map(|map| follow(prison, map));
        if marked(prison.prisoner) {
            Some(&MARKS_START)
        } else if fewest == Some(0) {
            // It must find an exit at the top after one step, and miss it at the start.
            let mut passes_map = |rows: &str| passes(&format!("3 3\n{rows}\n0 0\n"));
            (passes_map("#.#\n#X#\n###") && !passes_map("#X#\n###\n###")).then_some(&STARTS_OUTSIDE)
        } else if prison.grid.size().cells().any(|cell| marked(cell) && prison.grid[cell] == GUARD)
        {
            Some(&IGNORES_GUARDS)
        } else {
            let is_longer =
                trail.is_some_and(|trail| trail.flaw.is_none() && Some(trail.steps.len()) > fewest);
            is_longer.then_some(&NOT_SHORTEST)
        }
    }
}

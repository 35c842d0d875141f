//! The editorial's search, for a page.

use gridsearch::Direction;
use kit_render::page::{Caption, CellSearch, Phrase, Teach, Trace, Value};

use crate::parse::{ALPHABET, LIMITS};
use crate::solve::TIE_ORDER;
use crate::{Prison, PrisonBreak};

const START: Phrase = [
    "The search looks for the nearest border cell. The start is in the queue, at distance 0.",
    "搜索最近的边界格。起点入队，距离为 0。",
];
const EXIT: Phrase = [
    "The first border cell to leave the queue is a nearest exit. The way out takes {0}.",
    "第一个出队的边界格就是最近的出口。逃脱需要 {0} 分钟。",
];
const NO_EXIT: Phrase = [
    "The search ends without reaching the border. There is no way out.",
    "搜索结束，没有到达边界。无法逃脱。",
];
const STEP: Phrase = ["Go {0}.", "向{0}走。"];

impl Teach for PrisonBreak {
    const TITLE: Phrase = ["Prison Break", "越狱"];
    const LETTERS: &[(char, Phrase)] = &[('X', ["prisoner", "起点"]), ('P', ["guard", "警卫"])];
    const STEPS: [Phrase; 2] = [STEP; 2];
    const PAGE_CELLS: usize = LIMITS.cells;

    fn search(prison: &Prison, trace: &mut Trace) {
        let size = prison.grid.size();
        let is_border =
            |cell| Direction::ALL.iter().any(|&step| !size.contains(size.step(cell, step)));
        let search = CellSearch { grid: &prison.grid, alphabet: &ALPHABET, order: TIE_ORDER };
        match search.run(trace, prison.prisoner, is_border, &START) {
            Some((exit, minutes)) => {
                let minutes = Value::Count(minutes as usize, "minute");
                trace.show(Caption::new(Some(exit), &EXIT, &[minutes]));
            }
            None => trace.show(Caption::new(None, &NO_EXIT, &[])),
        }
    }
}

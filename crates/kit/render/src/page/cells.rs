//! The textbook breadth-first search over cells, with a caption for each step.

use gridsearch::{Cell, CellMap, Direction, Grid};
use kit_core::Alphabet;

use super::Phrase;
use super::trace::{Caption, StateId, Trace, Value};

const GROWS: Phrase = [
    "Cell {0} leaves the queue, and adds {1} at distance {2}.",
    "格子 {0} 出队，它的 {1} 个新邻格入队，距离为 {2}。",
];
const DEAD_END: Phrase =
    ["Cell {0} leaves the queue. It has no new neighbour.", "格子 {0} 出队，它没有新的邻格。"];
const LAYER: Phrase =
    ["The frontier is at distance {0}, and has {1}.", "搜索前沿到达距离 {0}，共有 {1} 个格子。"];

/// A search from one cell to the nearest goal.
pub struct CellSearch<'a> {
    /// The map.
    pub grid: &'a Grid,
    /// Tells which cells are open.
    pub alphabet: &'a Alphabet,
    /// The order in which neighbours join the queue.
    pub order: [Direction; 4],
}

impl CellSearch<'_> {
    /// Searches until a goal leaves the queue, and returns its state and its distance.
    /// `opening` is the caption of the first frame.
    pub fn run(
        &self,
        trace: &mut Trace,
        from: Cell,
        is_goal: impl Fn(Cell) -> bool,
        opening: &'static Phrase,
    ) -> Option<(StateId, u32)> {
        let Self { grid, alphabet, order } = *self;
        let mut visited = CellMap::new(grid.size(), false);
        visited[from] = true;
        let first = trace.enqueue(from, None);
        trace.show(Caption::new(None, opening, &[]));

        let mut states = vec![(from, 0)];
        while let Some(state) = trace.dequeue() {
            let ((cell, distance), before) = (states[state - first], states.len());
            if is_goal(cell) {
                return Some((state, distance));
            }
            for next in order.map(|direction| grid.size().step(cell, direction)) {
                if grid[next] != Grid::OUTSIDE && alphabet.is_open(grid[next]) && !visited[next] {
                    visited[next] = true;
                    states.push((next, distance + 1));
                    trace.enqueue(next, Some(state));
                }
            }
            let (added, further) = (states.len() - before, Value::Number(distance + 1));
            if trace.is_stepwise() {
                let values = [Value::Cell(cell), Value::Count(added, "new neighbour"), further];
                let phrase = if added > 0 { &GROWS } else { &DEAD_END };
                trace.show(Caption::new(Some(state), phrase, &values));
            } else if states.get(state - first + 1).is_some_and(|next| next.1 > distance) {
                let frontier = Value::Count(trace.queue().count(), "cell");
                trace.show(Caption::new(None, &LAYER, &[further, frontier]));
            }
        }
        None
    }
}

//! The editorial's search, for a page: breadth-first over pushes, one layer at a time.

use std::collections::HashMap;

use gridsearch::{Cell, Direction, Finder};
use kit_render::page::{Caption, Phrase, StateId, Teach, Trace, Value};

use crate::PushBox;
use crate::parse::{ALPHABET, Maze};
use crate::solve::Cost;

const START: Phrase = [
    "A state is the box's cell and the player's side. Layer 0 has only the start.",
    "状态是箱子的位置和人的方位。第 0 层只有起始状态。",
];
const FIRST_PUSHES: Phrase = [
    "The start leaves the queue. The player walks to each side that he can reach, and adds {0}.",
    "起始状态出队。人走到能到达的每一侧去推箱子，得到 {0} 个新状态。",
];
const PUSHES: Phrase = [
    "The box at {1}, with the player to its {2}, leaves the queue: {3} and {4} so far. It adds {0}.",
    "箱子在 {1}、人在其{2}侧的状态出队：已推 {3} 次，共 {4} 步。得到 {0} 个新状态。",
];
const SHORTER: Phrase = [
    "A shorter arrival! The box at {0}, with the player to its {1}, took {2}. \
     This later route has equal pushes and only {3}, so it replaces the first.",
    "出现了更短的路线！箱子在 {0}、人在其{1}侧的状态原来需要 {2} 步。\
     这条后到的路线推动次数相同，却只需 {3} 步，于是替换原来的路线。",
];
const LAYER: Phrase = [
    "Layer {0} is complete, with {1}. Each needs exactly {2}, and now has its fewest moves.",
    "第 {0} 层已经求完，共有 {1} 个状态。它们都恰好需要推 {2} 次，总步数也已是最少。",
];
const SOLVED: Phrase = [
    "The box first reaches the target in layer {0}. The best route there has {1} and {2}.",
    "箱子最早在第 {0} 层到达目标格。其中最优的路线推 {1} 次，共 {2} 步。",
];
const IMPOSSIBLE: Phrase = [
    "The search ends without the box on the target. The answer is Impossible.",
    "搜索结束，箱子没有到达目标格。答案是 Impossible.",
];

impl Teach for PushBox {
    const TITLE: Phrase = ["Pushing Boxes", "推箱子"];
    const LETTERS: &[(char, Phrase)] = &[
        ('S', ["the start of the player ●", "人 ● 的起点"]),
        ('B', ["the start of the box ■", "箱子 ■ 的起点"]),
        ('T', ["target", "目标格"]),
    ];
    const STEPS: [Phrase; 2] = [["Walk {0}.", "向{0}走。"], ["Push the box {0}.", "向{0}推箱子。"]];
    /// This search takes O(cells²).
    const PAGE_CELLS: usize = 10_000;

    fn search(maze: &Maze, trace: &mut Trace) {
        let mut search = Search {
            maze,
            trace,
            finder: Finder::default(),
            states: Vec::new(),
            best: HashMap::new(),
        };
        search.finder.load(&maze.grid, |symbol| ALPHABET.is_open(symbol));
        search.run();
    }
}

#[derive(Clone, Copy)]
struct State {
    parcel: Cell,
    player: Cell,
    /// The player's side of the box. At the start he may be anywhere.
    side: Option<Direction>,
    cost: Cost,
}

impl State {
    fn pushes(self) -> Value {
        Value::Count(self.cost.pushes as usize, "push")
    }

    fn moves(self) -> Value {
        Value::Count(self.cost.moves as usize, "move")
    }
}

struct Search<'a> {
    maze: &'a Maze,
    trace: &'a mut Trace,
    finder: Finder,
    states: Vec<State>,
    /// The best arrival so far at each pair of box and player.
    best: HashMap<(Cell, Cell), StateId>,
}

impl Search<'_> {
    fn run(&mut self) {
        let Maze { parcel, player, target, .. } = *self.maze;
        let start = self.enqueue(State { parcel, player, side: None, cost: Cost::default() }, None);
        self.trace.show(Caption::new(None, &START, &[]));
        let mut layer = vec![start];
        loop {
            for _ in &layer {
                let id = self.trace.dequeue().expect("the layer is in the queue");
                self.expand(id);
            }
            layer = self.trace.queue().collect();
            let Some(any) = layer.first().map(|&id| self.states[id]) else {
                return self.trace.show(Caption::new(None, &IMPOSSIBLE, &[]));
            };
            let (number, size) =
                (Value::Number(any.cost.pushes), Value::Count(layer.len(), "state"));
            self.trace.show(Caption::new(None, &LAYER, &[number, size, any.pushes()]));
            let on_target = layer.iter().filter(|&&id| self.states[id].parcel == target);
            if let Some(&id) = on_target.min_by_key(|&&id| self.states[id].cost) {
                let values = [number, any.pushes(), self.states[id].moves()];
                return self.trace.show(Caption::new(Some(id), &SOLVED, &values));
            }
        }
    }

    /// Tries every push from one state.
    fn expand(&mut self, id: StateId) {
        let (state, mut added, mut known) = (self.states[id], 0, Vec::new());
        for next in self.successors(state) {
            match self.best.get(&(next.parcel, next.player)) {
                Some(&old) => known.push((old, next)),
                None => {
                    self.enqueue(next, Some(id));
                    added += 1;
                }
            }
        }
        let added = Value::Count(added, "new state");
        match state.side.map(Value::Side) {
            Some(side) => {
                let values =
                    [added, Value::Cell(state.parcel), side, state.pushes(), state.moves()];
                self.show_step(Caption::new(Some(id), &PUSHES, &values));
            }
            None => self.show_step(Caption::new(Some(id), &FIRST_PUSHES, &[added])),
        }
        for (old, next) in known {
            if let Some(side) = next.side.filter(|_| next.cost < self.states[old].cost) {
                let new = self.enqueue(next, Some(id));
                self.trace.replace(old, new);
                let (cell, side) = (Value::Cell(next.parcel), Value::Side(side));
                let values = [cell, side, self.states[old].moves(), next.moves()];
                let caption = Caption::new(Some(new), &SHORTER, &values);
                self.show_step(Caption { earlier: Some(old), ..caption });
            }
        }
    }

    /// The states after one more push, each by the shortest walk.
    fn successors(&mut self, State { parcel, player, cost, .. }: State) -> Vec<State> {
        let size = self.maze.grid.size();
        self.finder.set_open(parcel, false);
        let walks =
            self.finder.distances(player, Direction::ALL.map(|side| size.step(parcel, side)));
        self.finder.set_open(parcel, true);
        let push = |(side, walk): (Direction, Option<u32>)| {
            let ahead = size.step(parcel, side.opposite());
            let cost = Cost { pushes: cost.pushes + 1, moves: cost.moves + walk? + 1 };
            let next = State { parcel: ahead, player: parcel, side: Some(side), cost };
            self.finder.is_open(ahead).then_some(next)
        };
        Direction::ALL.into_iter().zip(walks).filter_map(push).collect()
    }

    fn enqueue(&mut self, state: State, parent: Option<StateId>) -> StateId {
        let id = self.trace.enqueue(state.parcel, parent);
        self.trace.add_player(state.player, state.cost.moves);
        self.states.push(state);
        self.best.insert((state.parcel, state.player), id);
        id
    }

    fn show_step(&mut self, caption: Caption) {
        if self.trace.is_stepwise() {
            self.trace.show(caption);
        }
    }
}

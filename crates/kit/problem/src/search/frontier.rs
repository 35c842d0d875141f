//! The frontier, which is the queue, stack or heap of a search, and the order in which its entries
//! leave it. An entry is an [`Arrival`](super::Arrival): a state, and one route to it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::Cost;

/// Which arrival leaves the frontier next.
#[derive(Clone, Copy)]
pub enum Frontier {
    /// The oldest.
    Queue,
    /// The newest.
    Stack,
    /// The one at the front. An arrival enters at the front if the function holds for the cost of
    /// its last step, and otherwise at the back.
    Deque(fn(step_cost: Cost) -> bool),
    /// The one with the least priority, and of those the oldest. The function gives the priority.
    Heap(fn(route_cost: Cost) -> Cost),
}

impl Frontier {
    /// The priority queue of Dijkstra's algorithm.
    pub const CHEAPEST: Self = Self::Heap(|cost| cost);
}

/// The indices of the arrivals that are in the frontier. A [`Frontier::Heap`] uses only `heap`, and
/// the others use only `deque`.
pub(super) struct Waiting {
    frontier: Frontier,
    deque: VecDeque<usize>,
    heap: BinaryHeap<Reverse<(Cost, usize)>>,
}

impl Waiting {
    pub(super) fn new(frontier: Frontier) -> Self {
        Self { frontier, deque: VecDeque::new(), heap: BinaryHeap::new() }
    }

    /// Adds an arrival whose route has this `cost`, and whose last step has the cost `step`.
    pub(super) fn add(&mut self, index: usize, cost: Cost, step: Cost) {
        match self.frontier {
            Frontier::Stack => self.deque.push_front(index),
            Frontier::Deque(at_front) if at_front(step) => self.deque.push_front(index),
            Frontier::Queue | Frontier::Deque(_) => self.deque.push_back(index),
            Frontier::Heap(priority) => self.heap.push(Reverse((priority(cost), index))),
        }
    }

    pub(super) fn take(&mut self) -> Option<usize> {
        match self.frontier {
            Frontier::Heap(_) => self.heap.pop().map(|Reverse((_, index))| index),
            _ => self.deque.pop_front(),
        }
    }
}

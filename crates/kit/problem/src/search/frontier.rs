//! The order in which arrivals leave the frontier.

use std::cmp::Ordering;
use std::collections::VecDeque;

use super::{Arrival, Cost};
use crate::generate::Rng;

/// Which arrival leaves the frontier next.
#[derive(Clone, Copy)]
pub enum Frontier {
    /// The oldest.
    Queue,
    /// The newest.
    Stack,
    /// The one at the front. An arrival enters there if this holds for the cost of its last step.
    Deque(fn(Cost) -> bool),
    /// The one for whose cost this function is least.
    Heap(fn(Cost) -> Cost, Ties),
}

/// Which of two arrivals with the same priority leaves a heap first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ties {
    /// The older one.
    Oldest,
    /// This seed decides.
    Random(u32),
    /// The states are compared, as they are in a tuple.
    ByState {
        /// The second cells are compared before the first ones.
        second_first: bool,
        /// The larger state leaves first.
        descending: bool,
    },
    /// As in libstdc++'s `priority_queue` and Python's `heapq`.
    Cpp,
    /// As in Java's `PriorityQueue`.
    Java,
}

impl Frontier {
    /// The priority queue of Dijkstra's algorithm.
    pub const CHEAPEST: Self = Self::Heap(|cost| cost, Ties::Oldest);

    /// Adds the last of `arrivals`, whose last step has the cost `step`.
    pub(super) fn add(self, waiting: &mut VecDeque<usize>, arrivals: &[Arrival], step: Cost) {
        let index = arrivals.len() - 1;
        match self {
            Self::Queue => waiting.push_back(index),
            Self::Stack => waiting.push_front(index),
            Self::Deque(at_front) if at_front(step) => waiting.push_front(index),
            Self::Deque(_) => waiting.push_back(index),
            Self::Heap(priority, ties) => {
                waiting.push_back(index);
                Heap { priority, ties, arrivals }.sift_up(waiting, waiting.len() - 1);
            }
        }
    }

    pub(super) fn take(self, waiting: &mut VecDeque<usize>, arrivals: &[Arrival]) -> Option<usize> {
        let Self::Heap(priority, ties) = self else { return waiting.pop_front() };
        let root = waiting.swap_remove_back(0)?;
        Heap { priority, ties, arrivals }.sift_down(waiting);
        Some(root)
    }
}

/// A binary heap that breaks ties as a student's library does. Rust's own promises no such order.
struct Heap<'a> {
    priority: fn(Cost) -> Cost,
    ties: Ties,
    arrivals: &'a [Arrival],
}

impl Heap<'_> {
    fn compare(&self, a: usize, b: usize) -> Ordering {
        let priority = |index: usize| (self.priority)(self.arrivals[index].cost);
        priority(a).cmp(&priority(b)).then_with(|| match self.ties {
            Ties::Oldest => a.cmp(&b),
            Ties::Random(seed) => {
                let rank =
                    |index| Rng::new(u64::from(seed) << 32 | index as u64, "ties").below(1000);
                rank(a).cmp(&rank(b))
            }
            Ties::ByState { second_first, descending } => {
                let [a, b] = [a, b].map(|index| self.arrivals[index].state);
                let order =
                    if second_first { a.second.cmp(&b.second).then(a.cmp(&b)) } else { a.cmp(&b) };
                if descending { order.reverse() } else { order }
            }
            Ties::Cpp | Ties::Java => Ordering::Equal,
        })
    }

    fn sift_up(&self, heap: &mut VecDeque<usize>, mut at: usize) {
        while at > 0 && self.compare(heap[at], heap[(at - 1) / 2]).is_lt() {
            heap.swap(at, (at - 1) / 2);
            at = (at - 1) / 2;
        }
    }

    /// On a tie, libstdc++ and Python take the right child and go on down. Java does neither.
    fn sift_down(&self, heap: &mut VecDeque<usize>) {
        let precedes = |a, b| match self.compare(a, b) {
            Ordering::Equal => self.ties != Ties::Java,
            order => order.is_lt(),
        };
        let mut at = 0;
        while 2 * at + 1 < heap.len() {
            let (left, right) = (2 * at + 1, 2 * at + 2);
            let is_right_first = right < heap.len() && precedes(heap[right], heap[left]);
            let child = if is_right_first { right } else { left };
            if !precedes(heap[child], heap[at]) {
                break;
            }
            heap.swap(at, child);
            at = child;
        }
    }
}

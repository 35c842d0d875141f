//! The searches over a maze's floor that the solver's steps need.

use gridsearch::{
    Blocks, Cell, Direction, DirectionSet, Finder, Goal, Grid, OutOfMemory, Size, TryPush,
    try_extend,
};

use crate::parse::ALPHABET;

/// Of equally good walks, the one that sorts first in this order is printed.
const WALK_ORDER: [Direction; 4] =
    [Direction::North, Direction::South, Direction::West, Direction::East];

/// For each direction, the length of the walk before a first push in it. It is `None` if the player
/// cannot get to that side of the box.
pub(super) type FirstWalks = [Option<u32>; 4];

/// The floor of one maze, without the box. Each search takes the box's cell as `parcel`, and closes
/// that cell only while it runs.
#[derive(Default)]
pub(super) struct Paths {
    pub(super) size: Size,
    /// Finds shortest walks.
    pub(super) finder: Finder,
    /// Knows which sides of a cell are connected around it, and which walls touch it.
    pub(super) blocks: Blocks,
}

impl Paths {
    pub(super) fn load(&mut self, grid: &Grid) -> Result<(), OutOfMemory> {
        self.size = grid.size();
        self.finder.try_load(grid, |symbol| ALPHABET.is_open(symbol))?;
        self.blocks.try_load(grid, |symbol| ALPHABET.is_open(symbol))
    }

    /// Where the player stands to push a box at `parcel`.
    pub(super) fn behind(&self, parcel: Cell, push: Direction) -> Cell {
        self.size.step(parcel, push.opposite())
    }

    /// All the pushes that the player can walk to, if he stands ready to make `push`. The cell
    /// beyond the box may still be rock.
    pub(super) fn pushes_beside(&self, parcel: Cell, push: Direction) -> DirectionSet {
        self.blocks.joined(parcel, push.opposite()).opposites()
    }

    /// How far the `player` is from each side of the box.
    pub(super) fn first_walks(
        &mut self,
        parcel: Cell,
        player: Cell,
    ) -> Result<FirstWalks, OutOfMemory> {
        let sides = Direction::ALL.map(|push| self.behind(parcel, push));
        self.with_box(parcel, |finder| finder.try_distances_within(player, sides, u32::MAX))
    }

    /// The length of the shortest walk between two cells, if it is at most `limit`.
    pub(super) fn walk_length(
        &mut self,
        parcel: Cell,
        from: Cell,
        to: Cell,
        limit: u32,
    ) -> Result<Option<u32>, OutOfMemory> {
        let [length] =
            self.with_box(parcel, |finder| finder.try_distances_within(from, [to], limit))?;
        Ok(length)
    }

    /// Appends the best walk between two cells, which must exist, to `steps`.
    pub(super) fn append_walk(
        &mut self,
        parcel: Cell,
        from: Cell,
        to: Cell,
        steps: &mut Vec<Direction>,
    ) -> Result<(), OutOfMemory> {
        let is_found = self.with_box(parcel, |finder| append_route(finder, from, to, steps))?;
        assert!(is_found, "the two cells are connected");
        Ok(())
    }

    /// Appends the best walk that avoids the cells of a `fence`. Returns whether there is one.
    pub(super) fn append_walk_avoiding(
        &mut self,
        parcel: Cell,
        from: Cell,
        to: Cell,
        fence: impl Iterator<Item = Cell>,
        steps: &mut Vec<Direction>,
    ) -> Result<bool, OutOfMemory> {
        let mut closed = Vec::new();
        for cell in fence.chain([parcel]) {
            if self.finder.is_open(cell) {
                closed.try_push(cell)?;
                self.finder.set_open(cell, false);
            }
        }
        let is_found = append_route(&mut self.finder, from, to, steps);
        for cell in closed {
            self.finder.set_open(cell, true);
        }
        is_found
    }

    /// The best walk between two cells, from one search of the whole maze. The tests compare the
    /// faster ways with it.
    #[cfg(test)]
    pub(super) fn whole_walk(
        &mut self,
        parcel: Cell,
        from: Cell,
        to: Cell,
    ) -> Option<Vec<Direction>> {
        self.with_box(parcel, |finder| {
            finder.route(from, Goal::Cell(to), WALK_ORDER).map(<[_]>::to_vec)
        })
    }

    /// Runs a `search` while the box blocks the cell `parcel`.
    fn with_box<T>(&mut self, parcel: Cell, search: impl FnOnce(&mut Finder) -> T) -> T {
        self.finder.set_open(parcel, false);
        let result = search(&mut self.finder);
        self.finder.set_open(parcel, true);
        result
    }
}

/// Appends the best route between two cells to `steps`. Returns whether there is one.
fn append_route(
    finder: &mut Finder,
    from: Cell,
    to: Cell,
    steps: &mut Vec<Direction>,
) -> Result<bool, OutOfMemory> {
    let Some(route) = finder.try_route(from, Goal::Cell(to), WALK_ORDER)? else { return Ok(false) };
    try_extend(steps, route)?;
    Ok(true)
}

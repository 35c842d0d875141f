//! The four directions, and sets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign};

/// The direction of one step. North is up, toward row 0; west is toward column 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Up.
    #[default]
    North,
    /// Down.
    South,
    /// Left.
    West,
    /// Right.
    East,
}

impl Direction {
    /// All four, in sorted order. `direction as usize` is an index into this.
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::West, Self::East];

    /// The direction that undoes a step in this one.
    #[inline]
    pub const fn opposite(self) -> Self {
        // The indices of two opposite directions differ only in their lowest bit.
        Self::from_index(self as u8 ^ 1)
    }

    /// Whether this is north or south.
    #[inline]
    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::North | Self::South)
    }

    /// The member of [`Direction::ALL`] at `index`, modulo 4.
    #[inline]
    pub(crate) const fn from_index(index: u8) -> Self {
        match index & 3 {
            0 => Self::North,
            1 => Self::South,
            2 => Self::West,
            _ => Self::East,
        }
    }
}

/// A set of directions in one byte. The default is empty.
///
/// ```
/// use gridsearch::{Direction, DirectionSet};
///
/// let set = DirectionSet::only(Direction::East) | DirectionSet::only(Direction::North);
/// assert!(set.iter().eq([Direction::North, Direction::East]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DirectionSet(pub(crate) u8);

impl DirectionSet {
    /// The set of just `direction`.
    #[inline]
    pub const fn only(direction: Direction) -> Self {
        Self(1 << direction as u8)
    }

    /// The set of these directions, for use in constants.
    pub(crate) const fn of(directions: &[Direction]) -> Self {
        let mut bits = 0;
        let mut index = 0;
        while index < directions.len() {
            bits |= Self::only(directions[index]).0;
            index += 1;
        }
        Self(bits)
    }

    /// Whether `direction` is in the set.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 & Self::only(direction).0 != 0
    }

    /// The set of every member's opposite.
    #[inline]
    pub const fn opposites(self) -> Self {
        let north_and_west = self.0 & 0b0101;
        let south_and_east = self.0 & 0b1010;
        Self(north_and_west << 1 | south_and_east >> 1)
    }

    /// The members, in sorted order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let first = Direction::from_index(rest.trailing_zeros() as u8);
            rest &= rest - 1;
            Some(first)
        })
    }
}

impl BitOr for DirectionSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for DirectionSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for DirectionSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<Direction> for DirectionSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        let mut set = Self::default();
        for direction in directions {
            set |= Self::only(direction);
        }
        set
    }
}

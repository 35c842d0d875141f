//! The characters of a problem's maps.

/// The most markers that an [`Alphabet`] may have.
pub(crate) const MAX_MARKERS: usize = 4;

/// A character of a map, and its name in the statement.
#[derive(Clone, Copy, Debug)]
pub struct Symbol {
    /// The character, which is ASCII.
    pub byte: u8,
    /// A noun without an article, such as "box".
    pub name: &'static str,
}

/// Every character that a map may contain.
#[derive(Debug)]
pub struct Alphabet {
    /// The empty cell.
    pub floor: u8,
    /// The cells that cannot be entered. The first is the plain wall.
    pub obstacles: &'static [Symbol],
    /// The cells that occur exactly once in a map. There are at most four.
    pub markers: &'static [Symbol],
    /// Characters that people type instead of others, as `(typed, meant)`.
    pub aliases: &'static [(char, u8)],
}

impl Alphabet {
    /// Whether a cell that holds `symbol` can be entered.
    #[inline]
    pub fn is_open(&self, symbol: u8) -> bool {
        // There is no early return, so a loop over a whole map can be vectorised.
        let mut is_open = true;
        for obstacle in self.obstacles {
            is_open &= obstacle.byte != symbol;
        }
        is_open
    }

    /// The symbol of the plain wall, which is the first obstacle.
    ///
    /// # Panics
    ///
    /// If the alphabet has no obstacle.
    pub fn wall(&self) -> u8 {
        self.obstacles[0].byte
    }

    /// The floor and the obstacles.
    pub(crate) fn terrain(&self) -> impl Iterator<Item = u8> {
        std::iter::once(self.floor).chain(self.obstacles.iter().map(|obstacle| obstacle.byte))
    }

    /// The terrain, and then the markers.
    pub(crate) fn symbols(&self) -> impl Iterator<Item = u8> {
        self.terrain().chain(self.markers.iter().map(|marker| marker.byte))
    }

    /// The symbol that somebody means by `typed`, which may be an alias or in lower case.
    pub(crate) fn meaning(&self, typed: char) -> Option<u8> {
        for &(alias, meant) in self.aliases {
            if alias == typed {
                return Some(meant);
            }
        }
        self.symbols().find(|&symbol| typed.eq_ignore_ascii_case(&char::from(symbol)))
    }

    /// The position of `symbol` among the markers.
    pub fn marker_index(&self, symbol: u8) -> Option<usize> {
        self.markers.iter().position(|marker| marker.byte == symbol)
    }
}

//! A problem's characters and limits, declared once for the reader, validator and generator.

/// A character of a map, and what the statement calls it.
#[derive(Clone, Copy, Debug)]
pub struct Symbol {
    /// The character, as the statement writes it.
    pub byte: u8,
    /// A noun without an article, such as "box".
    pub name: &'static str,
}

impl std::fmt::Display for Symbol {
    /// As in "box (B)".
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} ({})", self.name, char::from(self.byte))
    }
}

/// How an input says where its cases end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// `0 0` follows the last case.
    Terminated,
    /// The number of cases comes first.
    Counted {
        /// The highest count that the statement allows.
        contest_most: usize,
    },
}

/// The form of a problem's input. Each case is `rows cols` and then the rows.
#[derive(Debug)]
pub struct Format {
    /// What the statement calls a case, such as "maze".
    pub noun: &'static str,
    /// How the cases end.
    pub framing: Framing,
    /// The empty cell.
    pub floor: u8,
    /// The cells that cannot be entered. The first is the plain wall.
    pub obstacles: &'static [Symbol],
    /// The cells of which a map has exactly one each. At most four.
    pub markers: &'static [Symbol],
    /// Characters that people type for others, as `(typed, meant)`. Lower case needs no entry.
    pub aliases: &'static [(u8, u8)],
    /// The most rows, and the most columns, that the statement allows.
    pub contest_side: usize,
    /// The most cells that the solver takes.
    pub max_cells: usize,
}

impl Format {
    /// Whether a cell that holds `symbol` can be entered.
    #[inline]
    pub fn is_open(&self, symbol: u8) -> bool {
        self.obstacles.iter().fold(true, |open, obstacle| open & (obstacle.byte != symbol))
    }

    /// The most cases that the statement allows in one input.
    pub(crate) fn contest_cases(&self) -> usize {
        match self.framing {
            Framing::Terminated => usize::MAX,
            Framing::Counted { contest_most } => contest_most,
        }
    }

    /// The floor and the obstacles: what a map may hold any number of.
    pub(crate) fn terrain(&self) -> impl Iterator<Item = u8> {
        std::iter::once(self.floor).chain(self.obstacles.iter().map(|obstacle| obstacle.byte))
    }

    /// Every character of the statement's.
    pub(crate) fn alphabet(&self) -> impl Iterator<Item = u8> {
        self.terrain().chain(self.markers.iter().map(|marker| marker.byte))
    }

    /// The alphabet, for a message.
    pub(crate) fn listed_alphabet(&self) -> String {
        self.alphabet().map(|byte| char::from(byte).to_string()).collect::<Vec<_>>().join(" ")
    }

    /// The statement's character for one that somebody typed, if it is a cell at all.
    pub(crate) fn meaning(&self, typed: char) -> Option<u8> {
        let typed = u8::try_from(typed).ok()?;
        let alias = self.aliases.iter().find(|alias| alias.0 == typed);
        let meant = |&byte: &u8| byte == typed || byte == typed.to_ascii_uppercase();
        alias.map(|alias| alias.1).or_else(|| self.alphabet().find(meant))
    }

    pub(crate) fn marker_index(&self, symbol: u8) -> Option<usize> {
        self.markers.iter().position(|marker| marker.byte == symbol)
    }
}

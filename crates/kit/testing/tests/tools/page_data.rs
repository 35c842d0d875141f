//! The JSON that a page of `show` or `explain` holds for its scripts, as far as the tests read it.
//!
//! A cell is a number: its index in the map, row by row.

use serde::Deserialize;

/// The data of each case on `page`.
pub(crate) fn sheets_of(page: &str) -> Vec<Sheet> {
    let (_, rest) = page.split_once("application/json\">").unwrap();
    let (json, _) = rest.split_once("</script>").unwrap();
    let data: PageData = serde_json::from_str(json).unwrap();
    data.sheets
}

#[derive(Deserialize)]
struct PageData {
    sheets: Vec<Sheet>,
}

/// What a page shows of one case.
#[derive(Deserialize)]
pub(crate) struct Sheet {
    /// The rows of the map.
    pub(crate) rows: Vec<String>,
    /// The right search, and then the wrong one if the page compares two.
    pub(crate) plays: Vec<Play>,
    pub(crate) difference: Option<Difference>,
    pub(crate) verdict: Option<Verdict>,
}

/// A recorded search. An *arrival* is a state that it reached.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Play {
    /// The cell of each arrival.
    pub(crate) cells: Vec<usize>,
    /// The second cell of each arrival: a state of pushbox has two, for the player and the box. The
    /// list is empty if a state has only one cell.
    pub(crate) second_cells: Vec<usize>,
    pub(crate) parts: Vec<Part>,
    pub(crate) frames: Vec<Frame>,
}

/// One leg of a search, such as the way to the key.
#[derive(Deserialize)]
pub(crate) struct Part {
    /// The index of its first arrival.
    pub(crate) first: usize,
    /// The cells that may be entered, but that this search wrongly takes for closed.
    pub(crate) closed: Vec<usize>,
}

/// One picture of a search.
#[derive(Deserialize)]
pub(crate) struct Frame {
    /// An index in `Play::parts`.
    pub(crate) part: usize,
    /// The arrivals from `Part::first` up to this index, which is not included, are drawn.
    pub(crate) end: usize,
    /// The arrival whose route is drawn.
    pub(crate) current: Option<usize>,
    pub(crate) caption: String,
}

/// Where a wrong search first differs from the right one.
#[derive(Deserialize)]
pub(crate) struct Difference {
    /// The index of the frame, which is the same in both searches.
    pub(crate) frame: usize,
    pub(crate) text: String,
    /// The cells of the walk that is drawn for the right search, and for the wrong one.
    pub(crate) walks: [Vec<usize>; 2],
}

/// What the page says of the user's answer.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Verdict {
    pub(crate) is_right: bool,
}

//! What is wrong with a puzzle that someone has typed in.

use serde::{Deserialize, Serialize};

use crate::basics::{Cell, Entries, Message, Rule};

/// How many solutions a puzzle has, and where the trouble is if not one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Diagnosis {
    /// It has this solution and no other.
    Unique(Entries),
    /// It has several solutions.
    Several {
        /// The cells where two of them differ.
        cells: Vec<Cell>,
    },
    /// The budget ran out.
    Undecided,
    /// It has no solution.
    Clash(Clash),
}

/// Why a puzzle has no solution, and where to look for the slip.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clash {
    /// The signs, runs and cells to cover that are at fault.
    pub rules: Vec<Rule>,
    /// The givens, the black cells with sums, and the anchors that are at fault.
    pub cells: Vec<Cell>,
    /// Whole sentences, at least one.
    pub(crate) why: Vec<Message>,
    /// Single corrections, such as "if it were 18", each with its clue's cell. The last of `why` names the first few.
    pub(crate) mends: Vec<(Cell, Message)>,
}

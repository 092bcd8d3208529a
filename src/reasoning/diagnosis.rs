//! What is wrong with a puzzle that someone has typed in.

use serde::{Deserialize, Serialize};

use crate::basics::{Cell, Entries, Message, Rule};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Diagnosis {
    Unique(Entries),
    /// The cells where two of its solutions differ.
    Several {
        cells: Vec<Cell>,
    },
    Undecided,
    Clash(Clash),
}

/// Why a puzzle has no solution, and where to look for the slip.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Clash {
    /// The signs, runs and cells to cover that are at fault.
    pub rules: Vec<Rule>,
    /// The givens, the black cells with sums, and the anchors that are at fault.
    pub cells: Vec<Cell>,
    /// Whole sentences, at least one.
    pub why: Vec<Message>,
}

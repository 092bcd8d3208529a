//! The names of the ways to reason.

use serde::{Deserialize, Serialize};

use super::Step;

macro_rules! techniques {
    ($($variant:ident = $name:literal,)*) => {
        /// A way to reason, simplest first. Its messages are `technique-<name>` and `technique-<name>-about`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub(crate) enum Technique {
            $(#[serde(rename = $name)] $variant,)*
        }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in JSON, in routes and on the command line.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

techniques! {
    NakedSingle = "naked-single",
    LastCell = "last-cell",
    OnlyShape = "only-shape",
    Crossing = "crossing",
    Combinations = "combinations",
    Sign = "sign",
    SignChain = "sign-chain",
    HiddenSingle = "hidden-single",
    OnlyOwner = "only-owner",
    CommonCells = "common-cells",
    NeededDigit = "needed-digit",
    Pair = "pair",
    NotesCombinations = "notes-combinations",
    NakedPair = "naked-pair",
    HiddenPair = "hidden-pair",
    HighLow = "high-low",
    NakedSet = "naked-set",
    HiddenSet = "hidden-set",
    Fish = "fish",
    Arrangement = "arrangement",
    StrandedCell = "stranded-cell",
    SumDifference = "sum-difference",
    Contradiction = "contradiction",
}

impl Technique {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.name() == name)
    }

    /// The idea that a proof turns on.
    pub fn hardest_in(steps: &[Step]) -> Option<Self> {
        steps.iter().map(|step| step.technique).max()
    }

    /// Whether a player does this without thinking, while pencilling in candidates.
    pub const fn is_routine(self) -> bool {
        matches!(self, Self::Combinations | Self::Sign | Self::SignChain)
    }
}

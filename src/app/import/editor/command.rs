//! What the player can ask of the editor.

use std::fmt::{self, Formatter};

use crate::{
    app::{
        board::BoardCommand,
        command::{Argument, commands},
        import::{draft::futoshiki::Than, sheet::Step, verdict::Use},
    },
    basics::Way,
    shikaku::Shape,
};

commands! {
    pub(super) enum Command {
        Step(step: Step) = "step",
        Undo = "undo",
        Redo = "redo",
        Clear = "clear",
        Cols(count: u32) = "cols",
        Rows(count: u32) = "rows",
        /// Shows the photo in place of the board, or the board again.
        Photo = "photo",
        /// The cell at the cursor is as in the photo.
        Confirm = "confirm",
        /// Whether the pen entries in the photo are the progress.
        PenEntries(are_kept: bool) = "pen",
        /// Whether the digit at the cursor is a given, or the player's own.
        Printed(is_printed: bool) = "printed",
    } and Use(Use)
}

commands! {
    /// In the step that holds a playing screen, that screen has these verbs.
    pub(super) enum ClueCommand {} and Board(BoardCommand) and Pad(PadKey)
}

commands! {
    /// Each kind's pad has some of these.
    pub(super) enum PadKey {
        Digit(digit: u8) = "digit",
        Erase = "erase",
        /// On to the next sum.
        Skip = "skip",
        Sign(sign: SignKey) = "sign",
        Unknown = "unknown",
        /// With none, the next shape.
        Shape(shape: Option<Shape>) = "shape",
        /// A block, or a black cell.
        Block = "block",
    }
}

/// The sign between the cursor's cell and the next one this way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct SignKey(pub Way, pub Than);

impl SignKey {
    pub const ALL: [Self; 4] = [
        Self(Way::Across, Than::Smaller),
        Self(Way::Across, Than::Larger),
        Self(Way::Down, Than::Smaller),
        Self(Way::Down, Than::Larger),
    ];
}

/// Writes a value as its place in a list, counted from `first`.
macro_rules! numbered_arguments {
    ($($type:ty: $all:expr, $first:literal;)*) => {$(
        impl Argument for $type {
            fn write(&self, f: &mut Formatter) -> fmt::Result {
                ($first..).zip($all).find(|(_, value)| value == self).map_or(Ok(()), |(number, _)| usize::write(&number, f))
            }

            fn take(text: &mut &str) -> Option<Self> {
                $all.get(usize::take(text)?.checked_sub($first)?).copied()
            }
        }
    )*};
}
numbered_arguments! {
    Step: Step::ALL, 0;
    SignKey: SignKey::ALL, 0;
    Way: Way::BOTH, 0;
    Shape: Shape::ALL, 1;
}

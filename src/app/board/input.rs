//! What fingers and keys do on a board, in play and in the editor alike.

use std::fmt::{self, Formatter};

use crate::{
    app::{
        command::{Argument, commands},
        protocol::Key,
    },
    basics::{Cell, Message, Rect, message},
    shikaku::Anchor,
};

commands! {
    /// What the shell sends from the grid.
    pub(in crate::app) enum BoardCommand {
        Tap(cell: Cell) = "cell",
        /// Selects the cell, and does no more.
        Focus(cell: Cell) = "focus",
        /// The rectangle drawn, and the cell where the drag began.
        Drag(rect: Rect, from: Cell) = "drag",
    }
}

impl Argument for Rect {
    fn write(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, " {} {} {} {}", self.row, self.col, self.height, self.width)
    }

    fn take(text: &mut &str) -> Option<Self> {
        Some(Self::new(u8::take(text)?, u8::take(text)?, u8::take(text)?, u8::take(text)?))
    }
}

/// What a key means on any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Shortcut {
    Undo,
    Redo,
    Hint,
    Escape,
    Erase,
    /// Rows down and columns right.
    Arrow(i8, i8),
    Digit(u8),
    /// Any other character, in lower case.
    Letter(char),
}

impl Shortcut {
    pub fn of(key: &Key) -> Option<Self> {
        let name = key.key.to_lowercase();
        Some(match (name.as_str(), key.control, key.shift) {
            ("z", true, false) => Self::Undo,
            ("z" | "y", true, _) => Self::Redo,
            (_, true, _) => return None,
            ("h", ..) => Self::Hint,
            ("escape", ..) => Self::Escape,
            _ if key.erases() => Self::Erase,
            _ => match (key.arrow(), key.digit()) {
                (Some((down, right)), _) => Self::Arrow(down, right),
                (_, Some(digit)) => Self::Digit(digit),
                _ => Self::Letter(name.parse().ok()?),
            },
        })
    }
}

/// Why a rectangle on the board, drawn from this cell, cannot be a patch. It may replace the patch that it began in.
pub(in crate::app) fn refuse_patch(
    anchors: &[Anchor],
    blocks: &[Cell],
    patches: &[Rect],
    rect: Rect,
    from: Cell,
) -> Option<Message> {
    let id = match anchors.iter().filter(|anchor| rect.contains(anchor.cell)).count() {
        _ if patches.iter().any(|patch| patch.overlaps(rect) && !patch.contains(from)) => "refused-overlap",
        _ if blocks.iter().any(|&block| rect.contains(block)) => "refused-block",
        0 => "refused-no-anchor",
        1 => return None,
        2.. => "refused-two-anchors",
    };
    Some(message!(id))
}

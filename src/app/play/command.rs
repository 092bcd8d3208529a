//! What a player can ask of the playing screen.

use super::HintCommand;
use crate::{
    app::{board::BoardCommand, command::commands},
    basics::Cell,
};

commands! {
    pub(in crate::app) enum Command {
        Menu = "menu",
        Close = "close",
        Share = "share",
        ShareProgress = "share-progress",
        Explain = "explain",
        PlayAgain = "again",
        Pause = "pause",
        Resume = "resume",
        /// The shell takes back a selection that the first finger of a pinch has made.
        Unselect = "unselect",
        /// All notes, or all pencil lines.
        EraseMarks = "erase-marks",
        Undo = "undo",
        Redo = "redo",
        Clear = "clear",
        SetCheckpoint = "checkpoint",
        ReturnToCheckpoint = "checkpoint-return",
        KeepTried = "checkpoint-keep",
    }
    and Board(BoardCommand) and Hint(HintCommand) and Digits(DigitCommand) and Patches(PatchCommand)
}

commands! {
    pub(in crate::app) enum DigitCommand {
        Digit(digit: u8) = "digit",
        Erase = "erase",
        SwitchNotes = "notes",
        FillNotes = "fill",
        /// Writes each note that is alone in its cell.
        WriteSingles = "singles",
        /// A drag over these cells, with Notes on.
        Sweep(cells: Vec<Cell>) = "sweep",
        /// Of the selected cell's run across (0) or down (1), the combination at this position.
        Strike(way: usize, combination: usize) = "strike",
    }
}

commands! {
    pub(in crate::app) enum PatchCommand {
        SwitchPencil = "pencil",
        /// A drag from cell to cell.
        Join(cells: Vec<Cell>) = "join",
        /// A drag along the grid's lines. A corner is known by the cell below and to the right of it.
        Border(corners: Vec<Cell>) = "border",
    }
}

commands! {
    /// A part of where the player was, which is kept over other screens, reloads and reconnects.
    pub(super) enum Place {
        Selected(cell: Cell) = "selected",
        Corner(cell: Cell) = "corner",
        /// Notes, or pencil lines, are on.
        Pencil = "pencil",
        Holding(digit: u8) = "holding",
        Paused = "paused",
        Hint(page: usize, done: usize) = "hint",
    }
}

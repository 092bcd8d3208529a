//! What each kind brings to the editor.

use maud::{Markup, html};
use serde::{Serialize, de::DeserializeOwned};

use super::{Editor, command::PadKey};
use crate::{
    app::{
        command::Command,
        context::Context,
        import::{
            draft::{Draft, DraftCell, Drafted},
            picture,
            sheet::Change,
        },
    },
    basics::{Cell, Message, Rect},
    puzzle::Puzzle,
    reasoning::Clash,
};

/// A kind's board, and how it is entered.
pub(super) trait Edited: Drafted {
    type Controls: Controls;
}

/// The value is the kind's own state besides the cursor, which outlives a reload.
pub(super) trait Controls: Default + Serialize + DeserializeOwned + Send + 'static {
    type Cell: DraftCell;
    /// Those of its own buttons.
    type Command: Command;

    /// The cursor is still where it was, and goes to the cell afterwards.
    fn tap(editor: &mut Editor<Self>, _cell: Cell, _cx: &mut Context) {
        editor.go_to_clues();
    }

    /// The `data-drag` of a cell from which a drag does something, and does not pan the board.
    fn drag_from(_editor: &Editor<Self>, _cell: Cell) -> Option<&'static str> {
        None
    }

    fn drag(_editor: &mut Editor<Self>, _rect: Rect, _from: Cell, _cx: &mut Context) {}

    /// A digit that `continues` is the next of the number being typed.
    fn press(editor: &mut Editor<Self>, key: PadKey, continues: bool, cx: &mut Context);

    /// The key of the pad that a letter of the keyboard stands for.
    fn key_for(letter: char) -> Option<PadKey>;

    /// The two rows of the pad.
    fn pad(editor: &Editor<Self>, cx: &Context) -> [Markup; 2];

    fn act(_editor: &mut Editor<Self>, _command: Self::Command, _cx: &mut Context) {}

    /// The pause that it asked to be woken after has come, with a number still open.
    fn pause(_editor: &mut Editor<Self>, _cx: &mut Context) {}

    /// The step has changed, or the cursor has been sent to a doubtful cell.
    fn arrive(editor: &mut Editor<Self>) {
        editor.controls = Self::default();
    }

    /// A change was undone or redone.
    fn revisit(editor: &mut Editor<Self>, _change: &Change<Self::Cell>) {
        editor.controls = Self::default();
    }

    /// What is plainly still to come. Until it has, a verdict is given only on request.
    fn unfinished(_draft: &Draft<Self::Cell>) -> Option<Message> {
        None
    }

    /// What to say in place of bad news, where one cannot tell whether more clues are to come.
    fn perhaps_unfinished(_draft: &Draft<Self::Cell>) -> Option<Message> {
        None
    }

    /// Takes the puzzle that the generator has made for the draft.
    fn take_generated(_editor: &mut Editor<Self>, _puzzle: &Puzzle, _cx: &mut Context) {}

    /// What to say in place of the step's advice, and whether it is a complaint.
    fn prompt(_editor: &Editor<Self>) -> Option<(Message, bool)> {
        None
    }

    /// A button that stands in for the verdict in a few words.
    fn offer(_editor: &Editor<Self>, _cx: &Context) -> Option<Markup> {
        None
    }

    /// More controls for the first step.
    fn grid_options(_editor: &Editor<Self>, _cx: &Context) -> Markup {
        html! {}
    }

    /// The clues that are wrong by themselves.
    fn flaws(editor: &Editor<Self>) -> Clash {
        let cells = editor.puzzle.as_ref().err().and_then(|error| error.cell).into_iter().collect();
        Clash { cells, ..Clash::default() }
    }

    /// SVG for under the clues.
    fn tints(_editor: &Editor<Self>) -> Markup {
        html! {}
    }

    /// SVG for the cursor.
    fn pointer(_editor: &Editor<Self>, cursor: Cell) -> Markup {
        picture::square("ring-selected", Self::Cell::KIND, cursor)
    }

    /// The parts of a cell that take taps of their own.
    fn parts(_editor: &Editor<Self>, _cell: Cell) -> Markup {
        html! {}
    }
}

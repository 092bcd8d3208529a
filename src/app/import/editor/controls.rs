//! What each kind brings to the editor.

use maud::{Markup, html};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    Editor,
    command::{KakuroCommand, PadKey},
};
use crate::{
    app::{
        context::Context,
        import::{
            Task,
            draft::{Draft, DraftCell},
            picture,
            sheet::{Change, Step, Unpack},
        },
    },
    basics::{Cell, Message, Rect},
    puzzle::Puzzle,
    reasoning::Clash,
};

/// The value is the kind's own state besides the cursor, which outlives a reload.
pub(super) trait Controls: Default + Serialize + DeserializeOwned + Send + 'static {
    type Cell: DraftCell + Unpack;

    /// The cursor is still where it was, and goes to the cell afterwards.
    fn tap(editor: &mut Editor<Self>, _cell: Cell, _cx: &mut Context) {
        editor.leave_for_clues();
    }

    /// The `data-drag` of a cell from which a drag does something, and does not pan the board.
    fn drag_from(editor: &Editor<Self>, cell: Cell) -> Option<&'static str>;

    fn drag(editor: &mut Editor<Self>, rect: Rect, from: Cell, cx: &mut Context);

    /// A digit that `continues` is the next of the number being typed.
    fn press(editor: &mut Editor<Self>, key: PadKey, continues: bool, cx: &mut Context);

    /// The key of the pad that a letter of the keyboard stands for.
    fn key_for(letter: char) -> Option<PadKey>;

    /// The two rows of the pad.
    fn pad(editor: &Editor<Self>, cx: &Context) -> [Markup; 2];

    fn act(_editor: &mut Editor<Self>, _command: KakuroCommand, _cx: &mut Context) {}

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

    /// The search for the cause, when the draft is no puzzle.
    fn examine(_draft: &Draft<Self::Cell>) -> Option<Task> {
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

    /// Whether the state makes sense on this draft, in this step.
    fn fits(&self, _draft: &Draft<Self::Cell>, _step: Step) -> bool {
        true
    }
}

//! What differs between playing with digits and playing with patches.

use maud::{Markup, html};

use super::{
    command::{Command, Place},
    digits::DigitControls,
    patches::PatchControls,
};
use crate::{
    app::{
        board::{Cursor, Shortcut},
        context::Context,
        game::Game,
    },
    basics::{Cell, Message},
    position::{Action, Position},
};

/// What the controls make of the player's input.
pub(super) enum Reply {
    /// One step of Undo.
    Play(Vec<Action>),
    Refuse(Message),
}

/// Turns taps and keys into actions. It keeps the selection and any half-made move, and never changes the game.
pub(super) trait Controls: Send {
    fn selected(&self) -> Option<Cell>;

    /// Also drops any half-made move.
    fn select(&mut self, cell: Option<Cell>);

    /// Any cell in the command is on the board, unless it is part of a drag.
    fn act(&mut self, command: &Command, game: &Game, cx: &mut Context) -> Option<Reply>;

    fn key(&mut self, shortcut: Shortcut, shift: bool, game: &Game, cx: &mut Context) -> Option<Reply>;

    /// An arrow key leads to this cell. With Shift, it drags.
    fn step_to(&mut self, cell: Cell, shift: bool, game: &Game, cx: &mut Context);

    /// Escape was pressed. False if there is nothing to let go of.
    fn let_go(&mut self, cx: &mut Context) -> bool;

    /// Switches notes, or pencil lines, off.
    fn put_pencil_down(&mut self);

    /// The actions that erase all notes, or all pencil lines.
    fn erasing_marks(&self, game: &Game) -> Vec<Action>;

    /// What a screen reader says once the game has taken the action, as the first of a step.
    fn describe(&self, action: Action, game: &Game, cx: &Context) -> Option<String>;

    fn cursor(&self, game: &Game, cx: &Context) -> Cursor;

    /// What is wrong on the board, by the rules alone.
    fn trouble(&self, game: &Game) -> Option<Message>;

    /// What to do next in the present mode, which comes before any other advice.
    fn prompt(&self, game: &Game, cx: &Context) -> Option<Message>;

    /// Facts about the selected cell, in place of a status line.
    fn panel(&self, _game: &Game, _cx: &Context) -> Option<Markup> {
        None
    }

    /// Those between Redo and Hint.
    fn tools(&self, game: &Game, cx: &Context) -> Markup;

    fn pad(&self, _game: &Game, _cx: &Context) -> Markup {
        html! {}
    }

    /// The message that lists the keyboard's keys.
    fn keys(&self) -> &'static str;

    fn menu_rows(&self, game: &Game, cx: &Context) -> Markup;

    /// All but the selection.
    fn places(&self) -> Vec<Place>;

    fn resume(&mut self, place: &Place, game: &Game);
}

pub(super) fn controls_for(game: &Game) -> Box<dyn Controls> {
    match game.position {
        Position::Digits(_) => Box::new(DigitControls::default()),
        Position::Patches(_) => Box::new(PatchControls::default()),
    }
}

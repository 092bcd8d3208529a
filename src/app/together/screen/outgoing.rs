//! What the player does on the board, and how the room hears of it.

use super::{SHOWN_MS, Together};
use crate::{
    app::{
        board::BoardCommand,
        context::Context,
        game::Game,
        play::{self, Play},
        protocol::Effect,
        room::Order,
        screen::Screen,
    },
    basics::{Cell, Value, message},
    rooms::{
        json,
        together::{Edit, Presence},
    },
};

impl Together {
    pub(super) fn send_moves(&self, cx: &mut Context) {
        self.saved.replica.request().inspect(|request| Order::Offer(json(request)).give(cx));
    }

    /// Lets the player do something on the board, and sends what comes of it.
    pub(super) fn pass_on(&mut self, cx: &mut Context, input: impl FnOnce(&mut Play, &mut Context)) {
        let Some(play) = &mut self.play else { return };
        let before = play.game.position.clone();
        input(play, cx);
        if play.game.position != before {
            let last = play.game.done().last().and_then(|action| action.cells().pop());
            self.presence.cursor = last.or(self.presence.cursor);
            self.saved.replica.moved(&play.game.puzzle, &before, &play.game.position, &mut cx.random);
            self.lost.retain(|_| cx.now < self.lost_at + SHOWN_MS);
            self.send_moves(cx);
        }
    }

    pub(super) fn reverse(&mut self, is_redo: bool, cx: &mut Context) {
        let replica = &mut self.saved.replica;
        let is_offered = if is_redo { replica.can_redo() } else { replica.can_undo() };
        let Some(play) = self.play.as_mut().filter(|play| is_offered && !play.game.is_won()) else { return };
        let Game { puzzle, position, .. } = &play.game;
        let Some(after) = replica.reverse(is_redo, puzzle, position, &mut cx.random) else {
            return play.refuse(message!("together-undo-blocked"), cx);
        };
        let edits = Edit::between(puzzle, position, &after);
        let subject = edits.iter().find(|edit| edit.is_entry()).or(edits.first()).and_then(|edit| edit.cell());
        play.act(subject.map_or(play::Command::Close, |cell| play::Command::Board(BoardCommand::Focus(cell))), cx);
        cx.announce(say!(cx, if is_redo { "said-redone" } else { "said-undone" }));
        self.show(&after, cx);
        self.send_moves(cx);
    }

    pub(super) fn point_at(&mut self, cell: Option<Cell>, cx: &mut Context) {
        (self.presence.pointing, self.pointed_at, self.is_aiming) = (cell, cx.now, false);
        cell.into_iter().for_each(|cell| cx.announce(say!(cx, "said-marked", places = Value::Place(cell))));
        cx.effect(Effect::Wake { after: SHOWN_MS });
    }

    pub(super) fn obey(&mut self, command: play::Command, cx: &mut Context) {
        match command {
            play::Command::Undo => self.reverse(false, cx),
            play::Command::Redo => self.reverse(true, cx),
            play::Command::Board(BoardCommand::Tap(cell)) if self.is_aiming => self.point_at(Some(cell), cx),
            play::Command::Clear | play::Command::SetCheckpoint | play::Command::PlayAgain => {
                self.pass_on(cx, |play, cx| play.act(play::Command::Close, cx));
                if command == play::Command::Clear {
                    self.presence.clear.get_or_insert(cx.random.next_u64() as u32);
                    if self.others().next().is_some() {
                        cx.announce(say!(cx, "together-clear-waits"));
                    }
                }
            }
            command => self.pass_on(cx, |play, cx| play.act(command, cx)),
        }
    }

    /// Clears the board once all who are here have agreed, or have asked for the same.
    pub(super) fn count_answers(&mut self, cx: &mut Context) {
        let Some(number) = self.presence.clear else { return };
        let objector = self.others().find(|(_, presence)| presence.answer == Some((number, false)));
        let agrees = |presence: Presence| presence.clear.is_some() || presence.answer == Some((number, true));
        let is_agreed =
            self.door.is_inside() && !self.door.is_offline && self.others().all(|(_, presence)| agrees(presence));
        if let Some((seat, _)) = objector {
            cx.toast(message!("together-clear-refused", name = self.players(cx)[seat].name.as_str()));
        } else if is_agreed {
            self.pass_on(cx, |play, cx| play.act(play::Command::Clear, cx));
        } else if self.play.as_ref().is_some_and(|play| !play.game.is_blank() && !play.game.is_won()) {
            return;
        }
        self.presence.clear = None;
    }
}

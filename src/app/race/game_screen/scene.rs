//! What there is to show: a view of the game, who is who, and which seats are played here.

use super::Status;
use crate::{
    app::{context::Context, room::Player},
    basics::Value,
    race::{Board, Hand, Millis, Play, View},
};

pub(in crate::app::race) struct Scene {
    pub view: View,
    pub players: Vec<Player>,
    /// None for a watcher, and several around one device.
    pub mine: Vec<usize>,
    pub now: Millis,
    pub wait: Wait,
}

/// What holds the game up, other than its own clocks.
#[derive(Default)]
pub(in crate::app::race) struct Wait {
    /// The seats of the people who must act.
    pub awaited: Vec<usize>,
    pub may_hurry: bool,
    /// What is left of the countdown after which the game goes on without them.
    pub hurry_left: Option<Millis>,
    /// Why the game stands still, if it does.
    pub standstill: Option<Status>,
}

impl Scene {
    pub(super) fn is_shared(&self) -> bool {
        self.mine.len() > 1
    }

    /// The seat that has the floor, if it is played here.
    pub(super) fn caller(&self) -> Option<usize> {
        self.view.floor().map(|floor| floor.player).filter(|seat| self.mine.contains(seat))
    }

    /// The caller's hand, or else the first that is played here.
    pub(super) fn hand(&self) -> Hand {
        let seat = self.caller().or(self.mine.first().copied());
        seat.and_then(|seat| self.view.players[seat].hand).unwrap_or_default()
    }

    /// The cards of the call in progress.
    pub(super) fn cards(&self) -> &[Play] {
        self.view.floor().map_or(&[], |floor| &floor.cards)
    }

    /// "Waiting for Ana and Bo.", unless nobody is awaited or the one who looks is.
    pub fn waiting_for(&self, cx: &Context) -> Option<String> {
        let Wait { awaited, hurry_left, .. } = &self.wait;
        let names = Value::all(awaited.iter().map(|&seat| self.name(seat)));
        let is_kept_waiting = !awaited.is_empty() && !awaited.iter().any(|seat| self.mine.contains(seat));
        is_kept_waiting.then(|| match hurry_left {
            Some(_) => say!(cx, "race-last-chance-for", names = names),
            None => say!(cx, "race-waiting-for", names = names),
        })
    }

    pub(super) fn board(&self) -> Board {
        self.view.board.with(self.cards())
    }

    pub(super) fn name(&self, seat: usize) -> &str {
        &self.players[seat].name
    }
}

//! What there is to show: a view of the game, who is who, and which seats are played here.

use maud::{Markup, html};

use super::{Status, art};
use crate::{
    app::context::Context,
    basics::Value,
    race::{Board, Hand, Millis, Play, Strength, View},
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

pub(in crate::app::race) struct Player {
    pub name: String,
    pub bot: Option<Strength>,
    pub is_connected: bool,
}

impl Player {
    /// From each seat's name, bot and whether it is connected. Bots are numbered, and so are namesakes.
    pub fn all(seats: impl Iterator<Item = (String, Option<Strength>, bool)> + Clone, cx: &Context) -> Vec<Self> {
        let bots = seats.clone().filter(|(_, bot, _)| bot.is_some()).count();
        let mut players: Vec<Self> = Vec::new();
        for (name, bot, is_connected) in seats {
            let base = if bot.is_some() { say!(cx, "race-bot") } else { name };
            let is_bare = |number| number == 1 && (bot.is_none() || bots == 1);
            let mut names = (1..).map(|number| if is_bare(number) { base.clone() } else { format!("{base} {number}") });
            let name = names.find(|name| players.iter().all(|player| player.name != *name)).unwrap_or_default();
            players.push(Self { name, bot, is_connected });
        }
        players
    }

    pub fn avatar(&self) -> Markup {
        html! {
            span.race-avatar aria-hidden="true" {
                @if self.bot.is_some() { (art::BOT) } @else { (self.name.chars().next().unwrap_or(' ')) }
            }
        }
    }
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

//! The people in a game, as they are named and drawn.

use maud::{Markup, html};

use crate::{
    app::{context::Context, ui::Icon},
    race::Strength,
};

pub(in crate::app) const BOT: Icon =
    Icon("M5.5 8.5h13v10h-13zM12 8.5V5M9.5 12.5v1.5M14.5 12.5v1.5M2.5 12.5v2.5M21.5 12.5v2.5");
pub(in crate::app) const PEOPLE: Icon = Icon(
    "M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 19a6 5.5 0 0 1 12 0M15.5 5.3a3 3 0 0 1 0 5.4M17.5 14.2c2 .8 3.5 2.5 3.5 4.8",
);

pub(in crate::app) struct Player {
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

    pub fn initial(&self) -> char {
        self.name.chars().next().unwrap_or(' ')
    }

    pub fn avatar(&self) -> Markup {
        html! {
            span.race-avatar aria-hidden="true" {
                @if self.bot.is_some() { (BOT) } @else { (self.initial()) }
            }
        }
    }
}

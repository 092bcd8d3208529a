//! What a player can see. Screens and bots get nothing else.

use serde::{Deserialize, Serialize};

use super::{Board, Clock, Fault, Find, Hand, Millis, Play, TileRow};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct View {
    pub clock: Clock,
    /// Without the cards of a call in progress.
    pub board: Board,
    pub players: Vec<PlayerView>,
    /// How many sum cards have been turned.
    pub round: usize,
    /// The last of them; 0 before the first.
    pub sum: u8,
    pub turned_at: Millis,
    pub misses: Vec<u8>,
    /// The calls made for this sum card.
    pub calls: Vec<Call>,
    /// After a miss: a row that was there, if the viewer may know of one.
    pub missed: Option<Find>,
    pub phase: Phase,
    /// When the phase began.
    pub since: Millis,
    /// When the running clock runs out.
    pub deadline: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlayerView {
    pub score: u8,
    pub cards: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<Hand>,
    pub standing: Standing,
    pub away: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Standing {
    In,
    Passed,
    Out,
    Ready,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Phase {
    /// Before a sum card is turned.
    Interval,
    Search,
    Floor(Floor),
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Floor {
    pub player: usize,
    pub cards: Vec<Play>,
    pub pointing: Option<TileRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Call {
    pub player: usize,
    pub cards: Vec<Play>,
    pub row: Option<TileRow>,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Points(u8),
    Wrong(Fault),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Turn {
    round: usize,
    calls: usize,
    caller: Option<usize>,
}

impl View {
    pub fn floor(&self) -> Option<&Floor> {
        if let Phase::Floor(floor) = &self.phase { Some(floor) } else { None }
    }

    /// Changes whenever a sum card is turned, or a call begins or ends.
    pub fn turn(&self) -> Turn {
        Turn { round: self.round, calls: self.calls.len(), caller: self.floor().map(|floor| floor.player) }
    }

    /// Those with the most points.
    pub fn leaders(&self) -> Vec<usize> {
        let best = self.players.iter().map(|player| player.score).max();
        (0..self.players.len()).filter(|&seat| Some(self.players[seat].score) == best).collect()
    }
}

//! Solving one board together: what such a room and its clients say to each other, and how they come to agree.

mod board;
mod edit;
mod replica;

pub(crate) use board::{SharedBoard, SharedMove};
pub(crate) use edit::{Edit, actions_between};
pub(crate) use replica::Replica;
use serde::{Deserialize, Serialize};

use super::is_default;
use crate::basics::Cell;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Request {
    Moves {
        board: u64,
        moves: Vec<SharedMove>,
    },
    Presence(Presence),
    /// Goes on from this board, which must be solved, to the one with this code.
    Next {
        after: u64,
        puzzle: String,
    },
}

/// What a person shows the others besides moves. The room passes it on, and does not store it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Presence {
    #[serde(skip_serializing_if = "is_default")]
    pub cursor: Option<Cell>,
    #[serde(skip_serializing_if = "is_default")]
    pub pointing: Option<Cell>,
    /// Has asked for a hint, and offers it.
    #[serde(skip_serializing_if = "is_default")]
    pub hint: bool,
    /// Asks to clear the board, under a random number.
    #[serde(skip_serializing_if = "is_default")]
    pub clear: Option<u32>,
    /// The number of such a question, and whether this person agrees.
    #[serde(skip_serializing_if = "is_default")]
    pub answer: Option<(u32, bool)>,
    /// The app is out of sight.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Person {
    pub name: String,
    /// Has left, has been cut off for a while, or has the app out of sight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub away: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub presence: Presence,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct State {
    /// The receiver's seat and its token. Without a seat, there is no board either.
    pub you: Option<usize>,
    pub token: Option<String>,
    /// By their seats, which never change.
    pub people: Vec<Person>,
    /// Counts the room's boards from 0.
    pub board: u64,
    /// The board's code, until this connection has had it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub puzzle: Option<String>,
    /// The board's moves from number `from` on, each with its maker's seat. The first few may have been sent before.
    pub from: usize,
    pub moves: Vec<(usize, SharedMove)>,
}

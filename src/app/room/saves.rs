//! What the browser keeps of rooms: a seat in each, under `race/seat/` or `together/seat/`, and the player's name.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{
    app::context::Context,
    rooms::{Code, Hello, Plays, VERSION},
};

const DAY: u64 = 24 * 3_600_000;
/// Well over what a room lasts idle, since others can keep it going.
const SEAT_KEPT: u64 = 30 * DAY;
/// The name is one of the race's choices, which had rooms first.
const CHOICES: &str = "race/choices";

pub(super) fn saved_name(cx: &Context) -> String {
    cx.store.get::<Value>(CHOICES).and_then(|choices| Some(choices["name"].as_str()?.to_owned())).unwrap_or_default()
}

pub(super) fn save_name(name: String, cx: &mut Context) {
    let mut choices: Map<String, Value> = cx.store.get(CHOICES).unwrap_or_default();
    choices.insert("name".into(), name.into());
    cx.store.put(CHOICES, &choices);
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(in crate::app) struct SavedSeat {
    /// None for a watcher, and until the room has answered.
    pub token: Option<String>,
    /// The name that a seat is still to be asked for.
    pub asking: Option<String>,
    /// Whether the room is still to be opened.
    pub opening: bool,
    pub saved_at: u64,
    /// See [`Hello::ticket`].
    #[serde(default)]
    pub ticket: Option<String>,
    /// See [`Hello::puzzle`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<String>,
}

impl SavedSeat {
    pub(super) fn hello(self, plays: Plays) -> Hello {
        let Self { token, asking: name, opening: open, ticket, puzzle, .. } = self;
        Hello { version: VERSION, plays, open, puzzle, name, token, ticket, peek: false }
    }

    pub fn load(plays: Plays, code: &Code, cx: &Context) -> Option<Self> {
        cx.store.get(&Self::key(plays, "seat", code))
    }

    /// Keeps the ticket that is saved, or draws one. Returns the greeting for this seat.
    pub(super) fn save(self, plays: Plays, code: &Code, cx: &mut Context) -> Hello {
        let known = Self::load(plays, code, cx).and_then(|seat| seat.ticket);
        let ticket = known.or_else(|| Some(format!("{:016x}", cx.random.next_u64())));
        for (old, seat) in Self::all(plays, cx) {
            if cx.now.saturating_sub(seat.saved_at) > SEAT_KEPT {
                Self::forget(plays, &old, cx);
            }
        }
        let seat = Self { saved_at: cx.now, ticket, ..self };
        cx.store.put(&Self::key(plays, "seat", code), &seat);
        seat.hello(plays)
    }

    /// Also what a shared board's screen keeps beside the seat.
    pub(super) fn forget(plays: Plays, code: &Code, cx: &mut Context) {
        ["seat", "board"].into_iter().for_each(|part| cx.store.remove(&Self::key(plays, part, code)));
    }

    /// The rooms in which a seat was taken or returned to within so many days, the latest first.
    pub fn recent(plays: Plays, days: u64, cx: &Context) -> Vec<Code> {
        let mut seats = Self::all(plays, cx);
        seats.retain(|(_, seat)| seat.token.is_some() && cx.now.saturating_sub(seat.saved_at) < days * DAY);
        seats.sort_unstable_by_key(|(_, seat)| Reverse(seat.saved_at));
        seats.into_iter().map(|(code, _)| code).collect()
    }

    fn all(plays: Plays, cx: &Context) -> Vec<(Code, Self)> {
        let folder = format!("{}/seat/", plays.name());
        let codes = cx.store.names_under(&folder).filter_map(Code::parse);
        codes.filter_map(|code| Self::load(plays, &code, cx).map(|seat| (code, seat))).collect()
    }

    pub fn key(plays: Plays, part: &str, code: &Code) -> String {
        format!("{}/{part}/{}", plays.name(), code.as_str())
    }
}

//! One board that several people solve in a room.

mod entrance;
mod marks;
mod screen;
#[cfg(all(test, feature = "server"))]
mod tests;
mod view;

use serde::{Deserialize, Serialize};

use self::{
    entrance::{Entrance, Host},
    screen::Together,
};
use super::{
    context::Context,
    game::{Game, Prepared, Slot},
    job::{self, Cancelled, Job, Runner},
    room::{self, CodeForm, SavedSeat},
    save,
    screen::AnyScreen,
};
use crate::{
    basics::Error,
    formats::code,
    rooms::{Code, Plays, together::Replica},
};

/// As long as a room lasts without a move.
const RECENT_DAYS: u64 = 7;

pub(super) const JOBS: &[Runner] = &[job::run::<Prepare>];

/// Makes the board with this code ready to play.
#[derive(Serialize, Deserialize)]
struct Prepare(String);

impl Job for Prepare {
    type Output = Prepared;

    fn run(self, cancelled: Cancelled) -> Result<Prepared, Error> {
        Ok(Prepared::imported(&code::decode(&self.0)?, &mut job::limited(cancelled)))
    }
}

/// What a device keeps of a room, under `together/board/CODE`. The game itself is saved like any shared board's.
#[derive(Default, Serialize, Deserialize)]
struct SavedRoom {
    /// The board's code; empty until it is known.
    puzzle: String,
    /// The position that was last on show, as in a link. What the saved game has besides was played alone since.
    shown: String,
    replica: Replica,
    /// Whether the player has gone on alone, or was turned away, so that the game no longer opens in the room.
    is_left: bool,
}

impl SavedRoom {
    fn key(code: &Code) -> String {
        SavedSeat::key(Plays::Together, "board", code)
    }

    /// The rooms that this device has a seat in, the latest first.
    fn recent(cx: &Context) -> impl Iterator<Item = (Code, Self)> {
        let codes = SavedSeat::recent(Plays::Together, RECENT_DAYS, cx).into_iter();
        codes.filter_map(|code| cx.store.get(&Self::key(&code)).map(|saved| (code, saved)))
    }
}

/// Redirects to the room in which this game is being played, if there is one, so that no move misses the others.
pub(super) fn returns_to_room(game: &Game, cx: &mut Context) -> bool {
    let is_on_it = |saved: &SavedRoom| !saved.is_left && *game.slot() == Slot::Board(saved.puzzle.clone());
    let found = SavedRoom::recent(cx).find(|(_, saved)| is_on_it(saved)).filter(|_| cx.has_rooms);
    found.map(|(code, _)| cx.redirect(room::route(Plays::Together, &code))).is_some()
}

/// `rest` is what follows `together/` in the route.
pub(super) fn open(rest: &str, cx: &mut Context) -> Option<Box<dyn AnyScreen>> {
    let (first, second) = rest.split_once('/').unwrap_or((rest, ""));
    Some(match (first, Code::typed(first)) {
        ("", _) => Box::new(Entrance(CodeForm::new(Plays::Together))),
        ("open" | "move", _) => Box::new(Host::new(second, first == "move", cx)?),
        (_, Some(code)) => Box::new(Together::new(code, second == "me", cx)),
        (_, None) => Box::new(CodeForm::misspelt(Plays::Together, first)),
    })
}

/// Whether the save under `together/<name>` makes sense.
pub(super) fn is_sound_record(name: &str, record: &str) -> bool {
    match name.split('/').next() {
        Some("seat") => save::read::<SavedSeat>(record).is_some(),
        Some("board") => save::read::<SavedRoom>(record).is_some(),
        _ => true,
    }
}

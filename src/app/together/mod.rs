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
    basics::{Error, message},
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

/// What a device keeps of a room, under `together/board/CODE`.
#[derive(Default, Serialize, Deserialize)]
struct SavedRoom {
    /// The board's code; empty until it is known.
    puzzle: String,
    /// The game that the room was opened on, if it goes on there. Otherwise the room has a game of its own.
    own: Option<Slot>,
    /// The position that was last on show, as in a link. What the saved game has besides was played alone since.
    shown: String,
    replica: Replica,
    /// Whether the player has gone on alone, was turned away or has won their level, so that the game no longer opens in the room.
    is_left: bool,
    /// Whether the hint that is on offer has been opened or put away.
    has_answered_offer: bool,
}

impl SavedRoom {
    fn key(code: &Code) -> String {
        SavedSeat::key(Plays::Together, "board", code)
    }

    fn slot(&self, code: &Code) -> Slot {
        self.own.clone().unwrap_or_else(|| Slot::Room(self.puzzle.clone(), code.clone()))
    }

    /// The rooms that this device has a seat in, the latest first.
    fn recent(cx: &Context) -> impl Iterator<Item = (Code, Self)> {
        let codes = SavedSeat::recent(Plays::Together, RECENT_DAYS, cx).into_iter();
        codes.filter_map(|code| cx.store.get(&Self::key(&code)).map(|saved| (code, saved)))
    }
}

/// Redirects to the room in which this game is being played, if there is one, so that no move misses the others. If a
/// room has another game on this board, it says where that is.
pub(super) fn returns_to_room(game: &Game, cx: &mut Context) -> bool {
    let on_board = SavedRoom::recent(cx).filter(|(_, saved)| cx.has_rooms && saved.puzzle == game.saved.board.code);
    let (own, others): (Vec<_>, Vec<_>) = on_board.partition(|(code, saved)| saved.slot(code) == *game.slot());
    if let Some((code, _)) = own.iter().find(|(_, saved)| !saved.is_left) {
        cx.redirect(room::route(Plays::Together, code));
        return true;
    }
    if let Some((code, _)) = others.iter().find(|(code, saved)| cx.store.has(&saved.slot(code).game_key())) {
        cx.toast(message!("together-elsewhere", code = code.as_str()));
    }
    false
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

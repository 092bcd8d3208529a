//! What the screens of all rooms share: the way in, the people, and the line that `web/race.js` holds.

mod code_form;
mod door;
mod people;
mod saves;
mod script;

pub(super) use code_form::{CodeCommand, CodeForm};
pub(super) use door::{Door, DoorCommand};
pub(super) use people::{BOT, PEOPLE, Player};
pub(super) use saves::SavedSeat;
pub(super) use script::{News, Order};

use crate::rooms::{Code, Plays};

pub(super) fn route(plays: Plays, code: &Code) -> String {
    match plays {
        Plays::Race => format!("race/room/{}", code.as_str()),
        Plays::Together => format!("together/{}", code.as_str()),
    }
}

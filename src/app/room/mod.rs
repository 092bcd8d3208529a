//! What the screens of all rooms share: the way in, the people, and the line that `web/race.js` holds.

mod code_form;
mod door;
mod people;
mod saves;
mod script;

pub(super) use code_form::{CodeCommand, CodeForm};
pub(super) use door::{Door, DoorCommand};
use maud::{Markup, html};
pub(super) use people::{BOT, PEOPLE, Player};
pub(super) use saves::SavedSeat;
pub(super) use script::{News, Order};

use super::{
    context::Context,
    game::Game,
    ui::{self, Icon},
};
use crate::rooms::{Code, Plays};

const PHONE: Icon = Icon("M11.5 3.5h9v17h-9zM15 17.5h2M2.5 12h6M6 9l3 3-3 3");

/// The rows of a game's menu that open a room on it.
pub(super) fn menu_rows(game: &Game, cx: &Context) -> Markup {
    let route = |purpose: &str| format!("together/{purpose}/{}/{}", game.saved.board.code, game.slot().route());
    let about = say!(cx, if cx.has_rooms { "together-menu-about" } else { "together-menu-no-rooms" });
    html! {
        (ui::link_row(PEOPLE, &route("open"), &say!(cx, "together-title"), &about))
        @if cx.has_rooms { (ui::link_row(PHONE, &route("move"), &say!(cx, "together-move"), "")) }
    }
}

pub(super) fn route(plays: Plays, code: &Code) -> String {
    match plays {
        Plays::Race => format!("race/room/{}", code.as_str()),
        Plays::Together => format!("together/{}", code.as_str()),
    }
}

//! The screens of Kakuro Race.

mod desk;
mod learn;
mod lesson;
mod lobby;
mod local;
mod menu;
mod room;
mod saves;
#[cfg(test)]
mod tests;

use local::{Local, Mode};
pub(super) use saves::is_sound_record;

use super::{context::Context, protocol::Effect, screen::AnyScreen};
use crate::race::protocol::Code;

/// `rest` is what follows `race/` in the route.
pub(super) fn open(rest: &str, cx: &mut Context) -> Option<Box<dyn AnyScreen>> {
    let (first, second) = rest.split_once('/').unwrap_or((rest, ""));
    Some(match (first, Mode::named(first), second) {
        ("", ..) => Box::new(menu::Menu::default()),
        ("learn", ..) => Box::new(learn::Learn),
        ("lesson", ..) => Box::new(lesson::Lesson::new()),
        ("open", ..) => Box::new(room::Room::to_open(cx)),
        ("room", _, code) => Box::new(room::Room::to_join(Code::typed(code)?, cx)),
        (_, Some(mode), "play") => Box::new(Local::load(mode, cx)?),
        (_, Some(mode), "") => Box::new(menu::SetUp(mode)),
        _ => return None,
    })
}

/// Has `web/race.js` do something; its commands are listed there.
fn command(command: String, cx: &mut Context) {
    cx.effect(Effect::Race { command });
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

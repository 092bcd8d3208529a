//! The screens of Kakuro Race.

mod game_screen;
mod learn;
mod lesson;
mod local;
mod menu;
mod room;
mod saves;
#[cfg(test)]
mod tests;

use local::{Local, Mode};
pub(super) use saves::is_sound_record;

use self::game_screen::art::Tool;
use super::{
    command::named_arguments,
    context::Context,
    room::{CodeForm, Door},
    screen::AnyScreen,
};
use crate::{
    race::{Clock, Strength},
    rooms::{Code, Plays},
};

/// `rest` is what follows `race/` in the route.
pub(super) fn open(rest: &str, cx: &mut Context) -> Option<Box<dyn AnyScreen>> {
    let (first, second) = rest.split_once('/').unwrap_or((rest, ""));
    Some(match (first, Mode::named(first), second) {
        ("", ..) => Box::new(menu::Menu(CodeForm::new(Plays::Race))),
        ("learn", ..) => Box::new(learn::Learn),
        ("lesson", ..) => Box::new(lesson::Lesson::new()),
        ("open", ..) => Box::new(room::Room::new(Door::to_open(Plays::Race, None, cx))),
        ("room", _, typed) => match Code::typed(typed) {
            Some(code) => Box::new(room::Room::new(Door::to_join(Plays::Race, code, cx))),
            None => Box::new(CodeForm::misspelt(Plays::Race, typed)),
        },
        (_, Some(mode), "play") => Box::new(Local::load(mode, cx)?),
        (_, Some(mode), "") => Box::new(menu::SetUp(mode)),
        _ => return None,
    })
}

named_arguments!(Clock, Strength, Tool);

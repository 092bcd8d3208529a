//! The screens of Kakuro Race.

mod code_form;
mod game_screen;
mod learn;
mod lesson;
mod local;
mod menu;
mod room;
mod saves;
mod script;
#[cfg(test)]
mod tests;

use std::fmt::{self, Formatter};

use local::{Local, Mode};
pub(super) use saves::is_sound_record;

use self::game_screen::art::Tool;
use super::{
    command::{Argument, take_word},
    context::Context,
    screen::AnyScreen,
};
use crate::race::{Clock, Strength, protocol::Code};

/// `rest` is what follows `race/` in the route.
pub(super) fn open(rest: &str, cx: &mut Context) -> Option<Box<dyn AnyScreen>> {
    let (first, second) = rest.split_once('/').unwrap_or((rest, ""));
    Some(match (first, Mode::named(first), second) {
        ("", ..) => Box::new(menu::Menu::default()),
        ("learn", ..) => Box::new(learn::Learn),
        ("lesson", ..) => Box::new(lesson::Lesson::new()),
        ("open", ..) => Box::new(room::Room::to_open(cx)),
        ("room", _, typed) => match Code::typed(typed) {
            Some(code) => Box::new(room::Room::to_join(code, cx)),
            None => Box::new(code_form::CodeForm::misspelt(typed)),
        },
        (_, Some(mode), "play") => Box::new(Local::load(mode, cx)?),
        (_, Some(mode), "") => Box::new(menu::SetUp(mode)),
        _ => return None,
    })
}

/// In a command, these are written as their names.
macro_rules! named_arguments {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn write(&self, f: &mut Formatter) -> fmt::Result {
                write!(f, " {}", self.name())
            }

            fn take(text: &mut &str) -> Option<Self> {
                let name = take_word(text);
                Self::ALL.into_iter().find(|value| value.name() == name)
            }
        }
    )*};
}
named_arguments!(Clock, Strength, Tool);

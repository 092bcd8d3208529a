//! Importing a puzzle: pasted, or copied from paper in the editor.

pub(super) mod draft;
mod editor;
mod paste;
pub(super) mod picture;
pub(super) mod reading;
#[cfg(test)]
pub(super) mod tests;
mod verdict;

use editor::{Editor, Sheet};
use paste::Paste;
use reading::{Pasted, Reading};
use serde::{Deserialize, Serialize};
use verdict::Verdict;

use super::{context::Context, save, screen::AnyScreen, ui};
use crate::{
    basics::{Budget, Grade, Kind, Size},
    formats::code,
};

#[derive(Serialize, Deserialize)]
pub(super) enum Job {
    /// A text, and what the player says that its puzzles are.
    Read(String, Option<Kind>),
    /// A board's code.
    Judge(String),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Done {
    Read(Reading),
    /// None if the code cannot be read.
    Judged(Option<Verdict>),
}

pub(super) fn run(job: Job, budget: &mut Budget) -> Done {
    match job {
        Job::Read(text, kind) => Done::Read(Reading::of(&text, kind)),
        Job::Judge(board) => Done::Judged(code::decode(&board).ok().map(|puzzle| Verdict::of(&puzzle, budget))),
    }
}

/// `first` is `bring` or `edit`, and `rest` is what follows it in the route.
pub(super) fn open(first: &str, rest: &str, cx: &mut Context) -> Option<Box<dyn AnyScreen>> {
    Some(match (first, rest) {
        ("bring", "") => Box::new(Paste::new(cx)),
        ("edit", kind) => Box::new(Editor::new(Kind::named(kind)?, cx)),
        _ => return None,
    })
}

/// "Kakuro · 10×12 · Medium"
pub(super) fn facts(kind: Kind, size: Size, grade: Option<Grade>, cx: &Context) -> String {
    format!("{} · {}", ui::kind_name(kind, cx), ui::board_facts(size, grade, cx))
}

/// Whether the save under `draft/<name>` makes sense.
pub(super) fn is_sound_record(name: &str, record: &str) -> bool {
    match name {
        "paste" => save::read::<Pasted>(record).is_some_and(|pasted| pasted.reading.is_sound()),
        "print" => save::read::<super::printing::Choices>(record).is_some(),
        _ => Kind::named(name)
            .is_none_or(|kind| save::read(record).and_then(|saved| Sheet::restore(kind, saved)).is_some()),
    }
}

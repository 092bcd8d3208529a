//! Bringing a puzzle in, and printing puzzles out.

mod draft;
mod editor;
mod paste;
mod picture;
mod printing;
mod reading;
#[cfg(test)]
mod tests;
mod verdict;

use editor::{Editor, Sheet};
use paste::Paste;
use printing::{Order, Printing};
use reading::{Pasted, Reading};
use serde::{Deserialize, Serialize};
use verdict::Verdict;

use super::{context::Context, save, screen::Screen, ui};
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

/// `first` is `bring`, `edit` or `print`, and `rest` is what follows it in the route.
pub(super) fn open(first: &str, rest: &str, cx: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match (first, rest) {
        ("bring", "") => Box::new(Paste::new(cx)),
        ("edit", kind) => Box::new(Editor::new(Kind::named(kind)?, cx)),
        ("print", what) => Printing::open(what, cx),
        _ => return None,
    })
}

/// "Kakuro · 10×12 · Medium"
fn facts(kind: Kind, size: Size, grade: Option<Grade>, cx: &Context) -> String {
    format!("{} · {}", ui::kind_name(kind, cx), ui::board_facts(size, grade, cx))
}

/// Whether the save under `draft/<name>` makes sense.
pub(super) fn is_sound_record(name: &str, record: &str) -> bool {
    match name {
        "paste" => save::read::<Pasted>(record).is_some_and(|pasted| pasted.reading.is_sound()),
        "print" => save::read::<Order>(record).is_some(),
        _ => Kind::named(name)
            .is_none_or(|kind| save::read(record).and_then(|saved| Sheet::restore(kind, saved)).is_some()),
    }
}

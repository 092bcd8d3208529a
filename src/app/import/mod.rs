//! Importing a puzzle: photographed, pasted, or copied from paper in the editor.

mod black_cells;
mod draft;
mod editor;
mod handover;
mod paste;
pub(super) mod pasted;
mod photo;
pub(super) mod picture;
mod sheet;
#[cfg(test)]
pub(super) mod tests;
mod verdict;

use draft::{Draft, FutoshikiCell, KakuroCell, ShikakuCell};
use paste::Paste;
use pasted::{Contents, Pasted};
use serde::{Deserialize, Serialize};
use sheet::Sheet;
use verdict::Verdict;

use super::{
    context::Context,
    job::{self, Cancelled, Job, Runner},
    save,
    screen::AnyScreen,
};
use crate::{
    basics::{Cell, Error, Kind, Size},
    formats::code,
};

/// The slow work of these screens.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Task {
    /// A text, and what the player says that its puzzles are.
    Read(String, Option<Kind>),
    /// A board's code.
    Judge(String),
    /// The draft of a Kakuro that is no puzzle.
    JudgeGrid(Size, Vec<(Cell, KakuroCell)>),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Done {
    Read(Contents),
    /// None if there is nothing to say.
    Judged(Option<Verdict>),
}

pub(super) const JOBS: &[Runner] = &[job::run::<Task>];

impl Job for Task {
    type Output = Done;

    fn run(self, cancelled: Cancelled) -> Result<Done, Error> {
        let budget = &mut job::limited(cancelled);
        Ok(match self {
            Self::Read(text, kind) => Done::Read(Contents::of(&text, kind)),
            Self::Judge(board) => Done::Judged(code::decode(&board).ok().map(|puzzle| Verdict::of(&puzzle, budget))),
            Self::JudgeGrid(size, cells) => {
                let mut draft = Draft::sized(size);
                cells.into_iter().for_each(|(cell, content)| draft.set(cell, content));
                Done::Judged(Verdict::of_malformed(&draft, budget))
            }
        })
    }
}

/// `first` is `bring` or `edit`, and `rest` is what follows it in the route.
pub(super) fn open(first: &str, rest: &str, cx: &mut Context) -> Option<Box<dyn AnyScreen>> {
    Some(match (first, rest) {
        ("bring", "") => Box::new(Paste::new(cx)),
        ("bring", name) => Box::new(photo::PhotoScreen::named(name)?),
        ("edit", kind) => editor::open(Kind::named(kind)?, cx),
        _ => return None,
    })
}

/// Whether the save under `draft/<name>` makes sense.
pub(super) fn is_sound_record(name: &str, record: &str) -> bool {
    match name {
        "paste" => save::read::<Pasted>(record).is_some_and(|pasted| pasted.contents.is_sound()),
        _ => Kind::named(name).is_none_or(|kind| match kind {
            Kind::Futoshiki => Sheet::<FutoshikiCell>::is_sound(record),
            Kind::Kakuro => Sheet::<KakuroCell>::is_sound(record),
            Kind::Shikaku => Sheet::<ShikakuCell>::is_sound(record),
        }),
    }
}

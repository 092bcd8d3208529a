//! Importing a puzzle: photographed, pasted, or copied from paper in the editor.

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

use draft::{Draft, Drafted, Entry};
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
    basics::{Error, Kind},
    formats::code,
    puzzle::{with_board, with_kind},
};

/// The slow work of these screens.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Task {
    /// A text, and what the player says that its puzzles are.
    Read(String, Option<Kind>),
    /// A board's code, and the player's entries.
    Judge(String, Vec<Entry>),
    /// A draft that is no puzzle: the JSON of its head and its cells.
    JudgeDraft(Kind, String),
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
            Self::Judge(code, progress) => Done::Judged(with_board!(code::decode(&code)?, board => {
                Verdict::of(&board.draft().with_progress(&progress), budget)
            })),
            Self::JudgeDraft(kind, json) => Done::Judged(with_kind!(kind, G => {
                let draft = serde_json::from_str(&json).map(|(head, cells): (_, Vec<_>)| Draft::of_cells(head, cells));
                draft.ok().and_then(|draft| Verdict::of::<<G as Drafted>::Cell>(&draft, budget))
            })),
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
        _ => {
            Kind::named(name).is_none_or(|kind| with_kind!(kind, G => Sheet::<<G as Drafted>::Cell>::is_sound(record)))
        }
    }
}

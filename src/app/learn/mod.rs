//! Learning a puzzle: its rules, its lesson, and a course of drills.

mod combinations;
mod drills;
mod lesson;
mod overview;

pub(super) use drills::course;
pub(super) use lesson::LessonScreen;
pub(super) use overview::Overview;

use super::{
    context::Context,
    job::{self, Runner},
    kinds,
    screen::AnyScreen,
};
use crate::basics::Kind;

pub(super) const JOBS: &[Runner] = &[job::run::<drills::MakeDrill>];

/// `rest` is what follows the kind in the route.
pub(super) fn open(kind: Kind, rest: &str, cx: &mut Context) -> Option<Box<dyn AnyScreen>> {
    Some(match rest.split_once('/') {
        Some(("technique", name)) => Box::new(drills::Drills::open(kind, name, true, cx)?),
        Some(("drill", name)) => Box::new(drills::Drills::open(kind, name, false, cx)?),
        None if rest == "combinations" && kinds::of(kind).has_sums => Box::new(combinations::Combinations::default()),
        _ => return None,
    })
}

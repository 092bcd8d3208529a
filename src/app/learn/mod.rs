//! Learning a puzzle: its rules, its lesson, and a page for each technique.

mod combinations;
mod lesson;
mod overview;
mod practice;

pub(super) use lesson::LessonScreen;
pub(super) use overview::Overview;

use super::{
    context::Context,
    job::{self, Runner},
    kinds,
    screen::AnyScreen,
};
use crate::basics::Kind;

pub(super) const JOBS: &[Runner] = &[job::run::<practice::Order>];

/// `rest` is what follows the kind in the route.
pub(super) fn open(kind: Kind, rest: &str, _cx: &mut Context) -> Option<Box<dyn AnyScreen>> {
    Some(match rest {
        "combinations" if kinds::of(kind).has_sums => Box::new(combinations::Combinations::default()),
        _ => Box::new(practice::Practice::open(kind, rest.strip_prefix("technique/")?)?),
    })
}

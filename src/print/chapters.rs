//! Chapters: where they start, what they are called, and the order within them.

use std::ops::Range;

use super::{Item, Options, kinds};

pub(super) struct Chapter {
    pub items: Range<usize>,
    /// Such as "Kakuro · 10×10 · Medium". A book without chapters has one that has no name.
    pub name: Option<String>,
}

/// A chapter starts wherever the kind, the size or the grade changes, or an order's next recipe begins.
fn are_alike(first: &Item, second: &Item) -> bool {
    let traits = |item: &Item| (item.puzzle.kind(), item.puzzle.size(), item.grade, item.batch);
    traits(first) == traits(second)
}

pub(super) fn of(items: &[Item], options: &Options) -> Vec<Chapter> {
    if !options.chapters {
        return vec![Chapter { items: 0..items.len(), name: None }];
    }
    let mut start = 0;
    let chapter = |alike: &[Item]| {
        let first = &alike[0];
        let parts = [Some(options.say(&kinds::name(first.puzzle.kind()))), Some(first.size()), first.grade(options)];
        start += alike.len();
        Chapter {
            items: start - alike.len()..start,
            name: Some(Vec::from_iter(parts.into_iter().flatten()).join(" · ")),
        }
    };
    items.chunk_by(are_alike).map(chapter).collect()
}

/// From the lowest rating to the highest within each chapter, if that is asked for. The unrated come last.
pub(crate) fn sort(items: &mut [Item], options: &Options) {
    for chapter in items.chunk_by_mut(are_alike).filter(|_| options.sort) {
        chapter.sort_by_key(|item| item.rating.unwrap_or(u32::MAX));
    }
}

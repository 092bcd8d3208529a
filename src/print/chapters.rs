//! Chapters: where they start, and what they are called.

use std::ops::Range;

use super::Item;
use crate::text::Language;

pub(super) struct Chapter {
    pub items: Range<usize>,
    /// Such as "Kakuro · 10×10 · Medium".
    pub name: String,
}

/// One starts wherever the kind, the size or the grade changes, or an order's next recipe begins.
pub(super) fn chapters(items: &[Item], language: Language) -> Vec<Chapter> {
    let traits = |item: &Item| (item.puzzle.kind(), item.puzzle.size(), item.grade, item.batch);
    let mut start = 0;
    let chapter = |alike: &[Item]| {
        let (kind, size, grade, _) = traits(&alike[0]);
        let mut name = format!("{} · {}×{}", language.word(&format!("kind-{}", kind.name())), size.cols, size.rows);
        if let Some(grade) = grade {
            name.extend([" · ", &language.word(&format!("grade-{}", grade.name()))]);
        }
        start += alike.len();
        Chapter { items: start - alike.len()..start, name }
    };
    items.chunk_by(|a, b| traits(a) == traits(b)).map(chapter).collect()
}

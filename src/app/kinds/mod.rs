//! What differs between the puzzles on the app's shared screens: a file for each.

mod futoshiki;
mod kakuro;
pub(super) mod lesson;
mod shikaku;

use crate::basics::Kind;

pub(super) struct Profile {
    /// A corner of a board, as SVG on a square of 48.
    pub emblem: &'static str,
    pub lesson: lesson::Lesson,
    /// How many messages it has of `learn-<kind>-rule-<n>`, `-tip-<n>` and `-question-<n>` with its `-answer-<n>`.
    pub learn_texts: [usize; 3],
    /// The ending of the messages `learn-controls-…` and `keys-…`.
    pub controls: &'static str,
    /// Whether each digit is in every row once, so that the pad can count what is missing.
    pub is_latin_square: bool,
    /// Whether it has a page of combinations.
    pub has_sums: bool,
    /// The message that heads this level's part of the ladder. With none, its grade or its size does.
    pub band: fn(level: u32) -> Option<&'static str>,
}

pub(super) fn of(kind: Kind) -> &'static Profile {
    match kind {
        Kind::Futoshiki => &futoshiki::PROFILE,
        Kind::Kakuro => &kakuro::PROFILE,
        Kind::Shikaku => &shikaku::PROFILE,
    }
}

//! The rules at the foot of a page.

use super::Item;
use crate::{
    basics::{Kind, message},
    puzzle::Board,
    text::Language,
};

/// A paragraph for each kind among the puzzles.
pub(super) fn paragraphs(items: &[Item], language: Language) -> Vec<String> {
    let paragraph = |kind: Kind| {
        let puzzles = || items.iter().map(|item| &item.puzzle).filter(|puzzle| puzzle.kind() == kind);
        let mut sides = puzzles().map(|puzzle| puzzle.size().rows);
        let side = sides.next().filter(|&first| sides.all(|side| side == first)).unwrap_or(0);
        let mut text = language.say(&message!(format!("print-rules-{}", kind.name()), side = side));
        let mut extras: Vec<_> = puzzles().flat_map(|puzzle| extra_rules(puzzle.board())).collect();
        extras.sort_unstable_by(|a, b| b.cmp(a));
        extras.dedup();
        for id in extras {
            text.extend([" ", &language.word(id)]);
        }
        text
    };
    kinds(items).map(paragraph).collect()
}

/// The messages for clues that not every board of its kind has.
fn extra_rules(board: &Board) -> Vec<&'static str> {
    match board {
        Board::Futoshiki(_) | Board::Kakuro(_) => Vec::new(),
        Board::Shikaku(board) => [
            board.anchors().iter().any(|anchor| anchor.shape.is_some()).then_some("print-rules-shapes"),
            board.anchors().iter().any(|anchor| anchor.area.is_none()).then_some("print-rules-unknown"),
            board.blocks().next().map(|_| "print-rules-blocks"),
        ]
        .into_iter()
        .flatten()
        .collect(),
    }
}

pub(super) fn kinds(items: &[Item]) -> impl Iterator<Item = Kind> {
    Kind::ALL.into_iter().filter(|&kind| items.iter().any(|item| item.puzzle.kind() == kind))
}

//! All that a book knows of each kind of puzzle.

use super::{
    Item, Options,
    canvas::{Canvas, Figure},
    combinations,
    measures::Measures,
};
use crate::{
    basics::{Kind, Message, Step, message},
    puzzle::{Board, Puzzle},
};

/// Pages to look things up in, of at most this height.
type Table = fn(&Options, &Measures, f32) -> (String, Vec<Canvas>);

pub(super) struct Facts {
    /// A small board for "How to play".
    example: &'static str,
    /// Of a cover.
    pub colour: [u8; 3],
    pub table: Option<Table>,
}

pub(super) fn facts(kind: Kind) -> Facts {
    match kind {
        Kind::Futoshiki => Facts {
            example: r#"{"kind":"futoshiki","size":4,"givens":[[0,0,0,0],[0,0,4,0],[0,4,0,0],[0,0,2,0]],
                "less":[[0,2,0,1],[1,0,1,1],[1,1,0,1],[1,3,1,2]]}"#,
            colour: [11, 100, 92],
            table: None,
        },
        Kind::Kakuro => Facts {
            example: r"#   4\  7\  #
                       \3  .   .   16\
                       \13 .   .   .
                       #   \11 .   .",
            colour: [32, 70, 150],
            table: Some(combinations::table),
        },
        Kind::Shikaku => {
            Facts { example: "Shikaku 4x4\n. 4 . .\n. . . 3\n4 . 2 .\n3 . . .", colour: [106, 52, 132], table: None }
        }
    }
}

impl Facts {
    /// The example with its solution, and the steps that lead there.
    pub fn example(&self) -> (Figure, Vec<Step>) {
        let puzzle: Puzzle = self.example.parse().expect("the examples are well formed");
        let steps = puzzle.explain().steps;
        let solution = puzzle.entries_after(steps.iter().flat_map(Step::placements).copied());
        (Figure { puzzle, entries: Some(solution), is_key: false }, steps)
    }
}

/// The rules for clues that not every board of its kind has, each with whether this one does.
fn occasional_rules(board: &Board) -> Vec<(Message, bool)> {
    let Board::Shikaku(board) = board else { return Vec::new() };
    vec![
        (message!("print-rules-shapes"), board.anchors().iter().any(|anchor| anchor.shape.is_some())),
        (message!("print-rules-unknown"), board.anchors().iter().any(|anchor| anchor.area.is_none())),
        (message!("print-rules-blocks"), board.blocks().next().is_some()),
    ]
}

/// Those that some of these puzzles need.
pub(super) fn extra_rules(kind: Kind, items: &[Item]) -> Vec<Message> {
    let puzzles = items.iter().filter(|item| item.puzzle.kind() == kind);
    let numbered = puzzles.flat_map(|item| occasional_rules(item.puzzle.board()).into_iter().enumerate());
    let needed = numbered.filter_map(|(index, (rule, is_needed))| is_needed.then_some((index, rule)));
    needed.collect::<std::collections::BTreeMap<_, _>>().into_values().collect()
}

/// The kinds of these puzzles, in the order in which they first come.
pub(super) fn among(items: &[Item]) -> Vec<Kind> {
    let first = |kind: &Kind| items.iter().position(|item| item.puzzle.kind() == *kind);
    let mut kinds: Vec<Kind> = Kind::ALL.into_iter().filter(|kind| first(kind).is_some()).collect();
    kinds.sort_by_key(first);
    kinds
}

pub(super) fn name(kind: Kind) -> Message {
    message!(format!("kind-{}", kind.name()))
}

/// A paragraph for each kind among the puzzles, for the foot of a page or the back of a cover.
pub(super) fn brief_rules(items: &[Item], options: &Options) -> Vec<String> {
    let paragraph = |kind: Kind| {
        let mut sides = items.iter().filter(|item| item.puzzle.kind() == kind).map(|item| item.puzzle.size().rows);
        let side = sides.next().filter(|&first| sides.all(|side| side == first)).unwrap_or(0);
        let rules = [vec![message!(format!("print-rules-{}", kind.name()), side = side)], extra_rules(kind, items)];
        options.language.paragraph(&rules.concat())
    };
    among(items).into_iter().map(paragraph).collect()
}

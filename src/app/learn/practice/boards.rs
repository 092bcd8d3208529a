//! The board of each technique's worked example, and fresh boards to practise on.

use serde::{Deserialize, Serialize};

use crate::{
    app::{
        game::Prepared,
        job::{self, Cancelled, Job},
    },
    basics::{Budget, Error, Kind, Move, Recipe, message},
    puzzle::Puzzle,
};

pub(super) struct Lesson {
    pub technique: &'static str,
    /// Of practice boards: the smallest at which boards that need the technique are quick to find.
    pub side: u32,
    /// The code of a board whose hint, where the technique is first needed, is short.
    pub example: &'static str,
}

const fn taught_on(technique: &'static str, side: u32, example: &'static str) -> Lesson {
    Lesson { technique, side, example }
}

const FUTOSHIKI: &[Lesson] = &[
    taught_on("naked-single", 4, "1fCBAACM2YCwAc"),
    taught_on("sign", 4, "1fCBAAmAQwCAAg"),
    taught_on("sign-chain", 5, "1fChQBOKgCgMNgAAAYAF"),
    taught_on("hidden-single", 5, "1fChQBOKgqKBsYAAABgA5"),
    taught_on("naked-pair", 5, "1fChQAAAGhvMcQZ4XAo"),
    taught_on("hidden-pair", 5, "1fChQASAAFgDAMGZgR"),
    taught_on("naked-set", 6, "1fDBkhYqAAAAMAnAKMIPAB7GAi"),
    taught_on("hidden-set", 7, "1fDhwJTkAAAqAAADjwAOyK0QIADYJmMBeR"),
    taught_on("fish", 5, "1fChUQCoAADYMYgwHg5"),
    taught_on("contradiction", 5, "1fChQCITABCYDCAQAAK"),
];

const KAKURO: &[Lesson] = &[
    taught_on("last-cell", 6, "1kDBnf390SDbCY7iIgh6YW"),
    taught_on("crossing", 6, "1kDBnf390SDbCY7iIgh6YW"),
    taught_on("combinations", 7, "1kDh99_D--zlyxEECzkSzFywzhh0CBwd"),
    taught_on("needed-digit", 7, "1kDh--znN9xjHV0VkSzy1hyCxgzBhCAt"),
    taught_on("pair", 7, "1kDh3nu93nlzA3SmTiijiEBgyygY"),
    taught_on("notes-combinations", 7, "1kDhz3-9_vFy0zHYWXGBCDyDkGwM"),
    taught_on("high-low", 7, "1kDhzP9-_zBBzBDXmIA1DzyQ1gw3"),
    taught_on("naked-pair", 8, "1kECB27333u3BZEDcJSCaDyyIZZZKJxy5Zg2"),
    taught_on("naked-set", 8, "1kECD37s2bv3jodEB7TyyyIoYwiZyrwj"),
    taught_on("arrangement", 7, "1kDh3vt-33nzy3XToiBhjlxikSwV"),
    taught_on("sum-difference", 7, "1kDh2G__9hnjA3xjmDHpGETzAi"),
    taught_on("contradiction", 7, "1kDhzvu933ERGiR2kSlzFhDEIFw5"),
];

const SHIKAKU: &[Lesson] = &[
    taught_on("only-shape", 6, "1sDBhMKYwARiYSAEoE"),
    taught_on("only-owner", 6, "1sDBgkCRMASRCQAoJAJ"),
    taught_on("common-cells", 7, "1sDhwCJNMIiUEwAmJgiEgk4"),
    taught_on("stranded-cell", 7, "1sDhyRImkAEgCQTEQEQSkiQ8"),
    taught_on("contradiction", 7, "1sDhxJEAkJkSQRgkARRpiQJQk"),
];

const fn lessons(kind: Kind) -> &'static [Lesson] {
    match kind {
        Kind::Futoshiki => FUTOSHIKI,
        Kind::Kakuro => KAKURO,
        Kind::Shikaku => SHIKAKU,
    }
}

/// The techniques that have a page, simplest first.
pub(super) fn taught(kind: Kind) -> impl Iterator<Item = &'static str> {
    lessons(kind).iter().map(|lesson| lesson.technique)
}

pub(super) fn lesson(kind: Kind, technique: &str) -> Option<&'static Lesson> {
    let named = |name: &str| lessons(kind).iter().find(|lesson| lesson.technique == name);
    // No Kakuro needs `naked-single`: a cell with one digit left is the plainest case of crossing sums.
    named(technique).or_else(|| named("crossing").filter(|_| technique == "naked-single"))
}

/// A request for a practice board.
#[derive(Serialize, Deserialize)]
pub(in crate::app) struct Order {
    pub kind: Kind,
    pub technique: String,
    pub seed: u64,
}

impl Job for Order {
    type Output = (Prepared, Vec<Move>);

    fn run(self, cancelled: Cancelled) -> Result<Self::Output, Error> {
        make(&self, &mut job::unlimited(cancelled))
    }
}

/// So many boards are tried for one whose hint uses the technique. Nearly always the first does.
const TRIES: u64 = 20;

/// A board, and the moves that lead to where the technique is the way forward.
pub(in crate::app) fn make(order: &Order, budget: &mut Budget) -> Result<(Prepared, Vec<Move>), Error> {
    let lesson = lesson(order.kind, &order.technique).ok_or(message!("practice-none"))?;
    let recipe = Recipe {
        rows: lesson.side,
        cols: lesson.side,
        needs: Some(lesson.technique.into()),
        ..Recipe::new(order.kind)
    };
    for nth in 0..TRIES {
        let puzzle = Puzzle::generate_nth(&recipe, order.seed, nth, budget)?;
        if let Some(moves) = puzzle.played_up_to(lesson.technique, budget) {
            return Ok((Prepared::new(&puzzle, recipe.promised_grade(), budget), moves));
        }
    }
    Err(message!("practice-none").into())
}

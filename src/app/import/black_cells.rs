//! Finds the black cell that was missed, or put in too many, when a Kakuro's sums do not work out.

use super::draft::{Draft, KakuroCell};
use crate::basics::{Budget, Cell, Message, Outcome, Value, message};

/// About a second.
const MOST_STEPS: u64 = 10_000_000;
/// More suspects than these are no help.
const MOST_SUSPECTS: usize = 3;

/// Changes to the grid, any one of which gives the sums a solution.
#[derive(Default)]
pub(super) struct Suspects {
    /// Each is a cell to give the other colour, with its symmetric partner if that has to follow.
    pub flips: Vec<Vec<Cell>>,
    /// Whether they leave every run its sum. Then the sums across and down agree, which one mistyped sum cannot explain.
    pub are_complete: bool,
}

pub(super) fn flipped(draft: &Draft<KakuroCell>, cells: &[Cell]) -> Draft<KakuroCell> {
    let mut flipped = draft.clone();
    cells.iter().for_each(|&cell| flipped.set_black(cell, !draft.is_black(cell)));
    flipped
}

pub(super) fn suspects(draft: &Draft<KakuroCell>, budget: &mut Budget) -> Suspects {
    let count = |draft: &Draft<KakuroCell>| {
        let runs = draft.runs();
        let with_sum = runs.iter().filter(|run| run.sum.is_some()).count();
        (with_sum, runs.len() - with_sum)
    };
    let ((sums, gaps), is_symmetric, area) = (count(draft), draft.is_symmetric(), draft.size().area() as u64);
    let mut search = Budget::steps(MOST_STEPS);
    let (mut complete, mut with_gaps) = (Vec::new(), Vec::new());
    for cell in draft.size().cells().filter(|&cell| !Draft::is_border(cell)) {
        let pair = (is_symmetric && cell < draft.opposite(cell)).then(|| vec![cell, draft.opposite(cell)]);
        for cells in [vec![cell]].into_iter().chain(pair) {
            if !budget.spend(area) || !search.spend(4 * area) {
                break;
            }
            match count(&flipped(draft, &cells)) {
                (kept, _) if kept < sums => {}
                (_, open) if open <= gaps => complete.push(cells),
                // A missed cell that holds sums of its own.
                _ => with_gaps.push(cells),
            }
        }
    }
    let mut search = Budget::steps(MOST_STEPS);
    for (mut flips, are_complete) in [(complete, true), (with_gaps, false)] {
        flips.retain(|cells| {
            let puzzle = (budget.spend(area) && search.spend(4 * area)).then(|| flipped(draft, cells).puzzle());
            let outcome = puzzle.and_then(Result::ok).map(|puzzle| puzzle.solve_assuming(&[], &mut search));
            // Runs without a sum make many a wrong grid solvable, but seldom in just one way.
            matches!(outcome, Some(Outcome::Unique(_)))
                || are_complete && matches!(outcome, Some(Outcome::Multiple(..)))
        });
        if (1..=MOST_SUSPECTS).contains(&flips.len()) {
            return Suspects { flips, are_complete };
        }
    }
    Suspects::default()
}

impl Suspects {
    pub fn sentence(&self, draft: &Draft<KakuroCell>) -> Message {
        let clause = |cells: &Vec<Cell>| {
            let colour = if draft.is_black(cells[0]) { "white" } else { "black" };
            message!(
                "verdict-if-colour",
                cells = Value::all(cells.iter().copied()),
                count = cells.len(),
                colour = colour
            )
        };
        message!("verdict-grid", ifs = Value::any(self.flips.iter().map(clause)))
    }
}

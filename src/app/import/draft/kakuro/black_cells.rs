//! Finds the black cell that was missed, or put in too many, when a Kakuro's sums do not work out.

use super::{Draft, GridSlip, KakuroCell};
use crate::basics::{Budget, Cell, Outcome, Value, message};

/// About a second.
const MOST_STEPS: u64 = 10_000_000;
/// More suspects than these are no help.
const MOST_SUSPECTS: usize = 3;

pub(in crate::app::import) fn flipped(draft: &Draft<KakuroCell>, cells: &[Cell]) -> Draft<KakuroCell> {
    let mut flipped = draft.clone();
    cells.iter().for_each(|&cell| flipped.set_black(cell, !draft.is_black(cell)));
    flipped
}

/// A change must keep every sum and leave no further run without one. Otherwise it could excuse any mistyped sum.
pub(super) fn slip(draft: &Draft<KakuroCell>, budget: &mut Budget) -> Option<GridSlip> {
    let count = |draft: &Draft<KakuroCell>| {
        let runs = draft.runs();
        let with_sum = runs.iter().filter(|run| run.sum.is_some()).count();
        (with_sum, runs.len() - with_sum)
    };
    let ((sums, gaps), is_symmetric, area) = (count(draft), draft.is_symmetric(), draft.size().area() as u64);
    let (mut search, mut flips) = (Budget::steps(MOST_STEPS), Vec::new());
    for cell in draft.size().cells().filter(|&cell| sums > 0 && !Draft::is_border(cell)) {
        let pair = (is_symmetric && cell < draft.opposite(cell)).then(|| vec![cell, draft.opposite(cell)]);
        for cells in [vec![cell]].into_iter().chain(pair) {
            if !budget.spend(area) || !search.spend(4 * area) {
                break;
            }
            let changed = flipped(draft, &cells);
            let puzzle =
                matches!(count(&changed), (kept, open) if kept >= sums && open <= gaps).then(|| changed.puzzle());
            let outcome = puzzle.and_then(Result::ok).map(|puzzle| puzzle.solve_assuming(&[], &mut search));
            flips.extend(matches!(outcome, Some(Outcome::Unique(_) | Outcome::Multiple(..))).then_some(cells));
        }
    }
    let clause = |cells: &Vec<Cell>| {
        let colour = if draft.is_black(cells[0]) { "white" } else { "black" };
        message!("verdict-if-colour", cells = Value::all(cells.iter().copied()), count = cells.len(), colour = colour)
    };
    let why = message!("verdict-grid", ifs = Value::any(flips.iter().map(clause)));
    (1..=MOST_SUSPECTS).contains(&flips.len()).then_some(GridSlip { flips, why })
}

//! Finding the slip in a puzzle that was typed in.

use super::clue::Clue;
use crate::{
    basics::{Budget, Cell, Entries, Message, Outcome, Rect, Value, message},
    puzzle::{Board, Puzzle},
    reasoning::{Clash, Diagnosis, cheapest, sorted},
    shikaku::{Shikaku, Spot, techniques::Options},
};

/// More clues than these are no help to name, or to highlight.
const MAX_NAMED: usize = 6;
const MAX_HIGHLIGHTED: usize = 24;

/// The most steps for one altered puzzle, and for each of the three searches that try many.
const STEPS_PER_TRIAL: u64 = 300_000;
const STEPS_PER_SEARCH: u64 = 6_000_000;

impl Puzzle {
    /// Solves it; and if it has no solution or several, says where the trouble is.
    pub fn diagnose(&self, budget: &mut Budget) -> Diagnosis {
        let totals = self.wrong_totals();
        match if totals.is_empty() { self.solve_assuming(&[], budget) } else { Outcome::None } {
            Outcome::Unique(solution) => Diagnosis::Unique(solution),
            Outcome::Multiple(first, second) => Diagnosis::Several { cells: differences(&first, &second) },
            Outcome::Undecided => Diagnosis::Undecided,
            Outcome::None => Diagnosis::Clash(self.clash(totals, budget)),
        }
    }

    /// Shikaku alone has cells to cover, which take part in a clash beside its clues.
    fn as_shikaku(&self) -> Option<&Shikaku> {
        match &self.0 {
            Board::Shikaku(board) => Some(board),
            Board::Futoshiki(_) | Board::Kakuro(_) => None,
        }
    }

    fn clash(&self, mut why: Vec<Message>, budget: &mut Budget) -> Clash {
        let is_shikaku = self.as_shikaku().is_some();
        let mut core = self.core_near(Cell::default(), budget);
        // One wrong clue belongs to every clashing set, except in Shikaku: there it may be an anchor outside the set.
        let suspects = match core.first() {
            Some(_) if !is_shikaku => core.clone(),
            first => nearest_first(self.clues(), first.map_or(Cell::default(), |clue| clue.cell())),
        };
        let mends = budget.limited(STEPS_PER_SEARCH, |budget| self.mends(&suspects, !why.is_empty(), budget));
        if core.len() > 2 {
            let closer = self.core_near(mends.first().map_or(core[core.len() / 2], |&(clue, _)| clue).cell(), budget);
            if (1..core.len()).contains(&closer.len()) {
                core = closer;
            }
        }
        if core.len() > if mends.is_empty() { MAX_HIGHLIGHTED } else { MAX_NAMED } {
            core.clear();
        }

        why.truncate(MAX_NAMED);
        why.extend(tell_core(&core, is_shikaku));
        if !mends.is_empty() {
            let id = if mends.len() > MAX_NAMED { "clash-mend-many" } else { "clash-mend" };
            why.push(message!(id, ifs = Value::any(mends.iter().take(MAX_NAMED).map(|(_, how)| how.clone()))));
        }
        if why.is_empty() {
            why.push(message!("clash-somewhere"));
        }
        let mut clash = Clash { why, ..Clash::default() };
        let mending = mends.iter().take(MAX_HIGHLIGHTED / 2).map(|(clue, _)| clue);
        core.iter().chain(mending).for_each(|clue| clue.highlight(&mut clash));
        Clash { rules: sorted(clash.rules), cells: sorted(clash.cells), ..clash }
    }

    /// A minimal set of clashing clues, preferring those near a cell; empty if the search cannot show a clash.
    fn core_near(&self, cell: Cell, budget: &mut Budget) -> Vec<Clue> {
        let mut clues = self.clues();
        let mut options = None;
        if let Some(board) = self.as_shikaku() {
            clues.extend(
                board.spots().iter().filter(|(_, spot)| **spot == Spot::Free).map(|(cell, _)| Clue::Bare(cell)),
            );
            let Some(fitting) = Options::new(board) else { return Vec::new() };
            options = Some(fitting);
        }
        budget.limited(STEPS_PER_SEARCH, |budget| {
            let mut clash = |kept: &[Clue]| match &options {
                _ if budget.is_spent() => false,
                Some(options) => {
                    options.clone().cannot_cover(&kept.iter().map(|clue| clue.cell()).collect::<Vec<_>>(), budget)
                }
                None => self.keeping(kept).is_some_and(|fewer| fewer.trial(budget) == Outcome::None),
            };
            // Only in Shikaku can a clue be impossible all by itself.
            match clues.iter().find(|&&clue| options.is_some() && clash(&[clue])) {
                Some(&alone) => vec![alone],
                None => shrunk(nearest_first(clues, cell), &mut clash),
            }
        })
    }

    /// The suspects whose correction alone gives the puzzle a solution, each with that correction.
    fn mends(&self, suspects: &[Clue], totals_are_wrong: bool, budget: &mut Budget) -> Vec<(Clue, Message)> {
        let clues = self.clues();
        let (mut to_one, mut to_several) = (Vec::new(), Vec::new());
        for &suspect in suspects {
            if budget.is_spent() {
                break;
            }
            let others: Vec<_> = clues.iter().copied().filter(|&clue| clue != suspect).collect();
            let without = self.keeping(&others).map(|loosened| (loosened, None));
            let nudged = if totals_are_wrong { Vec::new() } else { self.nudging(suspect) };
            for (altered, how) in without.into_iter().chain(nudged.into_iter().map(|(moved, how)| (moved, Some(how)))) {
                let (mends, solution) = match altered.trial(budget) {
                    Outcome::Unique(solution) => (&mut to_one, solution),
                    Outcome::Multiple(solution, _) => (&mut to_several, solution),
                    Outcome::None | Outcome::Undecided => continue,
                };
                mends.extend(how.or_else(|| suspect.corrected(&solution)).map(|how| (suspect, how)));
            }
        }
        // The totals determine the corrected number, so prefer corrections that give a unique solution.
        if to_one.is_empty() || !totals_are_wrong {
            to_one.append(&mut to_several);
        }
        to_one
    }

    fn trial(&self, budget: &mut Budget) -> Outcome {
        if !budget.spend(self.size().area() as u64) {
            return Outcome::Undecided;
        }
        budget.limited(STEPS_PER_TRIAL, |budget| self.solve_assuming(&[], budget))
    }
}

fn tell_core(core: &[Clue], is_shikaku: bool) -> Option<Message> {
    let in_order = cheapest(core.to_vec(), core.len(), |clue| usize::from(u16::from_be_bytes(clue.cell().into())));
    let clues = Value::all(in_order.into_iter().map(Clue::name));
    Some(match core {
        [] => return None,
        [Clue::Anchor(_)] => message!("clash-no-fit", clues = clues),
        [Clue::Bare(cell)] => message!("clash-no-reach", cell = *cell),
        _ if core.len() > MAX_NAMED => {
            let region = Rect::around(core.iter().map(|clue| clue.cell()));
            message!("clash-region", first = region.first(), last = region.last())
        }
        _ if is_shikaku => message!("clash-cover", clues = clues),
        _ => message!("clash-clues", clues = clues),
    })
}

fn nearest_first(clues: Vec<Clue>, cell: Cell) -> Vec<Clue> {
    let distance = |other: Cell| usize::from(other.row.abs_diff(cell.row)) + usize::from(other.col.abs_diff(cell.col));
    cheapest(clues, usize::MAX, |clue| distance(clue.cell()))
}

/// Minimises a clashing set by delta debugging: drops ever smaller chunks, last first, while the rest still clash.
fn shrunk(mut clues: Vec<Clue>, clash: &mut dyn FnMut(&[Clue]) -> bool) -> Vec<Clue> {
    if !clash(&clues) {
        return Vec::new();
    }
    let mut stretch = clues.len();
    while stretch > 1 {
        stretch = stretch.div_ceil(2);
        let mut end = clues.len();
        while end > 0 {
            let start = end.saturating_sub(stretch);
            let rest = [&clues[..start], &clues[end..]].concat();
            if clash(&rest) {
                clues = rest;
            }
            end = start;
        }
    }
    clues
}

fn differences(first: &Entries, second: &Entries) -> Vec<Cell> {
    match (first, second) {
        (Entries::Digits(first), Entries::Digits(second)) => {
            first.iter().filter(|&(cell, &digit)| second[cell] != digit).map(|(cell, _)| cell).collect()
        }
        (Entries::Patches(first), Entries::Patches(second)) => {
            let own = first.iter().filter(|patch| second.binary_search(patch).is_err());
            sorted(own.flat_map(|patch| patch.cells()).collect())
        }
        _ => Vec::new(),
    }
}

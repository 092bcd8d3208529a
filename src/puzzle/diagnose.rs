//! Finding the slip in a puzzle that was typed in.

use super::{Puzzle, with_board};
use crate::{
    basics::{Budget, Cell, Entries, Message, Outcome, Rect, Value, message},
    genre::{Clue, Clues, Genre},
    reasoning::{Clash, Diagnosis, cheapest, sorted},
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
        let totals = with_board!(self, board => board.wrong_totals());
        match if totals.is_empty() { self.solve_assuming(&[], budget) } else { Outcome::None } {
            Outcome::Unique(solution) => Diagnosis::Unique(solution),
            Outcome::Multiple(first, second) => Diagnosis::Several { cells: differences(&first, &second) },
            Outcome::Undecided => Diagnosis::Undecided,
            Outcome::None => Diagnosis::Clash(with_board!(self, board => clash(board, totals, budget))),
        }
    }
}

fn clash<G: Genre>(board: &G, mut why: Vec<Message>, budget: &mut Budget) -> Clash {
    let is_covering = board.cells_to_cover().is_some();
    let mut core = core_near(board, Cell::default(), budget);
    // One wrong clue belongs to every clashing set, unless the board is to be covered: then it may lie outside.
    let suspects = match core.first() {
        Some(_) if !is_covering => core.clone(),
        first => nearest_first(board.clues(), first.map_or(Cell::default(), |clue| clue.cell())),
    };
    let mends = budget.limited(STEPS_PER_SEARCH, |budget| mends(board, &suspects, !why.is_empty(), budget));
    if core.len() > 2 {
        let closer = core_near(board, mends.first().map_or(core[core.len() / 2], |&(clue, _)| clue).cell(), budget);
        if (1..core.len()).contains(&closer.len()) {
            core = closer;
        }
    }
    if core.len() > if mends.is_empty() { MAX_HIGHLIGHTED } else { MAX_NAMED } {
        core.clear();
    }

    why.truncate(MAX_NAMED);
    why.extend(tell_core(&core, is_covering));
    if !mends.is_empty() {
        let id = if mends.len() > MAX_NAMED { "clash-mend-many" } else { "clash-mend" };
        why.push(message!(id, ifs = Value::any(mends.iter().take(MAX_NAMED).map(|(_, how)| how.clone()))));
    }
    if why.is_empty() {
        why.push(message!("clash-somewhere"));
    }
    let mending = mends.iter().take(MAX_HIGHLIGHTED / 2).map(|(clue, _)| clue);
    let (rules, cells): (Vec<_>, Vec<_>) = core.iter().chain(mending).map(|clue| clue.highlight()).unzip();
    Clash {
        rules: sorted(rules.into_iter().flatten().collect()),
        cells: sorted(cells.into_iter().flatten().collect()),
        why,
        mends: mends.into_iter().take(MAX_HIGHLIGHTED / 2).map(|(clue, how)| (clue.cell(), how)).collect(),
    }
}

/// A minimal set of clashing clues, preferring those near a cell; empty if the search cannot show a clash.
fn core_near<G: Genre>(board: &G, cell: Cell, budget: &mut Budget) -> Vec<G::Clue> {
    let mut clues = board.clues();
    budget.limited(STEPS_PER_SEARCH, |budget| {
        let Some(bare) = board.cells_to_cover() else {
            return shrunk(nearest_first(clues, cell), &mut |kept| {
                !budget.is_spent() && board.with_only(kept).is_some_and(|fewer| trial(&fewer, budget) == Outcome::None)
            });
        };
        let Some(cannot_cover) = board.cover_test() else { return Vec::new() };
        clues.extend(bare);
        let mut clash = |kept: &[G::Clue]| {
            !budget.is_spent() && cannot_cover(&kept.iter().map(|clue| clue.cell()).collect::<Vec<_>>(), budget)
        };
        match clues.iter().find(|&&clue| clash(&[clue])) {
            Some(&alone) => vec![alone],
            None => shrunk(nearest_first(clues, cell), &mut clash),
        }
    })
}

/// The suspects whose correction alone gives the puzzle a solution, each with that correction.
fn mends<G: Genre>(
    board: &G,
    suspects: &[G::Clue],
    totals_are_wrong: bool,
    budget: &mut Budget,
) -> Vec<(G::Clue, Message)> {
    let clues = board.clues();
    let (mut to_one, mut to_several) = (Vec::new(), Vec::new());
    for &suspect in suspects {
        if budget.is_spent() {
            break;
        }
        let others: Vec<_> = clues.iter().copied().filter(|&clue| clue != suspect).collect();
        let without = board.with_only(&others).map(|loosened| (loosened, None));
        let nudged = if totals_are_wrong { Vec::new() } else { board.with_moved(suspect) };
        for (altered, how) in without.into_iter().chain(nudged.into_iter().map(|(moved, how)| (moved, Some(how)))) {
            let (mends, solution) = match trial(&altered, budget) {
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

fn trial(board: &impl Genre, budget: &mut Budget) -> Outcome {
    if !budget.spend(board.size().area() as u64) {
        return Outcome::Undecided;
    }
    budget.limited(STEPS_PER_TRIAL, |budget| board.solve(&[], budget))
}

fn tell_core(core: &[impl Clue], is_covering: bool) -> Option<Message> {
    let in_order = cheapest(core.to_vec(), core.len(), |clue| usize::from(u16::from_be_bytes(clue.cell().into())));
    let clues = Value::all(in_order.into_iter().map(Clue::name));
    Some(match core {
        [] => return None,
        [alone] if is_covering => alone.impossible()?,
        _ if core.len() > MAX_NAMED => {
            let region = Rect::around(core.iter().map(|clue| clue.cell()));
            message!("clash-region", first = region.first(), last = region.last())
        }
        _ if is_covering => message!("clash-cover", clues = clues),
        _ => message!("clash-clues", clues = clues),
    })
}

fn nearest_first<C: Clue>(clues: Vec<C>, cell: Cell) -> Vec<C> {
    let distance = |other: Cell| usize::from(other.row.abs_diff(cell.row)) + usize::from(other.col.abs_diff(cell.col));
    cheapest(clues, usize::MAX, |clue| distance(clue.cell()))
}

/// Minimises a clashing set by delta debugging: drops ever smaller chunks, last first, while the rest still clash.
fn shrunk<C: Clue>(mut clues: Vec<C>, clash: &mut dyn FnMut(&[C]) -> bool) -> Vec<C> {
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

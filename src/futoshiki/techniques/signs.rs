//! What a sign rules out at each end, and further along a chain of signs.

use crate::{
    basics::{Cell, Digits, Grid, Message, Rule, Value, message},
    reasoning::{Candidate, Conclusion, Finds, Joining, Reason, Slot, digits::Notes},
};

pub(super) fn find_single(notes: &Notes, finds: &mut Finds<Notes>) {
    for rising in [true, false] {
        for (from, to) in steps(notes, rising).filter(|&(_, to)| notes.is_empty(to)) {
            finds.offer(Signs { cells: vec![from, to], rising });
        }
    }
}

/// Lengthens chains a sign at a time, and keeps those that say more about their last cell than any shorter one.
pub(super) fn find_chains(notes: &Notes, finds: &mut Finds<Notes>) {
    for rising in [true, false] {
        let mut chains: Vec<_> = notes.size().cells().map(|cell| Signs { cells: vec![cell], rising }).collect();
        let mut best = Grid::from_vec(notes.size(), chains.iter().map(|chain| chain.excluded(notes)).collect());
        while !chains.is_empty() {
            for chain in std::mem::take(&mut chains) {
                for (_, to) in steps(notes, rising).filter(|&(from, to)| from == chain.last() && notes.is_empty(to)) {
                    let longer = Signs { cells: [&chain.cells[..], &[to]].concat(), rising };
                    if !best[to].includes(longer.excluded(notes)) {
                        best[to] = longer.excluded(notes);
                        chains.push(longer);
                    }
                }
            }
            chains.iter().filter(|chain| chain.cells.len() > 2).for_each(|chain| finds.offer(chain.clone()));
        }
    }
}

/// Each sign, from its smaller cell to its larger one if `rising`, or else the other way.
fn steps(notes: &Notes, rising: bool) -> impl Iterator<Item = (Cell, Cell)> {
    notes.signs().iter().map(move |&(smaller, larger)| if rising { (smaller, larger) } else { (larger, smaller) })
}

/// Cells that rise, or fall, from the first to the last.
#[derive(Clone)]
struct Signs {
    cells: Vec<Cell>,
    rising: bool,
}

impl Signs {
    fn last(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    /// The lowest that the first cell can be, or the highest.
    fn start(&self, notes: &Notes) -> u8 {
        let digits = notes.at(self.cells[0]);
        if self.rising { digits.smallest().unwrap_or(1) } else { digits.largest().unwrap_or(9) }
    }

    /// Whether that is just the end of the range of digits, which holds for any cell.
    fn starts_at_end(&self, notes: &Notes) -> bool {
        self.start(notes) == if self.rising { 1 } else { notes.size().rows }
    }

    /// The lowest that the last cell can be, or the highest.
    fn bound(&self, notes: &Notes) -> u8 {
        let signs = self.cells.len() as u8 - 1;
        if self.rising { (self.start(notes) + signs).min(10) } else { self.start(notes).saturating_sub(signs) }
    }

    fn allowed(&self, notes: &Notes) -> Digits {
        notes.digits() - self.excluded(notes)
    }

    /// The digits that the last cell cannot take.
    fn excluded(&self, notes: &Notes) -> Digits {
        let bound = self.bound(notes);
        if self.rising { Digits::up_to(bound - 1) } else { Digits::ALL - Digits::up_to(bound) }
    }
}

impl Reason<Notes> for Signs {
    fn rules(&self, _: &Notes) -> Vec<Rule> {
        let sign =
            |pair: &[Cell]| if self.rising { Rule::Sign(pair[0], pair[1]) } else { Rule::Sign(pair[1], pair[0]) };
        self.cells.windows(2).map(sign).collect()
    }

    fn rule_out(&self, notes: &Notes, out: &mut Vec<Candidate>) {
        notes.exclude(self.last(), self.excluded(notes), out);
    }

    fn tell(&self, notes: &Notes, conclusion: &Conclusion) -> Vec<Message> {
        let (first, last) = (self.cells[0], self.last());
        let way = if self.rising { "above" } else { "below" };
        let start = match (notes.is_empty(first), self.rising) {
            (false, _) => message!("step-bound-exactly", digit = self.start(notes)),
            (true, true) => message!("step-bound-at-least", digit = self.start(notes)),
            (true, false) => message!("step-bound-at-most", digit = self.start(notes)),
        };
        let (cells, others) = (Value::all([last]), Value::all([first]));
        let premise = if self.cells.len() == 2 && self.starts_at_end(notes) && notes.is_empty(first) {
            message!("step-signs-alone", count = 1, cells = cells.clone(), way = way, others = others)
        } else if self.cells.len() == 2 {
            message!("step-signs", count = 1, cells = cells.clone(), way = way, others = others, bound = start)
        } else {
            let link =
                |rest: Value, &cell: &Cell| message!("step-sign-link", cell = cell, way = way, rest = rest).into();
            message!(
                "step-sign-chain",
                chain = self.cells[1..].iter().fold(first.into(), link),
                other = first,
                bound = start
            )
        };
        let bound =
            message!(if self.rising { "step-bound-at-least" } else { "step-bound-at-most" }, digit = self.bound(notes));
        match conclusion.placed {
            None => vec![premise, message!("step-so-bounds", count = 1, cells = cells, bound = bound)],
            Some(_) => notes.argue_within(self.allowed(notes), vec![premise], conclusion),
        }
    }

    fn argues_from(&self, notes: &Notes, _: Vec<Cell>) -> Vec<Cell> {
        (!self.starts_at_end(notes)).then_some(self.cells[0]).into_iter().collect()
    }

    fn reads(&self, notes: &Notes, slot: Slot) -> bool {
        slot == notes.slot(self.cells[0])
    }

    fn joining(&self) -> Joining {
        Joining::Alike
    }

    fn effort(&self, notes: &Notes) -> usize {
        3 * (self.cells.len() - 2) + usize::from(notes.is_empty(self.cells[0]))
    }
}

//! Following a supposed patch from cell to cell.

use super::Options;
use crate::{
    basics::{Budget, Cell, Message, Rule, Value, message},
    reasoning::{Candidate, Conclusion, Position, contradiction::Suppose},
};

fn cell_of(rule: Rule) -> Cell {
    let Rule::Cover(cell) = rule else { unreachable!("Shikaku has one kind of rule") };
    cell
}

impl Options {
    /// Whether following what these cells force leaves one of them with no rectangle.
    pub(crate) fn cannot_cover(mut self, cells: &[Cell], budget: &mut Budget) -> bool {
        let mut shut_out = Vec::new();
        let mut is_moving = true;
        while std::mem::take(&mut is_moving) && budget.spend(self.work() * cells.len() as u64) {
            for &cell in cells {
                if !self.shut_out_by(cell, &mut shut_out) {
                    return true;
                }
                is_moving |= !shut_out.is_empty();
                self.set_all(&std::mem::take(&mut shut_out), false);
            }
        }
        false
    }
}

impl Suppose for Options {
    const TELLS_STRIKES: bool = false;

    fn displaced_by(&self, supposed: Candidate) -> Vec<Candidate> {
        self.overlapping(self.rect(supposed)).filter(|&other| other != supposed).collect()
    }

    fn rules_over(&self, candidate: Candidate, found: &mut Vec<Rule>) {
        found.extend(self.rect(candidate).cells().map(Rule::Cover));
    }

    fn is_kept_by(&self, rule: Rule, supposed: Candidate) -> bool {
        self.rect(supposed).contains(cell_of(rule))
    }

    fn enforce(&self, rule: Rule, _: bool, out: &mut Vec<Candidate>) -> bool {
        self.shut_out_by(cell_of(rule), out)
    }

    fn forced_moves(&self, rule: Rule, _: &[Candidate]) -> Vec<Candidate> {
        let covering: Vec<_> = self.covering(cell_of(rule)).take(2).collect();
        if covering.len() == 1 { covering } else { Vec::new() }
    }

    fn tell_supposed(&self, supposed: Candidate) -> Message {
        message!(
            "step-suppose-patch",
            anchor = self.name(self.slot_of(supposed)),
            span = Value::Patch(self.rect(supposed))
        )
    }

    fn tell_forced(&self, rule: Rule, removed: &[Candidate]) -> Message {
        let cell = cell_of(rule);
        let Some(core) = self.core(cell) else { return self.tell_broken(rule) };
        let cells = Value::all(self.cells_hit(core, removed));
        let forced = match (self.only_owner(cell).map(|owner| self.name(owner)), self.covering(cell).count()) {
            (Some(anchor), 1) if self.is_anchor(cell) => {
                message!("step-forced-patch", anchor = anchor, span = Value::Patch(core))
            }
            (Some(anchor), 1) => {
                message!("step-forced-patch-to-reach", anchor = anchor, span = Value::Patch(core), cell = cell)
            }
            (Some(anchor), _) if self.is_anchor(cell) => message!("step-forced-cells", anchor = anchor, cells = cells),
            _ => message!("step-forced-together", cell = cell, cells = cells),
        };
        message!("step-suppose-then", what = forced)
    }

    fn tell_broken(&self, rule: Rule) -> Message {
        match (0..self.slot_count()).find(|&slot| self.cell_of(slot) == cell_of(rule)) {
            Some(slot) => message!("step-broken-starved", anchor = self.name(slot)),
            None => message!("step-broken-stranded", cell = cell_of(rule)),
        }
    }

    fn tell_refuted(&self, supposed: Candidate, conclusion: &Conclusion) -> Vec<Message> {
        let (anchor, span) = (self.name(self.slot_of(supposed)), Value::Patch(self.rect(supposed)));
        self.argue(vec![message!("step-rectangle-out", anchor = anchor, span = span)], conclusion)
    }
}

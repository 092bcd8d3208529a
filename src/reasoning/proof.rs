//! The reasons that lead to one placement.

use std::rc::Rc;

use super::{
    Candidate, Finder, Position, Reason, Slot,
    trace::{Needed, Trace},
};
use crate::basics::{Budget, Cell, Technique};

/// A reason, applied to some slots only.
#[derive(Clone)]
pub(super) struct Part<P> {
    pub technique: Technique,
    cost: usize,
    pub reason: Rc<dyn Reason<P>>,
    pub slots: Vec<Slot>,
}

impl<P: Position> Part<P> {
    pub fn removals(&self, position: &P) -> Vec<Candidate> {
        let mut removed = Vec::new();
        self.reason.rule_out(position, &mut removed);
        removed.retain(|&candidate| self.slots.contains(&position.slot_of(candidate)));
        removed
    }

    pub fn cells(&self, position: &P) -> Vec<Cell> {
        self.slots.iter().map(|&slot| position.cell_of(slot)).collect()
    }
}

#[derive(Clone)]
pub(super) struct Proof<P> {
    pub parts: Vec<Part<P>>,
    /// The slot that the last part decides.
    pub slot: Slot,
}

impl<P: Position> Proof<P> {
    pub fn new(position: &P, trace: &Trace<P>, slice: &[Needed], slot: Slot) -> Self {
        let part = |(index, wanted): &Needed| {
            let entry = &trace.entries[*index];
            Part {
                technique: entry.technique,
                cost: entry.cost + entry.reason.effort(position),
                reason: Rc::clone(&entry.reason),
                slots: if wanted.is_empty() { vec![slot] } else { position.slots_of(wanted) },
            }
        };
        Self { parts: slice.iter().map(part).collect(), slot }
    }

    pub fn len(&self) -> usize {
        self.parts.len()
    }

    pub fn cost(&self) -> usize {
        self.parts.iter().map(|part| part.cost).sum()
    }

    /// The proof with each other reason that narrows a part's slots in the place of that part.
    pub fn variants(&self, index: usize, techniques: &[Finder<P>], position: &mut P, budget: &mut Budget) -> Vec<Self> {
        let mut eliminated = Vec::new();
        for part in &self.parts[..index] {
            let removed = part.removals(position);
            position.set_all(&removed, false);
            eliminated.extend(removed);
        }
        let slots = &self.parts[index].slots;
        let mut variants = Vec::new();
        for entry in techniques.iter().flat_map(|technique| technique.reasons(position, budget)) {
            if entry.removed.iter().any(|&candidate| slots.contains(&position.slot_of(candidate))) {
                let (cost, slots) = (entry.cost + entry.reason.effort(position), position.slots_of(&entry.removed));
                let mut variant = self.clone();
                variant.parts[index] = Part { technique: entry.technique, cost, reason: entry.reason, slots };
                variants.push(variant);
            }
        }
        position.set_all(&eliminated, true);
        variants
    }

    /// Cuts the proof down until it stops at its first placement and has nothing to spare.
    /// False if it places nothing from this position.
    pub fn tighten(&mut self, position: &mut P, budget: &mut Budget) -> bool {
        'target: while let Some((last, slot)) = self.first_placement(position, budget) {
            self.parts.truncate(last + 1);
            self.parts[last].slots = vec![slot];
            self.slot = slot;
            for part in (0..last).rev() {
                for index in (0..self.parts[part].slots.len()).rev() {
                    let spared = self.parts[part].slots.remove(index);
                    match self.first_placement(position, budget) {
                        None => self.parts[part].slots.insert(index, spared),
                        Some(reached) if reached == (last, slot) => {}
                        Some(_) => continue 'target,
                    }
                }
            }
            self.parts.retain(|part| !part.slots.is_empty());
            return !budget.is_spent();
        }
        false
    }

    /// The first part that leaves a slot with one candidate, and that slot.
    fn first_placement(&self, position: &mut P, budget: &mut Budget) -> Option<(usize, Slot)> {
        if !budget.spend(position.work() * self.len() as u64) {
            return None;
        }
        let mut eliminated = Vec::new();
        let mut parts = self.parts.iter().enumerate().filter(|(_, part)| !part.slots.is_empty());
        let reached = parts.find_map(|(index, part)| {
            let removed = part.removals(position);
            position.set_all(&removed, false);
            let mut slots = position.slots_of(&removed).into_iter().chain(part.reason.settles(position));
            eliminated.extend(removed);
            slots.find(|&slot| position.only(slot).is_some()).map(|slot| (index, slot))
        });
        position.set_all(&eliminated, true);
        reached
    }
}

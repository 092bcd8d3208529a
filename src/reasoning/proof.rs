//! The reasons that lead to one placement, or rule one candidate out.

use std::rc::Rc;

use super::{
    Candidate, Finder, Position, Reason, Slot,
    trace::{Entry, Needed, Trace},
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
    pub fn new(entry: &Entry<P>, slots: Vec<Slot>, position: &P) -> Self {
        let cost = entry.cost + entry.reason.effort(position);
        Self { technique: entry.technique, cost, reason: Rc::clone(&entry.reason), slots }
    }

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
    /// The slot that the last part narrows.
    pub slot: Slot,
    pub aim: Aim,
}

/// What a proof is to show.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// A placement, in whichever slot comes first.
    AnyPlacement,
    Placement(Slot),
    Elimination(Candidate),
}

impl Aim {
    pub fn is_met_in(self, slot: Slot, position: &impl Position) -> bool {
        match self {
            Self::AnyPlacement => position.only(slot).is_some(),
            Self::Placement(wanted) => slot == wanted && position.only(slot).is_some(),
            Self::Elimination(candidate) => slot == position.slot_of(candidate) && !position.is_live(candidate),
        }
    }
}

impl<P: Position> Proof<P> {
    pub fn new(position: &P, trace: &Trace<P>, slice: &[Needed], slot: Slot, aim: Aim) -> Self {
        let part = |(index, wanted): &Needed| {
            Part::new(
                &trace.entries[*index],
                if wanted.is_empty() { vec![slot] } else { position.slots_of(wanted) },
                position,
            )
        };
        Self { parts: slice.iter().map(part).collect(), slot, aim }
    }

    /// Whether the part at this index ends the proof with a placement.
    pub fn places_at(&self, index: usize) -> bool {
        index + 1 == self.len() && !matches!(self.aim, Aim::Elimination(_))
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
        for entry in techniques.iter().flat_map(|technique| technique.reasons(position, None, budget)) {
            if entry.removed.iter().any(|&candidate| slots.contains(&position.slot_of(candidate))) {
                let mut variant = self.clone();
                variant.parts[index] = Part::new(&entry, position.slots_of(&entry.removed), position);
                variants.push(variant);
            }
        }
        position.set_all(&eliminated, true);
        variants
    }

    /// Cuts the proof down until it stops as soon as it meets its aim, and has nothing to spare.
    /// False if it does not meet its aim from this position.
    pub fn tighten(&mut self, position: &mut P, budget: &mut Budget) -> bool {
        'target: while let Some((last, slot)) = self.first_success(position, budget) {
            self.parts.truncate(last + 1);
            self.parts[last].slots = vec![slot];
            self.slot = slot;
            for part in (0..last).rev() {
                for index in (0..self.parts[part].slots.len()).rev() {
                    let spared = self.parts[part].slots.remove(index);
                    match self.first_success(position, budget) {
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

    /// The first part that meets the aim, and the slot in which it does.
    fn first_success(&self, position: &mut P, budget: &mut Budget) -> Option<(usize, Slot)> {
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
            slots.find(|&slot| self.aim.is_met_in(slot, position)).map(|slot| (index, slot))
        });
        position.set_all(&eliminated, true);
        reached
    }
}

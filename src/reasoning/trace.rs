//! A record of eliminations, and the backward slice that finds which of them a conclusion rests on.

use std::{collections::BTreeMap, rc::Rc};

use super::{Candidate, Position, Reason, sorted};
use crate::basics::{Budget, Technique};

/// A reason, and what it ruled out when it was found.
pub(super) struct Entry<P> {
    pub technique: Technique,
    pub cost: usize,
    pub reason: Rc<dyn Reason<P>>,
    pub removed: Vec<Candidate>,
}

/// An entry by its index, and those of its eliminations that are needed.
pub(super) type Needed = (usize, Vec<Candidate>);

const NO_CAUSE: u32 = u32::MAX;

/// Past this many earlier eliminations, a reason is tried without several of them at a time.
const MAX_TRIALS: usize = 64;

pub(super) struct Trace<P> {
    pub entries: Vec<Entry<P>>,
    /// For each entry, how many entries had been applied when it was found.
    knew: Vec<usize>,
    /// For each candidate, the first entry to rule it out.
    cause: Vec<u32>,
    eliminated: Vec<Candidate>,
    is_needed: Vec<bool>,
    /// What contradictions were found to rest on. Many slices go through one, and each trial plays it out anew.
    rests_on: BTreeMap<Needed, Vec<Candidate>>,
}

impl<P: Position> Trace<P> {
    pub fn new(position: &P) -> Self {
        let count = position.candidates(position.slot_count() - 1).end;
        let (cause, is_needed) = (vec![NO_CAUSE; count], vec![false; count]);
        Self {
            entries: Vec::new(),
            knew: Vec::new(),
            cause,
            eliminated: Vec::new(),
            is_needed,
            rests_on: BTreeMap::new(),
        }
    }

    /// Records and applies entries that were all found on the same position.
    pub fn apply(&mut self, position: &mut P, round: impl IntoIterator<Item = Entry<P>>) {
        let knew = self.entries.len();
        for entry in round {
            for &candidate in &entry.removed {
                if self.cause[candidate] == NO_CAUSE {
                    self.cause[candidate] = self.entries.len() as u32;
                    self.eliminated.push(candidate);
                    position.set_live(candidate, false);
                }
            }
            self.entries.push(entry);
            self.knew.push(knew);
        }
    }

    pub fn rules_out(&self, candidate: Candidate) -> bool {
        self.cause[candidate] != NO_CAUSE
    }

    /// Takes every elimination back, or makes them all again.
    pub fn set_undone(&self, position: &mut P, undone: bool) {
        position.set_all(&self.eliminated, undone);
    }

    /// Forgets everything, and leaves the position as it is.
    pub fn clear(&mut self) {
        for candidate in self.eliminated.drain(..) {
            self.cause[candidate] = NO_CAUSE;
        }
        self.entries.clear();
        self.knew.clear();
        self.rests_on.clear();
    }

    /// The entries that it takes to rule out all of `goal`, in order and ending with the entry `last`.
    /// The trace must be undone.
    pub fn slice(&mut self, position: &mut P, last: usize, goal: &[Candidate], budget: &mut Budget) -> Vec<Needed> {
        let by_last = self.share_of(position, last, goal);
        let mut pending: Vec<_> = goal.iter().copied().filter(|goal| by_last.binary_search(goal).is_err()).collect();
        for &candidate in &pending {
            self.is_needed[candidate] = true;
        }
        let mut slice = Vec::new();
        let mut next = Some((last, by_last));
        while let Some(needed) = next {
            let known = self.rests_on.get(&needed).cloned();
            let premises = known.unwrap_or_else(|| self.premises(position, needed.0, &needed.1, budget));
            for &premise in &premises {
                if !std::mem::replace(&mut self.is_needed[premise], true) {
                    pending.push(premise);
                }
            }
            if self.entries[needed.0].technique == Technique::Contradiction {
                self.rests_on.insert(needed.clone(), premises);
            }
            slice.push(needed);
            next = pending.iter().map(|&candidate| self.cause[candidate]).max().map(|latest| {
                (latest as usize, pending.extract_if(.., |candidate| self.cause[*candidate] == latest).collect())
            });
        }
        for &candidate in slice.iter().flat_map(|(_, wanted)| wanted) {
            self.is_needed[candidate] = false;
        }
        slice.reverse();
        slice
    }

    /// The candidates of the goal that an entry rules out, including those that an earlier entry ruled out first.
    fn share_of(&self, position: &mut P, index: usize, goal: &[Candidate]) -> Vec<Candidate> {
        let in_goal =
            |all: &[Candidate]| sorted(all.iter().copied().filter(|one| goal.binary_search(one).is_ok()).collect());
        let mut known = self.known_to(position, index);
        known.retain(|candidate| goal.binary_search(candidate).is_err());
        position.set_all(&known, false);
        let mut removed = Vec::new();
        self.entries[index].reason.rule_out(position, &mut removed);
        position.set_all(&known, true);
        let (as_found, afresh) = (in_goal(&self.entries[index].removed), in_goal(&removed));
        if as_found.iter().all(|candidate| afresh.binary_search(candidate).is_ok()) { afresh } else { as_found }
    }

    /// The earlier eliminations within the rules that an entry cites.
    fn known_to(&self, position: &P, index: usize) -> Vec<Candidate> {
        let mut known = Vec::new();
        for rule in self.entries[index].reason.rules(position) {
            position.candidates_under(rule, &mut known);
        }
        known.retain(|&candidate| (self.cause[candidate] as usize) < self.knew[index]);
        sorted(known)
    }

    /// A minimal set of earlier eliminations from which an entry still rules out what is `wanted`.
    fn premises(&self, position: &mut P, index: usize, wanted: &[Candidate], budget: &mut Budget) -> Vec<Candidate> {
        let mut removed = Vec::new();
        let mut holds = |position: &P| {
            removed.clear();
            if budget.spend(position.work()) {
                self.entries[index].reason.rule_out(position, &mut removed);
            }
            removed.sort_unstable();
            wanted.iter().all(|candidate| removed.binary_search(candidate).is_ok())
        };
        if holds(position) {
            return Vec::new();
        }
        let wanted = sorted(wanted.to_vec());
        // First try to drop the premises that no other step needs, and the late ones, whose own proofs are long.
        let mut ranked: Vec<_> = (self.known_to(position, index).into_iter())
            .filter(|candidate| wanted.binary_search(candidate).is_err())
            .map(|candidate| (usize::from(self.is_needed[candidate]), !self.cause[candidate] as usize, candidate))
            .collect();
        ranked.sort_unstable();
        let known: Vec<_> = ranked.into_iter().map(|(.., candidate)| candidate).collect();
        position.set_all(&known, false);
        let mut premises: Vec<Candidate> = Vec::new();
        // Most are needless, so a few trials' worth is dropped at once if it can be.
        let size = known.len() / MAX_TRIALS + 1;
        for block in known.chunks(4 * size) {
            let mut can_drop = |some: &[Candidate]| {
                position.set_all(some, true);
                let is_needless = holds(position);
                position.set_all(some, is_needless);
                is_needless
            };
            if block.len() <= size || !can_drop(block) {
                premises.extend(block.chunks(size).filter(|some| !can_drop(some)).flatten());
            }
        }
        position.set_all(&premises, true);
        premises
    }
}

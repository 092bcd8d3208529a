//! The search for a proof about one move that the player chose: that it follows, or that it is wrong.

use super::{Reasoner, SHORT_PROOF};
use crate::{
    basics::{Budget, Move, Role, Scene, Step, Technique},
    reasoning::{
        Position, Slot, cheapest,
        proof::{Aim, Proof},
        shortening::{MAX_STEPS, RatedProof},
    },
};

/// Each round of eliminations rests on the one before, so a proof from a later round than this is seldom short.
const MAX_ROUNDS: usize = 7;

/// Steps are joined, but a proof of more parts than this does not come down to [`MAX_STEPS`].
const MAX_PARTS: usize = 2 * MAX_STEPS;

impl<P: Position> Reasoner<P> {
    pub(super) fn steps_placing(&mut self, entry: Move, budget: &mut Budget) -> Option<Vec<Step>> {
        let candidate = self.position.as_candidate(entry)?;
        let slot = self.position.slot_of(candidate);
        // A longer chain than this proves nearly any move, and is no account of how a person found it.
        let found = self.simplest(Aim::Placement(slot), slot, self.last_direct_tier() + 1, budget);
        // The search above supposes only this slot's candidates, but a hint may have supposed another's.
        let worded = found.map(|rated| rated.worded).or_else(|| Some(self.choose(1, budget)?.0))?;
        (worded.placed == Some(candidate)).then(|| worded.illustrated(&mut self.position.clone()))
    }

    pub(super) fn steps_ruling_out(&mut self, entry: Move, budget: &mut Budget) -> Option<Vec<Step>> {
        let Some(candidate) = self.position.as_candidate(entry).filter(|&one| self.position.is_live(one)) else {
            let technique = self.techniques.iter().map(|finder| finder.rung.technique).min()?;
            let (uses, argument) = self.position.tell_impossible(entry);
            let scene =
                Scene { struck: vec![entry], ..Scene::new(technique, Role::Deduction, argument.clone(), uses.clone()) };
            return Some(vec![Step {
                remove: vec![entry],
                argument,
                scenes: vec![scene],
                ..Step::citing(technique, uses)
            }]);
        };
        let (slot, top_tier) = (self.position.slot_of(candidate), self.techniques.last()?.rung.tier);
        let rated = self.simplest(Aim::Elimination(candidate), slot, top_tier, budget)?;
        Some(rated.worded.illustrated(&mut self.position.clone()))
    }

    /// Allows one more tier at a time, until a proof is short.
    fn simplest(&mut self, aim: Aim, slot: Slot, top_tier: u8, budget: &mut Budget) -> Option<RatedProof<P>> {
        let mut best: Option<RatedProof<P>> = None;
        for tier in 0..=top_tier {
            let mut proofs = self.proofs_of(aim, slot, tier, budget);
            proofs.retain(|proof| proof.len() <= MAX_PARTS);
            self.read_best(&cheapest(proofs, super::READ, Proof::cost), &mut best, budget);
            let is_good = |best: &RatedProof<P>| best.step_count() <= SHORT_PROOF || tier >= self.last_direct_tier();
            if best.as_ref().is_some_and(|best| best.excess == 0 && is_good(best)) {
                break;
            }
        }
        best.filter(|best| best.step_count() <= MAX_STEPS)
    }

    /// Tight proofs from the first round that meets the aim, with all these tiers in every round.
    fn proofs_of(&mut self, aim: Aim, slot: Slot, top_tier: u8, budget: &mut Budget) -> Vec<Proof<P>> {
        let look_ahead = P::look_ahead();
        let mut endings = Vec::new();
        for _ in 0..MAX_ROUNDS {
            let first = self.trace.entries.len();
            let allowed = self.techniques.iter().filter(|it| it.rung.tier <= top_tier);
            // Of the suppositions, the longest reach finds what the shorter ones do.
            let allowed =
                allowed.filter(|it| it.rung.technique != Technique::Contradiction || it.rung.tier == top_tier);
            let mut round: Vec<_> =
                allowed.chain(&look_ahead).flat_map(|it| it.reasons(&self.position, Some(slot), budget)).collect();
            round.retain(|entry| {
                !entry.removed.is_empty() || first == 0 && entry.reason.settles(&self.position) == Some(slot)
            });
            self.trace.apply(&mut self.position, round);
            if aim.is_met_in(slot, &self.position) {
                let ends = |&index: &usize| {
                    let entry = &self.trace.entries[index];
                    match aim {
                        Aim::Elimination(candidate) => entry.removed.contains(&candidate),
                        _ => {
                            entry.reason.settles(&self.position) == Some(slot)
                                || self.position.slots_of(&entry.removed).contains(&slot)
                        }
                    }
                };
                endings.extend((first..self.trace.entries.len()).filter(ends).map(|index| (index, slot)));
            }
            if !endings.is_empty() || self.trace.entries.len() == first {
                break;
            }
        }
        self.trace.set_undone(&mut self.position, true);
        let proofs = self.trace_back(endings, aim, 0, budget);
        self.trace.clear();
        proofs
    }
}

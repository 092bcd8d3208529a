//! The search for the simplest next placement, and the explanations, hints and grades that are made of it.

mod one_move;

use super::{
    Candidate, Finder, Position, Slot, cheapest,
    proof::{Aim, Part, Proof},
    shortening::RatedProof,
    sorted,
    trace::{Entry, Trace},
    wording::WordedProof,
};
use crate::basics::{Budget, Cell, Move, Step, Technique};

/// How many of a round's placements are traced back, and how many of those are tightened, to find the simplest.
const TRACED: usize = 32;
const TIGHTENED: usize = 8;

/// How many rounds to go on after the first placement, in case a later one has a shorter proof.
const FURTHER_ROUNDS: usize = 2;

/// Those rounds use no tier above this, nor above the one that gave the placement.
const LAST_QUICK_TIER: u8 = 1;

/// A proof of more steps than this is worth a second search, with all the tiers that it used in every round.
const SHORT_PROOF: usize = 4;

/// One of more steps than this is worth trying other reasons in.
const LONG_PROOF: usize = 6;

/// So many proofs are put into words to compare them, unless all of those are too long.
const READ: usize = 3;

/// A large board takes one more placement from each search for every so many open slots.
const SLOTS_PER_PLACEMENT: usize = 250;

/// A [`Reasoner`] of whichever game.
pub(crate) trait Reasoning {
    /// Takes a move as known; false if it is not possible.
    fn enter(&mut self, entry: Move) -> bool;

    fn is_finished(&self) -> bool;

    /// All that is placed, givens included.
    #[cfg(feature = "app")]
    fn placed(&self) -> Vec<Move>;

    /// The steps to the placement with the simplest proof; none if stuck.
    fn hint(&mut self, budget: &mut Budget) -> Vec<Step>;

    /// The simplest steps that place this move, which must be right; none if there is no short proof. Nothing is placed.
    fn prove(&mut self, entry: Move, budget: &mut Budget) -> Vec<Step>;

    /// The same for steps that rule out a move, which must be wrong.
    fn refute(&mut self, entry: Move, budget: &mut Budget) -> Vec<Step>;

    /// What is still possible in the open slots.
    #[cfg(feature = "app")]
    fn candidates(&self) -> Vec<Move>;

    /// Each use of a technique here, simplest first, as all that it rules out and as one step for a reader who
    /// knows the candidates. None is made.
    #[cfg(feature = "app")]
    fn finds(&mut self, technique: Technique, budget: &mut Budget) -> Vec<(Vec<Move>, Step)>;

    /// One hint after another, as far as they go.
    fn explain(&mut self, budget: &mut Budget) -> Vec<Step>;

    /// The lowest tier whose techniques finish the board.
    fn tier_needed(&mut self, budget: &mut Budget) -> Option<u8>;

    /// Goes on as far as the first so many techniques lead; true if they finish the board.
    fn finishes_with(&mut self, count: usize, budget: &mut Budget) -> bool;
}

pub(crate) struct Reasoner<P: 'static> {
    /// All that follows from the board and the steps so far.
    position: P,
    /// What the reader has been told: the same, but for what filled cells exclude.
    told: P,
    techniques: &'static [Finder<P>],
    trace: Trace<P>,
    /// Of two equal proofs, a person takes the one near the last placement.
    last_placed: Option<Cell>,
}

impl<P: Position> Reasoner<P> {
    pub fn new(position: P, techniques: &'static [Finder<P>]) -> Self {
        Self { trace: Trace::new(&position), told: position.clone(), position, techniques, last_placed: None }
    }

    /// Takes a given as known, even one that clashes with another.
    pub fn give(&mut self, given: Move) {
        if let Some(candidate) = self.position.as_candidate(given) {
            self.place(candidate);
        }
    }

    fn place(&mut self, candidate: Candidate) {
        self.position.place(candidate);
        self.told.show_placed(candidate);
    }

    /// All that the lowest useful tier finds, and that tier. The tiers up to `merged` count as one.
    fn round(&self, merged: u8, top_tier: u8, budget: &mut Budget) -> Option<(Vec<Entry<P>>, u8)> {
        let tiers = self.techniques.chunk_by(|a, b| a.rung.tier.max(merged) == b.rung.tier.max(merged));
        tiers.take_while(|tier| tier[0].rung.tier <= top_tier).find_map(|tier| {
            let mut found: Vec<_> =
                tier.iter().flat_map(|technique| technique.reasons(&self.position, None, budget)).collect();
            // A slot with one candidate left was already counted as a placement in the round that narrowed it.
            if !self.trace.entries.is_empty() {
                found.retain(|entry| !entry.removed.is_empty());
            }
            (!found.is_empty()).then_some((found, tier[0].rung.tier.max(merged)))
        })
    }

    /// The slots that the entries from `first` on have decided, each with its entry; none on a contradiction.
    fn placements(&self, first: usize) -> Option<Vec<(usize, Slot)>> {
        let mut placements = Vec::new();
        for (index, entry) in self.trace.entries.iter().enumerate().skip(first) {
            let mut slots = self.position.slots_of(&entry.removed);
            slots.extend(entry.reason.settles(&self.position));
            for slot in sorted(slots) {
                self.position.live(slot).next()?;
                placements.extend(self.position.only(slot).map(|_| (index, slot)));
            }
        }
        Some(placements)
    }

    /// What it adds to a proof's cost that the reader has to look elsewhere.
    fn detour(&self, slot: Slot) -> usize {
        let cell = self.position.cell_of(slot);
        let distance = |last: Cell| usize::from(last.row.abs_diff(cell.row)) + usize::from(last.col.abs_diff(cell.col));
        self.last_placed.map_or(0, distance).min(6)
    }

    /// Tight proofs of some of these placements. The trace must be undone.
    fn trace_back(
        &mut self,
        placements: Vec<(usize, Slot)>,
        aim: Aim,
        wanted: usize,
        budget: &mut Budget,
    ) -> Vec<Proof<P>> {
        let likeliest = cheapest(placements, TRACED + wanted, |&(index, slot)| {
            let entry = &self.trace.entries[index];
            entry.cost + entry.reason.effort(&self.position) + self.detour(slot)
        });
        let mut proofs = Vec::new();
        for (index, slot) in likeliest {
            let goal: Vec<_> = match aim {
                Aim::Elimination(candidate) => vec![candidate],
                _ => self.position.live(slot).filter(|&one| self.trace.rules_out(one)).collect(),
            };
            let slice = self.trace.slice(&mut self.position, index, &goal, budget);
            proofs.push(Proof::new(&self.position, &self.trace, &slice, slot, aim));
        }
        let mut proofs = cheapest(proofs, TIGHTENED + wanted, |proof| proof.cost() + self.detour(proof.slot));
        proofs.retain_mut(|proof| proof.tighten(&mut self.position, budget));
        proofs
    }

    /// Proofs, cheapest first, and the highest tier that was used. Eliminations go in rounds, so the shallowest proofs
    /// are met first.
    fn search(&mut self, wanted: usize, merged: u8, budget: &mut Budget) -> (Vec<Proof<P>>, u8) {
        let mut proofs: Vec<Proof<P>> = Vec::new();
        let (mut top_tier, mut further, mut used) = (u8::MAX, 0, 0);
        while let Some((round, tier)) = self.round(merged, top_tier, budget) {
            used = used.max(tier);
            let first = self.trace.entries.len();
            self.trace.apply(&mut self.position, round);
            let Some(placements) = self.placements(first) else { break };
            if !placements.is_empty() {
                self.trace.set_undone(&mut self.position, true);
                proofs.extend(self.trace_back(placements, Aim::AnyPlacement, wanted, budget));
                self.trace.set_undone(&mut self.position, false);
            }
            if let Some(shortest) = proofs.iter().map(Proof::len).min() {
                if further == FURTHER_ROUNDS || shortest <= further + 2 {
                    break;
                }
                top_tier = top_tier.min(tier).min(LAST_QUICK_TIER);
                further += 1;
            }
        }
        self.trace.set_undone(&mut self.position, true);
        self.trace.clear();
        (cheapest(proofs, TIGHTENED + wanted, |proof| proof.cost() + self.detour(proof.slot)), used)
    }

    /// The highest tier that supposes nothing.
    fn last_direct_tier(&self) -> u8 {
        self.techniques.iter().rfind(|it| it.rung.technique != Technique::Contradiction).map_or(0, |it| it.rung.tier)
    }

    fn read(&mut self, proof: Proof<P>, budget: &mut Budget) -> Option<RatedProof<P>> {
        RatedProof::new(proof, &mut self.position, &mut self.told, budget)
    }

    /// Improves on the `best` proof with these proofs, which come cheapest first.
    fn read_best(&mut self, proofs: &[Proof<P>], best: &mut Option<RatedProof<P>>, budget: &mut Budget) {
        /// About what the words of a short step add to its cost.
        const LEAST_WORDING: usize = 10;
        for (nth, proof) in proofs.iter().enumerate() {
            let to_beat = best.as_ref().map_or(usize::MAX, |best| best.cost + self.detour(best.worded.proof.slot));
            let is_due = nth < READ || best.as_ref().is_none_or(|best| best.excess > 0);
            if is_due && proof.cost() + self.detour(proof.slot) + LEAST_WORDING < to_beat {
                let rated = self.read(proof.clone(), budget);
                *best =
                    rated.filter(|rated| rated.cost + self.detour(rated.worded.proof.slot) < to_beat).or(best.take());
            }
        }
    }

    /// The proof that is shortest to read, and all that the first search found.
    fn choose(&mut self, wanted: usize, budget: &mut Budget) -> Option<(WordedProof<P>, Vec<Proof<P>>)> {
        let (proofs, used) = self.search(wanted, 0, budget);
        let mut best = None;
        self.read_best(&proofs, &mut best, budget);
        // Suppositions are too slow to look for in every round.
        let last_direct = self.last_direct_tier();
        let direct = used.min(last_direct);
        for merged in direct..=last_direct {
            let so_far = best.as_ref()?;
            if so_far.excess == 0 && (merged > direct || so_far.step_count() <= SHORT_PROOF) {
                break;
            }
            let (others, _) = if merged > 0 { self.search(1, merged, budget) } else { Default::default() };
            self.read_best(&others, &mut best, budget);
            if let Some(long) = best.take_if(|best| best.excess > 0 || best.step_count() > LONG_PROOF) {
                let techniques = &self.techniques[..self.techniques.partition_point(|it| it.rung.tier <= merged)];
                best = Some(long.shortened(techniques, &mut self.position, &mut self.told, budget));
            }
        }
        // If the proof is too long and already has a contradiction, a chain of more rules may take fewer words.
        if used == last_direct + 1 && best.as_ref()?.excess > 0 {
            let (others, _) = self.search(1, used + 1, budget);
            self.read_best(&others, &mut best, budget);
        }
        Some((best?.worded, proofs))
    }

    /// Carries out a whole round, with no thought for proofs, and gives its tier.
    fn step_on(&mut self, budget: &mut Budget) -> Option<u8> {
        let (round, tier) = self.round(0, u8::MAX, budget)?;
        self.trace.apply(&mut self.position, round);
        for (_, slot) in self.placements(0)? {
            if let Some(candidate) = self.position.only(slot) {
                self.position.place(candidate);
            }
        }
        self.trace.clear();
        Some(tier)
    }

    /// Makes up to `wanted` placements; false if it makes none.
    fn advance(&mut self, wanted: usize, steps: &mut Vec<Step>, budget: &mut Budget) -> bool {
        let Some((first, others)) = self.choose(wanted, budget) else { return false };
        self.carry_out(first, steps);
        for mut proof in others.into_iter().take(wanted).filter(|_| wanted > 1) {
            // The placements made since this proof was found may have shortened it, or made it needless.
            if self.position.is_open(proof.slot)
                && proof.tighten(&mut self.position, budget)
                && let Some(RatedProof { worded, excess: 0, .. }) = self.read(proof, budget)
                && worded.steps.len() <= SHORT_PROOF
            {
                self.carry_out(worded, steps);
            }
        }
        true
    }

    fn carry_out(&mut self, worded: WordedProof<P>, steps: &mut Vec<Step>) {
        worded.findings.iter().for_each(|finding| self.told.set_all(&finding.removed, false));
        let (placed, slot) = (worded.placed, worded.proof.slot);
        steps.extend(worded.illustrated(&mut self.position));
        placed.into_iter().for_each(|placed| self.place(placed));
        self.last_placed = Some(self.position.cell_of(slot));
    }
}

impl<P: Position> Reasoning for Reasoner<P> {
    fn enter(&mut self, entry: Move) -> bool {
        let candidate = self.position.as_candidate(entry).filter(|&candidate| self.position.is_live(candidate));
        candidate.map(|candidate| self.place(candidate)).is_some()
    }

    fn is_finished(&self) -> bool {
        self.position.open_slots().next().is_none()
    }

    #[cfg(feature = "app")]
    fn placed(&self) -> Vec<Move> {
        let decided = (0..self.position.slot_count()).filter(|&slot| !self.position.is_open(slot));
        decided.flat_map(|slot| self.position.live(slot)).map(|candidate| self.position.as_move(candidate)).collect()
    }

    fn hint(&mut self, budget: &mut Budget) -> Vec<Step> {
        let mut steps = Vec::new();
        self.advance(1, &mut steps, budget);
        steps
    }

    fn prove(&mut self, entry: Move, budget: &mut Budget) -> Vec<Step> {
        self.steps_placing(entry, budget).unwrap_or_default()
    }

    fn refute(&mut self, entry: Move, budget: &mut Budget) -> Vec<Step> {
        self.steps_ruling_out(entry, budget).unwrap_or_default()
    }

    #[cfg(feature = "app")]
    fn candidates(&self) -> Vec<Move> {
        let live = self.position.open_slots().flat_map(|slot| self.position.live(slot));
        live.map(|candidate| self.position.as_move(candidate)).collect()
    }

    #[cfg(feature = "app")]
    fn finds(&mut self, technique: Technique, budget: &mut Budget) -> Vec<(Vec<Move>, Step)> {
        let Some(finder) = self.techniques.iter().find(|it| it.rung.technique == technique) else { return Vec::new() };
        let (position, told) = (&mut self.position.clone(), &mut self.position.clone());
        let entries = cheapest(finder.reasons(position, None, budget), TRACED, |entry| entry.reason.effort(position));
        let mut steps = Vec::new();
        for entry in entries {
            let slots =
                sorted([position.slots_of(&entry.removed), Vec::from_iter(entry.reason.settles(position))].concat());
            let mut proof =
                Proof { slot: slots[0], parts: vec![Part::new(&entry, slots, position)], aim: Aim::AnyPlacement };
            if !proof.tighten(position, budget) {
                let Some(&first) = entry.removed.iter().min() else { continue };
                proof.aim = Aim::Elimination(first);
            }
            let removed: Vec<Move> = entry.removed.iter().map(|&one| position.as_move(one)).collect();
            let told = proof.worded(position, told).illustrated(&mut position.clone());
            steps.extend(told.into_iter().map(|step| (removed.clone(), step)));
        }
        steps
    }

    fn explain(&mut self, budget: &mut Budget) -> Vec<Step> {
        let mut steps = Vec::new();
        while !self.is_finished() {
            let wanted = 1 + self.position.open_slots().count() / SLOTS_PER_PLACEMENT;
            if !self.advance(wanted, &mut steps, budget) {
                break;
            }
        }
        steps
    }

    fn tier_needed(&mut self, budget: &mut Budget) -> Option<u8> {
        let mut needed = 0;
        while !self.is_finished() {
            needed = needed.max(self.step_on(budget)?);
        }
        Some(needed)
    }

    fn finishes_with(&mut self, count: usize, budget: &mut Budget) -> bool {
        let all = self.techniques;
        self.techniques = &all[..count];
        let finishes = self.tier_needed(budget).is_some();
        self.techniques = all;
        finishes
    }
}

#[cfg(test)]
impl<P: Position> Reasoner<P> {
    /// Reasons as far as it can, and at each stage shows what every technique, of whatever tier, would rule out.
    pub fn audit(mut self, mut check: impl FnMut(usize, Move)) {
        let budget = &mut Budget::unlimited();
        for stage in 0.. {
            // Contradictions are slow to look for, and much the same from one stage to the next.
            let is_due =
                |technique: &Finder<P>| technique.rung.technique != Technique::Contradiction || stage % 12 == 5;
            for (index, technique) in self.techniques.iter().enumerate().filter(|(_, technique)| is_due(technique)) {
                let position = &self.position;
                for entry in technique.reasons(position, None, budget) {
                    assert!(entry.reason.rules(position).len() <= super::MAX_RULES);
                    let settled = entry.reason.settles(position).into_iter().flat_map(|slot| position.candidates(slot));
                    for candidate in settled.filter(|&one| !position.is_live(one)).chain(entry.removed) {
                        check(index, position.as_move(candidate));
                    }
                }
            }
            if self.step_on(budget).is_none() {
                return;
            }
        }
    }
}

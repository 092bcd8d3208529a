//! What a proof costs its reader, and how a long one is made shorter.
//!
//! The cheapest few proofs are put into words, and compared by their techniques' costs and their length. In a long one,
//! other reasons are tried in the place of each step, since a stronger one can make earlier steps needless. One that is
//! still too long gets the same with higher tiers, short of contradictions unless it has one already.

use super::{
    Finder, MAX_RULES, Position, length,
    proof::{Part, Proof},
    sorted,
    wording::{Finding, WordedProof},
};
use crate::basics::{Budget, Step, Technique};

/// Past this many steps, or this [`length`] of one step or of one link, a proof by a higher tier is better.
pub(super) const MAX_STEPS: usize = 12;
const MAX_LENGTH: usize = 48;
pub(super) const MAX_LINK_LENGTH: usize = 27;

/// The same for an argument in full, even if the step can be told briefly.
const MAX_FULL_LENGTH: usize = 64;

/// A proof in words, with what it costs its reader.
pub(super) struct RatedProof<P> {
    pub worded: WordedProof<P>,
    /// By how much it goes past what a reader can follow.
    pub excess: usize,
    /// The cost of its techniques, its words and its excess.
    pub cost: usize,
}

impl<P: Position> RatedProof<P> {
    /// Of a tightened proof. `told` is the position without what filled cells exclude.
    pub fn new(mut proof: Proof<P>, position: &mut P, told: &mut P, budget: &mut Budget) -> Option<Self> {
        if proof.gather(told) && !proof.tighten(position, budget) {
            return None;
        }
        let worded = proof.worded(position, told);
        let too_long = |step: &Step| match &step.links[..] {
            [] => length(&step.argument).saturating_sub(MAX_LENGTH),
            links => links.iter().map(|link| length(&link.argument).saturating_sub(MAX_LINK_LENGTH)).sum(),
        };
        let steps = &worded.steps;
        let direct = worded
            .proof
            .parts
            .iter()
            .zip(&worded.findings)
            .filter(|(part, _)| part.technique != Technique::Contradiction);
        let excess = 10 * steps.len().saturating_sub(MAX_STEPS)
            + steps.iter().map(too_long).sum::<usize>()
            + direct.map(|(_, finding)| finding.length.saturating_sub(MAX_FULL_LENGTH)).sum::<usize>();
        // Routine steps are read as one, however many they are.
        let words_of = |(part, finding): (&Part<P>, &Finding)| {
            if part.technique.is_routine() { finding.length / 2 } else { finding.length }
        };
        let words: usize = worded.proof.parts.iter().zip(&worded.findings).map(words_of).sum();
        Some(Self { cost: worded.proof.cost() + words / 2 + 100 * excess, worded, excess })
    }

    pub fn step_count(&self) -> usize {
        self.worded.steps.len()
    }

    /// Tries other reasons in the place of each part, last part first: a stronger one can make earlier parts needless.
    pub fn shortened(mut self, techniques: &[Finder<P>], position: &mut P, told: &mut P, budget: &mut Budget) -> Self {
        let (mut from_end, mut cost) = (0, self.cost);
        while let Some(index) = self.worded.proof.len().checked_sub(from_end + 1) {
            let variants = self.worded.proof.variants(index, techniques, position, budget);
            let parts = self.worded.proof.len();
            for mut variant in variants {
                if variant.tighten(position, budget)
                    && (variant.len() < parts || self.excess > 0)
                    && let Some(rated) = Self::new(variant, position, told, budget)
                    && rated.cost < self.cost
                {
                    self = rated;
                }
            }
            from_end += 1;
            // One change can open the way to another further on.
            if from_end >= self.worded.proof.len() && self.excess > 0 && self.cost < cost {
                (from_end, cost) = (0, self.cost);
            }
        }
        self
    }
}

/// The last resort for a proof of too many steps: short neighbours become one step, which cites the rules of both.
pub(super) fn paired_off(mut steps: Vec<Step>) -> Vec<Step> {
    while steps.len() > MAX_STEPS {
        let can_pair = |pair: &[Step]| {
            pair.iter().all(|step| step.place.is_empty() && step.links.is_empty())
                && pair[0].uses.len() + pair[1].uses.len() <= MAX_RULES
        };
        let pairs = steps.windows(2).enumerate().filter(|(_, pair)| can_pair(pair));
        let shortest = pairs.map(|(at, pair)| (length(&pair[0].argument) + length(&pair[1].argument), at)).min();
        let Some((..=MAX_LENGTH, at)) = shortest else { break };
        let (second, first) = (steps.remove(at + 1), &mut steps[at]);
        first.technique = first.technique.max(second.technique);
        first.uses = sorted([&first.uses[..], &second.uses].concat());
        first.sees = sorted([&first.sees[..], &second.sees].concat());
        first.remove.extend(second.remove);
        first.argument.extend(second.argument);
        first.scenes.extend(second.scenes);
    }
    steps
}

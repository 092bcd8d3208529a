//! What a proof costs its reader, and how a long one is made shorter.

use super::{Finder, Position, length, proof::Proof, telling::Telling};
use crate::basics::Budget;

/// Past this many steps, or this [`length`] of one step, a proof by a higher tier is better.
const MAX_STEPS: usize = 12;
const MAX_LENGTH: usize = 60;

/// A proof in words.
pub(super) struct Reading<P> {
    pub proof: Proof<P>,
    pub telling: Telling,
    /// By how much it goes past what a reader can follow.
    pub excess: usize,
    /// The cost of its techniques, its words and its excess.
    pub cost: usize,
}

impl<P: Position> Reading<P> {
    /// Of a tightened proof. `told` is the position without what filled cells exclude.
    pub fn new(mut proof: Proof<P>, position: &mut P, told: &mut P, budget: &mut Budget) -> Option<Self> {
        if proof.gather(told) && !proof.tighten(position, budget) {
            return None;
        }
        let telling = proof.tell(position, told)?;
        let lengths = || telling.steps.iter().map(|step| length(&step.argument));
        let too_long: usize = lengths().map(|length| length.saturating_sub(MAX_LENGTH)).sum();
        let excess = 10 * telling.steps.len().saturating_sub(MAX_STEPS) + too_long;
        let cost = proof.cost() + lengths().sum::<usize>() / 2 + 100 * excess;
        Some(Self { proof, telling, excess, cost })
    }

    /// Tries other reasons in the place of each part, last part first: a stronger one can make earlier parts needless.
    pub fn shortened(mut self, techniques: &[Finder<P>], position: &mut P, told: &mut P, budget: &mut Budget) -> Self {
        let (mut from_end, mut cost) = (0, self.cost);
        while let Some(index) = self.proof.len().checked_sub(from_end + 1) {
            let variants = self.proof.variants(index, techniques, position, budget);
            let parts = self.proof.len();
            for mut variant in variants {
                if variant.tighten(position, budget)
                    && (variant.len() < parts || self.excess > 0)
                    && let Some(reading) = Self::new(variant, position, told, budget)
                    && reading.cost < self.cost
                {
                    self = reading;
                }
            }
            from_end += 1;
            // One change can open the way to another further on.
            if from_end >= self.proof.len() && self.excess > 0 && self.cost < cost {
                (from_end, cost) = (0, self.cost);
            }
        }
        self
    }
}

//! A board played up to where one technique is the way forward.

use super::REASONING_STEPS;
use crate::{
    basics::{Budget, Move},
    puzzle::Puzzle,
};

impl Puzzle {
    /// The first position on the way where the simpler techniques place nothing and the hint uses this one, as the
    /// moves that lead there. None if reasoning never comes to such a position.
    pub(crate) fn played_up_to(&self, technique: &str, budget: &mut Budget) -> Option<Vec<Move>> {
        let [simpler, _] = self.kind().rungs_around(crate::basics::Technique::named(technique)?)?;
        let after = |moves: &[Move]| {
            let mut reasoner = self.reasoner()?;
            moves.iter().all(|&entry| reasoner.enter(entry)).then_some(reasoner)
        };
        budget.limited(REASONING_STEPS, |budget| {
            let mut moves = Vec::new();
            loop {
                let mut reasoner = after(&moves)?;
                reasoner.finishes_with(simpler, budget);
                moves = self.moves_in(&self.entries_after(reasoner.placed())).ok()?;
                // Nothing else is left then, and its hint is the slowest to find.
                if technique == "contradiction" {
                    return Some(moves);
                }
                // The player's hint starts from the entries alone.
                let steps = after(&moves)?.hint(budget);
                if steps.iter().any(|step| step.technique() == technique) {
                    return Some(moves);
                }
                moves.extend(steps.last()?.placements());
            }
        })
    }
}

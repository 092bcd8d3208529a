//! How hard a puzzle is, and which techniques it takes.

use serde::{Deserialize, Serialize};

use super::{REASONING_STEPS, SOLVING_STEPS};
use crate::{
    basics::{Budget, Ending, Grade, Kind, Outcome, Step},
    genre::Genre,
    puzzle::{Puzzle, with_kind},
    reasoning::Rung,
};

/// How hard a puzzle is, and what it takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Difficulty {
    /// Whether reasoning finishes the board, and if not, why.
    pub ending: Ending,
    /// As [`Puzzle::grade`] gives it.
    pub grade: Option<Grade>,
    /// Grows with a player's effort, and compares puzzles of one kind. None unless the puzzle is solved.
    pub rating: Option<u32>,
    /// How many steps of the explanation use each technique, simplest technique first.
    pub techniques: Vec<(String, u32)>,
}

impl Difficulty {
    /// The hardest technique of the explanation.
    pub fn hardest(&self) -> Option<&str> {
        self.techniques.last().map(|(name, _)| name.as_str())
    }
}

impl Kind {
    /// Its whole table of techniques, in which a name may come again at a higher tier.
    pub(super) fn ladder(self) -> Vec<Rung> {
        with_kind!(self, G => G::ladder())
    }

    /// Its techniques, simplest first, each once and at its lowest tier.
    pub(crate) fn techniques(self) -> Vec<Rung> {
        let ladder = self.ladder();
        let is_first = |&(index, rung): &(usize, &Rung)| ladder[..index].iter().all(|lower| lower.name != rung.name);
        ladder.iter().enumerate().filter(is_first).map(|(_, &rung)| rung).collect()
    }

    /// How many rows of the table are simpler than a technique, and how many are of no higher tier.
    pub(super) fn rungs_around(self, technique: &str) -> Option<[usize; 2]> {
        // A chain of signs is only a quicker way to use them one by one.
        let technique = if technique == "sign-chain" { "sign" } else { technique };
        let ladder = self.ladder();
        let simpler = ladder.iter().position(|rung| rung.name == technique)?;
        Some([simpler, ladder.partition_point(|rung| rung.tier <= ladder[simpler].tier)])
    }
}

impl Puzzle {
    /// The grade, a rating, and the techniques that the explanation uses.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty_within(&mut Budget::unlimited())
    }

    /// [`Self::difficulty`], which ends as stuck if the budget runs out.
    pub fn difficulty_within(&self, budget: &mut Budget) -> Difficulty {
        let explanation = self.explain_within(budget);
        let is_solved = explanation.ending == Ending::Solved;
        let (mut techniques, mut effort) = (Vec::new(), 0);
        for rung in self.kind().techniques() {
            let steps = || explanation.steps.iter().filter(|step| step.technique() == rung.name);
            effort += steps().map(|step| rung.effort(step)).sum::<usize>();
            techniques.extend(steps().next().map(|_| (rung.name.to_owned(), steps().count() as u32)));
        }
        Difficulty {
            ending: explanation.ending,
            grade: is_solved.then(|| self.grade_by_reasoning(budget)).flatten(),
            rating: is_solved.then_some(effort.div_ceil(10) as u32),
            techniques,
        }
    }

    /// The lowest grade whose reasoning finishes it. None for a Futoshiki, and if reasoning cannot finish it.
    pub fn grade(&self) -> Option<Grade> {
        let budget = &mut Budget::unlimited();
        let is_flawed = || matches!(self.solve(Budget::steps(SOLVING_STEPS)), Outcome::None | Outcome::Multiple(..));
        (self.kind().has_grades() && !is_flawed()).then(|| self.grade_by_reasoning(budget))?
    }

    fn grade_by_reasoning(&self, budget: &mut Budget) -> Option<Grade> {
        let mut reasoner = self.kind().has_grades().then(|| self.reasoner())??;
        let tier = budget.limited(REASONING_STEPS, |budget| reasoner.tier_needed(budget))?;
        Some(Grade::ALL[usize::from(tier.min(2))])
    }

    /// Whether the simpler techniques cannot finish it, no higher tier is needed, and its explanation uses this one.
    /// Such a puzzle has one solution.
    pub(crate) fn needs(&self, technique: &str, budget: &mut Budget) -> bool {
        let (Some([simpler, allowed]), Some(mut reasoner)) = (self.kind().rungs_around(technique), self.reasoner())
        else {
            return false;
        };
        let is_explained_by_it = |budget: &mut Budget| {
            let Some(mut reasoner) = self.reasoner() else { return false };
            let steps = budget.limited(REASONING_STEPS, |budget| reasoner.explain(budget));
            reasoner.is_finished() && steps.iter().any(|step| step.technique() == technique)
        };
        // Every technique that is not simpler than a contradiction is one, so the tiers settle that case.
        !reasoner.finishes_with(simpler, budget)
            && reasoner.finishes_with(allowed, budget)
            && (technique == "contradiction" || is_explained_by_it(budget))
    }
}

impl Rung {
    /// A step weighs its technique's cost and the rules that it cites; each tier is that much harder to spot.
    fn effort(self, step: &Step) -> usize {
        (self.cost + 2 * step.uses().len()) * (1 + usize::from(self.tier))
    }
}

//! How hard a puzzle is, and which techniques it takes.

use serde::{Deserialize, Serialize};

use super::{REASONING_STEPS, SOLVING_STEPS};
use crate::{
    basics::{Budget, Ending, Explanation, Grade, Kind, Outcome, Step, Technique},
    genre::{Aim, Genre},
    puzzle::{Puzzle, with_kind},
    reasoning::Rung,
};

/// The first tier above the hard techniques, and how many steps of it or higher an expert board takes.
const EXPERT_TIER: u8 = 3;
const EXPERT_STEPS: usize = 3;

/// So many of a board's hardest placements make its depth.
const DEEPEST: usize = 3;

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
    /// The mean effort of its three hardest placements, on the rating's scale. Unlike the rating, it hardly grows with
    /// the board. None unless the puzzle is solved.
    #[serde(default)]
    pub depth: Option<u32>,
    /// How many steps the explanation has.
    #[serde(default)]
    pub length: u32,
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
        let is_first =
            |&(index, rung): &(usize, &Rung)| ladder[..index].iter().all(|it| it.technique != rung.technique);
        ladder.iter().enumerate().filter(is_first).map(|(_, &rung)| rung).collect()
    }

    /// A technique's lowest tier, if this kind has it.
    pub(crate) fn tier_of(self, technique: Technique) -> Option<u8> {
        self.ladder().into_iter().find(|rung| rung.technique == technique).map(|rung| rung.tier)
    }

    /// How many rows of the table are simpler than a technique, and how many are of no higher tier.
    pub(crate) fn rungs_around(self, technique: Technique) -> Option<[usize; 2]> {
        // A chain of signs is only a quicker way to use them one by one.
        let technique = if technique == Technique::SignChain { Technique::Sign } else { technique };
        let ladder = self.ladder();
        let simpler = ladder.iter().position(|rung| rung.technique == technique)?;
        Some([simpler, ladder.partition_point(|rung| rung.tier <= ladder[simpler].tier)])
    }
}

impl Puzzle {
    /// The grade, a rating, and the techniques that the explanation uses.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty_within(&mut Budget::unlimited())
    }

    /// [`Self::difficulty`], which ends as undecided if the budget runs out.
    pub fn difficulty_within(&self, budget: &mut Budget) -> Difficulty {
        let Explanation { steps, ending } = self.explain_within(budget);
        let is_graded = ending == Ending::Solved && self.kind().has_grades();
        let grade = is_graded.then(|| self.tier_needed(budget)).flatten().map(|tier| grade(tier, &steps));
        let ending = if is_graded && grade.is_none() && budget.is_spent() { Ending::Undecided } else { ending };
        let is_solved = ending == Ending::Solved;

        let rungs = self.kind().techniques();
        let effort =
            |step: &Step| rungs.iter().find(|it| it.technique == step.technique).map_or(0, |it| it.effort(step));
        let proofs = steps.split_inclusive(|step| !step.placements().is_empty());
        let mut efforts: Vec<usize> = proofs.map(|proof| proof.iter().map(effort).sum()).collect();
        efforts.sort_unstable();
        let deepest = &efforts[efforts.len().saturating_sub(DEEPEST)..];
        let uses = |rung: &Rung| steps.iter().filter(|step| step.technique == rung.technique).count() as u32;
        Difficulty {
            ending,
            grade,
            rating: is_solved.then(|| efforts.iter().sum::<usize>().div_ceil(10) as u32),
            depth: is_solved.then(|| deepest.iter().sum::<usize>().div_ceil(10 * deepest.len().max(1)) as u32),
            length: steps.len() as u32,
            techniques: rungs.iter().map(|it| (it.technique.name().into(), uses(it))).filter(|it| it.1 > 0).collect(),
        }
    }

    /// The lowest grade whose reasoning finishes it. None for a Futoshiki, and if reasoning cannot finish it.
    pub fn grade(&self) -> Option<Grade> {
        let is_flawed = || matches!(self.solve(Budget::steps(SOLVING_STEPS)), Outcome::None | Outcome::Multiple(..));
        let budget = || Budget::steps(REASONING_STEPS);
        let tier = (self.kind().has_grades() && !is_flawed()).then(|| self.tier_needed(&mut budget()))??;
        let steps = if tier >= EXPERT_TIER { self.explain_within(&mut budget()).steps } else { Vec::new() };
        Some(grade(tier, &steps))
    }

    fn tier_needed(&self, budget: &mut Budget) -> Option<u8> {
        self.reasoner()?.tier_needed(budget)
    }

    /// Whether a board that a generator has proposed needs the aim's technique, and is expert exactly if it should be.
    ///
    /// A technique is needed if the simpler ones cannot finish the board, no higher tier is needed, and the explanation
    /// uses it.
    pub(crate) fn meets(&self, aim: Aim, budget: &mut Budget) -> bool {
        let (kind, is_expert) = (self.kind(), aim.grade == Some(Grade::Expert));
        let (simpler, allowed) = match aim.technique.map(|technique| kind.rungs_around(technique)) {
            Some(Some([simpler, allowed])) => (simpler, Some(allowed)),
            Some(None) => return false,
            None if is_expert => (kind.ladder().partition_point(|rung| rung.tier < EXPERT_TIER), None),
            None => return true,
        };
        let is_explained = |budget: &mut Budget| {
            let Some(mut reasoner) = self.reasoner() else { return false };
            let steps = reasoner.explain(budget);
            let tier = aim.technique.and_then(|technique| kind.tier_of(technique)).unwrap_or(EXPERT_TIER);
            reasoner.is_finished()
                && aim.technique.is_none_or(|technique| steps.iter().any(|step| step.technique == technique))
                && aim.grade.is_none_or(|wanted| wanted == grade(tier, &steps))
        };
        // Every technique that is not simpler than a contradiction is one, so without a grade the tiers settle that.
        let is_settled = aim.technique == Some(Technique::Contradiction) && aim.grade.is_none();
        let is_met = self.reasoner().is_some_and(|mut reasoner| {
            !reasoner.finishes_with(simpler, budget)
                && allowed.is_none_or(|allowed| reasoner.finishes_with(allowed, budget))
                && (is_settled || is_explained(budget))
        });
        // Reasoning that was cut short proves nothing.
        is_met && !budget.is_spent()
    }

    #[cfg(test)]
    pub(crate) fn needs(&self, technique: &str, budget: &mut Budget) -> bool {
        self.meets(Aim { technique: Some(Technique::named(technique).unwrap()), ..Aim::default() }, budget)
    }
}

/// Of a board that needs this tier and has this explanation.
fn grade(tier: u8, steps: &[Step]) -> Grade {
    let beyond = steps.iter().filter(|it| matches!(it.technique, Technique::SumDifference | Technique::Contradiction));
    if tier >= EXPERT_TIER && beyond.count() >= EXPERT_STEPS { Grade::Expert } else { Grade::of_tier(tier) }
}

impl Rung {
    /// A step weighs its technique's cost and the rules that it cites; each tier is that much harder to spot.
    fn effort(self, step: &Step) -> usize {
        (self.cost + 2 * step.uses().len()) * (1 + usize::from(self.tier))
    }
}

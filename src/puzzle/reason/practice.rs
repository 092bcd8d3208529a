//! Drills: positions in which one technique is the way forward, and what to say of a player's move there.

use serde::{Deserialize, Serialize};

use super::REASONING_STEPS;
use crate::{
    basics::{Budget, Error, ErrorKind, Kind, Move, Outcome, Random, Recipe, Scene, Step, Technique, message},
    genre::{Aim, Generator},
    puzzle::{Puzzle, with_kind},
    reasoning::Reasoning,
};

/// Among more uses of a technique than this, there is nothing to find.
const MOST_USES: usize = 24;
/// Whoever has struck so many notes by one use has seen it, and is spared the rest.
const ENOUGH_STRIKES: usize = 4;
/// The longest proof of a move that has to be found without notes.
const MOST_STEPS: usize = 3;
/// An example is the plainest of so many drills, or of as many as are made in so many further steps.
const EXAMPLE_CHOICES: u64 = 16;
const EXAMPLE_STEPS: u64 = 600_000;
/// For proving a player's move while they wait.
const JUDGING_STEPS: u64 = 500_000;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Drill {
    pub technique: Technique,
    /// The moves that lead to the position.
    pub placed: Vec<Move>,
    /// The digits that the simpler techniques leave. Empty if the technique is used without notes.
    pub notes: Vec<Move>,
    /// Each use of the technique, simplest first: the notes that it strikes, and its proof. Never empty.
    uses: Vec<(Vec<Move>, Vec<Step>)>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Judgement {
    /// It is the idea, by these steps.
    Found(Vec<Step>),
    /// It follows by the idea, which strikes more.
    Begun,
    /// It is right, but we do not get it by the technique.
    OtherIdea,
    Wrong,
}

impl Drill {
    /// The same for the same seed.
    pub fn make(kind: Kind, technique: Technique, seed: u64, budget: &mut Budget) -> Result<(Puzzle, Self), Error> {
        let side = with_kind!(kind, G => G::drill_side(technique));
        let recipe = Recipe { cols: side, rows: side, needs: Some(technique.name().into()), ..Recipe::new(kind) };
        let (aim, random) = (Aim { is_for_drill: true, ..recipe.aim() }, &mut Random::new(seed, technique as u64));
        budget.limited(REASONING_STEPS, |budget| {
            while let Some((puzzle, _)) = recipe.propose(aim, random, budget)? {
                if let Some(drill) = Self::on(&puzzle, technique, budget).filter(|_| !budget.is_spent()) {
                    return Ok((puzzle, drill));
                }
            }
            Err(Error::new(ErrorKind::Unmet, message!("drill-none")))
        })
    }

    /// A drill that is easy to take in, and the same for everyone.
    pub fn example(kind: Kind, technique: Technique, budget: &mut Budget) -> Result<(Puzzle, Self), Error> {
        let first = Self::make(kind, technique, 0, budget)?;
        Ok(budget.limited(EXAMPLE_STEPS, |budget| {
            let others = (1..EXAMPLE_CHOICES).map_while(|seed| Self::make(kind, technique, seed, budget).ok());
            others.fold(first, |best, other| std::cmp::min_by_key(best, other, |(_, drill)| drill.clutter()))
        }))
    }

    /// How much there is to look at: in the proof's pictures, and less so in the rest of the board.
    fn clutter(&self) -> usize {
        let drawn = |scene: &Scene| {
            let digits: usize = scene.candidates.iter().map(|(_, digits)| digits.len()).sum();
            4 + digits + scene.rules.len() + scene.struck.len() + scene.rectangles.len()
        };
        self.proof(&[]).iter().flat_map(|step| &step.scenes).map(drawn).sum::<usize>() + self.notes.len() / 10
    }

    fn on(puzzle: &Puzzle, technique: Technique, budget: &mut Budget) -> Option<Self> {
        let [simpler, _] = puzzle.kind().rungs_around(technique)?;
        let mut placed = Vec::new();
        loop {
            let mut reasoner = puzzle.reasoner_after(&placed)?;
            reasoner.finishes_with(simpler, budget);
            placed = puzzle.moves_in(&puzzle.entries_after(reasoner.placed())).ok()?;
            if puzzle.start().digits().is_some() && technique > Technique::Crossing {
                let uses = reasoner.finds(technique, budget).into_iter();
                let uses: Vec<_> = uses.map(|(struck, step)| (struck, vec![step])).collect();
                let notes = reasoner.candidates();
                return (1..=MOST_USES).contains(&uses.len()).then_some(Self { technique, placed, notes, uses });
            }
            // Without notes, the player starts from the entries alone.
            let steps = puzzle.reasoner_after(&placed)?.hint(budget);
            let after = [&placed[..], steps.last()?.placements()].concat();
            let is_plain = steps.len() <= MOST_STEPS && steps[0].technique == technique;
            if is_plain && Technique::hardest_in(&steps) == Some(technique) {
                let is_last_move = puzzle.is_solved_by(&puzzle.entries_after(after));
                let uses = vec![(Vec::new(), steps)];
                return (!is_last_move).then_some(Self { technique, placed, notes: Vec::new(), uses });
            }
            placed = after;
        }
    }

    /// Whether the task is to strike notes, and not to make a move.
    pub fn is_about_notes(&self) -> bool {
        !self.notes.is_empty() && !matches!(self.technique, Technique::HiddenSingle | Technique::NeededDigit)
    }

    /// The proof to show to a player who has struck these notes.
    pub fn proof(&self, struck: &[Move]) -> &[Step] {
        let missed = |(notes, _): &&(Vec<Move>, _)| struck.iter().filter(|note| !notes.contains(note)).count();
        &self.uses.iter().min_by_key(missed).expect("a drill has a use").1
    }

    /// The notes that the simplest use strikes.
    #[cfg(test)]
    pub fn strikes(&self) -> &[Move] {
        &self.uses[0].0
    }

    /// Of all the notes that the player has struck.
    pub fn judge_strikes(&self, puzzle: &Puzzle, struck: &[Move]) -> Judgement {
        let follows = |note: &Move| self.uses.iter().any(|(notes, _)| notes.contains(note));
        if !struck.iter().all(follows) {
            return if struck.iter().any(|&note| puzzle.allows(note)) {
                Judgement::Wrong
            } else {
                Judgement::OtherIdea
            };
        }
        let is_done = |notes: &[Move]| {
            notes.iter().filter(|note| struck.contains(note)).count() >= notes.len().clamp(1, ENOUGH_STRIKES)
        };
        let done = self.uses.iter().find(|(notes, _)| is_done(notes));
        done.map_or(Judgement::Begun, |(_, steps)| Judgement::Found(steps.clone()))
    }

    pub fn judge_move(&self, puzzle: &Puzzle, made: Move) -> Judgement {
        if !puzzle.allows(made) {
            return Judgement::Wrong;
        }
        let places = |steps: &Vec<Step>| steps.iter().any(|step| step.placements().contains(&made));
        let known = self.uses.iter().map(|(_, steps)| steps).find(|steps| places(steps)).cloned();
        // The player may have used the idea, and gone on in their head.
        let proved = || Some(puzzle.reasoner_after(&self.placed)?.prove(made, &mut Budget::steps(JUDGING_STEPS)));
        let steps = known.or_else(proved).filter(|steps| Technique::hardest_in(steps) == Some(self.technique));
        steps.map_or(Judgement::OtherIdea, Judgement::Found)
    }
}

impl Puzzle {
    fn reasoner_after(&self, moves: &[Move]) -> Option<Box<dyn Reasoning>> {
        let mut reasoner = self.reasoner()?;
        moves.iter().all(|&entry| reasoner.enter(entry)).then_some(reasoner)
    }

    /// Whether a solution has the move.
    fn allows(&self, entry: Move) -> bool {
        self.solve_assuming(&[entry], &mut Budget::default()) != Outcome::None
    }
}

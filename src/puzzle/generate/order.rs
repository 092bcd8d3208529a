//! From a recipe to one board. Each kind proposes boards by its fast reasoning, and the reasoner judges them.
//!
//! A *knot* is a place where the hard techniques stop and a short supposition gets them going again. A board beyond
//! hard is proposed by changing a hard one a little at a time, and no change may lose a knot. A sum difference or a
//! contradiction takes one knot, and an expert board several, by its size.
//!
//! Levels, dailies and other boards use only the generator's own techniques, which property tests hold equal to those
//! of the hints. Even the order of their deductions decides which board a seed gives.

use crate::{
    basics::{Budget, Entries, Error, ErrorKind, Grade, Kind, Random, Recipe, Technique, Value, message},
    genre::{Aim, Generator, Proposal},
    puzzle::{Puzzle, with_kind},
};

/// How many steps to try for before refusing: a few seconds.
const EFFORT: u64 = 30_000_000;

#[cfg(feature = "app")]
impl Kind {
    /// The technique of the course that teaches this one, if the kind has it.
    pub(crate) fn drill_for(self, technique: Technique) -> Option<Technique> {
        self.tier_of(technique)?;
        Some(with_kind!(self, G => G::covered_by(technique)).unwrap_or(technique))
    }

    /// The techniques that a board can need, simplest first.
    pub(crate) fn drilled(self) -> Vec<Technique> {
        let techniques = self.techniques().into_iter().map(|rung| rung.technique);
        techniques.filter(|&technique| self.drill_for(technique) == Some(technique)).collect()
    }
}

impl Recipe {
    /// The grade of its boards. None for a Futoshiki, and for a layout that is filled at any grade.
    pub(crate) fn promised_grade(&self) -> Option<Grade> {
        self.aim().grade
    }

    pub(crate) fn aim(&self) -> Aim {
        let technique = self.needs.as_deref().and_then(Technique::named);
        let grade = match technique.and_then(|technique| self.kind.tier_of(technique)) {
            _ if !self.kind.has_grades() => None,
            Some(3..) if self.grade == Some(Grade::Expert) => self.grade,
            Some(tier) => Some(Grade::of_tier(tier)),
            None => self.grade.or(self.kind.default_grade().filter(|_| self.layout.is_none())),
        };
        Aim { grade, technique, is_for_drill: false }
    }

    pub(crate) fn answer_bits(&self) -> u32 {
        with_kind!(self.kind, G => G::answer_bits(self))
    }

    /// The seed's `n`th board to consider, which may repeat an earlier one. The budget only cancels.
    pub(super) fn draw(&self, seed: u64, n: u64, budget: &mut Budget) -> Result<(Puzzle, Option<Entries>), Error> {
        let aim = self.aim();
        let unmet = |error: Error| error.or_kind(ErrorKind::Unmet);
        self.check_options().and_then(|()| self.check_technique(aim)).map_err(unmet)?;
        if !budget.spend(u64::from(self.cols.min(100) * self.rows.min(100)) + 1) {
            return Err(Error::cancelled());
        }
        // Without the recipe in the seed, every Futoshiki recipe would draw the same squares.
        let random = &mut Random::new(seed ^ self.fingerprint(aim.grade), n);
        let found = budget.limited(EFFORT, |effort| {
            while let Some((puzzle, answer)) = self.propose(aim, random, effort)? {
                if puzzle.meets(aim, effort) {
                    return Ok(Some((puzzle, answer)));
                }
            }
            Ok::<_, Error>(None)
        });
        found.map_err(unmet)?.ok_or_else(|| match aim.technique {
            _ if budget.is_spent() => Error::cancelled(),
            Some(technique) => {
                let (technique, cols, rows) =
                    (message!(format!("technique-{}", technique.name())), self.cols, self.rows);
                unmet(message!("generate-needs-not-found", technique = technique, cols = cols, rows = rows).into())
            }
            None => unmet(with_kind!(self.kind, G => G::not_found(self, aim)).into()),
        })
    }

    /// A board with one solution that is likely to meet the aim.
    pub(crate) fn propose(&self, aim: Aim, random: &mut Random, effort: &mut Budget) -> Proposal<Puzzle> {
        Ok(
            with_kind!(self.kind, G => G::propose(self, aim, random, effort)?.map(|(board, answer)| (board.into(), answer))),
        )
    }

    /// Refuses the options of other kinds.
    fn check_options(&self) -> Result<(), Error> {
        if !self.kind.has_grades() && self.grade.is_some() {
            return Err(message!(format!("generate-{}-grade", self.kind.name())).into());
        }
        for owner in Kind::ALL.into_iter().filter(|&owner| owner != self.kind) {
            if let Some((field, _)) = with_kind!(owner, G => G::options(self)).into_iter().find(|option| option.1) {
                let [owner, kind] = [owner, self.kind].map(|kind| message!(format!("kind-{}", kind.name())));
                return Err(message!("generate-foreign-field", field = field, owner = owner, kind = kind).into());
            }
        }
        Ok(())
    }

    fn check_technique(&self, aim: Aim) -> Result<(), Error> {
        let Some(name) = self.needs.as_deref() else { return Ok(()) };
        let Some(technique) = aim.technique.filter(|&technique| self.kind.tier_of(technique).is_some()) else {
            let known = Value::any(self.kind.techniques().into_iter().map(|rung| rung.technique.name()));
            let (kind, name) =
                (message!(format!("kind-{}", self.kind.name())), String::from_iter(name.chars().take(40)));
            return Err(message!("generate-no-such-technique", kind = kind, technique = name, known = known).into());
        };
        if let Some(other) = with_kind!(self.kind, G => G::covered_by(technique)) {
            return Err(message!("generate-never-needed", technique = name, other = other.name()).into());
        }
        match (self.grade, aim.grade) {
            (Some(asked), Some(set)) if asked != set => {
                Err(message!("generate-needs-grade", technique = name, grade = set.name()).into())
            }
            _ => Ok(()),
        }
    }
}

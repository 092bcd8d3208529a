//! Puts a proof into steps that lean on nothing that they do not show.
//!
//! The search works with every elimination that the board implies. The reader knows only what earlier steps said, so
//! the proof is replayed on that knowledge, and each step names the few filled cells that it cannot do without.

use super::{
    Candidate, Conclusion, MAX_RULES, Position,
    joining::{Draft, Joining, join, length},
    proof::{Part, Proof},
    sorted,
};
use crate::basics::{Move, Rule, Step};

/// More outlines than this on a board cannot be told apart.
const MAX_RECTANGLES: usize = 32;

/// A step of more than this [`length`] sums up what it sees.
const MAX_EXPLICIT_LENGTH: usize = 50;

/// What the reader takes from the board for one step: candidates that filled cells exclude.
struct Glance {
    rules: Vec<Rule>,
    /// Excluded within the step's own rules.
    plain: Vec<Candidate>,
    /// Excluded from outside them, which the step has to say.
    seen: Vec<Candidate>,
    /// What the reason would rule out, but the proof does not need.
    spared: Vec<Candidate>,
}

impl Glance {
    fn new<P: Position>(part: &Part<P>, position: &P, told: &P) -> Self {
        let (rules, mut under) = (part.reason.rules(position), Vec::new());
        rules.iter().for_each(|&rule| told.candidates_under(rule, &mut under));
        under.retain(|&candidate| !position.is_live(candidate));
        let (plain, seen) = sorted(under).into_iter().partition(|&one| position.is_excluded_within(one, &rules));
        Self { rules, plain, seen, spared: Vec::new() }
    }

    /// Makes the exclusions, and returns those that were new.
    fn apply<P: Position>(&self, told: &mut P) -> Vec<Candidate> {
        let new: Vec<_> = self.plain.iter().chain(&self.seen).copied().filter(|&one| told.is_live(one)).collect();
        told.set_all(&new, false);
        new
    }
}

/// What the reader learns from a part: the last part of a proof settles its slot, the others only rule out.
fn learnt<P: Position>(part: &Part<P>, glance: &Glance, told: &mut P, is_last: bool) -> Vec<Candidate> {
    let glanced = glance.apply(told);
    let mut removed = part.removals(told);
    let own: Vec<_> = glanced.iter().copied().filter(|&one| part.slots.contains(&told.slot_of(one))).collect();
    if is_last {
        removed.extend(own);
    } else if !own.is_empty() {
        // What the reason rules out by itself is known from now on, even if a filled cell excludes it too.
        told.set_all(&own, true);
        removed.extend(part.removals(told));
    }
    told.set_all(&glanced, true);
    removed.retain(|candidate| !glance.spared.contains(candidate));
    sorted(removed)
}

/// A proof as the reader gets it.
pub(super) struct Telling {
    pub steps: Vec<Step>,
    pub removed: Vec<Candidate>,
    pub placed: Candidate,
}

impl<P: Position> Proof<P> {
    /// Whether the parts from `first` on leave the proof's slot one candidate.
    fn holds_from(&self, first: usize, glances: &[Glance], told: &mut P) -> bool {
        let mut removed = Vec::new();
        for (index, (part, glance)) in self.parts.iter().zip(glances).enumerate().skip(first) {
            let new = learnt(part, glance, told, index + 1 == self.len());
            told.set_all(&new, false);
            removed.extend(new);
        }
        let holds = told.only(self.slot).is_some();
        told.set_all(&removed, true);
        holds
    }

    /// Drops from what a part sees all that the proof can do without, trying many at a time first.
    fn see_less(&self, index: usize, glances: &mut [Glance], told: &mut P) {
        let mut untried = vec![std::mem::take(&mut glances[index].seen)];
        let mut needed = Vec::new();
        while let Some(some) = untried.pop() {
            glances[index].seen = needed.iter().chain(untried.iter().flatten()).copied().collect();
            if some.is_empty() || self.holds_from(index, glances, told) {
                continue;
            }
            match some[..] {
                [one] => needed.push(one),
                _ => untried.extend([some[..some.len() / 2].to_vec(), some[some.len() / 2..].to_vec()]),
            }
        }
        glances[index].seen = sorted(needed);
    }

    /// Drops from what a part rules out all that the proof can do without.
    fn conclude_less(&self, index: usize, glances: &mut [Glance], told: &mut P) {
        let glanced = glances[index].apply(told);
        let removed = self.parts[index].removals(told);
        told.set_all(&glanced, true);
        for candidate in removed {
            glances[index].spared.push(candidate);
            if !self.holds_from(index, glances, told) {
                glances[index].spared.pop();
            }
        }
    }

    /// The steps of a tightened proof. `told` is the position without what filled cells exclude. Both end as they were.
    pub fn tell(&self, position: &mut P, told: &mut P) -> Option<Telling> {
        let mut glances: Vec<_> = self.parts.iter().map(|part| Glance::new(part, position, told)).collect();
        let (mut drafts, mut removed, mut were_live, mut placed) = (Vec::new(), Vec::new(), Vec::new(), None);
        for (index, part) in self.parts.iter().enumerate() {
            let is_last = index + 1 == self.len();
            glances[index].seen.retain(|&candidate| told.is_live(candidate));
            if part.reason.is_piecemeal() && !is_last {
                self.conclude_less(index, &mut glances, told);
            }
            self.see_less(index, &mut glances, told);
            let new = learnt(part, &glances[index], told, is_last);
            placed = told.live(self.slot).find(|candidate| !new.contains(candidate)).filter(|_| is_last);
            let mut draft = part.draft(&glances[index], placed, told);
            if !is_last {
                draft.step.remove = new.iter().map(|&candidate| told.as_move(candidate)).collect();
                were_live.extend(new.iter().copied().filter(|&candidate| position.is_live(candidate)));
                position.set_all(&new, false);
                told.set_all(&new, false);
                removed.extend(new);
            }
            let seen_in = position.slots_of(&glances[index].seen).into_iter().map(|slot| position.cell_of(slot));
            let named = draft.step.cells_named().into_iter().chain(seen_in).collect();
            let mut noted = [part.reason.argues_from(position, named), part.cells(position)].concat();
            noted.retain(|&cell| !is_last || cell != position.cell_of(self.slot));
            draft.step.candidates = position.notes_in(&sorted(noted));
            drafts.push(draft);
        }
        told.set_all(&removed, true);
        position.set_all(&were_live, true);
        let mut steps = self.joined(&drafts, told);
        told.tell_apart(&mut steps);
        Some(Telling { steps, removed, placed: placed? })
    }

    /// The steps, with each stretch of small eliminations of one sort as one.
    fn joined(&self, drafts: &[Draft], told: &P) -> Vec<Step> {
        let (mut steps, mut first) = (Vec::new(), 0);
        for (index, part) in self.parts.iter().enumerate() {
            let joining = if index + 1 < self.len() { part.reason.joining() } else { Joining::Never };
            let is_alike = index > 0 && joining != Joining::Never && self.are_alike(index, first, told);
            let can_join = is_alike && !(first..index).any(|earlier| self.rests_on(index, earlier, told));
            if let Some(step) = can_join.then(|| join(&drafts[first..=index], joining, told)).flatten() {
                steps.pop();
                steps.push(step);
            } else {
                first = index;
                steps.extend(match joining {
                    Joining::Never | Joining::SameRules => Some(drafts[index].step.clone()),
                    _ => join(&drafts[index..=index], joining, told),
                });
            }
        }
        steps
    }
}

impl<P: Position> Part<P> {
    /// Its step, but for the eliminations and the notes.
    fn draft(&self, glance: &Glance, placed: Option<Candidate>, told: &mut P) -> Draft {
        let glanced = glance.apply(told);
        let mut removed = self.removals(told);
        removed.retain(|candidate| !glance.spared.contains(candidate));
        // Steps that may be joined say what they see together.
        let is_alone = placed.is_some() || matches!(self.reason.joining(), Joining::Never | Joining::SameRules);
        let seen = if is_alone { glance.seen.clone() } else { Vec::new() };
        let mut conclusion = Conclusion { removed, placed, seen, rules: glance.rules.clone(), is_terse: false };
        let mut argument = self.reason.tell(told, &conclusion);
        if length(&argument) > MAX_EXPLICIT_LENGTH {
            conclusion.is_terse = true;
            argument = self.reason.tell(told, &conclusion);
        }

        let mut uses = glance.rules.clone();
        for rule in self.slots.iter().filter_map(|&slot| told.rule_of(slot)) {
            if uses.len() < MAX_RULES && !uses.contains(&rule) {
                uses.push(rule);
            }
        }
        let shown = self.reason.shown(told).into_iter();
        // What the step places or lists as removed is drawn as such.
        let shown = shown.filter(|one| placed.map_or(!conclusion.removed.contains(one), |placed| *one != placed));
        let rectangle = |candidate| match told.as_move(candidate) {
            Move::Patch(rect) => Some(rect),
            Move::Digit(..) => None,
        };
        let step = Step {
            technique: self.technique,
            uses,
            place: placed.iter().map(|&placed| told.as_move(placed)).collect(),
            remove: Vec::new(),
            sees: told.causes(&glance.seen),
            rectangles: shown.filter_map(rectangle).take(MAX_RECTANGLES).collect(),
            candidates: Vec::new(),
            argument,
        };
        told.set_all(&glanced, true);
        Draft { step, seen: glance.seen.clone() }
    }
}

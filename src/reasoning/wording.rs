//! Puts a proof into steps that lean on nothing that they do not show.
//!
//! The search works with every elimination that the board implies. The reader knows only what earlier steps said, so
//! the proof is replayed on that knowledge, and each step names the few filled cells that it cannot do without.
//!
//! A step's `remove` may include a digit that a filled cell also excludes, so that later steps need not name that cell.
//! Runs of one hint that go the same way and have the same sum are called by their clue's cell: "12 across at r5c2".

use super::{
    Candidate, Conclusion, MAX_RULES, Position,
    joining::{Draft, Joining, join, length},
    proof::{Part, Proof},
    sorted,
};
use crate::basics::{Rule, Step, Technique};

/// A step of more than this [`length`] sums up what it sees.
const MAX_EXPLICIT_LENGTH: usize = 42;

/// One that is still longer than this is told briefly.
const MAX_TERSE_LENGTH: usize = 44;

/// What the reader takes from the board for one step: candidates that filled cells exclude.
struct Glance {
    rules: Vec<Rule>,
    /// Excluded within the step's own rules.
    plain: Vec<Candidate>,
    /// Excluded from outside them, which the step has to say.
    seen: Vec<Candidate>,
}

impl Glance {
    /// With as little seen as still lets the reader rule out all that is `wanted`, trying many at a time first.
    fn new<P: Position>(part: &Part<P>, wanted: &[Candidate], places: bool, position: &P, told: &mut P) -> Self {
        let (rules, mut under) = (part.reason.rules(position), Vec::new());
        rules.iter().for_each(|&rule| told.candidates_under(rule, &mut under));
        under.retain(|&candidate| !position.is_live(candidate));
        let (plain, seen) = sorted(under).into_iter().partition(|&one| position.is_excluded_within(one, &rules));
        let mut glance = Self { rules, plain, seen: Vec::new() };
        let (mut untried, mut needed): (Vec<Vec<_>>, Vec<_>) = (vec![seen], Vec::new());
        while let Some(some) = untried.pop().filter(|some| !some.is_empty()) {
            glance.seen = needed.iter().chain(untried.iter().flatten()).copied().collect();
            let learnt = glance.learnt(part, told, places);
            match some[..] {
                _ if wanted.iter().all(|candidate| learnt.binary_search(candidate).is_ok()) => {}
                [one] => needed.push(one),
                _ => untried.extend([some[..some.len() / 2].to_vec(), some[some.len() / 2..].to_vec()]),
            }
        }
        Self { seen: sorted(needed), ..glance }
    }

    /// Makes the exclusions, and returns those that were new.
    fn apply<P: Position>(&self, told: &mut P) -> Vec<Candidate> {
        let new: Vec<_> = self.plain.iter().chain(&self.seen).copied().filter(|&one| told.is_live(one)).collect();
        told.set_all(&new, false);
        new
    }

    /// What the reader can rule out with a part. One that `places` also has what the glance takes from its slot.
    fn learnt<P: Position>(&self, part: &Part<P>, told: &mut P, places: bool) -> Vec<Candidate> {
        let glanced = self.apply(told);
        let mut removed = part.removals(told);
        let own: Vec<_> = glanced.iter().copied().filter(|&one| part.slots.contains(&told.slot_of(one))).collect();
        if places {
            removed.extend(own);
        } else if !own.is_empty() {
            // What the reason rules out by itself is known from now on, even if a filled cell excludes it too.
            told.set_all(&own, true);
            removed.extend(part.removals(told));
        }
        told.set_all(&glanced, true);
        sorted(removed)
    }
}

/// A proof as the reader gets it.
pub(super) struct WordedProof<P> {
    pub proof: Proof<P>,
    pub steps: Vec<Step>,
    /// One for each part of the proof.
    pub findings: Vec<Finding>,
    pub placed: Option<Candidate>,
}

/// What one part of a proof comes to.
pub(super) struct Finding {
    /// The index of the step that tells it.
    pub step: usize,
    pub seen: Vec<Candidate>,
    /// As [`Draft::full_length`].
    pub length: usize,
    /// What it rules out for the reader, including candidates that filled cells exclude too.
    pub removed: Vec<Candidate>,
}

impl<P: Position> Proof<P> {
    /// What a part rules out; of a piecemeal one, only what the rest of the proof cannot do without.
    fn needed_of(&self, index: usize, position: &mut P) -> Vec<Candidate> {
        let mut needed = self.parts[index].removals(position);
        if self.parts[index].reason.is_piecemeal() && !self.places_at(index) {
            for spared in needed.clone() {
                let mut removed: Vec<_> = needed.iter().copied().filter(|&one| one != spared).collect();
                position.set_all(&removed, false);
                for later in &self.parts[index + 1..] {
                    let more = later.removals(position);
                    position.set_all(&more, false);
                    removed.extend(more);
                }
                if self.aim.is_met_in(self.slot, position) {
                    needed.retain(|&one| one != spared);
                }
                position.set_all(&removed, true);
            }
        }
        needed
    }

    /// Of a tightened proof. `told` is the position without what filled cells exclude. Both end as they were.
    pub fn worded(self, position: &mut P, told: &mut P) -> WordedProof<P> {
        let (mut drafts, mut findings, mut were_live, mut placed) = (Vec::new(), Vec::new(), Vec::new(), None);
        for (index, part) in self.parts.iter().enumerate() {
            let (places, needed) = (self.places_at(index), self.needed_of(index, position));
            position.set_all(&needed, false);
            placed = position.only(self.slot).filter(|_| places);
            position.set_all(&needed, true);
            let rivals = placed.map(|placed| told.live(self.slot).filter(|&one| one != placed).collect::<Vec<_>>());
            let glance = Glance::new(part, rivals.as_ref().unwrap_or(&needed), places, position, told);
            let mut removed = glance.learnt(part, told, places);
            removed.retain(|candidate| places || !part.reason.is_piecemeal() || needed.contains(candidate));
            drafts.push(part.draft(&glance, &removed, placed, told));
            position.set_all(&needed, false);
            told.set_all(&removed, false);
            were_live.extend(needed);
            findings.push(Finding { step: 0, seen: glance.seen, length: drafts[index].full_length, removed });
        }
        findings.iter().for_each(|finding| told.set_all(&finding.removed, true));
        position.set_all(&were_live, true);
        let mut steps = self.joined(&drafts, &mut findings, told);
        told.tell_apart(&mut steps);
        WordedProof { proof: self, steps, findings, placed }
    }

    /// The steps, with each stretch of small eliminations of one sort as one.
    fn joined(&self, drafts: &[Draft], findings: &mut [Finding], told: &P) -> Vec<Step> {
        let (mut steps, mut first) = (Vec::new(), 0);
        for (index, part) in self.parts.iter().enumerate() {
            let joining = if self.places_at(index) { Joining::Never } else { part.reason.joining() };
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
            findings[index].step = steps.len() - 1;
        }
        steps
    }
}

impl<P: Position> Part<P> {
    fn draft(&self, glance: &Glance, learnt: &[Candidate], placed: Option<Candidate>, told: &mut P) -> Draft {
        let glanced = glance.apply(told);
        let moves = |candidates: &[Candidate]| candidates.iter().map(|&one| told.as_move(one)).collect::<Vec<_>>();
        let mut step = Step::citing(self.technique, glance.rules.clone());
        for rule in self.slots.iter().filter_map(|&slot| told.rule_of(slot)) {
            if step.uses.len() < MAX_RULES && !step.uses.contains(&rule) {
                step.uses.push(rule);
            }
        }
        step.place = moves(placed.as_slice());
        step.remove = if placed.is_some() { Vec::new() } else { moves(learnt) };
        step.sees = told.causes(&glance.seen);
        for link in self.reason.links(told, false) {
            let (place, remove, argument) = (moves(&link.placed), moves(&link.removed), link.sentences);
            let uses = link.rule.into_iter().collect();
            step.links.push(Step { place, remove, argument, ..Step::citing(Technique::Contradiction, uses) });
        }

        let mut removed = self.removals(told);
        removed.retain(|candidate| learnt.contains(candidate));
        // Steps that may be joined say what they see together.
        let is_alone = placed.is_some() || matches!(self.reason.joining(), Joining::Never | Joining::SameRules);
        let seen = if is_alone { glance.seen.clone() } else { Vec::new() };
        let mut conclusion = Conclusion { removed, placed, seen, rules: glance.rules.clone(), ..Conclusion::default() };
        step.argument = self.reason.tell(told, &conclusion);
        let full_length = length(&step.argument) + step.links.iter().map(|link| length(&link.argument)).sum::<usize>();
        if !step.links.is_empty() {
            let story = step.links.iter().flat_map(|link| link.argument.iter().cloned());
            step.argument.splice(..0, told.tell_seen(&glance.seen).into_iter().chain(story));
        } else if full_length > MAX_EXPLICIT_LENGTH {
            conclusion.is_terse = true;
            let terse = self.reason.tell(told, &conclusion);
            let brief = told.tell_briefly(self.technique, &conclusion).filter(|_| length(&terse) > MAX_TERSE_LENGTH);
            step.argument = brief.unwrap_or(terse);
        }
        told.set_all(&glanced, true);
        Draft { step, seen: glance.seen.clone(), removed: conclusion.removed, full_length }
    }
}

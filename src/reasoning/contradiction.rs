//! Suppose a candidate, follow what that forces one rule at a time, and meet a rule that cannot be kept.

use std::rc::Rc;

use super::{
    Candidate, Conclusion, Finder, Finds, MAX_RULES, Position, Reason, Slot, sorted,
    trace::{Entry, Needed, Trace},
};
use crate::basics::{Budget, Message, Rule, Technique};

/// A link that leaves more candidates than this does not show them.
const MAX_SHOWN: usize = 3;

pub(crate) const NAME: &str = "contradiction";

/// A position on which suppositions can be followed.
pub(crate) trait Suppose: Position {
    /// The candidates that supposing this one excludes without any rule.
    fn displaced_by(&self, supposed: Candidate) -> Vec<Candidate>;

    /// Adds the rules that speak of a candidate.
    fn rules_over(&self, candidate: Candidate, found: &mut Vec<Rule>);

    /// Adds what one rule excludes at a glance, or, if `thorough`, all that it does. False if it cannot be kept.
    fn enforce(&self, rule: Rule, thorough: bool, out: &mut Vec<Candidate>) -> bool;

    /// The sentences that say what a rule forces.
    fn tell_forced(&self, rule: Rule, removed: &[Candidate]) -> Vec<Message>;

    /// The sentence that says how a rule is broken.
    fn tell_broken(&self, rule: Rule) -> Message;

    /// Opens the story with the supposition, and closes it with the conclusion.
    fn tell_supposed(&self, supposed: Candidate, story: Vec<Message>, conclusion: &Conclusion) -> Vec<Message>;
}

/// How far to follow a supposition.
#[derive(Clone, Copy)]
struct Reach {
    depth: usize,
    rules: usize,
    thorough: bool,
}

const SHORT: Reach = Reach { depth: 3, rules: 4, thorough: false };
const LONGER: Reach = Reach { depth: 6, rules: 6, thorough: false };
const LONGEST: Reach = Reach { depth: 16, rules: MAX_RULES, thorough: true };

/// The last three tiers of every game, from the `first` of them up.
pub(crate) const fn tier<P: Suppose>(first: u8, nth: u8) -> Finder<P> {
    let find: fn(&P, &mut Finds<P>) = match nth {
        0 => |position, finds| find(position, finds, SHORT),
        1 => |position, finds| find(position, finds, LONGER),
        _ => |position, finds| find(position, finds, LONGEST),
    };
    Finder::new(Technique::Contradiction, first + nth, 40, find)
}

fn find<P: Suppose>(position: &P, finds: &mut Finds<P>, reach: Reach) {
    for chain in Sandbox::new(position).chains(reach, finds.budget) {
        // What one rule says by itself is for the other techniques to tell.
        if chain.links.len() > 1 && chain.cites(position).len() <= reach.rules {
            finds.offer(chain);
        }
    }
}

/// One rule, enforced under a supposition. If it cannot be kept, that rules the supposition out.
struct Link {
    rule: Rule,
    supposed: Candidate,
    thorough: bool,
}

impl<P: Suppose> Reason<P> for Link {
    fn rules(&self, _: &P) -> Vec<Rule> {
        vec![self.rule]
    }

    fn rule_out(&self, position: &P, out: &mut Vec<Candidate>) {
        if !position.enforce(self.rule, self.thorough, out) {
            *out = vec![self.supposed];
        }
    }

    fn tell(&self, position: &P, conclusion: &Conclusion) -> Vec<Message> {
        position.tell_forced(self.rule, &conclusion.removed)
    }
}

/// The rules to enforce, in order; the last is the one that breaks.
struct Chain {
    supposed: Candidate,
    links: Vec<Rule>,
    thorough: bool,
}

impl Chain {
    fn link(&self, rule: Rule) -> Link {
        Link { rule, supposed: self.supposed, thorough: self.thorough }
    }

    fn cites<P: Position>(&self, position: &P) -> Vec<Rule> {
        sorted(self.links.iter().copied().chain(position.rule_of(position.slot_of(self.supposed))).collect())
    }
}

impl<P: Suppose> Reason<P> for Chain {
    fn rules(&self, position: &P) -> Vec<Rule> {
        self.cites(position)
    }

    fn rule_out(&self, position: &P, out: &mut Vec<Candidate>) {
        let mut supposing = position.clone();
        supposing.set_all(&position.displaced_by(self.supposed), false);
        let mut forced = Vec::new();
        let is_broken = self.links.iter().any(|&rule| {
            let is_kept = supposing.enforce(rule, self.thorough, &mut forced);
            supposing.set_all(&std::mem::take(&mut forced), false);
            !is_kept
        });
        out.extend((is_broken && position.is_live(self.supposed)).then_some(self.supposed));
    }

    /// The supposed candidate, and the few that each link leaves.
    fn shown(&self, position: &P) -> Vec<Candidate> {
        let mut supposing = position.clone();
        supposing.set_all(&position.displaced_by(self.supposed), false);
        let (mut shown, mut forced) = (vec![self.supposed], Vec::new());
        for &rule in &self.links {
            if !supposing.enforce(rule, self.thorough, &mut forced) {
                break;
            }
            supposing.set_all(&std::mem::take(&mut forced), false);
            supposing.candidates_under(rule, &mut forced);
            shown
                .extend(Some(std::mem::take(&mut forced)).filter(|left| left.len() <= MAX_SHOWN).into_iter().flatten());
        }
        sorted(shown)
    }

    fn tell(&self, position: &P, conclusion: &Conclusion) -> Vec<Message> {
        let mut sandbox = Sandbox::new(position);
        sandbox.position.set_all(&position.displaced_by(self.supposed), false);
        self.links.iter().any(|&rule| sandbox.enforce(self.link(rule)).contains(&self.supposed));
        let slice = sandbox.slice(self.supposed, &mut Budget::unlimited());
        let Sandbox { position: mut supposing, trace } = sandbox;
        let (mut story, mut ending) = (Vec::new(), None);
        for (index, needed) in slice {
            let link = &trace.entries[index].reason;
            let mut removed = Vec::new();
            link.rule_out(&supposing, &mut removed);
            if removed == [self.supposed] {
                ending = Some(supposing.tell_broken(link.rules(&supposing)[0]));
                break;
            }
            let slots = supposing.slots_of(&needed);
            // A slot that the link decides is told as such; of the others, only what the chain needs.
            let is_decided = |&slot: &Slot| supposing.live(slot).filter(|one| !removed.contains(one)).count() == 1;
            let decided: Vec<_> = slots.into_iter().filter(is_decided).collect();
            removed.retain(|&candidate| needed.contains(&candidate) || decided.contains(&supposing.slot_of(candidate)));
            let forced = Conclusion { removed, ..Conclusion::default() };
            if !forced.removed.is_empty() {
                story.extend(link.tell(&supposing, &forced));
            }
            supposing.set_all(&forced.removed, false);
        }
        story.extend(ending);
        position.tell_supposed(self.supposed, story, conclusion)
    }

    fn effort(&self, _: &P) -> usize {
        8 * self.links.len()
    }
}

/// A copy of the position to try suppositions on.
struct Sandbox<P> {
    position: P,
    trace: Trace<P>,
}

impl<P: Suppose> Sandbox<P> {
    fn new(position: &P) -> Self {
        Self { position: position.clone(), trace: Trace::new(position) }
    }

    /// A chain against each candidate that has one within reach, however many rules it cites.
    fn chains(&mut self, reach: Reach, budget: &mut Budget) -> Vec<Chain> {
        let live: Vec<_> = self.position.open_slots().flat_map(|slot| self.position.live(slot)).collect();
        let chain_against = |supposed| {
            let chain = self.chain(supposed, reach, &|_| true, budget)?;
            Some(if reach.thorough { self.spared(chain, budget) } else { chain })
        };
        live.into_iter().filter_map(chain_against).collect()
    }

    /// Minimises a chain: drops each rule without which the others still reach a contradiction.
    fn spared(&mut self, mut chain: Chain, budget: &mut Budget) -> Chain {
        for spared in chain.cites(&self.position) {
            let is_allowed = |rule| rule != spared && chain.links.contains(&rule);
            if chain.links.contains(&spared) {
                chain = self.chain(chain.supposed, LONGEST, &is_allowed, budget).unwrap_or(chain);
            }
        }
        chain
    }

    /// Follows a supposition breadth first until a rule breaks, and keeps the links that led there.
    fn chain(
        &mut self,
        supposed: Candidate,
        reach: Reach,
        is_allowed: &dyn Fn(Rule) -> bool,
        budget: &mut Budget,
    ) -> Option<Chain> {
        if !budget.spend(self.position.work()) {
            return None;
        }
        let displaced = self.position.displaced_by(supposed);
        self.position.set_all(&displaced, false);
        let mut chain = Chain { supposed, links: Vec::new(), thorough: reach.thorough };
        let work = self.position.work() * if reach.thorough { 6 } else { 2 };
        let mut changed = displaced.clone();
        'following: for _ in 0..reach.depth {
            let mut rules = Vec::new();
            for candidate in changed.drain(..) {
                let before = rules.len();
                self.position.rules_over(candidate, &mut rules);
                if !budget.spend(1 + (rules.len() - before) as u64 / 4) {
                    break 'following;
                }
            }
            for rule in sorted(rules).into_iter().filter(|&rule| is_allowed(rule) && budget.spend(work)) {
                changed.extend(self.enforce(chain.link(rule)));
                if self.trace.rules_out(supposed) {
                    break 'following;
                }
            }
        }
        if self.trace.rules_out(supposed) {
            for (index, _) in self.slice(supposed, budget) {
                chain.links.extend(self.trace.entries[index].reason.rules(&self.position));
            }
        }
        self.trace.set_undone(&mut self.position, true);
        self.trace.clear();
        self.position.set_all(&displaced, true);
        (!chain.links.is_empty()).then_some(chain)
    }

    /// Applies a link, and gives what it rules out.
    fn enforce(&mut self, link: Link) -> Vec<Candidate> {
        let mut removed = Vec::new();
        link.rule_out(&self.position, &mut removed);
        if !removed.is_empty() {
            let entry =
                Entry { technique: Technique::Contradiction, cost: 0, reason: Rc::new(link), removed: removed.clone() };
            self.trace.apply(&mut self.position, [entry]);
        }
        removed
    }

    /// Undoes the links, and finds those that the last, broken one rests on.
    fn slice(&mut self, supposed: Candidate, budget: &mut Budget) -> Vec<Needed> {
        self.trace.set_undone(&mut self.position, true);
        self.trace.slice(&mut self.position, self.trace.entries.len() - 1, &[supposed], budget)
    }
}

//! Suppose a candidate, follow what that forces one rule at a time, and meet a rule that cannot be kept.

use std::rc::Rc;

use super::{
    Candidate, Conclusion, Finder, Finds, MAX_RULES, Position, Reason, Slot, length,
    shortening::MAX_LINK_LENGTH,
    sorted,
    trace::{Entry, Needed, Trace},
};
use crate::basics::{Budget, Message, Rule, Technique};

/// A position on which suppositions can be followed.
pub(crate) trait Suppose: Position {
    /// Whether the reader has to be told what a move strikes out, as of a digit but not of a patch.
    const TELLS_STRIKES: bool;

    /// The candidates that supposing this one excludes without any rule.
    fn displaced_by(&self, supposed: Candidate) -> Vec<Candidate>;

    /// Adds the rules that speak of a candidate.
    fn rules_over(&self, candidate: Candidate, found: &mut Vec<Rule>);

    /// Whether the supposed move keeps this rule by itself, so that nothing more follows from it.
    fn is_kept_by(&self, _rule: Rule, _supposed: Candidate) -> bool {
        false
    }

    /// Adds what one rule excludes at a glance, or, if `thorough`, all that it does. False if it cannot be kept.
    fn enforce(&self, rule: Rule, thorough: bool, out: &mut Vec<Candidate>) -> bool;

    /// The moves that a rule forces by ruling these candidates out.
    fn forced_moves(&self, rule: Rule, removed: &[Candidate]) -> Vec<Candidate>;

    fn tell_supposed(&self, supposed: Candidate) -> Message;

    /// The sentence that says what a rule forces.
    fn tell_forced(&self, rule: Rule, removed: &[Candidate]) -> Message;

    /// The sentence that says how a rule is broken.
    fn tell_broken(&self, rule: Rule) -> Message;

    /// The sentences that conclude from a broken rule.
    fn tell_refuted(&self, supposed: Candidate, conclusion: &Conclusion) -> Vec<Message>;
}

/// One piece of a supposition as the reader gets it.
pub(crate) struct Link<P> {
    /// None for the supposition itself.
    pub rule: Option<Rule>,
    pub sentences: Vec<Message>,
    pub placed: Vec<Candidate>,
    pub removed: Vec<Candidate>,
    pub after: P,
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
    for chain in Sandbox::new(position).chains(reach, finds.focus, finds.budget) {
        // What one rule says by itself is for the other techniques to tell.
        if chain.links.len() > 1 && chain.cites(position).len() <= reach.rules {
            finds.offer(chain);
        }
    }
}

/// One rule, enforced under a supposition. If it cannot be kept, that rules the supposition out.
struct Enforced {
    rule: Rule,
    supposed: Candidate,
    thorough: bool,
}

impl<P: Suppose> Reason<P> for Enforced {
    fn rules(&self, _: &P) -> Vec<Rule> {
        vec![self.rule]
    }

    fn rule_out(&self, position: &P, out: &mut Vec<Candidate>) {
        if !position.enforce(self.rule, self.thorough, out) {
            *out = vec![self.supposed];
        }
    }

    fn tell(&self, position: &P, conclusion: &Conclusion) -> Vec<Message> {
        vec![position.tell_forced(self.rule, &conclusion.removed)]
    }
}

/// The rules to enforce, in order; the last is the one that breaks.
struct Chain {
    supposed: Candidate,
    links: Vec<Rule>,
    thorough: bool,
}

impl Chain {
    fn link(&self, rule: Rule) -> Enforced {
        Enforced { rule, supposed: self.supposed, thorough: self.thorough }
    }

    /// Each rule that the contradiction rests on, with the eliminations that are needed of it.
    fn needs<P: Suppose>(&self, position: &P) -> Vec<(Rule, Vec<Candidate>)> {
        let mut sandbox = Sandbox::new(position);
        sandbox.position.set_all(&position.displaced_by(self.supposed), false);
        self.links.iter().any(|&rule| sandbox.enforce(self.link(rule)).contains(&self.supposed));
        let slice = sandbox.slice(self.supposed, &mut Budget::unlimited());
        slice
            .into_iter()
            .map(|(index, needed)| (sandbox.trace.entries[index].reason.rules(position)[0], needed))
            .collect()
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
        if !position.is_live(self.supposed) {
            return;
        }
        let mut supposing = position.clone();
        supposing.set_all(&position.displaced_by(self.supposed), false);
        let mut forced = Vec::new();
        let is_broken = self.links.iter().any(|&rule| {
            let is_kept = supposing.enforce(rule, self.thorough, &mut forced);
            supposing.set_all(&std::mem::take(&mut forced), false);
            !is_kept
        });
        out.extend(is_broken.then_some(self.supposed));
    }

    fn links(&self, position: &P, is_drawn: bool) -> Vec<Link<P>> {
        let mut supposing = position.clone();
        let mut links = Vec::new();
        let mut add = |supposing: &mut P, rule, sentence, placed: Vec<Candidate>, removed: Vec<Candidate>| {
            supposing.set_all(&removed, false);
            for &forced in &placed {
                if is_drawn { supposing.place(forced) } else { supposing.show_placed(forced) }
            }
            links.push(Link { rule, sentences: vec![sentence], placed, removed, after: supposing.clone() });
        };
        add(&mut supposing, None, position.tell_supposed(self.supposed), vec![self.supposed], Vec::new());
        for (rule, mut needed) in self.needs(position) {
            let mut removed = Vec::new();
            // The last rule is known to break, though perhaps no longer at a glance once trial moves are written in.
            if !supposing.enforce(rule, self.thorough, &mut removed) || needed == [self.supposed] {
                let broken = supposing.tell_broken(rule);
                add(&mut supposing, Some(rule), broken, Vec::new(), Vec::new());
                break;
            }
            needed.retain(|&candidate| supposing.is_open(supposing.slot_of(candidate)));
            let slots = supposing.slots_of(&needed);
            // A slot that the link decides is told as such; of the others, only what the chain needs.
            let is_decided = |&slot: &Slot| supposing.live(slot).filter(|one| !removed.contains(one)).count() == 1;
            let decided: Vec<_> = slots.into_iter().filter(is_decided).collect();
            // A trial move may have struck these already, which needs saying only where it leaves one candidate.
            let is_struck = |&one: &Candidate| !supposing.is_live(one) && decided.contains(&supposing.slot_of(one));
            let struck: Vec<_> = needed.iter().copied().filter(|one| P::TELLS_STRIKES && is_struck(one)).collect();
            removed.retain(|&candidate| needed.contains(&candidate) || decided.contains(&supposing.slot_of(candidate)));
            supposing.set_all(&struck, true);
            let mut pending = vec![sorted([removed, struck].concat())];
            while let Some(mut removed) = pending.pop().filter(|removed| !removed.is_empty()) {
                let (sentence, slots) = (supposing.tell_forced(rule, &removed), supposing.slots_of(&removed));
                if slots.len() > 1 && length(std::slice::from_ref(&sentence)) > MAX_LINK_LENGTH {
                    let later =
                        removed.extract_if(.., |one| supposing.slot_of(*one) >= slots[slots.len() / 2]).collect();
                    pending.extend([later, removed]);
                } else {
                    let placed = supposing.forced_moves(rule, &removed);
                    add(&mut supposing, Some(rule), sentence, placed, removed);
                }
            }
        }
        links
    }

    fn tell(&self, position: &P, conclusion: &Conclusion) -> Vec<Message> {
        position.tell_refuted(self.supposed, conclusion)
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
    fn chains(&mut self, reach: Reach, focus: Option<Slot>, budget: &mut Budget) -> Vec<Chain> {
        let slots = self.position.open_slots().filter(|&slot| focus.is_none_or(|focus| slot == focus));
        let live: Vec<_> = slots.flat_map(|slot| self.position.live(slot)).collect();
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
            rules.retain(|&rule| !self.position.is_kept_by(rule, supposed));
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
    fn enforce(&mut self, link: Enforced) -> Vec<Candidate> {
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

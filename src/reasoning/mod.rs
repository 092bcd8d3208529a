//! Reasoning like a person, for any game.
//!
//! A game is a [`Position`]: slots (cells, or anchors), each with candidates (digits, or rectangles). A [`Finder`]
//! looks for [`Reason`]s, which rule candidates out; a slot with one candidate left is a placement. A reason can be
//! tried on any position, so what it rests on is found by trying it without each earlier elimination, and it is put
//! into words only on the position that the reader has been shown.
//!
//! # Adding a technique
//!
//! A game's techniques are in `src/<game>/techniques`, a file each. Futoshiki's `hidden_single.rs` is a short one.
//!
//! 1. Write a type that names one use of the technique (a row and a digit, say), and implement `Reason` for it. It may
//!    read no candidates but those of its `rules`. `rule_out` must check its own premises, since it is also tried
//!    without earlier eliminations. `tell` gives the argument; for digits, end it with `Notes::argue`, which names the
//!    filled cells that the step sees.
//! 2. Write `find`, which offers such reasons. Those that exclude nothing are dropped.
//! 3. Add it to `Technique`, and a line to the game's `TECHNIQUES`, with a tier and a cost. Tiers 0 and 1 define the
//!    grades, and Futoshiki's tier 0 its generated boards, so a new technique goes above them.
//! 4. Add `technique-<name>`, `technique-<name>-about` and its sentences to `locales/*/steps.ftl`.
//! 5. Its example and its drills come from the generator and the reasoner. If the default board size does not do, give
//!    it one in its kind's `drill_side`.
//!
//! `cargo test reason` then tries it on boards with one solution and with several, and fails if it excludes a move of
//! any solution, or never applies. `cargo bench --bench hint` times the hints.

pub(crate) mod contradiction;
mod diagnosis;
pub(crate) mod digits;
mod joining;
mod position;
mod proof;
mod reasoner;
mod scenes;
mod shortening;
mod trace;
mod wording;

use std::rc::Rc;

use contradiction::Link;
pub use diagnosis::{Clash, Diagnosis};
pub(crate) use joining::{Joining, length};
pub(crate) use position::{Candidate, Position, Slot};
pub(crate) use reasoner::{Reasoner, Reasoning};
use trace::Entry;

use crate::basics::{Budget, Cell, Digits, Message, Rect, Rule, Technique};

/// The most rules that one step may cite.
pub(crate) const MAX_RULES: usize = 10;

/// One technique at one place on the board.
pub(crate) trait Reason<P> {
    /// The rules that prove it. It may depend on no candidates but theirs.
    fn rules(&self, position: &P) -> Vec<Rule>;

    /// Adds the live candidates that it excludes. This must be sound on every position, not only where the reason
    /// was found, and must still hold after further eliminations.
    fn rule_out(&self, position: &P, out: &mut Vec<Candidate>);

    /// The argument, on the position before the step.
    fn tell(&self, position: &P, conclusion: &Conclusion) -> Vec<Message>;

    /// The supposition that the argument opens with, played out. [`Self::tell`] then has only to conclude.
    fn links(&self, _position: &P, _is_drawn: bool) -> Vec<Link<P>> {
        Vec::new()
    }

    /// The digits that the argument follows from cell to cell.
    fn stressed(&self) -> Digits {
        Digits::NONE
    }

    /// The rectangles that the argument talks about, for the board to draw.
    fn shown(&self, _position: &P) -> Vec<Candidate> {
        Vec::new()
    }

    /// The cells whose remaining digits the argument goes by, for the board to draw: usually those that it names.
    fn argues_from(&self, _position: &P, named: Vec<Cell>) -> Vec<Cell> {
        named
    }

    /// Whether its argument depends on the candidates of a slot within its rules.
    fn reads(&self, _position: &P, _slot: Slot) -> bool {
        true
    }

    fn joining(&self) -> Joining {
        Joining::Never
    }

    /// Whether each elimination takes an argument of its own, so that only those that the proof needs are told.
    fn is_piecemeal(&self) -> bool {
        false
    }

    /// The slot that it decides even when nothing is left to rule out.
    fn settles(&self, _position: &P) -> Option<Slot> {
        None
    }

    /// How much harder it is to follow than the plainest of its kind, on the scale of [`Rung::cost`].
    fn effort(&self, _position: &P) -> usize {
        0
    }
}

/// The part of what a reason excludes that the proof needs.
#[derive(Default)]
pub(crate) struct Conclusion {
    pub removed: Vec<Candidate>,
    /// What is then left, in the last step of a proof.
    pub placed: Option<Candidate>,
    /// What the step takes as excluded by filled cells outside its rules.
    pub seen: Vec<Candidate>,
    pub rules: Vec<Rule>,
    /// Whether the step would be too long if it said cell by cell what it sees.
    pub is_terse: bool,
    /// Whether the reader sees the candidates on the board, and need not be told what filled cells strike from them.
    pub is_drawn: bool,
}

/// A technique at one tier. Each game lists its own, simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rung {
    pub technique: Technique,
    pub name: &'static str,
    /// It is tried only when every lower tier is stuck.
    pub tier: u8,
    /// Of two proofs, the one whose steps cost less is given. The plainest step costs 10.
    pub cost: usize,
}

impl Rung {
    pub fn all<P>(finders: &[Finder<P>]) -> Vec<Self> {
        finders.iter().map(|finder| finder.rung).collect()
    }
}

/// A [`Rung`] with its search.
pub(crate) struct Finder<P> {
    rung: Rung,
    find: fn(&P, &mut Finds<P>),
}

/// A round stops collecting once it holds this many eliminations, which bounds its memory.
const ELIMINATIONS_PER_ROUND: usize = 250_000;

/// Collects the reasons that a technique offers.
pub(crate) struct Finds<'a, 'b, P> {
    position: &'a P,
    rung: Rung,
    /// The only slot whose candidates are worth supposing, if not all are.
    focus: Option<Slot>,
    budget: &'a mut Budget<'b>,
    found: Vec<Entry<P>>,
    eliminations: usize,
}

impl<P: Position> Finder<P> {
    pub const fn new(technique: Technique, tier: u8, cost: usize, find: fn(&P, &mut Finds<P>)) -> Self {
        Self { rung: Rung { technique, name: technique.name(), tier, cost }, find }
    }

    fn reasons(&self, position: &P, focus: Option<Slot>, budget: &mut Budget) -> Vec<Entry<P>> {
        let mut finds = Finds { position, rung: self.rung, focus, budget, found: Vec::new(), eliminations: 0 };
        if finds.budget.spend(position.slot_count() as u64 / 4) {
            (self.find)(position, &mut finds);
        }
        finds.found
    }
}

impl<P: Position> Finds<'_, '_, P> {
    /// Keeps the reason if it concludes anything.
    pub fn offer(&mut self, reason: impl Reason<P> + 'static) {
        if !self.spend() {
            return;
        }
        let mut removed = Vec::new();
        reason.rule_out(self.position, &mut removed);
        if !removed.is_empty() || reason.settles(self.position).is_some() {
            self.keep(Rc::new(reason), removed);
        }
    }

    /// Keeps a reason that the search has already found to rule these candidates out.
    pub fn offer_with(&mut self, reason: impl Reason<P> + 'static, removed: Vec<Candidate>) {
        if !removed.is_empty() {
            self.keep(Rc::new(reason), removed);
        }
    }

    /// Counts as much work as trying one reason; false once there is no budget or room for more.
    pub fn spend(&mut self) -> bool {
        self.eliminations < ELIMINATIONS_PER_ROUND && self.budget.spend(self.position.work())
    }

    fn keep(&mut self, reason: Rc<dyn Reason<P>>, removed: Vec<Candidate>) {
        self.eliminations += removed.len();
        if self.budget.spend(4 + removed.len() as u64) {
            self.found.push(Entry { technique: self.rung.technique, cost: self.rung.cost, reason, removed });
        }
    }
}

impl Rect {
    /// The smallest rectangle that holds all these cells, of which there must be some.
    pub(crate) fn around(cells: impl Iterator<Item = Cell>) -> Self {
        let corners = cells.map(|cell| [cell; 2]).reduce(|[first, last], [cell, _]| {
            [
                Cell::new(first.row.min(cell.row), first.col.min(cell.col)),
                Cell::new(last.row.max(cell.row), last.col.max(cell.col)),
            ]
        });
        let [first, last] = corners.unwrap_or_default();
        Self::spanning(first, last)
    }
}

/// In order, each once.
pub(crate) fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}

/// The `count` items of least cost, in order; equals keep their order.
pub(crate) fn cheapest<T>(items: Vec<T>, count: usize, cost: impl Fn(&T) -> usize) -> Vec<T> {
    let ranks = sorted(items.iter().enumerate().map(|(index, item)| (cost(item), index)).collect());
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    ranks.into_iter().take(count).filter_map(|(_, index)| items[index].take()).collect()
}

//! What the reasoner needs to know of a game.

use std::ops::Range;

use super::{Conclusion, Finder, sorted};
use crate::basics::{Cell, Digits, Message, Move, Rect, Rule, Scene, Step, Technique};

/// Something to decide: a cell, or an anchor.
pub(crate) type Slot = usize;

/// One way to decide a slot.
pub(crate) type Candidate = usize;

/// What is placed, and what is still possible.
pub(crate) trait Position: Clone + 'static {
    fn slot_count(&self) -> usize;

    /// The slot's candidates, live or not. The ranges ascend with the slots.
    fn candidates(&self, slot: Slot) -> Range<Candidate>;

    fn slot_of(&self, candidate: Candidate) -> Slot;

    fn cell_of(&self, slot: Slot) -> Cell;

    /// Whether the slot has yet to be decided.
    fn is_open(&self, slot: Slot) -> bool;

    fn is_live(&self, candidate: Candidate) -> bool;

    fn set_live(&mut self, candidate: Candidate, live: bool);

    /// Decides the slot, and strikes out whatever that plainly excludes.
    fn place(&mut self, candidate: Candidate);

    /// Decides the slot for the reader, who has to be shown what a digit excludes but not what a patch does.
    fn show_placed(&mut self, candidate: Candidate) {
        self.place(candidate);
    }

    /// Whether a filled cell excludes the candidate through one of these rules.
    fn is_excluded_within(&self, _candidate: Candidate, _rules: &[Rule]) -> bool {
        true
    }

    /// A few filled cells that between them exclude these candidates.
    fn causes(&self, _excluded: &[Candidate]) -> Vec<Cell> {
        Vec::new()
    }

    /// The sentences that name those cells' digits.
    fn tell_seen(&self, _excluded: &[Candidate]) -> Vec<Message> {
        Vec::new()
    }

    /// What to do, in place of an argument that would be too long to read without its pictures.
    fn tell_briefly(&self, _technique: Technique, _conclusion: &Conclusion) -> Option<Vec<Message>> {
        None
    }

    /// Gives rules that the steps would call by one name a name each.
    fn tell_apart(&self, _steps: &mut [Step]) {}

    /// Why a move that is no live candidate cannot be made, and the rules that say so.
    fn tell_impossible(&self, entry: Move) -> (Vec<Rule>, Vec<Message>);

    /// Draws what is left in the cells that a scene reads, and in those that its proof has `narrowed`.
    fn draw(&self, _read: &[Cell], _narrowed: &[Cell], _scene: &mut Scene) {}

    /// For each of these cells, those that are known to be in one patch with it.
    fn claimed(&self, _cells: &[Cell]) -> Vec<Rect> {
        Vec::new()
    }

    /// Draws what a supposition has ruled out since the position was `earlier`.
    fn draw_losses(&self, earlier: &Self, scene: &mut Scene);

    /// The ways to fill a scene's rules that are worth listing, each with whether the candidates allow it.
    fn combinations(&self, _rules: &[Rule]) -> Vec<(Digits, bool)> {
        Vec::new()
    }

    /// Finds what follows from a slot that has one candidate left, for a proof that must not place it.
    fn look_ahead() -> Option<Finder<Self>> {
        None
    }

    fn as_move(&self, candidate: Candidate) -> Move;

    /// None for a move that could never be made on this board.
    fn as_candidate(&self, entry: Move) -> Option<Candidate>;

    /// Adds the live candidates that the rule speaks of.
    fn candidates_under(&self, rule: Rule, found: &mut Vec<Candidate>);

    /// The rule that the slot must be decided at all, where a step has to cite that.
    fn rule_of(&self, slot: Slot) -> Option<Rule>;

    /// About how many budget steps it takes to try a reason.
    fn work(&self) -> u64;

    fn live(&self, slot: Slot) -> impl Iterator<Item = Candidate> {
        self.candidates(slot).filter(|&candidate| self.is_live(candidate))
    }

    /// The last candidate of an open slot.
    fn only(&self, slot: Slot) -> Option<Candidate> {
        let mut live = self.live(slot);
        live.next().filter(|_| self.is_open(slot) && live.next().is_none())
    }

    fn open_slots(&self) -> impl Iterator<Item = Slot> {
        (0..self.slot_count()).filter(|&slot| self.is_open(slot))
    }

    fn set_all(&mut self, candidates: &[Candidate], live: bool) {
        for &candidate in candidates {
            self.set_live(candidate, live);
        }
    }

    /// The slots of these candidates, in order and each once.
    fn slots_of(&self, candidates: &[Candidate]) -> Vec<Slot> {
        sorted(candidates.iter().map(|&candidate| self.slot_of(candidate)).collect())
    }
}

//! The rectangles that each anchor can still take.

use std::{
    ops::{ControlFlow, Range},
    rc::Rc,
};

use super::overlaps::Overlaps;
use crate::{
    basics::{Cell, Grid, Message, Move, Rect, Rule, Scene, Value, message},
    reasoning::{Candidate, Position, Slot, sorted},
    shikaku::{Anchor, Shikaku, Spot},
};

/// Only "?" anchors on a wide open board have more.
const MAX_RECTANGLES: usize = 400_000;

/// The rectangles that fit each anchor on the empty board.
struct Fitting {
    board: Shikaku,
    /// Each with its anchor, anchor by anchor.
    rects: Vec<(Rect, u16)>,
    /// Where each anchor's rectangles start, and where the last one's end.
    starts: Vec<Candidate>,
    overlaps: Overlaps,
    work: u64,
}

#[derive(Clone)]
pub(crate) struct Options {
    fitting: Rc<Fitting>,
    /// A bit for each rectangle.
    live: Vec<u64>,
    laid: Vec<Option<Rect>>,
}

impl Options {
    pub(crate) fn new(board: &Shikaku) -> Option<Self> {
        let (mut rects, mut starts, mut in_reach) = (Vec::new(), vec![0], 0);
        for (index, &anchor) in (0..).zip(board.anchors()) {
            let start = rects.len();
            let listing = board.for_each_fitting(anchor, |rect| {
                rects.push((rect, index));
                if rects.len() > MAX_RECTANGLES { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            listing.continue_value()?;
            let ends = rects[start..].iter().flat_map(|(rect, _)| [rect.first(), rect.last()]);
            let reach = Rect::around(ends.chain([anchor.cell]));
            in_reach += u64::from(reach.area()) * (rects.len() - start) as u64;
            starts.push(rects.len());
        }
        let overlaps = Overlaps::new(board.size(), rects.iter().map(|&(rect, _)| rect));
        let work = 2 + in_reach / board.size().area() as u64 / 16;
        let (live, laid) = (vec![u64::MAX; rects.len().div_ceil(64)], vec![None; board.anchors().len()]);
        Some(Self { fitting: Rc::new(Fitting { board: board.clone(), rects, starts, overlaps, work }), live, laid })
    }

    pub(super) fn anchor(&self, slot: Slot) -> Anchor {
        self.fitting.board.anchors()[slot]
    }

    pub(super) fn is_anchor(&self, cell: Cell) -> bool {
        matches!(self.fitting.board.spots()[cell], Spot::Anchor(_))
    }

    pub(super) fn has_blocks(&self) -> bool {
        self.fitting.board.blocks().next().is_some()
    }

    pub(super) fn rect(&self, candidate: Candidate) -> Rect {
        self.fitting.rects[candidate].0
    }

    /// Whether a patch that is laid is in the way of this rectangle.
    pub(super) fn is_obstructed(&self, rect: Rect) -> bool {
        self.laid.iter().flatten().any(|patch| patch.overlaps(rect))
    }

    /// The cells without an anchor that no patch covers yet.
    pub(super) fn bare_cells(&self) -> impl Iterator<Item = Cell> {
        let mut is_bare =
            Grid::from_fn(self.fitting.board.size(), |cell| self.fitting.board.spots()[cell] == Spot::Free);
        self.laid.iter().flatten().flat_map(|patch| patch.cells()).for_each(|cell| is_bare[cell] = false);
        is_bare.size().cells().filter(move |&cell| is_bare[cell])
    }

    /// The live rectangles over a cell, anchor by anchor.
    pub(super) fn covering(&self, cell: Cell) -> impl Iterator<Item = Candidate> {
        self.overlapping(Rect::spanning(cell, cell))
    }

    /// The anchor that alone can reach a cell.
    pub(super) fn only_owner(&self, cell: Cell) -> Option<Slot> {
        let mut owners = self.covering(cell).map(|candidate| self.slot_of(candidate));
        owners.next().filter(|&first| owners.all(|owner| owner == first))
    }

    /// What all the rectangles over a cell have in common; none if there are none.
    pub(super) fn core(&self, cell: Cell) -> Option<Rect> {
        self.covering(cell).map(|candidate| self.rect(candidate)).reduce(|a, b| {
            let last = Cell::new(a.last().row.min(b.last().row), a.last().col.min(b.last().col));
            Rect::spanning(Cell::new(a.row.max(b.row), a.col.max(b.col)), last)
        })
    }

    /// Adds the rectangles that leave no way to cover a cell; false if there is no way as it is.
    ///
    /// Rectangles that all meet each other have a cell in common, so one that is in the way of every rectangle over
    /// the cell is one that cuts into their core.
    pub(super) fn shut_out_by(&self, cell: Cell, out: &mut Vec<Candidate>) -> bool {
        let Some(core) = self.core(cell) else { return false };
        if core.area() > 1 {
            out.extend(self.overlapping(core).filter(|&candidate| !self.rect(candidate).contains(cell)));
        }
        true
    }

    pub(super) fn overlapping(&self, rect: Rect) -> impl Iterator<Item = Candidate> {
        self.fitting.overlaps.of(rect, |word| self.live[word])
    }
}

impl Position for Options {
    fn slot_count(&self) -> usize {
        self.laid.len()
    }

    fn candidates(&self, slot: Slot) -> Range<Candidate> {
        self.fitting.starts[slot]..self.fitting.starts[slot + 1]
    }

    fn slot_of(&self, candidate: Candidate) -> Slot {
        self.fitting.rects[candidate].1.into()
    }

    fn cell_of(&self, slot: Slot) -> Cell {
        self.anchor(slot).cell
    }

    fn is_open(&self, slot: Slot) -> bool {
        self.laid[slot].is_none()
    }

    fn is_live(&self, candidate: Candidate) -> bool {
        self.live[candidate / 64] >> (candidate % 64) & 1 == 1
    }

    /// Jumps over the rectangles that are ruled out, which soon are most of them.
    fn live(&self, slot: Slot) -> impl Iterator<Item = Candidate> {
        let Range { start: mut next, end } = self.candidates(slot);
        std::iter::from_fn(move || {
            while next < end {
                let rest = self.live[next / 64] >> (next % 64);
                if rest != 0 {
                    next += rest.trailing_zeros() as usize + 1;
                    return (next <= end).then_some(next - 1);
                }
                next += 64 - next % 64;
            }
            None
        })
    }

    fn set_live(&mut self, candidate: Candidate, live: bool) {
        let (word, bit) = (&mut self.live[candidate / 64], 1 << (candidate % 64));
        *word = if live { *word | bit } else { *word & !bit };
    }

    fn place(&mut self, candidate: Candidate) {
        let (patch, slot) = (self.rect(candidate), self.slot_of(candidate));
        let in_the_way: Vec<_> = self.overlapping(patch).filter(|&other| other != candidate).collect();
        self.set_all(&in_the_way, false);
        self.laid[slot] = Some(patch);
    }

    fn tell_impossible(&self, entry: Move) -> (Vec<Rule>, Vec<Message>) {
        let Move::Patch(patch) = entry else { return Default::default() };
        let mut laid = self.laid.iter().enumerate();
        let (anchor, why) = match laid.find(|(_, laid)| laid.is_some_and(|laid| laid.overlaps(patch))) {
            Some((slot, _)) => {
                (Some(slot), message!("step-overlaps", patch = Value::Patch(patch), anchor = self.name(slot)))
            }
            None => (None, message!("step-misfit", patch = Value::Patch(patch))),
        };
        (anchor.and_then(|slot| self.rule_of(slot)).into_iter().collect(), vec![why])
    }

    fn claimed(&self, cells: &[Cell]) -> Vec<Rect> {
        let cores = cells.iter().filter_map(|&cell| self.core(cell));
        sorted(cores.filter(|core| core.area() > 1 && !self.laid.contains(&Some(*core))).collect())
    }

    fn draw_losses(&self, earlier: &Self, scene: &mut Scene) {
        let [Rule::Cover(cell)] = scene.rules[..] else { return };
        let (left, lost): (Vec<_>, Vec<_>) = earlier.covering(cell).partition(|&candidate| self.is_live(candidate));
        scene.rectangles =
            left.iter().filter(|&&one| self.is_open(self.slot_of(one))).map(|&one| self.rect(one)).collect();
        scene.struck = lost.into_iter().map(|candidate| self.as_move(candidate)).collect();
    }

    fn as_move(&self, candidate: Candidate) -> Move {
        Move::Patch(self.rect(candidate))
    }

    fn as_candidate(&self, entry: Move) -> Option<Candidate> {
        let Move::Patch(patch) = entry else { return None };
        let corner = Some(Rect::new(patch.row, patch.col, 1, 1)).filter(|_| self.fitting.board.size().holds(patch))?;
        self.fitting.overlaps.of(corner, |_| u64::MAX).find(|&candidate| self.rect(candidate) == patch)
    }

    fn candidates_under(&self, rule: Rule, found: &mut Vec<Candidate>) {
        if let Rule::Cover(cell) = rule {
            found.extend(self.covering(cell));
        }
    }

    fn rule_of(&self, slot: Slot) -> Option<Rule> {
        Some(Rule::Cover(self.cell_of(slot)))
    }

    fn work(&self) -> u64 {
        self.fitting.work
    }
}

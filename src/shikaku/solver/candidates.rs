//! The rectangles left for each anchor.
//!
//! All rectangles of an anchor hold its cell, so the cells that they reach form a staircase above and
//! below it. That makes every test and update take constant time for a rectangle, whatever its area.
//!
//! A row of the staircase holds every row further from the anchor. So a rectangle need only be written into its first
//! and last rows, after which one sweep towards the anchor fills in the rest. Here `A` is a 4 that can be 2×2 or 1×4:
//!
//! ```text
//! . # # . .     the top row of the 2×2
//! . # A # #     the 1×4 and, swept down from above, the 2×2
//! ```
//!
//! Taken cells are swept the other way, outwards from the anchor. A rectangle then meets one exactly if its first or
//! last row does.

use super::{
    fitting,
    rows::{self, CellSet, RowMask, columns},
};
use crate::{
    basics::{Budget, Cell, Grade, Rect, Size},
    shikaku::{Anchor, Shikaku},
};

/// Why reasoning broke off.
pub(crate) enum Halt {
    /// This anchor has no rectangle left, or was the last to change before a cell was left bare.
    Clash(usize),
    OutOfBudget,
}

/// Pays for a pass over so many rectangles or anchors.
pub(super) fn spend(budget: &mut Budget, items: usize) -> Result<(), Halt> {
    if budget.spend(1 + items as u64 / 8) { Ok(()) } else { Err(Halt::OutOfBudget) }
}

#[derive(Clone, Copy)]
pub(super) struct Choices {
    anchor: Cell,
    /// Where its rectangles start in `Candidates::rects`; the live ones come first.
    start: usize,
    pub live: usize,
    /// The cells common to its live rectangles. At the easy grade, its own cell until one is left.
    pub core: Rect,
    /// The first and last rows that they reach.
    pub top: usize,
    pub bottom: usize,
    /// Row `r` of their reach is at `reach_at + r` in `Candidates::reach`. Rows out of reach are not stored, so
    /// this can be below zero, and wraps.
    reach_at: usize,
}

impl Choices {
    /// The cells that its live rectangles reach, from row `top` to row `bottom`.
    pub fn reach<'a>(&self, reach: &'a [RowMask]) -> &'a [RowMask] {
        &reach[self.reach_at.wrapping_add(self.top)..][..=self.bottom - self.top]
    }
}

pub(crate) struct Candidates {
    pub(super) size: Size,
    /// Which techniques are in use.
    pub(super) grade: Grade,
    /// Whether it may take short cuts that reach the same end in another order, on which the generator's boards depend.
    pub(super) is_any_order: bool,
    pub(super) choices: Vec<Choices>,
    rects: Vec<Rect>,
    pub(super) reach: Vec<RowMask>,
    /// Blocks, and the core of every anchor.
    pub(super) taken: CellSet,
    /// The anchors, those with several rectangles left among the first `open_count`.
    pub(super) open: Vec<usize>,
    pub(super) open_count: usize,
    /// Each anchor that was narrowed, with how many rectangles it had.
    pub(super) trail: Vec<(usize, usize)>,
    pub(super) scratch: [CellSet; 2],
    /// For each cell, the cells common to all rectangles that can cover it.
    pub(super) common: Vec<Option<Rect>>,
}

/// A state to come back to.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    trail: usize,
    open_count: usize,
}

impl Candidates {
    /// Room for a board of this size, which `load` fills as often as needed.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            grade: Grade::Easy,
            is_any_order: false,
            choices: Vec::with_capacity(size.area() / 4),
            rects: Vec::with_capacity(size.area()),
            reach: Vec::with_capacity(size.area()),
            taken: [0; 128],
            open: Vec::new(),
            open_count: 0,
            trail: Vec::with_capacity(size.area() / 2),
            scratch: [[0; 128]; 2],
            common: Vec::new(),
        }
    }

    /// What the techniques of the grade leave of a puzzle.
    pub fn settled(puzzle: &Shikaku, grade: Grade, budget: &mut Budget) -> Result<Self, Halt> {
        let mut candidates = Self { is_any_order: true, ..Self::new(puzzle.size()) };
        candidates.load(puzzle.anchors(), &puzzle.blocks().collect::<Vec<_>>(), grade, budget)?;
        candidates.settle(budget)?;
        Ok(candidates)
    }

    pub fn load(&mut self, anchors: &[Anchor], blocks: &[Cell], grade: Grade, budget: &mut Budget) -> Result<(), Halt> {
        self.grade = grade;
        self.choices.clear();
        self.rects.clear();
        self.reach.clear();
        self.trail.clear();
        self.open.clear();
        self.open.extend(0..anchors.len());
        self.open_count = anchors.len();
        self.taken[..self.size.rows.into()].fill(0);
        for cell in blocks.iter().chain(anchors.iter().map(|anchor| &anchor.cell)) {
            self.taken[usize::from(cell.row)] |= 1 << cell.col;
        }
        for (index, &anchor) in anchors.iter().enumerate() {
            let choices = self.list(index, anchor, budget)?;
            self.choices.push(choices);
            self.survey(index);
        }
        Ok(())
    }

    /// Allows the techniques of a higher grade, on a board that is known to have a solution.
    pub fn raise(&mut self, grade: Grade) {
        if std::mem::replace(&mut self.grade, grade) == Grade::Easy && grade > Grade::Easy {
            (0..self.open_count).for_each(|at| self.survey(self.open[at]));
        }
    }

    /// Lists an anchor's rectangles among the cells not yet taken.
    fn list(&mut self, index: usize, anchor: Anchor, budget: &mut Budget) -> Result<Choices, Halt> {
        let start = self.rects.len();
        let rows = fitting::list(anchor, self.size, &self.taken, &mut self.rects);
        let live = self.rects.len() - start;
        if live == 0 {
            return Err(Halt::Clash(index));
        }
        spend(budget, live)?;
        let (reach_at, core) = (self.reach.len().wrapping_sub(rows.start), Rect::spanning(anchor.cell, anchor.cell));
        self.reach.resize(self.reach.len() + rows.len(), 0);
        Ok(Choices { anchor: anchor.cell, start, live, core, top: 0, bottom: 0, reach_at })
    }

    /// Puts another anchor in the place of an open one. What was deduced about the others is left as it is.
    pub fn replace(&mut self, index: usize, anchor: Anchor, budget: &mut Budget) -> Result<(), Halt> {
        rows::remove(&mut self.taken, self.choices[index].core);
        self.choices[index] = self.list(index, anchor, budget)?;
        self.survey(index);
        Ok(())
    }

    pub fn live(&self, index: usize) -> &[Rect] {
        let Choices { start, live, .. } = self.choices[index];
        &self.rects[start..start + live]
    }

    /// After `settle`, the anchors with several rectangles left.
    pub fn open(&self) -> &[usize] {
        &self.open[..self.open_count]
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { trail: self.trail.len(), open_count: self.open_count }
    }

    pub(super) fn undo(&mut self, mark: Mark) {
        self.open_count = mark.open_count;
        while self.trail.len() > mark.trail
            && let Some((index, live)) = self.trail.pop()
        {
            rows::remove(&mut self.taken, self.choices[index].core);
            self.choices[index].live = live;
            self.survey(index);
        }
    }

    /// Works out an anchor's core and reach from its live rectangles, and takes the core.
    fn survey(&mut self, index: usize) {
        let choices = &mut self.choices[index];
        let rects = &self.rects[choices.start..][..choices.live];
        // A decided anchor keeps its old reach. That holds the new one, and is soon no longer looked at.
        if let (&[only], true) = (rects, self.is_any_order) {
            (choices.core, choices.top, choices.bottom) = (only, only.row.into(), only.last().row.into());
            return rows::insert(&mut self.taken, only);
        }
        let (mut first, mut last) = (Cell::new(0, 0), Cell::new(u8::MAX, u8::MAX));
        let (mut top, mut bottom) = (u8::MAX, 0);
        for rect in rects {
            first = Cell::new(first.row.max(rect.row), first.col.max(rect.col));
            last = Cell::new(last.row.min(rect.last().row), last.col.min(rect.last().col));
            (top, bottom) = (top.min(rect.row), bottom.max(rect.last().row));
        }
        if self.grade == Grade::Easy && rects.len() > 1 {
            (first, last) = (choices.anchor, choices.anchor);
        }
        (choices.core, choices.top, choices.bottom) = (Rect::spanning(first, last), top.into(), bottom.into());
        rows::insert(&mut self.taken, choices.core);

        let reach = &mut self.reach[choices.reach_at.wrapping_add(top.into())..][..usize::from(bottom - top) + 1];
        reach.fill(0);
        for &rect in rects {
            reach[usize::from(rect.row - top)] |= columns(rect);
            reach[usize::from(rect.last().row - top)] |= columns(rect);
        }
        let middle = usize::from(choices.anchor.row - top);
        (0..middle).for_each(|row| reach[row + 1] |= reach[row]);
        (middle + 1..reach.len()).rev().for_each(|row| reach[row - 1] |= reach[row]);
    }

    /// Keeps the anchor's rectangles that pass the test and hold no cell taken by another.
    pub fn narrow(&mut self, index: usize, keep: impl Fn(Rect) -> bool, budget: &mut Budget) -> Result<(), Halt> {
        let Choices { anchor, start, live, core, top, bottom, .. } = self.choices[index];
        spend(budget, live)?;
        // For each row, the columns that are closed somewhere between it and the anchor.
        let closed = &mut self.scratch[0];
        closed[top..=bottom].copy_from_slice(&self.taken[top..=bottom]);
        rows::remove(closed, core);
        (top..anchor.row.into()).rev().for_each(|row| closed[row] |= closed[row + 1]);
        (anchor.row.into()..bottom).for_each(|row| closed[row + 1] |= closed[row]);

        let rects = &mut self.rects[start..start + live];
        let mut kept = 0;
        for at in 0..live {
            let rect = rects[at];
            let ends = closed[usize::from(rect.row) & 127] | closed[usize::from(rect.last().row) & 127];
            // A partition without a branch: every rectangle is swapped forward, but only a kept one stays there.
            rects.swap(at, kept);
            kept += usize::from((ends & columns(rect) == 0) & keep(rect));
        }
        if kept == 0 {
            return Err(Halt::Clash(index));
        }
        if kept < live {
            self.trail.push((index, live));
            self.choices[index].live = kept;
            self.survey(index);
        }
        Ok(())
    }
}

//! The rectangles left for each anchor, narrowed by the three reasons.
//!
//! All rectangles of an anchor hold its cell, so the cells that they reach form a staircase above and
//! below it. That makes every test and update take constant time for a rectangle, whatever its area.

use std::ops::{ControlFlow, Range};

use crate::{
    basics::{Budget, Cell, Rect},
    shikaku::Shikaku,
};

/// The cells of one row, a bit for each column.
type Row = u128;
/// Long enough for any row number masked with 127.
type Rows = [Row; 128];

static BEFORE_COLUMN: Rows = {
    let mut masks = [0; 128];
    let mut col = 0;
    while col < 128 {
        masks[col] = (1 << col) - 1;
        col += 1;
    }
    masks
};

fn columns(rect: Rect) -> Row {
    BEFORE_COLUMN[usize::from(rect.col + rect.width) & 127] ^ BEFORE_COLUMN[usize::from(rect.col) & 127]
}

fn rows(rect: Rect) -> Range<usize> {
    rect.row.into()..(rect.row + rect.height).into()
}

#[derive(Clone, Copy)]
struct Choices {
    anchor: Cell,
    /// Where its rectangles start in `Candidates::rects`; the live ones come first.
    start: usize,
    live: usize,
    /// The cells common to its live rectangles.
    core: Rect,
    /// The first and last rows that they reach.
    top: usize,
    bottom: usize,
    /// Row `r` of their reach is at `reach_at + r` in `Candidates::reach`, wrapping.
    reach_at: usize,
}

/// Why reasoning broke off.
pub(crate) enum Halt {
    /// This anchor has no rectangle left, or is next to a cell that nothing can cover.
    Clash(usize),
    OutOfBudget,
}

pub(crate) struct Candidates {
    choices: Vec<Choices>,
    rects: Vec<Rect>,
    reach: Vec<Row>,
    /// Blocks, and the core of every anchor.
    taken: Rows,
    board: Rect,
    /// The anchors, those with several rectangles left among the first `open_count`.
    open: Vec<usize>,
    open_count: usize,
    /// Each anchor that was narrowed, with how many rectangles it had.
    trail: Vec<(usize, usize)>,
    scratch: [Rows; 2],
}

/// A state to come back to.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    trail: usize,
    open_count: usize,
}

impl Candidates {
    pub fn of(puzzle: &Shikaku, budget: &mut Budget) -> Result<Self, Halt> {
        let (size, anchors) = (puzzle.size(), puzzle.anchors());
        let mut all = Self {
            choices: Vec::with_capacity(anchors.len()),
            rects: Vec::with_capacity(anchors.len() * 8),
            reach: Vec::with_capacity(anchors.len() * 8),
            taken: [0; 128],
            board: Rect::new(0, 0, size.rows, size.cols),
            open: (0..anchors.len()).collect(),
            open_count: anchors.len(),
            trail: Vec::with_capacity(anchors.len() * 4),
            scratch: [[0; 128]; 2],
        };
        for cell in puzzle.blocks().chain(anchors.iter().map(|anchor| anchor.cell)) {
            all.taken[usize::from(cell.row)] |= 1 << cell.col;
        }
        for (index, &anchor) in anchors.iter().enumerate() {
            let start = all.rects.len();
            let (mut top, mut bottom) = (usize::MAX, 0);
            let _ = puzzle.for_each_fitting(anchor, |rect| {
                (top, bottom) = (top.min(rows(rect).start), bottom.max(rows(rect).end - 1));
                all.rects.push(rect);
                ControlFlow::Continue(())
            });
            let live = all.rects.len() - start;
            if live == 0 {
                return Err(Halt::Clash(index));
            }
            if !budget.spend(1 + live as u64 / 8) {
                return Err(Halt::OutOfBudget);
            }
            let (reach_at, core) = (all.reach.len().wrapping_sub(top), Rect::spanning(anchor.cell, anchor.cell));
            all.reach.resize(all.reach.len() + bottom + 1 - top, 0);
            all.choices.push(Choices { anchor: anchor.cell, start, live, core, top, bottom, reach_at });
        }
        for index in 0..anchors.len() {
            all.survey(index);
        }
        // Cores that overlap from the start would pass for each anchor's own cells.
        for index in 0..anchors.len() {
            all.claim_core(index)?;
        }
        Ok(all)
    }

    pub fn live(&self, index: usize) -> &[Rect] {
        let Choices { start, live, .. } = self.choices[index];
        &self.rects[start..start + live]
    }

    pub fn core(&self, index: usize) -> Rect {
        self.choices[index].core
    }

    /// After `settle`, the anchors with several rectangles left.
    pub fn open(&self) -> &[usize] {
        &self.open[..self.open_count]
    }

    pub fn mark(&self) -> Mark {
        Mark { trail: self.trail.len(), open_count: self.open_count }
    }

    pub fn undo(&mut self, mark: Mark) {
        self.open_count = mark.open_count;
        while self.trail.len() > mark.trail
            && let Some((index, live)) = self.trail.pop()
        {
            let held = self.choices[index].core;
            self.choices[index].live = live;
            self.survey(index);
            let core = self.choices[index].core;
            self.taken[rows(held)].iter_mut().for_each(|row| *row &= !columns(held));
            self.taken[rows(core)].iter_mut().for_each(|row| *row |= columns(core));
        }
    }

    /// Works out an anchor's core and reach from its live rectangles.
    fn survey(&mut self, index: usize) {
        let choices = &mut self.choices[index];
        let rects = &self.rects[choices.start..][..choices.live];
        let (mut first, mut last) = (Cell::new(0, 0), Cell::new(u8::MAX, u8::MAX));
        let (mut top, mut bottom) = (u8::MAX, 0);
        for rect in rects {
            first = Cell::new(first.row.max(rect.row), first.col.max(rect.col));
            last = Cell::new(last.row.min(rect.last().row), last.col.min(rect.last().col));
            (top, bottom) = (top.min(rect.row), bottom.max(rect.last().row));
        }
        (choices.core, choices.top, choices.bottom) = (Rect::spanning(first, last), top.into(), bottom.into());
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

    fn claim_core(&mut self, index: usize) -> Result<(), Halt> {
        let Choices { anchor, core, .. } = self.choices[index];
        self.taken[usize::from(anchor.row)] ^= 1 << anchor.col;
        for row in &mut self.taken[rows(core)] {
            if *row & columns(core) != 0 {
                return Err(Halt::Clash(index));
            }
            *row |= columns(core);
        }
        Ok(())
    }

    fn reach(&self, choices: &Choices) -> &[Row] {
        &self.reach[choices.reach_at.wrapping_add(choices.top)..][..=choices.bottom - choices.top]
    }

    /// Keeps the anchor's rectangles that pass the test and hold no cell of another's core.
    pub fn narrow(&mut self, index: usize, keep: impl Fn(Rect) -> bool, budget: &mut Budget) -> Result<(), Halt> {
        let Choices { anchor, start, live, core, top, bottom, .. } = self.choices[index];
        if !budget.spend(1 + live as u64 / 8) {
            return Err(Halt::OutOfBudget);
        }
        // For each row, the columns that are closed somewhere between it and the anchor.
        let closed = &mut self.scratch[0];
        closed[top..=bottom].copy_from_slice(&self.taken[top..=bottom]);
        closed[rows(core)].iter_mut().for_each(|row| *row &= !columns(core));
        (top..anchor.row.into()).rev().for_each(|row| closed[row] |= closed[row + 1]);
        (anchor.row.into()..bottom).for_each(|row| closed[row + 1] |= closed[row]);

        let rects = &mut self.rects[start..start + live];
        let mut kept = 0;
        for at in 0..live {
            let rect = rects[at];
            let ends = closed[usize::from(rect.row) & 127] | closed[usize::from(rect.last().row) & 127];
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
            let core = self.choices[index].core;
            self.taken[rows(core)].iter_mut().for_each(|row| *row |= columns(core));
        }
        Ok(())
    }

    /// Applies the three reasons until nothing moves.
    pub fn settle(&mut self, budget: &mut Budget) -> Result<(), Halt> {
        loop {
            if !budget.spend(1 + self.open_count as u64 / 4) {
                return Err(Halt::OutOfBudget);
            }
            let narrowings = self.trail.len();
            self.avoid_cores(budget)?;
            if self.trail.len() == narrowings {
                self.find_only_owners(budget)?;
            }
            if self.trail.len() == narrowings {
                return Ok(());
            }
        }
    }

    /// "Only shape" and "common cells".
    fn avoid_cores(&mut self, budget: &mut Budget) -> Result<(), Halt> {
        for at in (0..self.open_count).rev() {
            let index = self.open[at];
            let choices = &self.choices[index];
            let (own_rows, own) = (rows(choices.core), columns(choices.core));
            let foreign = self.reach(choices).iter().zip(choices.top..).fold(0, |foreign, (reach, row)| {
                foreign | reach & self.taken[row & 127] & if own_rows.contains(&row) { !own } else { Row::MAX }
            });
            if foreign != 0 {
                self.narrow(index, |_| true, budget)?;
            }
            if self.choices[index].live == 1 {
                self.open_count -= 1;
                self.open.swap(at, self.open_count);
            }
        }
        Ok(())
    }

    /// "Only owner".
    fn find_only_owners(&mut self, budget: &mut Budget) -> Result<(), Halt> {
        let height = usize::from(self.board.height);
        let [covered, contested] = &mut self.scratch;
        covered[..height].copy_from_slice(&self.taken[..height]);
        contested[..height].copy_from_slice(&self.taken[..height]);
        for &index in &self.open[..self.open_count] {
            let choices = &self.choices[index];
            for row in choices.top..=choices.bottom {
                let reach = self.reach[choices.reach_at.wrapping_add(row)];
                contested[row & 127] |= covered[row & 127] & reach;
                covered[row & 127] |= reach;
            }
        }
        if covered[..height].iter().any(|&row| row != columns(self.board)) {
            return Err(Halt::Clash(self.trail.last().map_or(0, |&(index, _)| index)));
        }
        for at in 0..self.open_count {
            let index = self.open[at];
            let choices = &self.choices[index];
            let (mut lone_columns, mut top, mut bottom) = (0, u8::MAX, 0);
            for (reach, row) in self.reach(choices).iter().zip(choices.top..) {
                let lone = reach & !self.scratch[1][row & 127];
                if lone != 0 {
                    (lone_columns, top, bottom) = (lone_columns | lone, top.min(row as u8), row as u8);
                }
            }
            if lone_columns != 0 {
                let first = Cell::new(top, lone_columns.trailing_zeros() as u8);
                let last = Cell::new(bottom, lone_columns.ilog2() as u8);
                self.narrow(index, |rect| rect.contains(first) & rect.contains(last), budget)?;
            }
        }
        Ok(())
    }
}

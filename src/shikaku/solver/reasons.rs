//! The techniques of each grade, as fast as they go and without a record.

use super::{
    candidates::{Candidates, Halt, spend},
    rows::{RowMask, before_column, columns, rows},
};
use crate::basics::{Budget, Cell, Grade, Rect};

impl Candidates {
    /// Applies the techniques of the grade until nothing moves.
    pub fn settle(&mut self, budget: &mut Budget) -> Result<(), Halt> {
        loop {
            spend(budget, 2 * self.open_count)?;
            let narrowings = self.trail.len();
            self.avoid_taken_cells(budget)?;
            // Another pass after one that found little would cost more than it finds.
            let found = self.trail.len() - narrowings;
            if (found == 0 || self.is_any_order && 4 * found < self.open_count) && self.grade >= Grade::Medium {
                self.find_only_owners(budget)?;
            }
            if self.trail.len() == narrowings && self.grade >= Grade::Hard && self.open_count > 0 {
                self.avoid_stranding(budget)?;
            }
            if self.trail.len() == narrowings {
                return Ok(());
            }
        }
    }

    /// "Only shape" and, from medium up, "common cells": a rectangle that overlaps another anchor's
    /// common cells is exactly one that would leave that anchor no rectangle.
    fn avoid_taken_cells(&mut self, budget: &mut Budget) -> Result<(), Halt> {
        for at in (0..self.open_count).rev() {
            let index = self.open[at];
            let choices = &self.choices[index];
            let (own_rows, own) = (rows(choices.core), columns(choices.core));
            let foreign = |foreign: RowMask, (reach, row): (&RowMask, usize)| {
                foreign | reach & self.taken[row & 127] & if own_rows.contains(&row) { !own } else { RowMask::MAX }
            };
            let is_decided = self.is_any_order && choices.live == 1;
            if !is_decided && choices.reach(&self.reach).iter().zip(choices.top..).fold(0, foreign) != 0 {
                self.narrow(index, |_| true, budget)?;
            }
            if self.choices[index].live == 1 {
                self.open_count -= 1;
                self.open.swap(at, self.open_count);
            }
        }
        Ok(())
    }

    /// "Only owner": a cell that one anchor alone can reach must be in its patch.
    ///
    /// Two masks count the anchors that reach each cell, up to two: `covered` for one or more, `contested` for more. A
    /// rectangle holds all of an anchor's uncontested cells exactly if it holds two corners of the box around them.
    fn find_only_owners(&mut self, budget: &mut Budget) -> Result<(), Halt> {
        let height = usize::from(self.size.rows);
        let [covered, contested] = &mut self.scratch;
        covered[..height].copy_from_slice(&self.taken[..height]);
        contested[..height].copy_from_slice(&self.taken[..height]);
        for &index in &self.open[..self.open_count] {
            let choices = &self.choices[index];
            for (reach, row) in choices.reach(&self.reach).iter().zip(choices.top..) {
                contested[row & 127] |= covered[row & 127] & reach;
                covered[row & 127] |= reach;
            }
        }
        if covered[..height].iter().any(|&row| row != before_column(self.size.cols)) {
            return Err(Halt::Clash(self.trail.last().map_or(0, |&(index, _)| index)));
        }
        for at in 0..self.open_count {
            let index = self.open[at];
            let choices = &self.choices[index];
            let (mut lone_columns, mut top, mut bottom) = (0, u8::MAX, 0);
            for (reach, row) in choices.reach(&self.reach).iter().zip(choices.top..) {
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

    /// "Strands a cell": whichever rectangle covers a cell also covers the cells common to all that can,
    /// so no other may enter those.
    fn avoid_stranding(&mut self, budget: &mut Budget) -> Result<(), Halt> {
        let size = self.size;
        let mut common = std::mem::take(&mut self.common);
        common.clear();
        common.resize(size.area(), None);
        for &index in self.open() {
            for &rect in self.live(index) {
                spend(budget, rect.area().into())?;
                for row in rows(rect) {
                    for shared in
                        &mut common[row * usize::from(size.cols) + usize::from(rect.col)..][..rect.width.into()]
                    {
                        *shared = Some(shared.map_or(rect, |shared| intersection(shared, rect)));
                    }
                }
            }
        }
        for (at, shared) in common.iter().enumerate() {
            let Some(shared) = shared.filter(|shared| shared.area() > 1) else { continue };
            let cell = size.cell(at);
            if self.taken[usize::from(cell.row)] >> cell.col & 1 == 1 {
                continue;
            }
            spend(budget, self.open_count)?;
            let is_harmless = |rect: Rect| rect.contains(cell) || !rect.overlaps(shared);
            for at in 0..self.open_count {
                let index = self.open[at];
                let choices = &self.choices[index];
                let is_near = choices.top < rows(shared).end && rows(shared).start <= choices.bottom;
                if is_near && !self.live(index).iter().all(|&rect| is_harmless(rect)) {
                    self.narrow(index, is_harmless, budget)?;
                }
            }
        }
        self.common = common;
        Ok(())
    }
}

/// Of two rectangles that overlap.
fn intersection(a: Rect, b: Rect) -> Rect {
    let (row, col) = (a.row.max(b.row), a.col.max(b.col));
    Rect::new(row, col, (a.row + a.height).min(b.row + b.height) - row, (a.col + a.width).min(b.col + b.width) - col)
}

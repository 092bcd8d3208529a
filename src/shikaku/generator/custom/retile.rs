//! Cutting part of a board anew while its anchors stay where they are: only their numbers and shapes change.

use crate::{
    basics::{Budget, Cell, Random, Rect},
    shikaku::{
        Shape,
        generator::{draft::Draft, tiling::surroundings},
    },
};

/// How many rectangles a search may lay before it gives up.
const MOST_TRIES: u64 = 60;
const LONGEST_SIDE: u8 = 12;

/// Some patches as they were, by index.
pub(super) struct Before(Vec<(usize, Rect)>);

impl Before {
    pub fn restore(self, draft: &mut Draft) {
        self.0.into_iter().for_each(|(index, patch)| set_patch(draft, index, patch));
    }
}

fn set_patch(draft: &mut Draft, index: usize, patch: Rect) {
    let anchor = &mut draft.anchors[index];
    (anchor.area, anchor.shape) = (Some(patch.area()), anchor.shape.map(|_| Shape::of(patch)));
    draft.patches[index] = patch;
}

/// Gives a patch and the numbered patches that touch it other rectangles, if a way is found.
pub(super) fn around(draft: &mut Draft, index: usize, random: &mut Random, budget: &mut Budget) -> Option<Before> {
    let near = surroundings(draft.patches[index], 1);
    let mut before = Vec::with_capacity(12);
    let patches = draft.patches.iter().copied().enumerate();
    before.extend(patches.filter(|&(at, patch)| patch.overlaps(near) && draft.anchors[at].area.is_some()));
    let (rects, laid) = (Vec::with_capacity(64), Vec::with_capacity(before.len()));
    let mut search = Search { free: [0; 64], anchors: [0; 64], old: &before, rects, laid, tries: 0, random };
    for &(at, patch) in &before {
        let Cell { row, col } = draft.anchors[at].cell;
        search.anchors[usize::from(row)] |= 1 << col;
        search.toggle(patch);
    }
    let top = before.iter().map(|(_, patch)| patch.row).min()?;
    let is_found = search.fill(top.into(), false);
    if !budget.spend(10 + search.tries) || !is_found {
        return None;
    }
    for &(at, _) in &before {
        let patch = search.laid.iter().find(|patch| patch.contains(draft.anchors[at].cell))?;
        set_patch(draft, at, *patch);
    }
    Some(Before(before))
}

/// A depth-first search for an exact cover, on a bit mask for each row.
struct Search<'a> {
    free: [u64; 64],
    anchors: [u64; 64],
    old: &'a [(usize, Rect)],
    /// The rectangles to try, for one depth after another.
    rects: Vec<Rect>,
    laid: Vec<Rect>,
    tries: u64,
    random: &'a mut Random,
}

impl Search<'_> {
    fn toggle(&mut self, rect: Rect) {
        let columns = ((1 << rect.width) - 1) << rect.col;
        self.free[rect.row.into()..][..rect.height.into()].iter_mut().for_each(|row| *row ^= columns);
    }

    /// Covers the free cells, none of which is above row `top`, in a way that differs from the old one.
    fn fill(&mut self, top: usize, differs: bool) -> bool {
        if self.laid.len() == self.old.len() {
            return differs && self.free[top..].iter().all(|&cells| cells == 0);
        }
        let Some(row) = (top..64).find(|&row| self.free[row] != 0) else { return false };
        let (corner, start) = (Cell::new(row as u8, self.free[row].trailing_zeros() as u8), self.rects.len());
        self.list(corner);
        self.random.shuffle(&mut self.rects[start..]);
        let old = self.old.iter().map(|&(_, patch)| patch).find(|patch| patch.first() == corner);
        // The old rectangle goes last, so that much changes.
        if let Some(at) = self.rects[start..].iter().position(|&rect| Some(rect) == old) {
            self.rects.swap(start, start + at);
        }
        while self.rects.len() > start
            && let Some(rect) = self.rects.pop()
        {
            if self.tries < MOST_TRIES {
                self.tries += 1;
                self.toggle(rect);
                self.laid.push(rect);
                if self.fill(row, differs || Some(rect) != old) {
                    return true;
                }
                self.laid.pop();
                self.toggle(rect);
            }
        }
        false
    }

    /// Adds the free rectangles with this top left cell that hold one anchor and two or more cells.
    fn list(&mut self, Cell { row, col }: Cell) {
        // From the corner's column on: the columns that are free so far down, and those with one anchor and with two.
        let (mut free, mut once, mut twice) = ((1u64 << LONGEST_SIDE) - 1, 0, 0);
        for height in 1..=LONGEST_SIDE {
            let at = usize::from(row + height - 1) & 63;
            let anchors = self.anchors[at] >> col;
            (free, twice, once) = (free & self.free[at] >> col, twice | once & anchors, once | anchors);
            // A rectangle must reach the first column with an anchor, and stop before the column with the second.
            // With anchors in columns 1 and 4, `once & (once - 1)` leaves column 4, and the widths are 2 to 4.
            let second = twice | once & once.wrapping_sub(1);
            let widest = (!free | second).trailing_zeros() as u8;
            if widest == 0 {
                break;
            }
            let narrowest = (once.trailing_zeros() as u8 + 1).max(if height == 1 { 2 } else { 1 });
            self.rects.extend((narrowest..widest + 1).map(|width| Rect::new(row, col, height, width)));
        }
    }
}

//! Placing anchors symmetrically on a tiling that is not symmetric.
//!
//! Two patches can be partners if a cell of one is opposite a cell of the other, for their anchors can then go there.
//! So symmetric anchors are a perfect matching of the patches. The patch that holds the middle cell of a board can be
//! its own partner.

use crate::{
    basics::{Budget, Cell, Grid, Random, Rect, Size},
    shikaku::generator::draft::Draft,
};

/// In place of a patch: the owner of a block, or the partner of a patch that has none.
const NOBODY: usize = usize::MAX;

pub(super) struct Pairing {
    size: Size,
    /// The patch that holds each cell.
    owners: Grid<usize>,
    partners: Vec<usize>,
    /// The patches that the search in hand has met.
    is_met: Vec<bool>,
    /// The patches that the search has left single. With each goes the place here of the patch that took its partner,
    /// and the cell from which that one did so.
    jilted: Vec<(usize, usize, Cell)>,
}

impl Pairing {
    pub fn new(size: Size) -> Self {
        let owners = Grid::filled(size, NOBODY);
        Self { size, owners, partners: Vec::new(), is_met: Vec::new(), jilted: Vec::new() }
    }

    fn opposite(&self, cell: Cell) -> Cell {
        Cell::new(self.size.rows - 1 - cell.row, self.size.cols - 1 - cell.col)
    }

    pub fn partner(&self, index: usize) -> usize {
        self.partners[index]
    }

    /// Makes the anchors symmetric, moving few of them, and cuts anew around any patch that finds no partner.
    pub fn complete(&mut self, draft: &mut Draft, random: &mut Random, budget: &mut Budget) -> bool {
        for _ in 0..10 + draft.patches.len() {
            self.read(draft);
            let mut single: Vec<Rect> = Vec::new();
            for index in 0..draft.patches.len() {
                if self.partners[index] == NOBODY && !self.find_partner(draft, index, random) {
                    single.push(draft.patches[index]);
                }
            }
            if single.is_empty() {
                return true;
            }
            if !budget.spend(((1 + single.len()) * draft.patches.len()) as u64 / 2) {
                break;
            }
            single.into_iter().for_each(|patch| draft.recut_around(patch, random, budget));
        }
        false
    }

    /// Notes the patches, and which of them have opposite anchors already.
    fn read(&mut self, draft: &Draft) {
        draft.blocks.iter().for_each(|&block| self.owners[block] = NOBODY);
        for (index, patch) in draft.patches.iter().enumerate() {
            for row in patch.row..patch.row + patch.height {
                (patch.col..patch.col + patch.width).for_each(|col| self.owners[Cell::new(row, col)] = index);
            }
        }
        self.partners.clear();
        for anchor in &draft.anchors {
            let opposite = self.opposite(anchor.cell);
            let other = self.owners[opposite];
            let is_paired = draft.anchors.get(other).is_some_and(|anchor| anchor.cell == opposite);
            self.partners.push(if is_paired { other } else { NOBODY });
        }
    }

    /// Searches breadth first for an augmenting path: the patch takes another's partner, that one takes a third's, and
    /// so on until one takes a patch that was single. Odd cycles are not followed, which misses only a few paths.
    fn find_partner(&mut self, draft: &mut Draft, first: usize, random: &mut Random) -> bool {
        self.is_met.clear();
        self.is_met.resize(self.partners.len(), false);
        self.is_met[first] = true;
        self.jilted.clear();
        self.jilted.push((first, NOBODY, Cell::default()));
        let mut at = 0;
        while let Some(&(index, ..)) = self.jilted.get(at) {
            for cell in cells_from_anywhere(draft.patches[index], random) {
                let (other, is_middle) = (self.owners[self.opposite(cell)], self.opposite(cell) == cell);
                if other == NOBODY || self.is_met[other] && !is_middle {
                    continue;
                }
                let rival = self.partners[other];
                if is_middle || rival == NOBODY || rival == other {
                    let (mut at, mut cell) = (at, cell);
                    while let Some(&(index, before, taken_from)) = self.jilted.get(at) {
                        self.join(draft, index, cell);
                        (at, cell) = (before, taken_from);
                    }
                    return true;
                }
                (self.is_met[other], self.is_met[rival]) = (true, true);
                self.jilted.push((rival, at, cell));
            }
            at += 1;
        }
        false
    }

    /// Puts a patch's anchor on the cell, and the anchor of the patch opposite that cell opposite it.
    fn join(&mut self, draft: &mut Draft, index: usize, cell: Cell) {
        let opposite = self.opposite(cell);
        let other = self.owners[opposite];
        (draft.anchors[index].cell, draft.anchors[other].cell) = (cell, opposite);
        (self.partners[index], self.partners[other]) = (other, index);
    }

    /// Moves an anchor to another cell of its patch, and its partner with it. False if the partner cannot follow.
    pub fn slide(&self, draft: &mut Draft, index: usize, cell: Cell) -> bool {
        let (partner, opposite) = (self.partners[index], self.opposite(cell));
        let can_follow = partner != index && self.owners[opposite] == partner && draft.anchors[index].cell != cell;
        if can_follow {
            (draft.anchors[index].cell, draft.anchors[partner].cell) = (cell, opposite);
        }
        can_follow
    }

    /// Moves an anchor to a cell that is opposite another patch than its partner, if the two patches that this leaves
    /// single can be partners themselves. Gives the three other patches whose anchors have moved.
    pub fn swap(&mut self, draft: &mut Draft, index: usize, cell: Cell, random: &mut Random) -> Option<[usize; 3]> {
        let (old, new) = (self.partners[index], self.owners[self.opposite(cell)]);
        let rival = *self.partners.get(new)?;
        if [index, old].contains(&new) || old == index || rival == new {
            return None;
        }
        let meeting =
            cells_from_anywhere(draft.patches[old], random).find(|&at| self.owners[self.opposite(at)] == rival)?;
        self.join(draft, index, cell);
        self.join(draft, old, meeting);
        Some([old, new, rival])
    }
}

/// Every cell of the patch, starting from a random one.
pub(super) fn cells_from_anywhere(patch: Rect, random: &mut Random) -> impl Iterator<Item = Cell> + use<> {
    let mut cell = crate::shikaku::generator::draft::random_cell(patch, random);
    (0..patch.area()).map(move |_| {
        cell.col += 1;
        if cell.col == patch.col + patch.width {
            cell = Cell::new(if cell.row == patch.last().row { patch.row } else { cell.row + 1 }, patch.col);
        }
        cell
    })
}

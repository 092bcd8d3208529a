//! A board in the making: its answer, and an anchor in each patch.

use super::tiling::{PatchWeight, Piece, Region, Role, Tiler, surroundings};
use crate::{
    basics::{Budget, Cell, Error, Grade, Random, Recipe, Rect, Size},
    shikaku::{Anchor, Shape, Shikaku},
};

pub(super) struct Draft {
    pub size: Size,
    tiler: Tiler,
    /// How many numbered anchors in a hundred carry a shape.
    shaped_percent: usize,
    pub patches: Vec<Rect>,
    /// One for each patch.
    pub anchors: Vec<Anchor>,
    pub blocks: Vec<Cell>,
    pieces: Vec<Piece>,
}

pub(super) fn random_cell(patch: Rect, random: &mut Random) -> Cell {
    Cell::new(patch.row + random.below(patch.height.into()) as u8, patch.col + random.below(patch.width.into()) as u8)
}

impl Draft {
    pub fn new(recipe: &Recipe, size: Size, grade: Grade, weights: &'static [PatchWeight]) -> Self {
        // "Only shape" never rules out a smaller rectangle within a patch, so an easy "?" is a domino.
        let tiler = Tiler::new(weights, size, if grade == Grade::Easy { 2 } else { usize::MAX });
        let (shaped_percent, room) = (if recipe.shapes { 45 } else { 0 }, size.area() / 4);
        let (patches, anchors, pieces) = (Vec::with_capacity(room), Vec::with_capacity(room), Vec::with_capacity(room));
        Self { size, tiler, shaped_percent, patches, anchors, blocks: Vec::new(), pieces }
    }

    /// Starts again with a new tiling, if one is found.
    pub fn cut(&mut self, blocks: usize, numberless: usize, random: &mut Random, budget: &mut Budget) -> bool {
        self.clear();
        let is_cut = self.tiler.cut(Region::whole(self.size, blocks, numberless), &mut self.pieces, random, budget);
        // The tiler ends on smaller patches than it starts with, so the corner that it ends in varies.
        let (flip_rows, flip_cols) = (random.chance(1, 2), random.chance(1, 2));
        for Piece { rect, .. } in &mut self.pieces {
            rect.row = if flip_rows { self.size.rows - rect.row - rect.height } else { rect.row };
            rect.col = if flip_cols { self.size.cols - rect.col - rect.width } else { rect.col };
        }
        self.adopt_pieces(random);
        is_cut
    }

    /// Starts again with a tiling of just this region, if one is found.
    pub fn cut_region(&mut self, region: Region, random: &mut Random, budget: &mut Budget) -> bool {
        self.clear();
        let is_cut = self.tiler.cut(region, &mut self.pieces, random, budget);
        self.adopt_pieces(random);
        is_cut
    }

    fn clear(&mut self) {
        self.patches.clear();
        self.anchors.clear();
        self.blocks.clear();
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.patches.clone_from(&other.patches);
        self.anchors.clone_from(&other.anchors);
        self.blocks.clone_from(&other.blocks);
    }

    /// Cuts anew the patch and everything that touches it, if a way is found.
    pub fn recut_around(&mut self, patch: Rect, random: &mut Random, budget: &mut Budget) {
        let around = surroundings(patch, 1);
        let mut region = Region::EMPTY;
        for (&rect, anchor) in self.patches.iter().zip(&self.anchors).filter(|(rect, _)| rect.overlaps(around)) {
            region
                .put_back(Piece { rect, role: if anchor.area.is_some() { Role::Numbered } else { Role::Numberless } });
        }
        for &block in self.blocks.iter().filter(|&&block| around.contains(block)) {
            region.put_back(Piece { rect: Rect::spanning(block, block), role: Role::Block });
        }
        if self.tiler.cut(region, &mut self.pieces, random, budget) {
            let mut old = self.patches.iter();
            self.anchors.retain(|_| old.next().is_some_and(|rect| !rect.overlaps(around)));
            self.patches.retain(|rect| !rect.overlaps(around));
            self.blocks.retain(|&block| !around.contains(block));
            self.adopt_pieces(random);
        }
    }

    fn adopt_pieces(&mut self, random: &mut Random) {
        for Piece { rect, role } in self.pieces.drain(..) {
            if role == Role::Block {
                self.blocks.push(rect.first());
                continue;
            }
            let area = (role == Role::Numbered).then_some(rect.area());
            let shape = (area.is_none() || random.chance(self.shaped_percent, 100)).then(|| Shape::of(rect));
            self.anchors.push(Anchor { cell: random_cell(rect, random), area, shape });
            self.patches.push(rect);
        }
    }

    /// Whether shapes were asked for, and chance gave none to a number.
    pub fn lacks_shapes(&self) -> bool {
        let mut numbered = self.anchors.iter().filter(|anchor| anchor.area.is_some()).peekable();
        self.shaped_percent > 0 && numbered.peek().is_some() && numbered.all(|anchor| anchor.shape.is_none())
    }

    pub fn into_puzzle(self) -> Result<Shikaku, Error> {
        Shikaku::new(self.size, self.anchors, &self.blocks)
    }
}

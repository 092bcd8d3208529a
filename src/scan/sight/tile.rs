//! One cell, straightened to a fixed size.

use super::{
    net::{Patch, SIDE},
    plane::{Plane, Point, median, point},
};

/// The side of the cell within a tile, in pixels.
pub(crate) const CELL: f32 = 64.0;
/// How much of the surroundings a tile has on each side.
pub(crate) const MARGIN: f32 = 6.0;
pub(crate) const TILE: usize = (CELL + 2.0 * MARGIN) as usize;

/// What a cell looks like as a whole, in the order of the network's outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Empty,
    /// Digits on a plain ground.
    Written,
    /// Split from the top left to the bottom right, as Kakuro clues are.
    Falling,
    Rising,
    /// A Shikaku badge that leaves the shape free.
    Round,
    Square,
    Tall,
    Wide,
    Hatched,
}

impl Look {
    pub const ALL: [Self; 9] = {
        use Look::*;
        [Empty, Written, Falling, Rising, Round, Square, Tall, Wide, Hatched]
    };

    /// After a quarter turn.
    pub fn turned(self) -> Self {
        match self {
            Self::Falling => Self::Rising,
            Self::Rising => Self::Falling,
            Self::Tall => Self::Wide,
            Self::Wide => Self::Tall,
            Self::Empty | Self::Written | Self::Round | Self::Square | Self::Hatched => self,
        }
    }
}

/// Cuts out the cell with these corners: top left, top right, bottom right, bottom left.
pub(crate) fn cut(plane: &Plane, corners: [Point; 4]) -> Plane {
    let share = |pixel: usize| (pixel as f32 + 0.5 - MARGIN) / CELL;
    let mut pixels = Vec::with_capacity(TILE * TILE);
    for y in 0..TILE {
        let (left, right) = (corners[0].towards(corners[3], share(y)), corners[1].towards(corners[2], share(y)));
        pixels.extend((0..TILE).map(|x| (plane.sample(left.towards(right, share(x))) + 0.5) as u8));
    }
    Plane { width: TILE, height: TILE, pixels }
}

/// The whole tile for a network. Contrast is compressed, so that a faint line still shows beside a strong one.
pub(crate) fn overview(tile: &Plane) -> Patch {
    const STEP: usize = TILE / SIDE;
    const SKIPPED: usize = (TILE - STEP * SIDE) / 2;
    let patch: Patch = std::array::from_fn(|index| {
        let (x, y) = (SKIPPED + index % SIDE * STEP, SKIPPED + index / SIDE * STEP);
        let sum: u32 = (y..y + STEP).flat_map(|y| &tile.row(y)[x..x + STEP]).map(|&pixel| u32::from(pixel)).sum();
        sum as f32 / (STEP * STEP) as f32
    });
    let ground = median(patch);
    patch.map(|value| (value - ground) / ((value - ground).abs() + 8.0).sqrt() / 8.0)
}

/// The side of the window in which a Futoshiki sign is looked for. It and the boxes' side are shares of the pitch.
pub(crate) fn sign_window(box_side: f32) -> f32 {
    (1.2 - box_side).max(0.48)
}

/// The place in a tile of a place in its cell, which runs from 0 to 1.
pub(crate) fn in_tile(x: f32, y: f32) -> Point {
    point(MARGIN + x * CELL, MARGIN + y * CELL)
}

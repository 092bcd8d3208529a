//! A well-formed Shikaku.

use std::{cmp::Ordering, ops::ControlFlow};

use serde::{Deserialize, Serialize};

use crate::basics::{Cell, Error, Grid, Rect, Size, Value, message};

/// The shape that an anchor asks of its patch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// As wide as it is tall.
    Square,
    /// Taller than it is wide.
    Tall,
    /// Wider than it is tall.
    Wide,
}

impl Shape {
    pub(crate) const ALL: [Self; 3] = [Self::Square, Self::Tall, Self::Wide];

    pub(crate) fn of(rect: Rect) -> Self {
        match rect.height.cmp(&rect.width) {
            Ordering::Equal => Self::Square,
            Ordering::Greater => Self::Tall,
            Ordering::Less => Self::Wide,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Tall => "tall",
            Self::Wide => "wide",
        }
    }
}

/// The clue that a patch forms around.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Anchor {
    /// Where it is printed.
    pub cell: Cell,
    /// How many cells the patch has; none for a "?".
    pub area: Option<u16>,
    /// None if any shape will do.
    pub shape: Option<Shape>,
}

impl Anchor {
    /// Whether the rectangle has the area and the shape that the anchor asks for.
    pub(crate) fn accepts(self, rect: Rect) -> bool {
        self.area.is_none_or(|area| area == rect.area()) && self.shape.is_none_or(|shape| shape == Shape::of(rect))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Spot {
    Free,
    Block,
    /// The anchor at this position in [`Shikaku::anchors`].
    Anchor(u16),
}

/// A Shikaku whose anchors and blocks each have a cell of their own. The anchors may still clash.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shikaku {
    anchors: Vec<Anchor>,
    spots: Grid<Spot>,
}

impl Shikaku {
    /// Blocks are cells that no patch covers.
    ///
    /// # Errors
    /// If a side is above 100, there is no anchor, an area is 0, or a clue is off the board or on another.
    pub fn new(size: Size, mut anchors: Vec<Anchor>, blocks: &[Cell]) -> Result<Self, Error> {
        Size::checked(size.rows.into(), size.cols.into())?;
        let refuse = |id: &'static str, cell| {
            Err(Error::at(cell, message!(id, place = Value::Place(cell), rows = size.rows, cols = size.cols)))
        };
        let mut spots = Grid::filled(size, Spot::Free);
        for &block in blocks {
            if !size.contains(block) {
                return refuse("error-block-outside", block);
            }
            spots[block] = Spot::Block;
        }
        anchors.sort_unstable_by_key(|anchor| anchor.cell);
        for (index, anchor) in anchors.iter().enumerate() {
            match spots.get(anchor.cell) {
                None => return refuse("error-anchor-outside", anchor.cell),
                Some(Spot::Block) => return refuse("error-anchor-on-block", anchor.cell),
                Some(Spot::Anchor(_)) => return refuse("error-two-anchors", anchor.cell),
                Some(Spot::Free) if anchor.area == Some(0) => return refuse("error-area-zero", anchor.cell),
                Some(Spot::Free) => spots[anchor.cell] = Spot::Anchor(index as u16),
            }
        }
        if anchors.is_empty() {
            return Err(Error::malformed(message!("error-no-anchors")));
        }
        Ok(Self { anchors, spots })
    }

    /// Its extent.
    pub fn size(&self) -> Size {
        self.spots.size()
    }

    /// In reading order.
    pub fn anchors(&self) -> &[Anchor] {
        &self.anchors
    }

    pub(crate) fn spots(&self) -> &Grid<Spot> {
        &self.spots
    }

    /// In reading order.
    pub fn blocks(&self) -> impl Iterator<Item = Cell> {
        self.spots
            .values()
            .iter()
            .enumerate()
            .filter(|(_, spot)| **spot == Spot::Block)
            .map(|(at, _)| self.size().cell(at))
    }

    /// Visits every rectangle that fits the anchor and holds no other anchor and no block.
    /// A "?" on an open board has millions, so the visitor can break off.
    pub(crate) fn for_each_fitting(
        &self,
        anchor: Anchor,
        mut visit: impl FnMut(Rect) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Cell { row, col } = anchor.cell;
        let longest = anchor.area.map_or(u8::MAX, |area| area.min(255) as u8);
        let is_open = |row, col| {
            let cell = Cell::new(row, col);
            cell == anchor.cell || self.spots.get(cell) == Some(&Spot::Free)
        };
        // Narrows the open columns around the anchor's to those that are open in this row too.
        let narrow = |row, (left, right): (u8, u8)| {
            is_open(row, col).then(|| {
                let first = (left..col).rev().take_while(|&c| is_open(row, c)).last();
                let last = (col + 1..=right).take_while(|&c| is_open(row, c)).last();
                (first.unwrap_or(col), last.unwrap_or(col))
            })
        };
        let mut above = (col.saturating_sub(longest - 1), col.saturating_add(longest - 1).min(self.size().cols - 1));
        for top in (row.saturating_sub(longest - 1)..=row).rev() {
            let Some(narrowed) = narrow(top, above) else { break };
            above = narrowed;
            let mut open = above;
            for bottom in row..top.saturating_add(longest) {
                let Some(narrowed) = narrow(bottom, open) else { break };
                open = narrowed;
                let (height, room) = (bottom - top + 1, u16::from(open.1 - open.0 + 1));
                let widths = match anchor.area {
                    None => 1..=room,
                    Some(area) if area % u16::from(height) == 0 => {
                        area / u16::from(height)..=room.min(area / u16::from(height))
                    }
                    Some(_) => continue,
                };
                for width in
                    widths.map(|width| width as u8).filter(|&width| anchor.accepts(Rect::new(0, 0, height, width)))
                {
                    for left in open.0.max(col.saturating_sub(width - 1))..=col.min(open.1 + 1 - width) {
                        visit(Rect::new(top, left, height, width))?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }
}

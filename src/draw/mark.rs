//! What a drawing is made of.

use super::PITCH;
use crate::basics::Rect;

/// `(x, y)`
pub(crate) type Point = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn of(rect: Rect) -> Self {
        let [y, x, height, width] = <[u8; 4]>::from(rect).map(|cells| i32::from(cells) * PITCH);
        Self { x, y, width, height }
    }

    pub fn around((x, y): Point, width: i32, height: i32) -> Self {
        Self { x: x - width / 2, y: y - height / 2, width, height }
    }

    pub fn inset(self, by: i32) -> Self {
        Self { x: self.x + by, y: self.y + by, width: self.width - 2 * by, height: self.height - 2 * by }
    }

    pub fn centre(self) -> Point {
        (self.x + self.width / 2, self.y + self.height / 2)
    }
}

/// What a mark is for. The numbers tell neighbouring patches apart where there is colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Paper,
    Grid,
    Frame,
    /// Kakuro's black cells.
    Shade,
    Block,
    Hatch,
    Clue,
    Entry,
    Patch(u8),
    PatchEdge(u8),
    Badge(u8),
    BadgeEdge(u8),
}

impl Ink {
    /// In black and white, from 0 for black to 255 for white; light where it can be, to save ink.
    /// A press needs greys of 10% or more, which is 229 or less.
    pub fn grey(self) -> u8 {
        match self {
            Self::Paper | Self::Badge(_) => 255,
            Self::Patch(_) => 229,
            Self::Shade => 222,
            Self::Block => 200,
            Self::Grid => 130,
            Self::Entry | Self::Hatch => 60,
            Self::Frame | Self::Clue | Self::PatchEdge(_) | Self::BadgeEdge(_) => 0,
        }
    }
}

/// Lines have round ends and joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pen {
    pub ink: Ink,
    pub width: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Box {
        area: Area,
        radius: i32,
        fill: Option<Ink>,
        outline: Option<Pen>,
    },
    /// Open lines, each through its points.
    Lines {
        lines: Vec<Vec<Point>>,
        pen: Pen,
    },
    /// Digits or "?", never a user's text. The baseline is [`Mark::baseline`].
    Text {
        centre: Point,
        size: i32,
        text: String,
        ink: Ink,
        bold: bool,
    },
}

impl Mark {
    pub fn filled(area: Area, radius: i32, ink: Ink) -> Self {
        Self::Box { area, radius, fill: Some(ink), outline: None }
    }

    /// Digits are about 0.7 of the font size tall.
    pub fn baseline((_, y): Point, size: i32) -> i32 {
        y + size * 35 / 100
    }
}

//! Places in a tile where a number may stand. The network decides which hold one.

use super::{
    net::{Patch, SIDE},
    plane::{Plane, Point, point},
    regions::regions,
    tile::{MARGIN, TILE},
};

/// A box around one or two marks, in a tile's pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Word {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    /// Light ink on a dark ground.
    pub is_light: bool,
}

const LEVELS: u32 = 8;
const LEAST_CONTRAST: u8 = 16;

impl Word {
    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn area(self) -> f32 {
        self.width() * self.height()
    }

    pub fn centre(self) -> Point {
        point(self.left + self.right, self.top + self.bottom) * 0.5
    }

    pub fn shared_area(self, other: Self) -> f32 {
        (self.right.min(other.right) - self.left.max(other.left)).max(0.0)
            * (self.bottom.min(other.bottom) - self.top.max(other.top)).max(0.0)
    }

    /// How far apart the most different sides of two boxes are, as a share of this one's height.
    pub fn distance(self, other: Self) -> f32 {
        let sides =
            [self.left - other.left, self.top - other.top, self.right - other.right, self.bottom - other.bottom];
        sides.into_iter().map(f32::abs).fold(0.0, f32::max) / self.height()
    }

    fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
            ..self
        }
    }

    fn is_followed_by(self, next: Self) -> bool {
        let height = self.height().max(next.height());
        let is_level = (self.top - next.top).abs() + (self.bottom - next.bottom).abs() < 0.45 * height;
        let is_near = (-0.2 * height..0.7 * height).contains(&(next.left - self.right));
        is_level && is_near && self.left < next.left && self.width().max(next.width()) < 1.1 * height
    }

    /// The pixels in the box and just around it.
    pub fn pixels(self, tile: &Plane) -> impl Iterator<Item = u8> {
        let range = |from: f32, to: f32| ((from - 1.0) as usize).min(TILE - 1)..((to + 2.0) as usize).clamp(1, TILE);
        range(self.top, self.bottom).flat_map(move |y| tile.row(y)[range(self.left, self.right)].iter().copied())
    }

    /// The levels of the ground and of the ink.
    pub fn ground_and_ink(self, tile: &Plane) -> (f32, f32) {
        let (low, high) = extremes(self.pixels(tile));
        if self.is_light { (low.into(), high.into()) } else { (high.into(), low.into()) }
    }

    pub fn contrast(self, tile: &Plane) -> f32 {
        let (low, high) = extremes(self.pixels(tile));
        f32::from(high.saturating_sub(low))
    }

    /// The box and its surroundings for the network, with the ground at 0 and the ink at 1.
    pub fn patch(self, tile: &Plane) -> Patch {
        let window = point((1.8 * self.height()).max(1.15 * self.width()), 1.4 * self.height());
        let (start, step) = (self.centre() - window * 0.5, window * (1.0 / SIDE as f32));
        let (ground, ink) = self.ground_and_ink(tile);
        let gain = if self.is_light { 1.0 } else { -1.0 } / (ink - ground).abs().max(LEAST_CONTRAST.into());
        std::array::from_fn(|index| {
            let (x, y) = ((index % SIDE) as f32, (index / SIDE) as f32);
            let at = |dx: f32, dy: f32| tile.sample(start + point((x + dx) * step.x, (y + dy) * step.y));
            let value = if step.x > 1.6 {
                (at(0.25, 0.25) + at(0.75, 0.25) + at(0.25, 0.75) + at(0.75, 0.75)) / 4.0
            } else {
                at(0.5, 0.5)
            };
            ((value - ground) * gain).clamp(-0.5, 1.5)
        })
    }
}

fn extremes(pixels: impl Iterator<Item = u8>) -> (u8, u8) {
    pixels.fold((u8::MAX, 0), |(low, high), pixel| (low.min(pixel), high.max(pixel)))
}

/// Marks of a digit's size, singly and in pairs, dark and light, at every one of several thresholds:
/// a blurred digit parts from the line beside it at some threshold, and a faint one holds together at another.
pub(crate) fn words(tile: &Plane) -> Vec<Word> {
    let inside = MARGIN as usize + 5..TILE - MARGIN as usize - 5;
    let (low, high) = extremes(inside.clone().flat_map(|y| tile.row(y)[inside.clone()].iter().copied()));
    if high - low < LEAST_CONTRAST {
        return Vec::new();
    }
    let mut found: Vec<Word> = Vec::new();
    // From the middle outwards, since the first of several like boxes is kept.
    for level in [4, 3, 5, 2, 6, 1, 7] {
        let threshold = low + (u32::from(high - low) * level / LEVELS) as u8;
        for is_light in [false, true] {
            let marks = marks(tile, threshold, is_light);
            let pairs = marks.iter().flat_map(|&first| {
                marks.iter().filter(move |&&next| first.is_followed_by(next)).map(move |&next| first.joined(next))
            });
            for word in pairs.chain(marks.iter().copied()) {
                let is_new = !found.iter().any(|old| old.is_light == is_light && old.distance(word) < 0.17);
                if is_new && word.contrast(tile) >= f32::from(LEAST_CONTRAST.max((high - low) / 7)) {
                    found.push(word);
                }
            }
        }
    }
    found
}

fn marks(tile: &Plane, threshold: u8, is_light: bool) -> Vec<Word> {
    let (regions, _) = regions(tile, true, |pixel| (pixel > threshold) == is_light);
    let boxes = regions.into_iter().filter(|region| region.area >= 9).map(|region| Word {
        left: region.left.into(),
        top: region.top.into(),
        right: region.right.into(),
        bottom: region.bottom.into(),
        is_light,
    });
    let is_inside = |mark: &Word| mark.left.min(mark.top) >= 3.0 && mark.right.max(mark.bottom) <= TILE as f32 - 3.0;
    boxes
        .filter(|mark| is_inside(mark) && (7.0..=58.0).contains(&mark.height()) && mark.width() < 2.1 * mark.height())
        .collect()
}

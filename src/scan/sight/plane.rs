//! Grey pictures, and points on them.

use std::ops::{Add, Mul, Sub};

/// A place or a displacement. The centre of the top left pixel is (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` lies clockwise of this one on the screen.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// The multiples of `right` and `down` that add up to this displacement.
    pub fn in_axes(self, right: Self, down: Self) -> Self {
        point(self.cross(down), right.cross(self)) * (1.0 / right.cross(down))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// A grey picture of at least one pixel, row by row.
#[derive(Clone)]
pub(crate) struct Plane {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Plane {
    pub fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// Bilinear. Beyond the edge, the edge goes on.
    #[inline]
    pub fn sample(&self, at: Point) -> f32 {
        // In 256ths of a pixel. The cast saturates, so any point is safe.
        let fixed =
            |value: f32, side: usize| ((value * 256.0 - 128.0) as i32).clamp(0, (side as i32 - 1) << 8) as usize;
        let (x, y) = (fixed(at.x, self.width), fixed(at.y, self.height));
        let (part_x, part_y) = (x & 255, y & 255);
        let first = (y >> 8) * self.width + (x >> 8);
        let across = |at: usize| {
            usize::from(self.pixels[at]) * (256 - part_x) + usize::from(self.pixels[at + part_x.min(1)]) * part_x
        };
        let sum = across(first) * (256 - part_y) + across(first + part_y.min(1) * self.width) * part_y;
        sum as i32 as f32 / 65536.0
    }

    /// Half the size. Both sides must be at least 2.
    pub fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            let pairs = self.row(2 * y).chunks_exact(2).zip(self.row(2 * y + 1).chunks_exact(2));
            let sum = |pair: &[u8]| u16::from(pair[0]) + u16::from(pair[1]);
            pixels.extend(pairs.map(|(upper, lower)| ((sum(upper) + sum(lower) + 2) / 4) as u8));
        }
        Self { width, height, pixels }
    }
}

/// The value that this share of the values is below; 0 if there are none.
pub(crate) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

pub(crate) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

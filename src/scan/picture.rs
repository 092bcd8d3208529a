//! A picture at the sizes that the reader works on.

use super::sight::{
    plane::{Plane, Point, median},
    tile,
};

/// A larger picture is shrunk by a whole factor.
const LONGEST_SIDE: usize = 2400;

pub(super) struct Picture {
    /// Brightness: at the working size, then halved again and again.
    pub levels: Vec<Plane>,
    /// How much bluer and redder than grey each pixel is, around 128.
    pub tints: [Plane; 2],
    /// The given pixels to one working pixel, each way.
    pub shrinkage: usize,
    /// Whether it is a page of a PDF, on which nobody has played.
    pub is_document: bool,
}

/// The tone, and the two tints.
#[derive(Clone, Copy)]
pub(super) struct Colour([f32; 3]);

impl Colour {
    /// Up to 1 is what light and grain make of one colour.
    pub fn distance(self, other: Self) -> f32 {
        let [tone, blue, red] = [0, 1, 2].map(|part| self.0[part] - other.0[part]);
        (tone.abs() / 0.3).max(blue.hypot(red) / 8.0)
    }

    pub fn is_like(self, other: Self) -> bool {
        self.distance(other) < 1.0
    }
}

/// The logarithm of a brightness, so that a difference means the same in light and in shade.
pub(super) fn tone(level: f32) -> f32 {
    (level + 25.0).ln()
}

pub(super) fn level(tone: f32) -> f32 {
    tone.exp() - 25.0
}

impl Picture {
    /// `bytes` has `CHANNELS` for each pixel: grey, grey and alpha, RGB or RGBA. What is transparent lies on white.
    pub fn new<const CHANNELS: usize>(width: usize, height: usize, bytes: &[u8]) -> Option<Self> {
        let shrinkage = width.max(height).div_ceil(LONGEST_SIDE).max(1);
        let (across, down) = (width / shrinkage, height / shrinkage);
        if across.min(down) < 24 {
            return None;
        }
        let mut planes =
            [(); 3].map(|()| Plane { width: across, height: down, pixels: Vec::with_capacity(across * down) });
        let (mut sums, share) = (vec![[0u32; 3]; across], 1.0 / shrinkage.pow(2) as f32);
        for band in bytes.chunks_exact(width * CHANNELS * shrinkage) {
            sums.fill([0; 3]);
            for row in band.chunks_exact(width * CHANNELS) {
                for (sum, block) in sums.iter_mut().zip(row.chunks_exact(CHANNELS * shrinkage)) {
                    for pixel in block.chunks_exact(CHANNELS) {
                        let alpha = if CHANNELS.is_multiple_of(2) { u32::from(pixel[CHANNELS - 1]) } else { 255 };
                        for (channel, sum) in sum.iter_mut().enumerate() {
                            *sum +=
                                255 - (255 - u32::from(pixel[if CHANNELS < 3 { 0 } else { channel }])) * alpha / 255;
                        }
                    }
                }
            }
            let grey =
                |[red, green, blue]: [u32; 3]| (0.3 * red as f32 + 0.59 * green as f32 + 0.11 * blue as f32) * share;
            planes[0].pixels.extend(sums.iter().map(|&sum| (grey(sum) + 0.5) as u8));
            for (plane, channel) in planes[1..].iter_mut().zip([2, 0]) {
                plane
                    .pixels
                    .extend(sums.iter().map(|&sum| (128.5 + (sum[channel] as f32 * share - grey(sum)) / 2.0) as u8));
            }
        }
        let [grey, blue, red] = planes;
        let mut levels = vec![grey];
        while let Some(last) = levels.last().filter(|last| last.width.min(last.height) >= 80) {
            levels.push(last.halved());
        }
        Some(Self { levels, tints: [blue, red], shrinkage, is_document: false })
    }

    /// The smallest level on which `length` still takes `pixels`, and its scale.
    pub fn level_for(&self, length: f32, pixels: f32) -> (&Plane, f32) {
        let level = ((length / pixels).log2() as usize).min(self.levels.len() - 1);
        (&self.levels[level], 0.5f32.powi(level as i32))
    }

    pub fn tile(&self, corners: [Point; 4]) -> Plane {
        let (plane, scale) = self.level_for((corners[2] - corners[0]).length(), 1.1 * tile::CELL);
        tile::cut(plane, corners.map(|corner| corner * scale))
    }

    pub fn colour(&self, at: Point) -> Colour {
        Colour([tone(self.levels[0].sample(at)), self.tints[0].sample(at), self.tints[1].sample(at)])
    }

    /// The colour of most of the cell with these corners.
    pub fn ground(&self, [a, b, c, d]: [Point; 4]) -> Colour {
        let shares = [0.3, 0.5, 0.7];
        let colours = shares.map(|y| shares.map(|x| self.colour(a.towards(b, x).towards(d.towards(c, x), y))));
        Colour([0, 1, 2].map(|part| median(colours.as_flattened().iter().map(|colour| colour.0[part]))))
    }

    /// How far inside the picture a point is; negative if it is outside.
    pub fn depth(&self, at: Point) -> f32 {
        let Plane { width, height, .. } = self.levels[0];
        at.x.min(at.y).min(width as f32 - at.x).min(height as f32 - at.y)
    }
}

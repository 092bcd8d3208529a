//! What is drawn along a straight stretch of a picture.

use crate::scan::{
    picture::Picture,
    sight::plane::{Point, point},
};

const STEPS: usize = 15;

/// The brightness across a stretch, from one side of it to the other.
pub(in crate::scan) struct Line {
    profile: [f32; STEPS],
    /// The distance between two of its values, as a share of the pitch.
    step: f32,
}

impl Line {
    /// Looks `reach` of the pitch to either side. Beyond the picture there is taken to be bare ground.
    pub fn between(picture: &Picture, from: Point, to: Point, pitch: f32, reach: f32) -> Self {
        let (plane, scale) = picture.level_for(pitch, 40.0);
        let (along, step) = (to - from, 2.0 * reach / (STEPS - 1) as f32);
        let aside = point(-along.y, along.x) * (pitch * step / along.length().max(1e-3));
        let levels: [Option<f32>; STEPS] = std::array::from_fn(|index| {
            let start = from + aside * (index as f32 - (STEPS / 2) as f32);
            let sum: f32 = (0..8).map(|spot| plane.sample((start + along * ((spot as f32 + 0.5) / 8.0)) * scale)).sum();
            (picture.depth(start + along * 0.5) >= 0.0).then_some(sum / 8.0)
        });
        let ground = levels[0].or(levels[STEPS - 1]).unwrap_or_default();
        Self { profile: levels.map(|level| level.unwrap_or(ground)), step }
    }

    /// The ink between the grounds on its two sides: contrast times width, in pitches.
    pub fn weight(&self) -> f32 {
        let (first, last) = (self.profile[0], self.profile[STEPS - 1]);
        self.profile.iter().map(|level| (level - level.clamp(first.min(last), first.max(last))).abs()).sum::<f32>()
            * self.step
    }

    /// The steepest change in it, which a line has and so has the edge of a shaded cell.
    pub fn contrast(&self) -> f32 {
        self.profile.windows(3).map(|three| (three[2] - three[0]).abs()).fold(0.0, f32::max)
    }
}

//! Photographs a page badly, for the tests and the benchmark.

use image::{Rgb, RgbImage, imageops};

/// A page on a table, turned by `degrees`, in perspective, curved, unevenly lit and grainy.
pub fn photograph(page: &RgbImage, (width, height): (u32, u32), degrees: f32) -> RgbImage {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let span = 1.45 * page.width().max(page.height()) as f32;
    // Shrinking the page first keeps thin lines from falling between the samples, and blurs it a little.
    let scale = (0.8 * width.min(height) as f32 / span).min(1.0);
    let page = imageops::thumbnail(page, (page.width() as f32 * scale) as u32, (page.height() as f32 * scale) as u32);
    let mut grain = 1u32;
    RgbImage::from_fn(width, height, |x, y| {
        let [x, y] =
            [(x, width), (y, height)].map(|(at, side)| (at as f32 - side as f32 / 2.0) / width.min(height) as f32);
        let depth = span * scale / (1.0 + 0.25 * y + 0.1 * x);
        let (across, down) = ((x * cos + y * sin) * depth, (y * cos - x * sin + 0.06 * x * x) * depth);
        let seen = imageops::interpolate_bilinear(
            &page,
            across + page.width() as f32 / 2.0,
            down + page.height() as f32 / 2.0,
        );
        grain = grain.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let light = 0.7 + 0.2 * x - 0.1 * y;
        Rgb(seen
            .map_or([130, 100, 70], |pixel| pixel.0)
            .map(|level| (f32::from(level) * light + (grain >> 28) as f32 + 10.0) as u8))
    })
}

//! A scrap of page around one cell, and a bad camera to photograph it with.

use std::array::from_fn;

use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform};

use crate::{
    dice::Dice,
    lettering::{Font, placed},
    sight::{
        plane::{Plane, point},
        tile,
        words::Word,
    },
};

/// Drawn on in units in which the cell runs from 0 to 1.
pub struct Sheet {
    pixmap: Pixmap,
    /// The cell's side in pixels.
    pub side: f32,
    /// Where the cell is. It is a little off the place that is cut out, as it is in a real mesh.
    placing: Transform,
    /// Old programs draw without anti-aliasing.
    is_smooth: bool,
}

const SURROUNDINGS: f32 = 0.14;

fn paint(tone: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(tone as u8, tone as u8, tone as u8, 255);
    paint
}

pub fn polyline(points: &[(f32, f32)]) -> Path {
    let mut path = PathBuilder::new();
    path.move_to(points[0].0, points[0].1);
    points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
    path.finish().expect("a line has two points")
}

pub fn rounded((x, y): (f32, f32), width: f32, height: f32, radius: f32) -> Path {
    let radius = radius.min(width / 2.0).min(height / 2.0);
    let mut points = Vec::new();
    for (quarter, (right, down)) in [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].into_iter().enumerate() {
        for step in 0..=5 {
            let (sin, cos) = ((quarter as f32 + step as f32 / 5.0) * std::f32::consts::FRAC_PI_2).sin_cos();
            points.push((
                x + right * (width / 2.0 - radius) + radius * cos,
                y + down * (height / 2.0 - radius) + radius * sin,
            ));
        }
    }
    points.push(points[0]);
    polyline(&points)
}

impl Sheet {
    pub fn new(side: f32, ground: f32, quarter_turns: usize, slip: f32, dice: &mut Dice) -> Self {
        let pixels = (side * (1.0 + 2.0 * SURROUNDINGS)).ceil() as u32;
        let mut pixmap = Pixmap::new(pixels, pixels).expect("a sheet has pixels");
        pixmap.fill(Color::from_rgba8(ground as u8, ground as u8, ground as u8, 255));
        let stretch = if dice.chance(0.2) { dice.around(0.1) } else { 0.0 };
        let placing = Transform::from_translate(-0.5, -0.5)
            .post_rotate(90.0 * quarter_turns as f32 + dice.around(3.0))
            .post_scale(1.0 + dice.around(0.05) + stretch, 1.0 + dice.around(0.05))
            .post_translate(0.5 + SURROUNDINGS + dice.around(slip), 0.5 + SURROUNDINGS + dice.around(slip))
            .post_scale(side, side);
        Self { pixmap, side, placing, is_smooth: side < 45.0 || dice.chance(0.92) }
    }

    /// Print on the back of the page.
    pub fn show_through(&mut self, font: &Font, ground: f32, dice: &mut Dice) {
        let (height, tone) = (dice.between(0.15, 0.7), ground * dice.between(0.88, 0.99));
        for _ in 0..1 + dice.below(3) {
            let text = font.set(["ahkemVc", "v7w4Ay", "Ktr2xeN"][dice.below(3)], 0.0);
            self.fill(&placed(text, (dice.between(-0.3, 1.3), dice.unit()), height, -1.0, 0.0, 4.0), tone);
        }
    }

    pub fn fill(&mut self, path: &Path, tone: f32) {
        self.pixmap.fill_path(
            path,
            &Paint { anti_alias: self.is_smooth, ..paint(tone) },
            FillRule::Winding,
            self.placing,
            None,
        );
    }

    pub fn stroke(&mut self, path: &Path, tone: f32, width: f32) {
        self.dashed(path, tone, width, None);
    }

    pub fn dashed(&mut self, path: &Path, tone: f32, width: f32, dash: Option<f32>) {
        let dash = dash.and_then(|dash| StrokeDash::new(vec![dash * self.side; 2], 0.0));
        let stroke = Stroke { width: width * self.side, dash, miter_limit: 2.0, ..Stroke::default() };
        if let Some(path) = path.clone().transform(self.placing) {
            self.pixmap.stroke_path(&path, &paint(tone), &stroke, Transform::identity(), None);
        }
    }

    /// Where a box on the sheet will be in the tile.
    pub fn word(&self, bounds: Rect, is_light: bool) -> Word {
        let bounds = bounds.transform(self.placing).expect("the box is finite");
        let place = |x: f32, y: f32| tile::in_tile(x / self.side - SURROUNDINGS, y / self.side - SURROUNDINGS);
        let (first, last) = (place(bounds.left(), bounds.top()), place(bounds.right(), bounds.bottom()));
        Word { left: first.x, top: first.y, right: last.x, bottom: last.y, is_light }
    }

    /// The tile that the reader would cut from a screenshot or a photo. `most_blur` is a standard deviation in pixels.
    pub fn photograph(&self, most_blur: f32, dice: &mut Dice) -> Plane {
        let width = self.pixmap.width() as usize;
        let mut levels: Vec<f32> = self.pixmap.pixels().iter().map(|pixel| pixel.red().into()).collect();
        if dice.chance(0.75) {
            levels = blurred(&levels, width, dice.between(0.3, most_blur.max(0.4)));
            if dice.chance(0.25) {
                let (soft, sharpening) = (blurred(&levels, width, 1.3), dice.between(0.3, 1.2));
                levels.iter_mut().zip(soft).for_each(|(level, soft)| *level += sharpening * (*level - soft));
            }
            let (gain, slope) = (dice.between(0.35, 0.95), point(dice.around(0.15), dice.around(0.15)));
            let (haze, grain) = (dice.between(0.0, (1.0 - gain) * 150.0), dice.unit().powi(2) * 30.0 * gain);
            let noise: Vec<f32> = levels.iter().map(|_| dice.around(grain)).collect();
            // Newsprint is blotchy, and blurring weakens noise, so blotches are made stronger again.
            let coarseness = if dice.chance(0.35) { 0.3 } else { dice.between(0.5, 2.0) };
            let noise = blurred(&noise, width, coarseness).into_iter().map(|noise| noise * (1.5 * coarseness).max(1.0));
            for (index, (level, noise)) in levels.iter_mut().zip(noise).enumerate() {
                let light = 1.0 + slope.dot(point((index % width) as f32, (index / width) as f32)) / width as f32;
                *level = *level * gain * light + haze + noise;
            }
        }
        if dice.chance(0.35) {
            compress(&mut levels, width, dice.between(2.0, 9.0));
        }
        let plane = Plane { width, height: width, pixels: levels.into_iter().map(|level| level as u8).collect() };
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
        tile::cut(&plane, corners.map(|(x, y)| point(x + SURROUNDINGS, y + SURROUNDINGS) * self.side))
    }
}

/// Gaussian. The ends of the rows run into each other, outside the part that is cut out.
fn blurred(levels: &[f32], width: usize, deviation: f32) -> Vec<f32> {
    let reach = (2.0 * deviation).ceil() as usize;
    let weights: Vec<f32> =
        (0..=2 * reach).map(|at| (-0.5 * ((at as f32 - reach as f32) / deviation).powi(2)).exp()).collect();
    let total: f32 = weights.iter().sum();
    [1, width].into_iter().fold(levels.to_vec(), |levels, stride| {
        let (first, last) = (levels[..stride].repeat(reach), levels[levels.len() - stride..].repeat(reach));
        let (padded, mut out) = ([&first[..], &levels, &last].concat(), vec![0.0; levels.len()]);
        for (at, weight) in weights.iter().map(|weight| weight / total).enumerate() {
            out.iter_mut().zip(&padded[at * stride..]).for_each(|(sum, level)| *sum += weight * level);
        }
        out
    })
}

/// JPEG's loss: rounds the cosine transform of each 8×8 block, more coarsely for finer detail.
fn compress(levels: &mut [f32], width: usize, step: f32) {
    type Block = [[f32; 8]; 8];
    let wave = |k: usize, x: usize| {
        (std::f32::consts::PI / 8.0 * (x as f32 + 0.5) * k as f32).cos() * if k == 0 { 0.125f32.sqrt() } else { 0.5 }
    };
    let forwards: Block = from_fn(|k| from_fn(|x| wave(k, x)));
    let backwards: Block = from_fn(|x| from_fn(|k| wave(k, x)));
    // Transforms the rows and transposes, so that twice does both ways.
    let pass = |block: Block, by: &Block| -> Block {
        from_fn(|k| from_fn(|row| (0..8).map(|x| by[k][x] * block[row][x]).sum()))
    };
    for corner in (0..width / 8).flat_map(|y| (0..width / 8).map(move |x| 8 * (y * width + x))) {
        let waves = pass(pass(from_fn(|y| from_fn(|x| levels[corner + y * width + x])), &forwards), &forwards);
        let coarse = |y: usize, x: usize| step * (1.0 + 0.7 * (x + y) as f32);
        let rounded = from_fn(|y| from_fn(|x| (waves[y][x] / coarse(y, x)).round() * coarse(y, x)));
        for (y, row) in pass(pass(rounded, &backwards), &backwards).iter().enumerate() {
            levels[corner + y * width..][..8].copy_from_slice(row);
        }
    }
}

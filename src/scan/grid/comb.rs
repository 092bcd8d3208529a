//! Lattices for a frame whose corners are known but whose cells were not found, by how its edges repeat.

use super::{Lattice, Outline, warp::Warp};
use crate::scan::{picture::Picture, sight::plane::point};

const SAMPLES: usize = 720;
const MOST_CELLS: usize = 32;

/// A way to divide a side: so many boxes, each this share of the pitch, the first and last at the frame.
#[derive(Clone, Copy)]
struct Comb {
    count: usize,
    box_side: f32,
}

impl Comb {
    /// As a share of the frame.
    fn pitch(self) -> f32 {
        1.0 / (self.count as f32 - 1.0 + self.box_side)
    }

    /// How far its inner teeth stand out of the profile beside them: a line does, and the middle of a digit does not.
    /// More teeth count for more, or half of the lines would do as well.
    fn fit(self, profile: &[f32]) -> f32 {
        let teeth = (1..self.count).flat_map(|line| [line as f32, line as f32 - 1.0 + self.box_side]);
        let peak = |from: f32, to: f32| {
            let [from, to] = [from, to].map(|at| ((at * self.pitch() * SAMPLES as f32) as usize).min(SAMPLES - 1));
            profile[from..=to].iter().copied().fold(0.0, f32::max)
        };
        let height = |at: f32| {
            (peak(at - 0.08, at + 0.08) / peak(at - 0.22, at - 0.13).midpoint(peak(at + 0.13, at + 0.22))).ln()
        };
        teeth.map(|at| height(at).clamp(-0.3, 1.3) - 0.45).sum()
    }
}

/// The likeliest divisions of a frame.
pub(in crate::scan) fn divide(picture: &Picture, Outline(corners): Outline) -> Vec<Lattice> {
    // The warp expects cells, so the frame is given a size of that order.
    const SPAN: f32 = 10.0;
    let square = [point(0.0, 0.0), point(SPAN, 0.0), point(SPAN, SPAN), point(0.0, SPAN)];
    let Some(warp) = Warp::fit(square.into_iter().zip(corners).collect()) else { return Vec::new() };
    let [width, height] = [1, 3].map(|corner| (corners[corner] - corners[0]).length());
    let (plane, scale) = picture.level_for(width.min(height), SAMPLES as f32 / 2.0);
    let profiles = [false, true].map(|is_down| {
        let level = |across: usize, along: usize| {
            let (a, b) = ((across as f32 - 1.0) / SAMPLES as f32, (along as f32 + 0.5) / 200.0);
            plane.sample(warp.flat(if is_down { point(b, a) } else { point(a, b) } * SPAN) * scale)
        };
        let edge = |across: usize| {
            (0..200).map(|along| (level(across + 2, along) - level(across, along)).abs().min(30.0)).sum::<f32>() / 200.0
        };
        (0..SAMPLES).map(|across| edge(across) + 0.3).collect::<Vec<f32>>()
    });
    let mut divisions = Vec::new();
    let fits = |comb: Comb| profiles.each_ref().map(|profile| comb.fit(profile));
    let ruled: Vec<_> =
        (3..=MOST_CELLS).map(|count| Comb { count, box_side: 1.0 }).map(|comb| (comb, fits(comb))).collect();
    for (&(cols, [across, _]), &(rows, [_, down])) in
        ruled.iter().flat_map(|cols| ruled.iter().map(move |rows| (cols, rows)))
    {
        if (0.7..1.4).contains(&(width * cols.pitch() / (height * rows.pitch()))) {
            divisions.push((across + down, cols, rows));
        }
    }
    for comb in (3..=9).flat_map(|count| (10..18).map(move |step| Comb { count, box_side: step as f32 / 20.0 })) {
        divisions.push((fits(comb).iter().sum(), comb, comb));
    }
    divisions.retain(|division| division.0 > 0.0);
    divisions.sort_by(|a, b| b.0.total_cmp(&a.0));
    let lattice = |&(_, cols, rows): &(f32, Comb, Comb)| {
        let middle = |comb: Comb, index: i32| (index as f32 + comb.box_side / 2.0) * comb.pitch() * SPAN;
        let places = (0..cols.count as i32).flat_map(|x| (0..rows.count as i32).map(move |y| (x, y)));
        let centres = places.map(|(x, y)| ((x, y), warp.flat(point(middle(cols, x), middle(rows, y)))));
        Lattice::new(centres.collect(), width * cols.pitch(), point(cols.box_side, rows.box_side))
    };
    divisions.iter().take(3).filter_map(lattice).collect()
}

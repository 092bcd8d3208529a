//! Lattices for a grid that has dots in place of lines.

use super::{Lattice, Outline, Quad, lattice::bounds, lattices};
use crate::scan::{
    picture::Picture,
    sight::{
        plane::{Point, point},
        regions::{Region, regions},
    },
};

/// More specks than these are grain.
const MOST_DOTS: usize = 2000;

/// For the two largest lattices of dots, the three grids that each may stand for: with a dot on every corner, with a
/// frame in place of the outer dots, and with a dot in the middle of each cell.
pub(in crate::scan) fn dotted(picture: &Picture) -> Vec<Lattice> {
    let (plane, scale) = picture.level_for(picture.levels[0].width.max(picture.levels[0].height) as f32, 700.0);
    let edges = super::quads::edges(plane);
    let mut found: Vec<Lattice> = [44, 12]
        .into_iter()
        .flat_map(|threshold| {
            lattices(&squares(&dots(regions(&edges, true, |contrast| contrast >= threshold).0, scale)))
        })
        .filter(|lattice| lattice.centres.len() >= 12)
        .collect();
    found.sort_by_key(|lattice| usize::MAX - lattice.centres.len());
    let grids = |dots: &Lattice| {
        [(0.5, 0, -1), (0.5, -1, 0), (0.0, 0, 0)].map(|(shift, before, after)| {
            let [(left, top), (right, bottom)] = bounds(&dots.centres)?;
            let places =
                (left + before..=right + after).flat_map(|x| (top + before..=bottom + after).map(move |y| (x, y)));
            let centre = |(x, y): (i32, i32)| dots.warp.at(point(x as f32 + 0.5 + shift, y as f32 + 0.5 + shift));
            Lattice::new(places.map(|place| (place, centre(place))).collect(), dots.pitch, point(1.0, 1.0))
        })
    };
    found.iter().take(2).flat_map(grids).flatten().collect()
}

/// The centres and the sides of the small round marks, from left to right.
fn dots(marks: Vec<Region>, scale: f32) -> Vec<(Point, f32)> {
    let dot = |mark: Region| {
        let [left, top, right, bottom] = [mark.left, mark.top, mark.right, mark.bottom].map(f32::from);
        let (short, long) = ((right - left).min(bottom - top), (right - left).max(bottom - top));
        (short >= 2.0 && long <= 18.0 && long <= 1.2 * short + 1.0)
            .then(|| (point(left + right - 1.0, top + bottom - 1.0) * (0.5 / scale), long / scale))
    };
    let mut dots: Vec<(Point, f32)> = marks.into_iter().filter_map(dot).collect();
    dots.sort_by(|a, b| a.0.x.total_cmp(&b.0.x));
    if dots.len() > MOST_DOTS { Vec::new() } else { dots }
}

/// Around each dot, a square that reaches halfway to the nearest of its like.
fn squares(dots: &[(Point, f32)]) -> Vec<Quad> {
    let square = |&(centre, side): &(Point, f32)| {
        let alike = dots.iter().filter(|other| other.0 != centre && (0.7..1.4).contains(&(other.1 / side)));
        let step = alike.map(|other| other.0 - centre).min_by(|a, b| a.dot(*a).total_cmp(&b.dot(*b)))?;
        let turnings = [step, step * -1.0, point(step.y, -step.x), point(-step.y, step.x)];
        let right = turnings.into_iter().max_by(|a, b| a.x.total_cmp(&b.x))?;
        let down = point(-right.y, right.x);
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(x, y)| centre + right * x + down * y);
        (step.length() > 3.0 * side).then_some(Quad { centre, right, down, outline: Outline(corners) })
    };
    dots.iter().filter_map(square).collect()
}

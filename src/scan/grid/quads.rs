//! Regions that could be cells.

use crate::scan::{
    picture::Picture,
    sight::{
        plane::{Plane, Point, point},
        regions::{Region, regions},
    },
};

/// Nearly a parallelogram. `right` is the pair of sides that is nearer to level.
#[derive(Clone, Copy, Debug)]
pub(in crate::scan) struct Quad {
    pub centre: Point,
    pub right: Point,
    pub down: Point,
    pub outline: Outline,
}

/// Four corners, clockwise.
#[derive(Clone, Copy, Debug)]
pub(in crate::scan) struct Outline(pub [Point; 4]);

impl Outline {
    /// The corners may go either way round.
    pub fn through([a, b, c, d]: [Point; 4]) -> Self {
        Self(if (c - a).cross(d - b) < 0.0 { [a, d, c, b] } else { [a, b, c, d] })
    }

    pub fn centre(self) -> Point {
        (self.0[0] + self.0[1] + self.0[2] + self.0[3]) * 0.25
    }

    pub fn area(self) -> f32 {
        area(&self.0)
    }

    pub fn contains(self, at: Point) -> bool {
        (0..4).all(|side| (self.0[(side + 1) % 4] - self.0[side]).cross(at - self.0[side]) >= 0.0)
    }

    /// By more than a rim.
    pub fn overlaps(self, other: Self) -> bool {
        let reaches = |from: Self, into: Self| {
            let inner = from.0.map(|corner| corner.towards(from.centre(), 0.3));
            into.contains(from.centre()) || inner.iter().any(|&at| into.contains(at))
        };
        reaches(self, other) || reaches(other, self)
    }
}

impl Quad {
    pub fn side(&self) -> f32 {
        self.right.cross(self.down).sqrt()
    }
}

/// Changes in brightness that count as an edge. No one value suits both a faint line and grainy newsprint.
const THRESHOLDS: [u8; 4] = [44, 20, 9, 4];
const LEAST_SIDE: u16 = 8;

/// Sorted from left to right. Every level is searched, since shrinking closes dotted lines and smooths grain.
pub(in crate::scan) fn quads(picture: &Picture) -> Vec<Quad> {
    let mut found = Vec::new();
    for (level, plane) in picture.levels.iter().enumerate() {
        let (edges, scale) = (edges(plane), (1 << level) as f32);
        let thresholds = if plane.pixels.len() > 1_500_000 { &THRESHOLDS[1..2] } else { &THRESHOLDS };
        for &threshold in thresholds {
            // The inside of a cell, and the outline of a box that stands alone, whatever is written in it.
            for is_outline in [false, true] {
                let outlines = outlines(&edges, threshold, is_outline);
                found.extend(outlines.iter().filter_map(|rows| quad(rows, scale, if is_outline { -1.0 } else { 1.0 })));
            }
        }
        if plane.pixels.len() < 600_000 {
            let thickened = thickened(&edges);
            for &threshold in &THRESHOLDS[1..3] {
                found.extend(outlines(&thickened, threshold, false).iter().filter_map(|rows| quad(rows, scale, 3.0)));
            }
        }
    }
    without_repeats(found)
}

/// The contrast among the four pixels that meet at each pixel's top left corner. The picture's own edge is an edge too.
pub(super) fn edges(plane: &Plane) -> Plane {
    let mut pixels = vec![u8::MAX; plane.pixels.len()];
    for (y, out) in pixels.chunks_exact_mut(plane.width).enumerate().skip(1) {
        let (upper, lower) = (plane.row(y - 1), plane.row(y));
        let fours = upper.iter().zip(&upper[1..]).zip(lower.iter().zip(&lower[1..]));
        for (out, ((&a, &b), (&c, &d))) in out[1..].iter_mut().zip(fours) {
            *out = a.max(b).max(c.max(d)) - a.min(b).min(c.min(d));
        }
    }
    Plane { pixels, ..*plane }
}

/// Every edge a pixel wider on each side, which closes dashed lines.
fn thickened(edges: &Plane) -> Plane {
    let widen = |pixels: &[u8], step: usize| {
        let mut wider = pixels.to_vec();
        for (out, (&before, &after)) in wider[step..].iter_mut().zip(pixels.iter().zip(&pixels[2 * step..])) {
            *out = before.max(after).max(*out);
        }
        wider
    };
    Plane { pixels: widen(&widen(&edges.pixels, 1), edges.width), ..*edges }
}

/// A region without its holes: for each row, its place and its two ends.
type Rows = Vec<[u16; 3]>;

fn outlines(edges: &Plane, threshold: u8, of_edges: bool) -> Vec<Rows> {
    let (regions, spans) = regions(edges, of_edges, |contrast| (contrast >= threshold) == of_edges);
    let is_plausible = |region: &Region| {
        let (width, height) = (region.right - region.left, region.bottom - region.top);
        width.min(height) >= LEAST_SIDE + 4 * u16::from(of_edges) && width.max(height) < 3 * width.min(height)
    };
    let mut outlines: Vec<Rows> = vec![Vec::new(); regions.len()];
    for span in spans.iter().filter(|span| is_plausible(&regions[span.region as usize])) {
        let outline = &mut outlines[span.region as usize];
        match outline.last_mut() {
            Some([y, _, end]) if *y == span.y => *end = span.end,
            _ => outline.push([span.y, span.start, span.end]),
        }
    }
    outlines.retain(|outline| !outline.is_empty());
    outlines
}

/// Clockwise.
fn hull(outline: &Rows) -> Vec<Point> {
    let side = |end: usize, [above, below]: [f32; 2]| {
        outline
            .iter()
            .flat_map(move |row| [above, below].map(|y| point(f32::from(row[end]) - 0.5, f32::from(row[0]) + y)))
    };
    let mut hull: Vec<Point> = Vec::new();
    for next in side(2, [-0.5, 0.5]).chain(side(1, [-0.5, 0.5]).rev()) {
        while matches!(hull[..], [.., a, b] if (b - a).cross(next - b) <= 0.0) {
            hull.pop();
        }
        hull.push(next);
    }
    hull
}

fn area(polygon: &[Point]) -> f32 {
    polygon.windows(2).map(|pair| (pair[0] - polygon[0]).cross(pair[1] - polygon[0])).sum::<f32>() / 2.0
}

/// `growth` makes up for the width of the edges, in the level's pixels.
fn quad(outline: &Rows, scale: f32, growth: f32) -> Option<Quad> {
    let hull = hull(outline);
    let whole = area(&hull);
    if outline.iter().map(|row| f32::from(row[2] - row[1])).sum::<f32>() < 0.72 * whole {
        return None;
    }
    // The largest quadrilateral in the hull: each diagonal's ends are the points furthest from the other diagonal.
    let furthest =
        |measure: &dyn Fn(Point) -> f32| hull.iter().copied().max_by(|a, b| measure(*a).total_cmp(&measure(*b)));
    let far = furthest(&|at| (at - hull[0]).length())?;
    let mut corners = [far, far, furthest(&|at| (at - far).length())?, far];
    for _ in 0..3 {
        let diagonal = corners[2] - corners[0];
        corners = [furthest(&|at| -diagonal.cross(at))?, corners[2], furthest(&|at| diagonal.cross(at))?, corners[0]];
    }
    let sides = |[a, b, c, d]: [Point; 4]| ((b - a + c - d) * 0.5, (d - a + c - b) * 0.5);
    let levelness = |corners: [Point; 4]| {
        sides(corners).0.x / sides(corners).0.length() + sides(corners).1.y / sides(corners).1.length()
    };
    let turnings = (0..4).map(|turn| [0, 1, 2, 3].map(|corner| corners[(corner + turn) % 4]));
    let corners @ [a, b, c, d] = turnings.max_by(|a, b| levelness(*a).total_cmp(&levelness(*b)))?;
    // A round box shows no slant, so it is taken to be level.
    let bounds = |of: fn(&Point) -> f32| {
        hull.iter().map(of).fold([f32::MAX, f32::MIN], |[low, high], at| [low.min(at), high.max(at)])
    };
    let ([left, far_right], [top, bottom]) = (bounds(|at| at.x), bounds(|at| at.y));
    let (across, along) = (far_right - left, bottom - top);
    let is_round = area(&corners) < 0.72 * whole
        && whole > 0.76 * across * along
        && across.min(along) > 20f32.max(0.85 * across.max(along));
    let (right, down) = if is_round { (point(across, 0.0), point(0.0, along)) } else { sides(corners) };
    let (width, height, covered) = (right.length(), down.length(), right.cross(down) / whole);
    let is_cell = is_round
        || covered > 0.76
            && (b - a - (c - d)).length() < 0.3 * width.min(height)
            && width.max(height) < 2.2 * width.min(height)
            && right.dot(down).abs() < 0.6 * width * height;
    // Rounded corners leave the quadrilateral smaller than the cell.
    let sized = |side: Point| side * (scale * (1.0 / covered.min(1.0).sqrt() + growth / side.length()));
    let moments =
        hull.windows(2).map(|pair| (hull[0] + pair[0] + pair[1]) * (pair[0] - hull[0]).cross(pair[1] - hull[0]));
    let centre = moments.fold(Point::default(), |sum, moment| sum + moment) * (scale / 6.0 / whole);
    is_cell.then(|| Quad {
        centre,
        right: sized(right),
        down: sized(down),
        outline: Outline(corners.map(|corner| corner * scale)),
    })
}

/// Keeps the first of each set of like quads, which comes from the sharpest level.
fn without_repeats(quads: Vec<Quad>) -> Vec<Quad> {
    let mut ranked: Vec<(usize, Quad)> = quads.into_iter().enumerate().collect();
    ranked.sort_by(|a, b| a.1.centre.x.total_cmp(&b.1.centre.x));
    let mut order: Vec<usize> = (0..ranked.len()).collect();
    order.sort_by_key(|&index| ranked[index].0);
    let mut is_kept = vec![false; ranked.len()];
    for index in order {
        let (quad, side) = (ranked[index].1, ranked[index].1.side());
        let [from, to] =
            [-0.1, 0.1].map(|way| ranked.partition_point(|other| other.1.centre.x < quad.centre.x + way * side));
        let is_like = |other: &Quad| {
            (other.centre.y - quad.centre.y).abs() < 0.1 * side && (other.side() - side).abs() < 0.12 * side
        };
        is_kept[index] = !(from..to).any(|other| is_kept[other] && is_like(&ranked[other].1));
    }
    ranked.into_iter().zip(is_kept).filter_map(|((_, quad), is_kept)| is_kept.then_some(quad)).collect()
}

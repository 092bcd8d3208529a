//! Quads of one size at regular distances.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    ops::RangeInclusive,
};

use super::{Outline, Quad, warp::Warp};
use crate::scan::sight::plane::{Point, median, point};

/// A column and a row of a lattice.
pub(super) type Place = (i32, i32);

pub(in crate::scan) struct Lattice {
    /// The centres of the cells that were seen. Black cells and crowded ones are usually missing.
    pub centres: BTreeMap<Place, Point>,
    /// The distance between cells, in pixels.
    pub pitch: f32,
    /// A cell's width and height as shares of the distance between cells: nearly 1, except in Futoshiki.
    pub box_size: Point,
    pub(super) warp: Warp,
    /// The centres, with those that the warp misses. They may fit once the cells of a neighbouring grid are left out.
    grown: BTreeMap<Place, Point>,
    /// The columns and the rows that can belong to it: those up to any grid that stands close by.
    pub(super) extent: Extent,
}

type Extent = [RangeInclusive<i32>; 2];

pub(super) fn is_within([cols, rows]: &Extent, (col, row): Place) -> bool {
    cols.contains(&col) && rows.contains(&row)
}

fn middle(&(x, y): &Place) -> Point {
    point(x as f32 + 0.5, y as f32 + 0.5)
}

/// A quad in a growing lattice, with the steps to its neighbours, which change with the perspective.
#[derive(Clone, Copy)]
struct Member {
    quad: usize,
    right: Point,
    down: Point,
}

const LEAST_PITCH: f32 = 13.0;
const MOST_CELLS: usize = 10_000;
/// How much wider than its neighbours a step between two grids is. A thick line within a grid makes less of a difference.
const SEAM: f32 = 1.1;
const MOST_PARTS: usize = 12;

/// The most prominent first.
pub(in crate::scan) fn lattices(quads: &[Quad]) -> Vec<Lattice> {
    let mut seeds: Vec<(f32, Member)> = (0..quads.len()).filter_map(|index| seed(quads, index)).collect();
    seeds.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut is_used, mut lattices) = (vec![false; quads.len()], Vec::new());
    for (_, seed) in seeds {
        if is_used[seed.quad] {
            continue;
        }
        let members = grow(quads, seed);
        // The last of several puzzles that stand close together grows into those before it.
        let unused = members.values().filter(|member| !is_used[member.quad]).count();
        let is_new = 3 * unused > members.len() || unused >= 16 && 4 * unused >= members.len();
        for member in members.values() {
            let quad = quads[member.quad];
            for index in near(quads, quad.centre, 0.15 * quad.side()) {
                is_used[index] |= members.len() > 5 && (0.7..1.4).contains(&(quads[index].side() / quad.side()));
            }
        }
        if is_new && members.len() >= 4 {
            lattices.extend(Lattice::of_members(quads, &members));
        }
    }
    let prominence = |lattice: &Lattice| lattice.centres.len() as f32 * lattice.pitch;
    lattices.sort_by(|a, b| prominence(b).total_cmp(&prominence(a)));
    lattices
}

fn near(quads: &[Quad], at: Point, reach: f32) -> impl Iterator<Item = usize> {
    let [from, to] = [-reach, reach].map(|way| quads.partition_point(|quad| quad.centre.x < at.x + way));
    (from..to).filter(move |&index| (quads[index].centre.y - at.y).abs() <= reach)
}

/// How much two quads differ in size and slant. The other's sides are matched as they best fit.
fn unlikeness(quad: &Quad, other: &Quad) -> f32 {
    let (right, down) = (other.right, other.down);
    let ways = [(right, down), (down, right * -1.0), (down * -1.0, right)];
    let difference = |(right, down): (Point, Point)| (right - quad.right).length().max((down - quad.down).length());
    ways.into_iter().map(difference).fold(f32::MAX, f32::min) / quad.side().max(other.side())
}

/// The steps from a quad to its nearest like neighbours, with a rank: close and even spacing comes first.
fn seed(quads: &[Quad], index: usize) -> Option<(f32, Member)> {
    let quad = quads[index];
    let mut nearest = [(f32::MAX, Point::default()); 2];
    for other in near(quads, quad.centre, 2.8 * quad.side()).map(|other| &quads[other]) {
        let step = other.centre - quad.centre;
        let Point { x, y } = step.in_axes(quad.right, quad.down);
        for (nearest, (along, aside)) in nearest.iter_mut().zip([(x, y), (y, x)]) {
            let is_in_line = (0.9..2.6).contains(&along.abs()) && aside.abs() < 0.14 * along.abs();
            if is_in_line && along.abs() < nearest.0 && unlikeness(&quad, other) < 0.2 {
                *nearest = (along.abs(), step * along.signum());
            }
        }
    }
    let [(across, right), (along, down)] = nearest;
    let is_even = across.max(along) < 2.6 && across.max(along) < 1.45 * across.min(along);
    let rank = across.max(along) + 2.0 * (across - along).abs() + 4.0 / quad.side();
    (is_even && right.length().min(down.length()) >= LEAST_PITCH).then_some((rank, Member { quad: index, right, down }))
}

fn grow(quads: &[Quad], seed: Member) -> BTreeMap<Place, Member> {
    const NEXT: &[Place] = &[(1, 0), (0, 1), (-1, 0), (0, -1)];
    const FURTHER: &[Place] = &[(1, 1), (-1, 1), (1, -1), (-1, -1), (2, 0), (0, 2), (-2, 0), (0, -2)];
    let mut members = BTreeMap::from([((0, 0), seed)]);
    // Leaps over missing cells are less sure, so they wait until no neighbour is left.
    let mut queues = [VecDeque::from([(0, 0)]), VecDeque::from([(0, 0)])];
    while let Some((from, steps)) =
        queues.iter_mut().zip([NEXT, FURTHER]).find_map(|(queue, steps)| Some((queue.pop_front()?, steps)))
    {
        for &(x, y) in steps {
            let (parent, place) = (members[&from], (from.0 + x, from.1 + y));
            if members.contains_key(&place) || members.len() >= MOST_CELLS {
                continue;
            }
            let known = &quads[parent.quad];
            let expected = known.centre + parent.right * x as f32 + parent.down * y as f32;
            let misfits =
                near(quads, expected, 0.3 * parent.right.length().max(parent.down.length())).filter_map(|index| {
                    let miss = (quads[index].centre - expected).in_axes(parent.right, parent.down).length();
                    let unlike = unlikeness(known, &quads[index]).min(unlikeness(&quads[seed.quad], &quads[index]));
                    (miss < 0.2 && unlike < 0.27).then_some((miss + unlike, index))
                });
            let Some((_, quad)) = misfits.min_by(|a, b| a.0.total_cmp(&b.0)) else { continue };
            let step = |(x, y): Place, old: Point| {
                let measured = [1, -1].into_iter().find_map(|way| {
                    let neighbour = members.get(&(place.0 + way * x, place.1 + way * y))?;
                    Some((quads[neighbour.quad].centre - quads[quad].centre) * way as f32)
                });
                measured.map_or(old, |measured| old.towards(measured, 0.5))
            };
            let member = Member { quad, right: step((1, 0), parent.right), down: step((0, 1), parent.down) };
            members.insert(place, member);
            queues.iter_mut().for_each(|queue| queue.push_back(place));
        }
    }
    members
}

/// The stretches of columns, or of rows, between the steps that are wider than those on both sides.
fn stretches(centres: &BTreeMap<Place, Point>, (right, down): Place) -> Vec<RangeInclusive<i32>> {
    let mut steps = BTreeMap::<i32, Vec<f32>>::new();
    for (&(x, y), &centre) in centres {
        let step = centres.get(&(x + right, y + down)).map(|&next| (next - centre).length());
        steps.entry(x * right + y * down).or_default().extend(step);
    }
    let step = |line: i32| steps.get(&line).filter(|all| all.len() > 1).map(|all| median(all.iter().copied()));
    let is_seam = |&line: &i32| match [line - 1, line, line + 1].map(step) {
        [Some(before), Some(own), Some(after)] => own > SEAM * before.max(after),
        _ => false,
    };
    let seams: Vec<i32> = steps.keys().copied().filter(is_seam).collect();
    let firsts = [i32::MIN].into_iter().chain(seams.iter().map(|seam| seam + 1));
    firsts.zip(seams.iter().chain(&[i32::MAX])).map(|(first, &last)| first..=last).collect()
}

/// The first place and the last of the rectangle around the cells.
pub(super) fn bounds(centres: &BTreeMap<Place, Point>) -> Option<[Place; 2]> {
    let (cols, rows) = (centres.keys().map(|place| place.0), centres.keys().map(|place| place.1));
    Some([(cols.clone().min()?, rows.clone().min()?), (cols.max()?, rows.max()?)])
}

/// The groups that empty rows and columns set apart.
fn split(centres: BTreeMap<Place, Point>) -> Vec<BTreeMap<Place, Point>> {
    let Some([first, last]) = bounds(&centres) else { return Vec::new() };
    for along in [|place: &Place| place.0, |place: &Place| place.1] {
        let taken: BTreeSet<i32> = centres.keys().map(along).collect();
        if let Some(seam) = (along(&first)..along(&last)).find(|line| !taken.contains(line)) {
            let (before, after) = centres.into_iter().partition(|(place, _)| along(place) < seam);
            return [before, after].into_iter().flat_map(split).collect();
        }
    }
    vec![centres]
}

impl Lattice {
    fn of_members(quads: &[Quad], members: &BTreeMap<Place, Member>) -> Option<Self> {
        let share = |of: fn(&Quad, &Member) -> f32| {
            median(members.values().map(|member| of(&quads[member.quad], member))).min(1.0)
        };
        let box_size = point(
            share(|quad, member| quad.right.length() / member.right.length()),
            share(|quad, member| quad.down.length() / member.down.length()),
        );
        let pitch = median(members.values().map(|member| member.right.cross(member.down).abs().sqrt()));
        Self::new(members.iter().map(|(&place, member)| (place, quads[member.quad].centre)).collect(), pitch, box_size)
    }

    /// The groups of cells that could each be a puzzle, if empty rows or columns set several apart.
    pub fn parts(&self) -> Vec<Self> {
        let groups = split(self.grown.clone()).into_iter().filter(|group| group.len() >= 8);
        let parts: Vec<Self> = groups.filter_map(|group| Self::new(group, self.pitch, self.box_size)).collect();
        if parts.len() > 1 { parts } else { Vec::new() }
    }

    /// The same, if they stand so close that only a slightly wider step sets them apart.
    pub fn between_seams(&self) -> Vec<Self> {
        let [across, down] = [(1, 0), (0, 1)].map(|way| stretches(&self.grown, way));
        let extents = across.iter().flat_map(|cols| down.iter().map(|rows| [cols.clone(), rows.clone()]));
        let part = |extent: Extent| {
            let mut centres = self.grown.clone();
            centres.retain(|&place, _| is_within(&extent, place));
            Some(Self { extent, ..Self::new(centres, self.pitch, self.box_size)? })
        };
        if (2..=MOST_PARTS).contains(&(across.len() * down.len())) {
            extents.filter_map(part).collect()
        } else {
            Vec::new()
        }
    }

    /// None if most of the cells in it were not seen.
    pub fn outline_if_dense(&self) -> Option<Outline> {
        let [(left, top), (right, bottom)] = bounds(&self.centres)?;
        let corners = [(left, top), (right + 1, top), (right + 1, bottom + 1), (left, bottom + 1)];
        (2 * self.centres.len() as i32 > (right + 1 - left) * (bottom + 1 - top))
            .then(|| Outline(corners.map(|(x, y)| self.warp.flat(point(x as f32, y as f32)))))
    }

    /// Every other cell of a table that gives a Futoshiki's signs cells of their own, if it has the size of one.
    pub fn thinned(&self) -> Option<Self> {
        let [(left, top), (right, bottom)] = bounds(&self.centres)?;
        let (width, height) = (right - left, bottom - top);
        if width != height || width % 2 == 1 || !(6..=16).contains(&width) {
            return None;
        }
        let boxes = self.centres.iter().filter(|((x, y), _)| (x - left) % 2 == 0 && (y - top) % 2 == 0);
        let centres = boxes.map(|((x, y), &centre)| (((x - left) / 2, (y - top) / 2), centre));
        Self::new(centres.collect(), 2.0 * self.pitch, self.box_size * 0.5)
    }

    /// The fullest square of a lattice of boxes, if it leaves out a few: cells of the puzzles around, which bend the mesh.
    pub fn squared(&self) -> Option<Self> {
        if self.box_size.x.max(self.box_size.y) > 0.8 || self.grown.len() > 120 {
            return None;
        }
        let within = |((left, top), side): (Place, i32)| {
            self.grown
                .iter()
                .filter(move |((x, y), _)| (left..left + side).contains(x) && (top..top + side).contains(y))
        };
        let [first, last] = bounds(&self.grown)?;
        let corners = (first.0..last.0).flat_map(|x| (first.1..last.1).map(move |y| (x, y)));
        let squares = corners.flat_map(|corner| (3..=12).map(move |side| (corner, side)));
        let best = squares.max_by_key(|&square| 3 * within(square).count() as i32 - 2 * square.1 * square.1)?;
        let centres: BTreeMap<Place, Point> = within(best).map(|(&place, &centre)| (place, centre)).collect();
        let square = (self.grown.len() / 3..self.grown.len()).contains(&centres.len());
        let square = square.then(|| Self::new(centres, self.pitch, self.box_size))??;
        // A whole row more that is exactly in line with the square is of the same grid.
        let is_in_line =
            |(place, &centre): (&Place, &Point)| (square.warp.at(middle(place)) - centre).length() < 0.04 * self.pitch;
        let ((left, top), side) = best;
        let around = within(((left - 1, top - 1), side + 2)).filter(|(place, _)| !square.grown.contains_key(place));
        (around.filter(|&cell| is_in_line(cell)).count() < side as usize).then_some(square)
    }

    pub(super) fn new(mut centres: BTreeMap<Place, Point>, pitch: f32, box_size: Point) -> Option<Self> {
        let fit = |centres: &BTreeMap<Place, Point>| {
            Warp::fit(centres.iter().map(|(place, &centre)| (middle(place), centre)).collect())
        };
        let (first, grown) = (fit(&centres)?, centres.clone());
        centres.retain(|place, centre| (first.at(middle(place)) - *centre).length() < 0.09 * pitch);
        Some(Self {
            warp: fit(&centres)?,
            centres,
            pitch,
            box_size,
            grown,
            extent: [i32::MIN..=i32::MAX, i32::MIN..=i32::MAX],
        })
    }
}

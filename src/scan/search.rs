//! Tries the grids of a picture, and keeps the best reading of each place in it.

use super::{
    choice::Standing,
    grid::{Lattice, Mesh, Outline, Quad, divide, dotted, lattices, quads},
    kinds::{self, Candidate, Refusal},
    picture::Picture,
    sight::plane::Point,
};
use crate::basics::Cell;

/// The search ends after so many lattices that are no puzzle.
const MOST_FAILURES: usize = 6;
const MOST_PUZZLES: usize = 48;
const MOST_FRAMES: usize = 2;

/// The whole puzzles, in reading order; there is at least one. `marked` goes around one, if the player has marked it.
pub(super) fn search(picture: &Picture, marked: Option<Outline>) -> Result<Vec<Candidate>, Refusal> {
    let mut quads = quads(picture);
    quads.retain(|quad| marked.is_none_or(|marked| marked.contains(quad.centre)));
    let mut search =
        Search { picture, found: Vec::new(), grids: Vec::new(), settled: Vec::new(), refusals: Vec::new() };
    let mut failures = 0;
    for lattice in lattices(&quads) {
        if failures == MOST_FAILURES || search.found.len() >= MOST_PUZZLES {
            break;
        }
        // Letters make small lattices, which are worth trying only if there is nothing else.
        let is_slight = lattice.centres.len() < 8 && search.has_good_reading();
        if !is_slight && !search.explains(&lattice, Standing::Unique) {
            search.read_every_way(&lattice);
            failures += usize::from(!search.explains(&lattice, Standing::Corrected));
        }
    }
    match marked {
        _ if search.has_good_reading() || search.refusals.iter().any(|(why, _)| *why > Refusal::CutOff) => {}
        Some(frame) => divide(picture, frame).iter().for_each(|lattice| search.read(lattice, Standing::Unsolved)),
        None => {
            dotted(picture).iter().for_each(|lattice| search.read(lattice, Standing::Corrected));
            search.read_frames(&quads);
        }
    }
    search.finish()
}

struct Search<'a> {
    picture: &'a Picture,
    /// No two overlap.
    found: Vec<Candidate>,
    /// The lattices that have been tried and have few holes, with their pitch.
    grids: Vec<(Outline, f32)>,
    /// The grids that no guess may replace: those on which something lies, and boxes that were read with their signs.
    settled: Vec<Outline>,
    refusals: Vec<(Refusal, Outline)>,
}

impl Search<'_> {
    fn has_good_reading(&self) -> bool {
        self.found.iter().any(|found| found.standing <= Standing::Corrected)
    }

    /// Whether most of the lattice's cells are in puzzles that stand no worse than `worst`.
    fn explains(&self, lattice: &Lattice, worst: Standing) -> bool {
        let is_explained = |&&centre: &&Point| {
            self.found.iter().any(|found| found.standing <= worst && found.outline().contains(centre))
        };
        3 * lattice.centres.values().filter(is_explained).count() >= 2 * lattice.centres.len()
    }

    fn read_every_way(&mut self, lattice: &Lattice) {
        // Puzzles that stand nearly a whole number of cells apart make one lattice. Thick lines pass for seams too.
        for (parts, worst) in [(lattice.parts(), Standing::Unsolved), (lattice.between_seams(), Standing::Corrected)] {
            parts.iter().for_each(|part| self.read(part, worst));
            if parts.len() > 1 && parts.iter().all(|part| self.explains(part, worst)) {
                return;
            }
        }
        self.read(lattice, Standing::Unsolved);
        lattice.squared().inspect(|square| self.read(square, Standing::Unsolved));
        lattice.thinned().inspect(|boxes| self.read(boxes, Standing::Corrected));
        self.grids.extend(lattice.outline_if_dense().map(|outline| (outline, lattice.pitch)));
    }

    /// A frame that nobody marked is a guess, which only a solution bears out.
    fn read_frames(&mut self, quads: &[Quad]) {
        let mut failures = 0;
        for frame in frames(quads).take(MOST_PUZZLES) {
            // Nor does it replace a reading of cells that were seen.
            if self.found.iter().any(|found| found.standing <= Standing::Solvable && found.outline().overlaps(frame)) {
                continue;
            }
            divide(self.picture, frame).iter().for_each(|lattice| self.read(lattice, Standing::Corrected));
            match self.found.iter_mut().find(|found| frame.contains(found.outline().centre())) {
                // It may also be a few patches of a larger puzzle.
                Some(found) if found.scan.doubts.is_empty() => found.scan.doubts.push(Cell::new(0, 0)),
                _ if failures + 1 == MOST_FRAMES => break,
                _ => failures += 1,
            }
        }
    }

    /// Keeps the lattice's reading if it is the best of its place so far, and no worse than `worst`.
    fn read(&mut self, lattice: &Lattice, worst: Standing) {
        if self.explains(lattice, Standing::Unique) {
            return;
        }
        let Some(mesh) = Mesh::new(self.picture, lattice) else { return };
        let grid = mesh.drawn().map(|drawn| mesh.outline_of(drawn));
        let is_guess = worst < Standing::Unsolved;
        // A guessed lattice can make a puzzle of anything, such as what a thumb leaves to be seen.
        if is_guess && grid.is_some_and(|grid| self.settled.iter().any(|settled| settled.overlaps(grid))) {
            return;
        }
        self.settled.extend(grid.filter(|_| mesh.covered.values().iter().any(|&share| share > 0.5)));
        match kinds::read(self.picture, &mesh) {
            Ok(new) if new.standing <= worst && !self.is_part_of_a_grid(&new, lattice.pitch) => {
                let overlaps = |old: &Candidate| old.outline().overlaps(new.outline());
                if self.found.iter().filter(|old| overlaps(old)).all(|old| is_better(&new, old)) {
                    self.found.retain(|old| !overlaps(old));
                    self.settled.extend((mesh.has_gaps() && !is_guess).then(|| new.outline()));
                    self.found.push(new);
                }
            }
            Err(why) if !is_guess => self.refusals.extend(grid.map(|grid| (why, grid))),
            _ => {}
        }
    }

    /// A few cells of a larger grid can have one solution by chance.
    fn is_part_of_a_grid(&self, new: &Candidate, pitch: f32) -> bool {
        self.grids.iter().any(|&(grid, grid_pitch)| {
            grid.contains(new.outline().centre())
                && new.outline().area() < 0.5 * grid.area()
                && grid_pitch < 2.5 * pitch
        })
    }

    fn finish(mut self) -> Result<Vec<Candidate>, Refusal> {
        let is_clear = |found: &Candidate| 6 * found.scan.doubts.len() <= found.scan.puzzle.size().area();
        // A grid that was refused for a cause stays refused, unless another lattice reads it clearly.
        self.found.retain(|found| {
            let is_refused = |(why, grid): &(Refusal, Outline)| {
                *why > Refusal::Unknown && grid.overlaps(found.outline()) && grid.area() > 0.7 * found.outline().area()
            };
            is_clear(found) || !self.refusals.iter().any(is_refused)
        });
        let largest = self.found.iter().map(|found| found.outline().area()).fold(0.0, f32::max);
        let has_good_reading = self.has_good_reading();
        // Beside a puzzle, a grid that does not work out must be of its like to count as another.
        self.found.retain(|found| {
            let is_large = found.outline().area() > 0.4 * largest;
            found.standing <= Standing::Corrected || is_large && (is_clear(found) || !has_good_reading)
        });
        // Yesterday's solution must not stand in for a puzzle that is cut off.
        let is_chief = |(why, grid): &&(Refusal, Outline)| {
            let is_aside = |found: &Candidate| found.is_solution && !grid.overlaps(found.outline());
            *why > Refusal::Unknown && grid.area() > 2.0 * largest && self.found.iter().all(is_aside)
        };
        match self.refusals.iter().filter(is_chief).map(|&(why, _)| why).max() {
            Some(why) => Err(why),
            None if self.found.is_empty() => Err(Refusal::Unknown),
            None => Ok(in_reading_order(self.found)),
        }
    }
}

/// What explains more of the picture comes first, and what agrees better with the rules second.
fn is_better(new: &Candidate, old: &Candidate) -> bool {
    match new.outline().area() / old.outline().area() {
        ..0.6 => false,
        1.7.. => new.standing <= old.standing.max(Standing::Corrected),
        _ => new.rank() < old.rank(),
    }
}

/// Row by row, as the page lies when its puzzles are upright.
fn in_reading_order(mut found: Vec<Candidate>) -> Vec<Candidate> {
    let sides = |[a, b, _, d]: [Point; 4]| (b - a, d - a);
    let (right, down) = found
        .iter()
        .map(|each| sides(each.outline().0))
        .fold((Point::default(), Point::default()), |sums, (right, down)| (sums.0 + right, sums.1 + down));
    let place = |at: Point| at.in_axes(right, down);
    found.sort_by(|a, b| place(a.outline().centre()).y.total_cmp(&place(b.outline().centre()).y));
    let mut rest = &mut found[..];
    while let Some(first) = rest.first() {
        let bottom = place(first.outline().0[2].towards(first.outline().0[3], 0.5)).y;
        let is_level =
            |other: &&Candidate| place(other.outline().0[0].towards(other.outline().centre(), 0.3)).y < bottom;
        let row;
        (row, rest) = rest.split_at_mut(rest.iter().take_while(is_level).count().max(1));
        row.sort_by(|a, b| place(a.outline().centre()).x.total_cmp(&place(b.outline().centre()).x));
    }
    found
}

/// The largest quads that hold no other of nearly their size: a puzzle's frame rather than its page.
fn frames(quads: &[Quad]) -> impl Iterator<Item = Outline> {
    let mut large: Vec<&Quad> = quads.iter().filter(|quad| quad.side() > 100.0).collect();
    large.sort_by(|a, b| b.side().total_cmp(&a.side()));
    let is_innermost = move |quad: &&Quad, large: &[&Quad]| {
        !large
            .iter()
            .any(|other| (0.7..1.0).contains(&(other.side() / quad.side())) && quad.outline.contains(other.centre))
    };
    large.clone().into_iter().filter(move |quad| is_innermost(quad, &large)).map(|quad| quad.outline)
}

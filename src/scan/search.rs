//! Tries the grids of a picture until one reads as a puzzle.

use super::{
    grid::{Lattice, Mesh, Quad, divide, lattices, quads},
    kinds::{self, Reading, Refusal, Standing},
    picture::Picture,
    sight::plane::Point,
};
use crate::basics::{Cell, Error, message};

const MOST_LATTICES: usize = 6;
const MOST_FRAMES: usize = 2;

/// `corners` go around the puzzle, if the player has marked it.
pub(super) fn search(picture: &Picture, corners: Option<[Point; 4]>) -> Result<Reading, Error> {
    let mut quads = quads(picture);
    let corners = corners.map(|[a, b, c, d]| if (c - a).cross(d - b) < 0.0 { [a, d, c, b] } else { [a, b, c, d] });
    quads.retain(|quad| corners.is_none_or(|corners| is_within(quad.centre, corners)));
    let mut search = Search { picture, best: None, refusal: Refusal::Unknown };
    for lattice in lattices(&quads).iter().take(MOST_LATTICES) {
        search.read(lattice, Standing::Unsolved);
        for variant in [lattice.squared(), lattice.thinned()].iter().flatten() {
            search.read(variant, Standing::Corrected);
        }
    }
    if search.best.as_ref().is_none_or(|best| best.standing > Standing::Corrected) && search.refusal == Refusal::Unknown
    {
        // A frame that nobody marked is a guess, which only a solution bears out.
        let (frames, worst) = corners
            .map_or_else(|| (frames(&quads), Standing::Corrected), |corners| (vec![corners], Standing::Unsolved));
        frames.into_iter().flat_map(|frame| divide(picture, frame)).for_each(|lattice| search.read(&lattice, worst));
        // It may also be a few patches of a larger puzzle.
        if let Some(best) = search.best.as_mut().filter(|best| corners.is_none() && best.scan.doubts.is_empty()) {
            best.scan.doubts.push(Cell::new(0, 0));
        }
    }
    search.best.ok_or_else(|| match search.refusal {
        Refusal::Unknown => message!("scan-nothing").into(),
        Refusal::Sudoku => message!("scan-sudoku").into(),
    })
}

struct Search<'a> {
    picture: &'a Picture,
    best: Option<Reading>,
    refusal: Refusal,
}

impl Search<'_> {
    /// Keeps the lattice's reading if it is the best so far, and no worse than `worst`.
    fn read(&mut self, lattice: &Lattice, worst: Standing) {
        if self.best.as_ref().is_some_and(|best| best.standing == Standing::Unique) {
            return;
        }
        match Mesh::new(self.picture, lattice).map(|mesh| kinds::read(self.picture, &mesh)) {
            Some(Ok(reading))
                if reading.standing <= worst && self.best.as_ref().is_none_or(|best| is_better(&reading, best)) =>
            {
                self.best = Some(reading)
            }
            Some(Err(refusal)) => self.refusal = self.refusal.max(refusal),
            _ => {}
        }
    }
}

/// A clean reading of something much smaller, such as yesterday's solution, must not displace the puzzle itself.
fn is_better(new: &Reading, old: &Reading) -> bool {
    let area = |reading: &Reading| {
        let (corners, size) = (&reading.corners, reading.scan.puzzle.size());
        let corner = |row: u8, col: u8| corners[Cell::new(row, col)];
        (corner(size.rows, size.cols) - corner(0, 0)).cross(corner(size.rows, 0) - corner(0, size.cols)).abs()
    };
    new.rank() < old.rank() && area(new) > 0.4 * area(old)
}

fn is_within(at: Point, corners: [Point; 4]) -> bool {
    (0..4).all(|side| (corners[(side + 1) % 4] - corners[side]).cross(at - corners[side]) >= 0.0)
}

/// The largest quads that hold no other of nearly their size: a puzzle's frame rather than its page.
fn frames(quads: &[Quad]) -> Vec<[Point; 4]> {
    let mut large: Vec<&Quad> = quads.iter().filter(|quad| quad.side() > 100.0).collect();
    large.sort_by(|a, b| b.side().total_cmp(&a.side()));
    let is_innermost = |quad: &&&Quad| {
        !large
            .iter()
            .any(|other| (0.7..1.0).contains(&(other.side() / quad.side())) && is_within(other.centre, quad.corners))
    };
    large.iter().filter(is_innermost).take(MOST_FRAMES).map(|quad| quad.corners).collect()
}

//! Reading a grid as each kind of puzzle.

mod futoshiki;
mod givens;
mod kakuro;
mod shikaku;

use super::{
    Scan,
    choice::{Choice, Standing},
    grid::{Mesh, Outline, Window, is_cut_off},
    picture::Picture,
    sight::{plane::Point, tile::Look},
    view::View,
};
use crate::basics::{Cell, Entries, Error, Grid, message};

/// One way to read a grid.
pub(super) struct Candidate {
    pub scan: Scan,
    pub standing: Standing,
    /// The corners of the cells, upright.
    pub corners: Grid<Point>,
    /// Whether it is filled in, and not by hand, as at the back of a book.
    pub is_solution: bool,
}

impl Candidate {
    fn new(view: &View, window: Window, choice: Choice) -> Self {
        let standing = choice.standing();
        let Choice { puzzle, mut doubts, suspects, .. } = choice;
        doubts.extend(suspects.into_iter().filter(|_| standing > Standing::Corrected));
        doubts.extend(window.size.cells().filter(|&cell| view.mesh.covered[window.outer(cell)] > 0.02));
        doubts.sort_unstable();
        doubts.dedup();
        let scan = Scan { puzzle, progress: None, doubts, unread: Vec::new(), page: None };
        Self { scan, standing, corners: view.mesh.corners_of(window), is_solution: false }
    }

    /// With what a player has written in the cells that take a digit, of which `most` is the largest.
    fn with_digits(mut self, view: &View, window: Window, most: u8) -> Self {
        let Entries::Digits(mut digits) = self.scan.puzzle.start() else { return self };
        let (mut open, mut printed) = (0, 0);
        for cell in window.size.cells().filter(|&cell| self.scan.puzzle.takes_digit(cell)) {
            let (outer, number) = (window.outer(cell), view.entry(window.outer(cell)));
            let is_written = number.is_some() || view.is_scrawled(outer);
            match number.map(|number| (number.likeliest(most), number.presence)) {
                Some(((digit, 0.95..), 0.8..)) => digits[cell] = digit,
                _ if is_written && view.mesh.covered[outer] == 0.0 => self.scan.unread.push(cell),
                _ => {}
            }
            open += 1;
            printed += usize::from(view.is_marked(outer) && number.is_none_or(|number| number.by_hand < 0.5));
        }
        self.is_solution = 10 * printed >= 8 * open;
        self.scan.progress = Some(Entries::Digits(digits)).filter(|progress| *progress != self.scan.puzzle.start());
        self
    }

    /// The puzzles of a page, or its solutions if it has no puzzle. Among solutions, a doubtful board is one more.
    pub fn without_solutions(mut found: Vec<Self>) -> Vec<Self> {
        if 2 * found.iter().filter(|found| found.is_solution).count() > found.len() {
            found.iter_mut().for_each(|found| found.is_solution |= found.standing != Standing::Unique);
        }
        if found.iter().any(|found| !found.is_solution) {
            found.retain(|found| !found.is_solution);
        }
        found
    }

    pub fn outline(&self) -> Outline {
        let size = self.scan.puzzle.size();
        let corners = [(0, 0), (0, size.cols), (size.rows, size.cols), (size.rows, 0)];
        Outline(corners.map(|(row, col)| self.corners[Cell::new(row, col)]))
    }

    /// Lower is better. Missing clues give a puzzle many solutions, so that is no better than none.
    pub fn rank(&self) -> (Standing, usize) {
        (self.standing.min(Standing::Solvable), self.scan.doubts.len())
    }
}

/// Why a grid was not read, the most telling last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Refusal {
    Unknown,
    CutOff,
    /// A Futoshiki with so many cells a side.
    TooLarge(u8),
    Sudoku,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::from(match refusal {
            Refusal::Unknown => message!("scan-nothing"),
            Refusal::CutOff => message!("scan-cut-off"),
            Refusal::TooLarge(side) => message!("scan-too-large", side = side),
            Refusal::Sudoku => message!("scan-sudoku"),
        })
    }
}

/// The best reading of a mesh, of any kind and any way up.
pub(super) fn read(picture: &Picture, mesh: &Mesh) -> Result<Candidate, Refusal> {
    type Reader = fn(&View) -> Result<Candidate, Refusal>;
    let (mut found, mut refusal) = (Vec::<Candidate>::new(), Refusal::Unknown);
    let families: [(bool, &[Reader]); 2] = [(true, &[futoshiki::read]), (false, &[kakuro::read, shikaku::read])];
    let is_done = |found: &[Candidate], refusal: Refusal| {
        refusal > Refusal::Unknown || found.iter().any(|found| found.standing == Standing::Unique)
    };
    for (of_boxes, readers) in families {
        let is_possible = || match of_boxes {
            true => futoshiki::has_signs(picture, mesh),
            false => mesh.box_size.x.min(mesh.box_size.y) > 0.6,
        };
        if !is_done(&found, refusal) && is_possible() {
            View::new(picture, mesh.clone(), of_boxes).each_upright(|view| {
                readers.iter().any(|read| {
                    match read(view) {
                        Ok(candidate) => found.push(candidate),
                        Err(why) => refusal = refusal.max(why),
                    }
                    is_done(&found, refusal)
                })
            });
        }
    }
    let runs_off =
        || mesh.drawn().is_some_and(|drawn| drawn.size.area() >= 9 && is_cut_off(picture, mesh, drawn, true));
    match found.into_iter().min_by_key(|found| found.rank().0) {
        Some(best) if refusal == Refusal::Unknown => Ok(best),
        None if refusal == Refusal::Unknown && runs_off() => Err(Refusal::CutOff),
        _ => Err(refusal),
    }
}

/// The candidate, if the window holds a grid that ends inside the picture.
fn whole(view: &View, window: Window, candidate: Candidate) -> Result<Candidate, Refusal> {
    match is_cut_off(view.picture, &view.mesh, window, candidate.standing == Standing::Unique) {
        true => Err(Refusal::CutOff),
        false => Ok(candidate),
    }
}

/// How many of the window's cells are split as a Kakuro's clues are.
fn diagonals(view: &View, window: Window) -> usize {
    window.cells().filter(|&cell| view.looks[cell].chance(Look::Falling) > 0.6).count()
}

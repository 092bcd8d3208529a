//! Reading a grid as each kind of puzzle.

mod futoshiki;
mod givens;
mod kakuro;
mod layout;
mod shikaku;

use super::{
    Scan,
    choice::Choice,
    grid::{Mesh, Window},
    picture::Picture,
    sight::{plane::Point, tile::Look},
    view::View,
};
use crate::basics::{Cell, Entries, Grid};

/// How well a reading agrees with the rules, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Unique,
    Corrected,
    Solvable,
    Unsolved,
}

pub(super) struct Reading {
    pub scan: Scan,
    pub standing: Standing,
    /// The corners of the cells, upright.
    pub corners: Grid<Point>,
}

impl Reading {
    fn new(view: &View, window: Window, choice: Choice, progress: Option<Grid<u8>>) -> Self {
        let Choice { puzzle, solution, is_solvable, mut doubts, cost, .. } = choice;
        let standing = match solution {
            Some(_) if cost == 0.0 => Standing::Unique,
            Some(_) => Standing::Corrected,
            None if is_solvable => Standing::Solvable,
            None => Standing::Unsolved,
        };
        doubts.sort_unstable();
        doubts.dedup();
        let progress = progress.map(Entries::Digits).filter(|progress| *progress != puzzle.start());
        Self { scan: Scan { puzzle, progress, doubts }, standing, corners: view.mesh.corners_of(window) }
    }

    /// Lower is better. Missing clues give a puzzle many solutions, so that is no better than none.
    pub fn rank(&self) -> (Standing, usize) {
        (self.standing.min(Standing::Solvable), self.scan.doubts.len())
    }
}

/// Why a grid was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Refusal {
    Unknown,
    Sudoku,
}

/// The best reading of a mesh, of any kind and any way up.
pub(super) fn read(picture: &Picture, mesh: &Mesh) -> Result<Reading, Refusal> {
    let (mut readings, mut refusal) = (Vec::new(), Refusal::Unknown);
    let is_done = |readings: &[Reading]| readings.iter().any(|reading| reading.standing == Standing::Unique);
    if futoshiki::has_signs(picture, mesh) {
        View::new(picture, mesh.clone(), true).each_upright(|view| {
            readings.extend(futoshiki::read(view));
            is_done(&readings)
        });
    }
    if !is_done(&readings) && mesh.box_size.x.min(mesh.box_size.y) > 0.6 {
        View::new(picture, mesh.clone(), false).each_upright(|view| {
            readings.extend(kakuro::read(view));
            if !is_done(&readings) && view.count(Look::Falling) * 12 < view.size().area() {
                match shikaku::read(view) {
                    Ok(reading) => readings.push(reading),
                    Err(why) => refusal = refusal.max(why),
                }
            }
            is_done(&readings)
        });
    }
    readings.into_iter().min_by_key(|reading| reading.rank().0).ok_or(refusal)
}

/// The digit that a player has entered, if it can be read with confidence.
fn entered(view: &View, cell: Cell, most: u8) -> u8 {
    let likeliest = view.entry(cell).map(|number| (number.likeliest(most), number.presence));
    likeliest.filter(|((_, chance), presence)| *chance > 0.95 && *presence > 0.8).map_or(0, |((digit, _), _)| digit)
}

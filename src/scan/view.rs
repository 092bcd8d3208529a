//! A mesh's cells as they look with one side up.

use std::cell::OnceCell;

use super::{
    grid::{Mesh, turned},
    numbers::{Looks, Number, numbers},
    picture::{Picture, tone},
    sight::{
        plane::{Plane, Point, median, point},
        tile::{Look, in_tile},
        words::Word,
    },
};
use crate::basics::{Cell, Grid, Size};

/// Tiles are cut, and numbers read, when they are first asked for.
pub(super) struct View<'a> {
    pub picture: &'a Picture,
    pub mesh: Mesh,
    pub looks: Grid<Looks>,
    /// Of each cell's ground.
    pub tones: Grid<f32>,
    /// How much of the pitch a tile shows.
    extent: Point,
    tiles: Grid<OnceCell<Plane>>,
    numbers: Grid<OnceCell<Vec<Number>>>,
}

impl<'a> View<'a> {
    /// `of_boxes` takes a cell to be its box, without the gaps around it.
    pub fn new(picture: &'a Picture, mesh: Mesh, of_boxes: bool) -> Self {
        let (size, extent) = (mesh.size(), if of_boxes { mesh.box_size * 0.97 } else { point(1.0, 1.0) });
        let mut view =
            Self::of_parts(picture, mesh, Grid::filled(size, Looks::empty()), Grid::filled(size, 0.0), extent);
        for cell in size.cells().collect::<Vec<_>>() {
            let near = (-2..=2).flat_map(|down| (-2..=2).filter_map(move |right| size.step(cell, down, right)));
            if picture.depth(view.mesh.at(cell, 0.5, 0.5)) > 0.0
                && near.into_iter().any(|near| view.mesh.is_boxed[near])
            {
                let tile = view.tile(cell);
                let spots =
                    (0..100).map(|spot| in_tile(0.14 + 0.08 * (spot % 10) as f32, 0.14 + 0.08 * (spot / 10) as f32));
                (view.looks[cell], view.tones[cell]) = (
                    if has_only_a_dot(tile) { Looks::empty() } else { Looks::of(tile) },
                    tone(median(spots.map(|spot| tile.sample(spot)))),
                );
            }
        }
        view
    }

    fn of_parts(picture: &'a Picture, mesh: Mesh, looks: Grid<Looks>, tones: Grid<f32>, extent: Point) -> Self {
        let (tiles, numbers) = (Grid::filled(mesh.size(), OnceCell::new()), Grid::filled(mesh.size(), OnceCell::new()));
        Self { picture, mesh, looks, tones, extent, tiles, numbers }
    }

    fn turned(&self) -> Self {
        let looks = turned(&Grid::from_fn(self.size(), |cell| self.looks[cell].turned()));
        Self::of_parts(
            self.picture,
            self.mesh.turned(),
            looks,
            turned(&self.tones),
            point(self.extent.y, self.extent.x),
        )
    }

    /// Shows `read` the ways up in which the numbers are about as legible as in any, the likeliest first, until it
    /// answers that it is done.
    pub fn each_upright(self, mut read: impl FnMut(&Self) -> bool) {
        const SAMPLE: usize = 20;
        /// What a picture's own way up is worth, against a legible number's 3.
        const AS_TAKEN: f32 = 1.2;
        let mut marked: Vec<Cell> = self
            .size()
            .cells()
            .filter(|&cell| self.looks[cell].chance(Look::Empty) < 0.3 && self.is_near_seen(cell))
            .collect();
        let stride = marked.len().div_ceil(SAMPLE).max(1);
        marked = marked.into_iter().step_by(stride).collect();
        let (mut views, mut view, mut best) = (Vec::new(), self, f32::MIN);
        for turns in 0..4 {
            let legibility = |&cell: &Cell| (view.numbers(cell).first().map_or(0.0, Number::clarity) + 0.05).ln();
            let is_ruled_out = view.count(Look::Rising) > 3 + 3 * view.count(Look::Falling);
            let score = if is_ruled_out {
                f32::MIN
            } else {
                marked.iter().map(legibility).sum::<f32>() + if turns == 0 { AS_TAKEN } else { 0.0 }
            };
            // No other way up can do better than one in which every number is clear.
            let is_read = turns == 0 && score > 0.05 * marked.len() as f32;
            if is_read && read(&view) {
                return;
            }
            best = best.max(score);
            marked = marked.iter().map(|cell| Cell::new(cell.col, view.size().rows - 1 - cell.row)).collect();
            let next = view.turned();
            views.extend(Some((score, std::mem::replace(&mut view, next))).filter(|_| !is_read));
        }
        views.sort_by(|a, b| b.0.total_cmp(&a.0));
        views.iter().filter(|(score, _)| *score > best - 4.0).any(|(_, view)| read(view));
    }

    pub fn size(&self) -> Size {
        self.mesh.size()
    }

    pub fn is_marked(&self, cell: Cell) -> bool {
        self.looks[cell].chance(Look::Empty) < 0.9
    }

    /// Whether something that is no legible digit is written across the middle of a cell. Notes are small.
    pub fn is_scrawled(&self, cell: Cell) -> bool {
        let middle = Word { left: 30.0, top: 26.0, right: 46.0, bottom: 50.0, is_light: false };
        self.looks[cell].chance(Look::Empty) + self.looks[cell].chance(Look::Falling) < 0.1
            && self.numbers(cell).iter().all(|number| number.presence < 0.7 || number.word.height() > 24.0)
            && middle.contrast(self.tile(cell)) > 40.0
    }

    pub fn is_near_seen(&self, cell: Cell) -> bool {
        let mut near = [(0, 1), (1, 0), (0, -1), (-1, 0)]
            .into_iter()
            .filter_map(|(down, right)| self.size().step(cell, down, right));
        self.mesh.is_boxed[cell] || !self.mesh.has_gaps() && near.any(|near| self.mesh.is_seen[near])
    }

    /// How many cells of the grid have this look.
    pub fn count(&self, look: Look) -> usize {
        self.size().cells().filter(|&cell| self.looks[cell].chance(look) > 0.6 && self.is_near_seen(cell)).count()
    }

    pub fn frame(&self, cell: Cell) -> [Point; 4] {
        self.mesh.frame(cell, point(0.5, 0.5), self.extent)
    }

    pub fn tile(&self, cell: Cell) -> &Plane {
        self.tiles[cell].get_or_init(|| self.picture.tile(self.frame(cell)))
    }

    /// The clearest first.
    pub fn numbers(&self, cell: Cell) -> &[Number] {
        self.numbers[cell].get_or_init(|| {
            let looks = self.looks[cell];
            let mut found = if looks.chance(Look::Empty) < 0.97 { numbers(self.tile(cell)) } else { Vec::new() };
            // An old-style 1 could be a letter, but not as the only mark in the middle of a cell.
            if let [only] = &mut found[..]
                && looks.chance(Look::Written) > 0.95
                && only.presence > 0.1
                && only.likeliest(9).1 > 0.98
                && (only.word.centre() - in_tile(0.5, 0.5)).length() < 7.0
            {
                only.presence = only.presence.max(0.95);
            }
            found
        })
    }

    /// The one large number in the middle of a cell, as opposed to notes in its corners.
    pub fn entry(&self, cell: Cell) -> Option<&Number> {
        self.numbers(cell).first().filter(|number| {
            let away = number.word.centre() - in_tile(0.5, 0.5);
            // Of small digits, a note of 5 is the one that stands in the middle.
            let is_small_print = away.length() < 6.0 && number.clarity() > 0.9 && number.chance(5) < 0.5;
            number.presence > 0.3
                && number.word.height() > if is_small_print { 11.0 } else { 17.0 }
                && away.x.abs().max(away.y.abs()) < 14.0
                && self.numbers(cell)[1..]
                    .iter()
                    .all(|other| other.presence < 0.8 || other.word.height() < 0.7 * number.word.height())
        })
    }
}

/// Some grids mark the middle of each cell with one.
fn has_only_a_dot(tile: &Plane) -> bool {
    let contrast = |left, top, right, bottom| Word { left, top, right, bottom, is_light: false }.contrast(tile);
    let sides = [(14.0, 30.0), (45.0, 61.0)]
        .map(|(from, to)| contrast(14.0, from, 61.0, to).max(contrast(from, 14.0, to, 61.0)));
    contrast(34.0, 34.0, 41.0, 41.0) > 5.0 * sides[0].max(sides[1]).max(2.0)
}

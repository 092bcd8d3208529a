//! The corners of a lattice's cells, and which of the cells are drawn.

use super::{
    Lattice, Outline,
    cover::covered,
    lattice::{bounds, is_within},
};
use crate::{
    basics::{Cell, Grid, MAX_SIDE, Size},
    scan::{
        picture::Picture,
        sight::plane::{Point, point, quantile},
    },
};

/// A rectangle of a mesh's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::scan) struct Window {
    pub first: Cell,
    pub size: Size,
}

impl Window {
    /// The smallest that holds the cells, if there are any.
    pub fn around(cells: impl Iterator<Item = Cell> + Clone) -> Option<Self> {
        let (rows, cols) = (cells.clone().map(|cell| cell.row), cells.map(|cell| cell.col));
        let first = Cell::new(rows.clone().min()?, cols.clone().min()?);
        Some(Self { first, size: Size { rows: rows.max()? + 1 - first.row, cols: cols.max()? + 1 - first.col } })
    }

    /// The mesh's cell for one of the window's.
    pub fn outer(self, cell: Cell) -> Cell {
        Cell::new(self.first.row + cell.row, self.first.col + cell.col)
    }

    /// The window's cell that is nearest to one of the mesh's.
    pub fn nearest(self, cell: Cell) -> Cell {
        let within = |at: u8, first: u8, count: u8| at.saturating_sub(first).min(count - 1);
        Cell::new(within(cell.row, self.first.row, self.size.rows), within(cell.col, self.first.col, self.size.cols))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.size.cells().map(move |cell| self.outer(cell))
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.size.contains(Cell::new(cell.row.wrapping_sub(self.first.row), cell.col.wrapping_sub(self.first.col)))
    }

    /// With one of its four sides moved outwards, if it then is not empty and lies within `bounds`.
    pub fn widened(self, side: usize, by: i8, bounds: Size) -> Option<Self> {
        let [top, left, bottom, right] = [0, 1, 2, 3].map(|each| if each == side { by } else { 0 });
        let first = bounds.step(self.first, -top, -left)?;
        let last = bounds.step(self.outer(Cell::new(self.size.rows - 1, self.size.cols - 1)), bottom, right)?;
        Self::around([first, last].into_iter()).filter(|_| first.row <= last.row && first.col <= last.col)
    }
}

/// Reaches past the grid on every side, since the lattice may have missed the outer cells.
#[derive(Clone)]
pub(in crate::scan) struct Mesh {
    pub corners: Grid<Point>,
    /// Whether the lattice has the cell.
    pub is_seen: Grid<bool>,
    /// Whether the cell was seen or has a line on every side.
    pub is_boxed: Grid<bool>,
    /// How much of the cell is hidden by something that lies on it.
    pub covered: Grid<f32>,
    pub box_size: Point,
}

impl Mesh {
    pub fn new(picture: &Picture, lattice: &Lattice) -> Option<Self> {
        let mut margin = 2;
        loop {
            let mesh = Self::with_margin(picture, lattice, margin)?;
            let (drawn, size) = (mesh.drawn()?, mesh.size());
            if margin > 8 || (0..4).all(|side| drawn.widened(side, 1, size).is_some()) {
                return Some(Self { covered: covered(picture, &mesh, drawn), ..mesh });
            }
            margin *= 3;
        }
    }

    fn with_margin(picture: &Picture, lattice: &Lattice, margin: i32) -> Option<Self> {
        let [first, last] = bounds(&lattice.centres)?;
        let (left, top) = (first.0 - margin, first.1 - margin);
        let side = |cells: i32| (cells <= MAX_SIDE as i32 + 2 * margin).then_some(cells as u8);
        let size = Size { rows: side(last.1 + 1 + margin - top)?, cols: side(last.0 + 1 + margin - left)? };
        let place = |cell: Cell| (left + i32::from(cell.col), top + i32::from(cell.row));
        let corners = Grid::from_fn(Size { rows: size.rows + 1, cols: size.cols + 1 }, |cell| {
            lattice.warp.at(point(place(cell).0 as f32, place(cell).1 as f32))
        });
        let is_seen = Grid::from_fn(size, |cell| lattice.centres.contains_key(&place(cell)));
        let covered = Grid::filled(size, 0.0);
        let mut mesh = Self { corners, covered, is_boxed: is_seen.clone(), is_seen, box_size: lattice.box_size };
        let outlines = Grid::from_fn(size, |cell| mesh.faintest_side(picture, cell, lattice.pitch));
        let usual = quantile(size.cells().filter(|&cell| mesh.is_seen[cell]).map(|cell| outlines[cell]), 0.25);
        let is_own = |cell| is_within(&lattice.extent, place(cell));
        mesh.is_boxed = Grid::from_fn(size, |cell| {
            mesh.is_seen[cell] || is_own(cell) && outlines[cell] > (0.35 * usual).clamp(2.0, 25.0)
        });
        Some(mesh)
    }

    pub fn size(&self) -> Size {
        self.is_seen.size()
    }

    /// The place in the picture of a place in a cell, which runs from 0 to 1.
    pub fn at(&self, cell: Cell, x: f32, y: f32) -> Point {
        let corner = |down: u8, right: u8| self.corners[Cell::new(cell.row + down, cell.col + right)];
        corner(0, 0).towards(corner(0, 1), x).towards(corner(1, 0).towards(corner(1, 1), x), y)
    }

    /// The corners of a rectangle around a place in a cell, clockwise from the top left.
    pub fn frame(&self, cell: Cell, centre: Point, extent: Point) -> [Point; 4] {
        [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
            .map(|(x, y)| self.at(cell, centre.x + x * extent.x, centre.y + y * extent.y))
    }

    /// Of the whole cell, with its share of any gaps.
    pub fn frame_of(&self, cell: Cell) -> [Point; 4] {
        self.frame(cell, point(0.5, 0.5), point(1.0, 1.0))
    }

    pub fn outline_of(&self, window: Window) -> Outline {
        let Size { rows, cols } = window.size;
        Outline(
            [(0, 0), (0, cols), (rows, cols), (rows, 0)]
                .map(|(row, col)| self.corners[window.outer(Cell::new(row, col))]),
        )
    }

    pub fn has_gaps(&self) -> bool {
        self.box_size.x.max(self.box_size.y) < 0.8
    }

    /// Its contrast, which is averaged along the side so that dots count as a line.
    fn faintest_side(&self, picture: &Picture, cell: Cell, pitch: f32) -> f32 {
        let (plane, scale) = picture.level_for(pitch, 22.0);
        let extent = if self.has_gaps() { self.box_size } else { point(1.0, 1.0) };
        let (corners, centre) = (self.frame(cell, point(0.5, 0.5), extent), self.at(cell, 0.5, 0.5));
        let contrast = |side: usize| {
            let (from, to) = (corners[side], corners[(side + 1) % 4]);
            let (middle, outwards) = (from.towards(to, 0.5), from.towards(to, 0.5) - centre);
            match picture.depth(middle) / pitch {
                ..-0.15 => return 0.0,
                ..0.05 if picture.depth(centre) > 0.3 * pitch => return 255.0,
                _ => {}
            }
            let profile: [f32; 11] = std::array::from_fn(|step| {
                let aside = outwards * (0.05 * (step as f32 - 5.0));
                (0..16)
                    .map(|along| plane.sample((from.towards(to, 0.17 + 0.044 * along as f32) + aside) * scale))
                    .sum::<f32>()
                    / 16.0
            });
            profile.windows(3).map(|three| (three[2] - three[0]).abs()).fold(0.0, f32::max)
        };
        (0..4).map(contrast).fold(f32::MAX, f32::min)
    }

    /// The rectangle that is ruled: the cells that were seen, less stray rows, plus the rows that are boxed too.
    pub fn drawn(&self) -> Option<Window> {
        let mut window = Window::around(self.size().cells().filter(|&cell| self.is_seen[cell]))?;
        let boxed_share = |larger: Window, smaller: Window| {
            let boxed = larger.cells().filter(|&cell| !smaller.contains(cell) && self.is_boxed[cell]).count();
            boxed as f32 / (larger.size.area() - smaller.size.area()) as f32
        };
        loop {
            let trimmed = (0..4).filter_map(|side| window.widened(side, -1, self.size()));
            match trimmed.map(|smaller| (boxed_share(window, smaller), smaller)).min_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((..0.45, smaller)) => window = smaller,
                _ => break,
            }
        }
        while let Some(larger) = (0..4)
            .filter_map(|side| window.widened(side, 1, self.size()))
            .find(|&larger| boxed_share(larger, window) > 0.65)
        {
            window = larger;
        }
        Some(window)
    }

    /// After a quarter turn of the picture.
    pub fn turned(&self) -> Self {
        let box_size = point(self.box_size.y, self.box_size.x);
        Self {
            corners: turned(&self.corners),
            is_seen: turned(&self.is_seen),
            is_boxed: turned(&self.is_boxed),
            covered: turned(&self.covered),
            box_size,
        }
    }

    /// The corners of a window's cells, row by row.
    pub fn corners_of(&self, window: Window) -> Grid<Point> {
        Grid::from_fn(Size { rows: window.size.rows + 1, cols: window.size.cols + 1 }, |corner| {
            self.corners[window.outer(corner)]
        })
    }
}

/// Clockwise.
pub(in crate::scan) fn turned<T: Clone>(grid: &Grid<T>) -> Grid<T> {
    let Size { rows, cols } = grid.size();
    Grid::from_fn(Size { rows: cols, cols: rows }, |cell| grid[Cell::new(rows - 1 - cell.col, cell.row)].clone())
}

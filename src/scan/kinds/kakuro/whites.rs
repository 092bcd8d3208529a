//! Which cells of a Kakuro are white.
//!
//! No shade means "black" in every style, so the sums tell: the cell after a sum is white, and shows what white looks
//! like there.

use crate::{
    basics::{Cell, Grid, Way},
    scan::{
        grid::Window,
        numbers::Number,
        picture::tone,
        sight::{
            plane::{median, quantile},
            tile::{Look, in_tile},
        },
        view::View,
    },
};

pub(super) struct Whites {
    pub is_white: Grid<bool>,
    /// The cells that could be otherwise, the least sure first.
    pub unsure: Vec<Cell>,
}

/// The sum across stands above and right of the diagonal.
pub(super) fn way_of(number: &Number) -> Way {
    if number.word.centre().x > number.word.centre().y { Way::Across } else { Way::Down }
}

/// What marks the cells that hold sums.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ClueStyle {
    Diagonal,
    /// Every cell has a diagonal, the white ones too.
    AllDiagonals,
    /// Shading or hatching, or nothing but the small sum in a corner. A cell with two sums may have a diagonal too.
    Plain,
}

impl ClueStyle {
    pub fn of(view: &View) -> Self {
        let boxed = || view.size().cells().filter(|&cell| view.mesh.is_boxed[cell]);
        let split = boxed().filter(|&cell| view.looks[cell].chance(Look::Falling) > 0.5).count();
        // The top row and the left column hold lone sums, and nothing that a player writes.
        let has_lone_sums = || {
            let first = view.mesh.drawn().map(|drawn| drawn.first).unwrap_or_default();
            let border = boxed().filter(|cell| cell.row == first.row || cell.col == first.col);
            let (split, plain): (Vec<Cell>, Vec<Cell>) =
                border.partition(|&cell| view.looks[cell].chance(Look::Falling) > 0.3);
            let is_sum = |number: &Number| number.clarity() > 0.9 && number.likeliest(45).0 > 9;
            plain.into_iter().filter(|&cell| view.numbers(cell).iter().any(is_sum)).count() > split.len().max(2)
        };
        match view.count(Look::Falling) {
            ..4 => Self::Plain,
            _ if has_lone_sums() => Self::Plain,
            _ if 5 * split > 4 * boxed().count() => Self::AllDiagonals,
            _ => Self::Diagonal,
        }
    }

    pub fn has_diagonals(self) -> bool {
        self != Self::Plain
    }
}

struct Evidence<'a> {
    view: &'a View<'a>,
    has_diagonals: bool,
    /// Cells with a diagonal or, in a style without, shaded cells with writing.
    is_clue: Grid<bool>,
    /// Cells that follow a sum, and the clue cell and the way of each.
    samples: Vec<(Cell, Cell, Way)>,
    /// How much clue cells differ from white ones.
    clue_shading: f32,
}

/// The likeliest first; none if the grid has no sums.
pub(super) fn likely_whites(view: &View) -> Vec<Whites> {
    let Some(evidence) = Evidence::new(view) else { return Vec::new() };
    let tolerance = if evidence.clue_shading > 0.035 { (0.5 * evidence.clue_shading).min(0.35) } else { 0.15 };
    let mut variants: Vec<Whites> = Vec::new();
    for (tolerance, has_every_sum) in
        [(tolerance, true), (tolerance, false), ((2.0 * tolerance).max(0.15), true), (0.55 * tolerance, true)]
    {
        let whites = evidence.whites(tolerance, has_every_sum);
        if variants.iter().all(|other| other.is_white != whites.is_white) {
            variants.push(whites);
        }
    }
    variants
}

impl<'a> Evidence<'a> {
    fn new(view: &'a View<'a>) -> Option<Self> {
        let (size, style) = (view.size(), ClueStyle::of(view));
        let has_diagonals = style.has_diagonals();
        let is_shaded = |cell: Cell| {
            let near = (-1..=1).flat_map(|down| (-1..=1).filter_map(move |right| size.step(cell, down, right)));
            view.tones[cell]
                < quantile(near.filter(|&near| view.mesh.is_seen[near]).map(|near| view.tones[near]), 0.9) - 0.08
        };
        let is_clue = Grid::from_fn(size, |cell| {
            let has_number = |test: &dyn Fn(&Number) -> bool| {
                view.is_near_seen(cell) && view.numbers(cell).iter().any(|number| number.presence > 0.5 && test(number))
            };
            let is_cornered = |number: &Number| (number.word.centre() - in_tile(0.5, 0.5)).length() > 12.0;
            match style {
                ClueStyle::Diagonal => view.looks[cell].chance(Look::Falling) > 0.5 && view.mesh.covered[cell] < 0.1,
                ClueStyle::AllDiagonals => has_number(&|number| number.clarity() > 0.7),
                ClueStyle::Plain if is_shaded(cell) || view.looks[cell].chance(Look::Falling) > 0.5 => {
                    has_number(&|_| true)
                }
                ClueStyle::Plain => {
                    has_number(&|number| is_cornered(number) && number.clarity() > 0.9 && number.by_hand < 0.5)
                }
            }
        });
        let mut evidence = Self { view, has_diagonals, is_clue, samples: Vec::new(), clue_shading: 0.0 };
        for (cell, way) in size.cells().flat_map(|cell| Way::BOTH.map(|way| (cell, way))) {
            let Some(clue) = evidence.before(cell, way).filter(|&clue| evidence.is_clue[clue]) else { continue };
            let is_plain = !evidence.is_clue[cell] && view.mesh.is_boxed[cell] && (has_diagonals || !is_shaded(cell));
            if is_plain && view.mesh.covered[cell] == 0.0 && evidence.has_sum(clue, way, 0.8) {
                evidence.samples.push((cell, clue, way));
            }
        }
        let shadings = evidence.samples.iter().map(|&(cell, clue, _)| view.tones[cell] - view.tones[clue]);
        evidence.clue_shading = median(shadings).abs();
        (evidence.samples.len() >= 2).then_some(evidence)
    }

    fn before(&self, cell: Cell, way: Way) -> Option<Cell> {
        self.view.size().step(cell, -i8::from(way == Way::Down), -i8::from(way == Way::Across))
    }

    fn has_sum(&self, cell: Cell, way: Way, presence: f32) -> bool {
        self.view
            .numbers(cell)
            .iter()
            .any(|number| number.presence > presence && (way_of(number) == way || !self.has_diagonals))
    }

    /// The change in tone over the line between a cell and the one before. Uneven light hardly changes it.
    fn step(&self, cell: Cell, way: Way) -> f32 {
        let strip = |side: f32| {
            let spots =
                (0..36).map(|spot| (side * (0.11 + 0.04 * (spot % 3) as f32), 0.14 + 0.065 * (spot / 3) as f32));
            let place = |(along, aside)| {
                if way == Way::Across {
                    self.view.mesh.at(cell, along, aside)
                } else {
                    self.view.mesh.at(cell, aside, along)
                }
            };
            let (plane, scale) = self.view.picture.level_for((place((1.0, 0.0)) - place((0.0, 0.0))).length(), 24.0);
            tone(median(spots.map(|spot| plane.sample(place(spot) * scale))))
        };
        (strip(1.0) - strip(-1.0)).abs()
    }

    /// How much a cell differs from the white cells before it or, failing those, from the nearest samples.
    fn shading(&self, cell: Cell, is_white: &Grid<bool>) -> f32 {
        let mut nearest: Vec<Cell> = self.samples.iter().map(|sample| sample.0).collect();
        nearest.sort_by_key(|other| {
            u32::from(other.row.abs_diff(cell.row)).pow(2) + u32::from(other.col.abs_diff(cell.col)).pow(2)
        });
        let from_samples =
            (self.view.tones[cell] - median(nearest.iter().take(3).map(|&other| self.view.tones[other]))).abs();
        let ways = Way::BOTH.into_iter().filter(|&way| {
            self.before(cell, way).is_some_and(|other| is_white[other] && self.view.mesh.covered[other] == 0.0)
        });
        // A tile's rounded or shaded rim can hide a step, but not a difference that no light would explain.
        ways.map(|way| self.step(cell, way)).reduce(f32::min).map_or(from_samples, |step| step.max(from_samples - 0.5))
    }

    /// If no sum is left out, the cells that lie between a white cell and its sums are white too.
    fn forced(&self, has_every_sum: bool) -> Grid<bool> {
        let mut is_forced = Grid::filled(self.view.size(), false);
        self.samples.iter().filter(|_| self.has_diagonals).for_each(|sample| is_forced[sample.0] = true);
        for cell in self.view.size().cells().collect::<Vec<_>>().into_iter().rev().filter(|_| has_every_sum) {
            for other in Way::BOTH.into_iter().filter_map(|way| self.before(cell, way)) {
                is_forced[other] |= is_forced[cell] && !self.is_clue[other] && self.view.mesh.covered[other] < 0.1;
            }
        }
        is_forced
    }

    /// A hidden cell is taken for white if a run reaches it, and no sum or diagonal shows on what is left of it.
    fn guess_covered(&self, cell: Cell, is_white: &Grid<bool>) -> bool {
        let (view, drawn) = (self.view, self.view.mesh.drawn());
        let before =
            |way: Way| self.before(cell, way).filter(|&other| drawn.is_some_and(|drawn| drawn.contains(other)));
        let is_reached = |way: Way| {
            before(way)
                .is_some_and(|other| is_white[other] || view.mesh.covered[other] > 0.1 || self.has_sum(other, way, 0.5))
        };
        let is_clue = view.numbers(cell).iter().any(|number| number.clarity() > 0.9 && number.word.height() < 26.0);
        Way::BOTH.into_iter().all(is_reached) && !is_clue
    }

    fn whites(&self, tolerance: f32, has_every_sum: bool) -> Whites {
        let (view, size, is_forced) = (self.view, self.view.size(), self.forced(has_every_sum));
        let (mut is_white, mut shadings, mut unsure) = (Grid::filled(size, false), Grid::filled(size, 0.0), Vec::new());
        let drawn = view.mesh.drawn();
        let seen = Window::around(size.cells().filter(|&cell| view.mesh.is_seen[cell]));
        for cell in size.cells().filter(|&cell| view.picture.depth(view.mesh.at(cell, 0.5, 0.5)) > 0.0) {
            // A white cell continues a run, or starts one, both ways.
            let support = |way: Way| match self.before(cell, way) {
                Some(other) if is_white[other] || view.mesh.covered[other] > 0.1 => 2,
                Some(other)
                    if (self.is_clue[other] || shadings[other] > tolerance) && self.has_sum(other, way, 0.5) =>
                {
                    2
                }
                Some(other) => u8::from(self.is_clue[other]),
                None => 0,
            };
            if view.mesh.covered[cell] > 0.1 {
                is_white[cell] = self.guess_covered(cell, &is_white);
                continue;
            }
            let is_continued = Way::BOTH.into_iter().any(|way| support(way) == 2);
            let (support, looks) = (support(Way::Across) + support(Way::Down), view.looks[cell]);
            shadings[cell] = self.shading(cell, &is_white);
            // A diagonal can be lost on a dark ground.
            let is_as_clues = self.clue_shading > 0.3 && (shadings[cell] / self.clue_shading - 1.0).abs() < 0.35;
            let is_split = self.is_clue[cell] || is_as_clues || looks.chance(Look::Hatched) > 0.7;
            let is_pale = shadings[cell] < tolerance;
            let is_filled = || self.has_diagonals && looks.chance(Look::Written) > 0.9 && view.entry(cell).is_some();
            let is_ruled = view.mesh.is_boxed[cell]
                && (drawn.is_some_and(|drawn| drawn.contains(cell)) || support == 4 && !view.is_marked(cell));
            // Some puzzles leave the page bare where a black cell has no sums.
            let is_enclosed = support >= 3
                && seen.is_some_and(|seen| seen.contains(cell))
                && (is_forced[cell] || view.is_marked(cell) || !has_every_sum);
            let is_in_grid = view.mesh.is_seen[cell] || is_ruled || is_enclosed;
            is_white[cell] = is_in_grid
                && !is_split
                && match support {
                    4 => is_pale || is_forced[cell] || is_filled(),
                    2 | 3 => is_pale && is_continued && (support == 3 || !has_every_sum || is_forced[cell]),
                    _ => false,
                };
            if support >= 3 {
                let by_diagonal = (2.0 * looks.chance(Look::Falling) - 1.0).abs();
                let by_shade = if self.is_clue[cell] {
                    1.0
                } else {
                    (shadings[cell] / tolerance - 1.0).abs().min(0.8 + f32::from(is_white[cell]))
                };
                let follows_sum = |way: Way| {
                    self.before(cell, way).is_some_and(|clue| self.is_clue[clue] && self.has_sum(clue, way, 0.8))
                };
                let is_contradicted = !is_white[cell] && self.has_diagonals && Way::BOTH.into_iter().any(follows_sum);
                unsure.push((if is_contradicted { 0.0 } else { by_diagonal.min(by_shade) }, cell));
            }
        }
        // Where both its sums are left out, a white cell has no support but its look.
        let whites = Window::around(size.cells().filter(|&cell| is_white[cell]));
        for cell in whites.filter(|_| !has_every_sum && self.clue_shading > 0.08).into_iter().flat_map(Window::cells) {
            is_white[cell] |= view.mesh.is_seen[cell] && !view.is_marked(cell) && shadings[cell] < tolerance / 2.0;
        }
        unsure.retain(|(margin, _)| *margin < 0.85);
        unsure.sort_by(|a, b| a.0.total_cmp(&b.0));
        Whites { is_white, unsure: unsure.into_iter().map(|(_, cell)| cell).collect() }
    }
}

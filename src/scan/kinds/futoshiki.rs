//! A grid as a Futoshiki.

use super::{Candidate, Refusal, diagonals, givens::sortings, whole};
use crate::{
    basics::{Cell, Grid, Size},
    futoshiki::{Futoshiki, Sign},
    scan::{
        choice::{Slot, Standing, choose},
        grid::{Mesh, Window, is_cut_off},
        numbers::sign,
        picture::Picture,
        sight::{
            plane::{point, quantile},
            tile::{Look, in_tile, sign_window},
            words::Word,
        },
        view::View,
    },
};

/// Squares up to this side are looked for, so that one that is too large is not taken for a part of itself.
const LARGEST: usize = 16;

/// The square that has the most boxes and the fewest holes.
fn square(mesh: &Mesh) -> Option<Window> {
    let worth = |cell: Cell| {
        if mesh.is_seen[cell] {
            10
        } else if mesh.is_boxed[cell] || mesh.covered[cell] > 0.1 {
            4
        } else {
            -10
        }
    };
    let squares = (*Futoshiki::SIDES.start()..=LARGEST)
        .flat_map(|side| mesh.size().cells().map(move |first| Window { first, size: Size::square(side as u8) }));
    let fitting = squares
        .filter(|window| mesh.size().contains(window.outer(Cell::new(window.size.rows - 1, window.size.cols - 1))));
    let (total, window) =
        fitting.map(|window| (window.cells().map(worth).sum::<i32>(), window)).max_by_key(|best| best.0)?;
    let boxes = mesh.is_seen.values().iter().filter(|&&is_seen| is_seen).count();
    (total > 3 * window.size.area() as i32 && boxes < 2 * window.size.area()).then_some(window)
}

/// For each gap: 0 for no sign, 1 if the first cell is the smaller, 2 if the second is.
fn gaps(picture: &Picture, mesh: &Mesh, window: Window) -> Vec<Slot> {
    let pairs = window
        .size
        .cells()
        .flat_map(|cell| [(0, 1), (1, 0)].map(|(down, right)| Some((cell, window.size.step(cell, down, right)?))));
    let look = |(first, second): (Cell, Cell)| {
        let is_across = first.row == second.row;
        let (centre, box_side) =
            if is_across { (point(1.0, 0.5), mesh.box_size.x) } else { (point(0.5, 1.0), mesh.box_size.y) };
        let [a, b, c, d] = mesh.frame(window.outer(first), centre, point(1.0, 1.0) * sign_window(box_side));
        // Read both ways up, since the network errs differently in each.
        let tiles = if is_across { [[a, b, c, d], [c, d, a, b]] } else { [[a, d, c, b], [c, b, a, d]] }
            .map(|corners| picture.tile(corners));
        let [one, other] = tiles.each_ref().map(sign);
        let reach = (0.3 * (1.0 - box_side) / sign_window(box_side)).max(0.1);
        let [from, to] = [in_tile(0.5 - reach, 0.25), in_tile(0.5 + reach, 0.75)];
        let ink = Word { left: from.x, top: from.y, right: to.x, bottom: to.y, is_light: false }.contrast(&tiles[0]);
        (vec![first, second], [one[1] + other[2], one[2] + other[1]].map(|sum| sum / 2.0), ink)
    };
    let gaps: Vec<_> = pairs.flatten().map(look).collect();
    // What shows through from the back of the page is far fainter than the signs.
    let usual = quantile(gaps.iter().filter(|(_, ways, _)| ways[0].max(ways[1]) > 0.9).map(|gap| gap.2), 0.7);
    let slot = |(cells, ways, ink): (Vec<Cell>, [f32; 2], f32)| {
        let [less, more] = ways.map(|chance| chance * (ink / (0.45 * usual).max(1.0)).min(1.0).powi(6));
        if cells.iter().map(|&cell| mesh.covered[window.outer(cell)]).sum::<f32>() > 0.5 {
            return Slot::new(cells, [(0, 1.0)]);
        }
        Slot::new(cells, [(0, 1.0 - less - more), (1, less), (2, more)])
    };
    gaps.into_iter().map(slot).collect()
}

fn clear_signs(gaps: &[Slot]) -> usize {
    gaps.iter().filter(|gap| gap.likeliest() > 0 && gap.confidence() > 0.9).count()
}

pub(super) fn has_signs(picture: &Picture, mesh: &Mesh) -> bool {
    square(mesh).is_some_and(|window| mesh.has_gaps() || clear_signs(&gaps(picture, mesh, window)) >= 1)
}

pub(super) fn read(view: &View) -> Result<Candidate, Refusal> {
    let window = square(&view.mesh).ok_or(Refusal::Unknown)?;
    let (size, side) = (window.size, window.size.rows);
    let mut slots = gaps(view.picture, &view.mesh, window);
    let (gap_count, signs) = (slots.len(), clear_signs(&slots));
    let unclear = slots.iter().filter(|gap| gap.confidence() < 0.8).count();
    if unclear > 2 + signs || 2 * diagonals(view, window) > usize::from(side) {
        return Err(Refusal::Unknown);
    }
    if !Futoshiki::SIDES.contains(&side.into()) {
        return Err(if signs >= side.into() { Refusal::TooLarge(side) } else { Refusal::Unknown });
    }
    let beside = rows_beside(view, window);
    if beside.iter().any(|&(_, is_linked)| is_linked) {
        let runs_off = || view.mesh.drawn().is_some_and(|drawn| is_cut_off(view.picture, &view.mesh, drawn, false));
        // Boxes with signs that make no square are a part of a Futoshiki, wherever the picture ends.
        return Err(if signs > 1 && (view.mesh.has_gaps() || runs_off()) { Refusal::CutOff } else { Refusal::Unknown });
    }
    let mut candidates: Vec<Candidate> = Vec::new();
    for sorting in sortings(view, window, &size.cells().collect::<Vec<_>>()) {
        slots.truncate(gap_count);
        slots.extend(
            size.cells()
                .map(|cell| Slot::new(vec![cell], given(view, window.outer(cell), side, sorting.chances[cell]))),
        );
        let build = |values: &[u8]| {
            let signs = slots[..gap_count].iter().zip(values).filter(|(_, way)| **way > 0);
            let signs = signs.map(|(gap, &way)| Sign {
                smaller: gap.cells[usize::from(way) - 1],
                larger: gap.cells[2 - usize::from(way)],
            });
            Futoshiki::new(Grid::from_vec(size, values[gap_count..].to_vec()), signs.collect()).ok().map(Into::into)
        };
        let Some(mut choice) = choose(&slots, 0.9, |_| true, build) else { continue };
        choice.doubts.extend(sorting.doubts.into_iter().chain(beside.iter().map(|&(cell, _)| cell)));
        let candidate = Candidate::new(view, window, choice).with_digits(view, window, side);
        let is_done = candidate.standing == Standing::Unique;
        if is_done || !sorting.needs_a_solution {
            candidates.push(candidate);
        }
        if is_done {
            break;
        }
    }
    let best = candidates.into_iter().min_by_key(|candidate| candidate.standing).ok_or(Refusal::Unknown)?;
    // Keypads and tiles are boxes too, so it takes signs or a solution to make a Futoshiki.
    let least_signs = match (best.standing, view.mesh.has_gaps()) {
        (Standing::Unique, true) => usize::from(side < 4),
        (Standing::Unique, false) | (_, true) => 2,
        (_, false) => 4,
    };
    if signs < least_signs || !beside.is_empty() && best.standing > Standing::Corrected {
        return Err(Refusal::Unknown);
    }
    whole(view, window, best)
}

/// For each side along which more boxes stand: a cell of the square on that side, and whether those boxes belong with it.
/// They do not if they are a keypad, or the ruled cells of another puzzle.
fn rows_beside(view: &View, window: Window) -> Vec<(Cell, bool)> {
    let beside = |side: usize| {
        let wider = window.widened(side, 1, view.size())?;
        let row: Vec<Cell> = wider.cells().filter(|&cell| !window.contains(cell)).collect();
        let is_most = |test: &dyn Fn(Cell) -> bool| 2 * row.iter().filter(|&&cell| test(cell)).count() > row.len();
        let is_empty = |cell: Cell| view.mesh.is_seen[cell] && !view.is_marked(cell);
        let has_signs = || {
            let gaps = gaps(view.picture, &view.mesh, wider);
            let is_outer = |gap: &&Slot| gap.cells.iter().any(|&cell| !window.contains(wider.outer(cell)));
            gaps.iter().filter(is_outer).any(|gap| gap.likeliest() > 0 && gap.confidence() > 0.99)
        };
        is_most(&|cell| view.mesh.is_seen[cell]).then(|| (window.nearest(row[0]), is_most(&is_empty) || has_signs()))
    };
    (0..4).filter_map(beside).collect()
}

/// A cell's given, or 0. `printed` is the chance that a digit in it is a given.
fn given(view: &View, cell: Cell, side: u8, printed: f32) -> Vec<(u8, f32)> {
    if view.mesh.covered[cell] > 0.4 {
        return vec![(0, 1.0)];
    }
    let Some(number) = view.entry(cell) else {
        // A blot may hide a given. Notes are small, and lie in the corners.
        let is_blot = view.numbers(cell).iter().all(|number| number.presence < 0.5);
        let hidden = if is_blot { 0.5 * view.looks[cell].chance(Look::Written).powi(2) * printed } else { 0.0 };
        return (1..=side).map(|digit| (digit, hidden / f32::from(side))).chain([(0, 1.0 - hidden)]).collect();
    };
    // However well it would fit, a player's digit is no clue.
    if printed < 0.5 {
        return vec![(0, 1.0 - printed)];
    }
    let present = printed * number.presence.sqrt();
    (1..=side).map(|digit| (digit, present * number.chance(digit))).chain([(0, 1.0 - present)]).collect()
}

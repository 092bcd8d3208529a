//! A grid as a Shikaku.

mod patches;

use std::ops::ControlFlow;

use super::{Candidate, Refusal, whole};
use crate::{
    basics::{Cell, Entries, Size},
    scan::{
        choice::{Slot, Standing, choose},
        grid::{Window, has_an_edge},
        numbers::Number,
        sight::{
            plane::{median, quantile},
            tile::{Look, in_tile},
            words::Word,
        },
        view::View,
    },
    shikaku::{Anchor, Shape, Shikaku},
};

// What a cell may hold, besides an area from 1 to 99.
const FREE: u8 = 0;
const ANY_AREA: u8 = 100;
const ILLEGIBLE: u8 = 101;
const BLOCK: u8 = 102;

const BADGES: [(Look, Shape); 3] =
    [(Look::Square, Shape::Square), (Look::Tall, Shape::Tall), (Look::Wide, Shape::Wide)];

/// What differs between styles, and so is tried both ways.
#[derive(Clone, Copy)]
struct Style {
    /// Whether a dark cell is a block rather than part of a coloured patch.
    has_solid_blocks: bool,
    /// Whether a badge's outline is a clue rather than a decoration.
    has_shapes: bool,
}

pub(super) fn read(view: &View) -> Result<Candidate, Refusal> {
    let drawn = view.mesh.drawn().filter(|_| view.count(Look::Falling) * 12 < view.size().area());
    let drawn = drawn.ok_or(Refusal::Unknown)?;
    let candidate = read_around(view, drawn)?;
    whole(view, drawn, candidate)
}

fn read_around(view: &View, drawn: Window) -> Result<Candidate, Refusal> {
    let mut first = read_window(view, drawn, true);
    // An outer row may have been missed, or a row of buttons taken for one.
    let resized = |side: usize, by: i8| {
        let window = drawn.widened(side, by, view.size())?;
        let row = || window.cells().chain(drawn.cells()).filter(|&cell| window.contains(cell) != drawn.contains(cell));
        let goes_on = || {
            let beyond = (0..4).filter_map(|side| window.widened(side, 1, view.size())).flat_map(Window::cells);
            let is_clear = |cell: Cell| view.entry(cell).is_some_and(|number| number.clarity() > 0.99);
            beyond.filter(|&cell| !window.contains(cell)).any(is_clear)
        };
        let is_supported = match by {
            1 => row().any(|cell| view.mesh.is_boxed[cell] || view.entry(cell).is_some()) && !goes_on(),
            _ => row().all(|cell| view.is_marked(cell) || !view.mesh.is_seen[cell] && view.mesh.covered[cell] == 0.0),
        };
        let mut reading = is_supported
            .then(|| read_window(view, window, false))?
            .filter(|reading| reading.standing == Standing::Unique)?;
        if reading.scan.doubts.is_empty() {
            reading.scan.doubts.push(window.size.cell(if side < 2 { 0 } else { window.size.area() - 1 }));
        }
        Some(Candidate { standing: Standing::Corrected, ..reading })
    };
    if let Some(first) = first.take_if(|reading| reading.standing == Standing::Unique) {
        // Without a row that whole patches fill, the rest is a puzzle too. The row of a puzzle close by ends elsewhere.
        let is_ruled = |wider: Window, side| {
            wider.cells().any(|cell| !drawn.contains(cell) && view.mesh.is_boxed[cell])
                && has_an_edge(view.picture, &view.mesh, wider, side)
        };
        let mut sides =
            (0..4).filter(|&side| drawn.widened(side, 1, view.size()).is_some_and(|wider| is_ruled(wider, side)));
        return Ok(sides.find_map(|side| resized(side, 1)).unwrap_or(first));
    }
    let is_zero = |cell: &Cell| {
        view.numbers(*cell).first().filter(|number| number.presence > 0.5).is_some_and(|number| number.chance(0) > 0.3)
    };
    if drawn.cells().filter(is_zero).count() > 1 {
        return Err(Refusal::Unknown);
    }
    if is_sudoku(view, drawn) {
        return Err(Refusal::Sudoku);
    }
    let other = [1, -1].into_iter().find_map(|by| (0..4).find_map(|side| resized(side, by)));
    first.into_iter().chain(other).min_by_key(Candidate::rank).ok_or(Refusal::Unknown)
}

fn is_sudoku(view: &View, window: Window) -> bool {
    let digit = |cell: Cell| {
        view.entry(cell).map(|number| number.likeliest(9)).filter(|digit| digit.1 > 0.8).map(|digit| (cell, digit.0))
    };
    let digits: Vec<_> = window.cells().filter_map(digit).collect();
    let is_repeated = |&&(cell, digit): &&(Cell, u8)| {
        digits.iter().any(|&(other, same)| same == digit && (other.row == cell.row) != (other.col == cell.col))
    };
    let total: usize = digits.iter().map(|digit| usize::from(digit.1)).sum();
    let repeats = digits.iter().filter(is_repeated).count();
    window.size == Size::square(9) && digits.len() >= 17 && (repeats == 0 || total > 100 && repeats * 8 < digits.len())
}

fn read_window(view: &View, window: Window, may_correct: bool) -> Option<Candidate> {
    let ground = median(window.cells().map(|cell| view.tones[cell]));
    let is_solid = |cell: Cell| !view.is_marked(cell) && (view.tones[cell] - ground).abs() > 0.3;
    let mut best: Option<Candidate> = None;
    for (has_shapes, has_solid_blocks) in [(true, true), (true, false), (false, true), (false, false)] {
        let is_repeat = !has_shapes && !window.cells().any(|cell| has_badge(view, cell))
            || !has_solid_blocks && !window.cells().any(is_solid);
        if !is_repeat && best.as_ref().is_none_or(|best| best.standing != Standing::Unique) {
            let reading = read_styled(view, window, Style { has_solid_blocks, has_shapes }, &is_solid, may_correct);
            best = best.into_iter().chain(reading).min_by_key(|reading| reading.standing);
        }
    }
    best
}

fn has_badge(view: &View, cell: Cell) -> bool {
    BADGES.iter().any(|badge| view.looks[cell].chance(badge.0) > 0.5)
}

fn number<'a>(view: &'a View, cell: Cell, least_height: f32) -> Option<&'a Number> {
    let worth = |number: &Number| {
        number.presence + number.clarity() - (number.word.centre() - in_tile(0.5, 0.5)).length() / 40.0
    };
    // A stretch of grid line passes for a 1.
    let is_line = |word: Word| word.height() > 36.0 && (word.centre() - in_tile(0.5, 0.5)).length() > 14.0;
    view.numbers(cell)
        .iter()
        .filter(|number| !is_line(number.word) && number.word.height() >= least_height)
        .max_by(|a, b| worth(a).total_cmp(&worth(b)))
}

/// `least_height` is that of the smallest number that can be a clue.
fn content(view: &View, cell: Cell, is_solid: bool, has_shapes: bool, least_height: f32) -> Vec<(u8, f32)> {
    let looks = view.looks[cell];
    let number = number(view, cell, least_height);
    let is_legible = number.is_some_and(|number| number.clarity() > 0.9);
    if view.mesh.covered[cell] > if is_legible { 0.5 } else { 0.02 } {
        return vec![(FREE, 0.6), (ILLEGIBLE, 0.3 * view.mesh.covered[cell])];
    }
    // Where every clue has a badge, other marks are the tags of patches, or a mouse pointer.
    if least_height > 0.0 && !is_legible && looks.chance(Look::Written) > 0.9 {
        return vec![(FREE, 0.9), (ILLEGIBLE, 0.01)];
    }
    let shaped = BADGES.iter().map(|badge| looks.chance(badge.0)).sum::<f32>();
    let badge = looks.chance(Look::Round) + if has_shapes { shaped } else { 0.0 };
    let (empty, hatched) = (looks.chance(Look::Empty), looks.chance(Look::Hatched));
    let outlined = if has_shapes { 0.0 } else { 0.7 * shaped };
    // The two networks' opinions of whether there is a number are multiplied as odds.
    let (seen, expected) =
        (number.map_or(0.0, |number| number.presence.min(0.999)), (1.0 - empty - hatched).clamp(0.03, 0.9));
    let present = seen * expected / (seen * expected + (1.0 - seen) * (1.0 - expected));
    let rest = 1.0 - present;
    let (free, block) = if is_solid {
        (0.01, empty + hatched)
    } else {
        (empty + outlined + 0.3 * (1.0 - empty - hatched - badge), hatched)
    };
    let asked = number.map_or(0.0, |number| present * number.chance_of_question_mark());
    let mut readings = vec![(FREE, rest * free), (BLOCK, rest * block), (ANY_AREA, asked + rest * badge * 0.8)];
    readings.push((ILLEGIBLE, rest * (0.2 * badge + 0.25 * looks.chance(Look::Written))));
    readings.extend(
        number.into_iter().flat_map(|number| (1..ANY_AREA).map(move |area| (area, present * number.chance(area)))),
    );
    readings
}

/// If the numbers stand in badges, what is much smaller than they are is the tag that gives a patch's area. 0 if they do not.
fn least_height(view: &View, window: Window) -> f32 {
    let height =
        |cell: Cell| number(view, cell, 0.0).filter(|number| number.clarity() > 0.9).map(|number| number.word.height());
    let is_badge = |cell: &Cell| has_badge(view, *cell) || view.looks[*cell].chance(Look::Round) > 0.5;
    let (badges, others): (Vec<Cell>, Vec<Cell>) = window.cells().partition(is_badge);
    let least = 0.6 * quantile(badges.iter().filter_map(|&cell| height(cell)), 0.7);
    if others.into_iter().filter_map(height).any(|height| height > least) { 0.0 } else { least }
}

fn read_styled(
    view: &View,
    window: Window,
    style: Style,
    is_solid: &dyn Fn(Cell) -> bool,
    may_correct: bool,
) -> Option<Candidate> {
    let size = window.size;
    let least_height = least_height(view, window);
    let slot = |cell: Cell| {
        Slot::new(
            vec![cell],
            content(
                view,
                window.outer(cell),
                style.has_solid_blocks && is_solid(window.outer(cell)),
                style.has_shapes,
                least_height,
            ),
        )
    };
    let mut slots: Vec<Slot> = size.cells().map(slot).collect();
    let clear =
        slots.iter().filter(|slot| (1..=ANY_AREA).contains(&slot.likeliest()) && slot.confidence() > 0.7).count();
    let anchored = slots.iter().filter(|slot| ![FREE, BLOCK].contains(&slot.likeliest())).count();
    // Stripes pass for a grid of ones.
    let has_larger = slots.iter().any(|slot| (2..=ANY_AREA).contains(&slot.likeliest()));
    // And empty boxes for badges without a number.
    let is_crowded = 3 * anchored > 2 * size.area();
    if clear < 2
        || !has_larger
        || is_crowded
        || 3 * clear < 2 * anchored
        || size.rows.min(size.cols) < 2
        || size.area() < 6
    {
        return None;
    }
    // Then a slot for each cell's shape: 0 for none, or 1 and up for the badges.
    for cell in size.cells() {
        let shapes = BADGES.map(|badge| view.looks[window.outer(cell)].chance(badge.0));
        let is_open = style.has_shapes && ![FREE, BLOCK].contains(&slots[size.index(cell)].likeliest());
        let readings = (1..).zip(shapes).chain([(0, 1.0 - shapes.iter().sum::<f32>())]);
        slots.push(if is_open { Slot::new(vec![cell], readings) } else { Slot::new(vec![cell], [(0, 1.0)]) });
    }
    // The cells that the numbers leave over, and how many anchors have no number.
    let surplus = |values: &[u8]| {
        values[..size.area()].iter().fold((size.area() as i32, 0), |(left, open), &value| match value {
            ANY_AREA | ILLEGIBLE => (left, open + 1),
            BLOCK => (left - 1, open),
            area => (left - i32::from(area), open),
        })
    };
    let adds_up = |values: &[u8]| matches!(surplus(values), (left, open) if left >= open && (open > 0 || left == 0));
    let build = |values: &[u8]| {
        let cells = || size.cells().zip(values.iter().zip(&values[size.area()..]));
        let anchors =
            cells().filter(|(_, (value, _))| ![FREE, BLOCK].contains(value)).map(|(cell, (&area, &shape))| Anchor {
                cell,
                area: (area < ANY_AREA).then_some(area.into()),
                shape: shape.checked_sub(1).map(|badge| BADGES[usize::from(badge)].1),
            });
        let blocks: Vec<Cell> = cells().filter(|(_, (value, _))| **value == BLOCK).map(|(cell, _)| cell).collect();
        Shikaku::new(size, anchors.collect(), &blocks).ok()
    };
    let likeliest: Vec<u8> = slots.iter().map(Slot::likeliest).collect();
    if !may_correct && surplus(&likeliest) != (0, 0) {
        return None;
    }
    let mut choice = choose(&slots, 0.7, adds_up, |values| build(values).map(Into::into))?;
    // Other puzzles have numbers in a grid too. Theirs do not add up to its area.
    let (left, open) = surplus(&choice.values);
    let is_covered = |cell: &Cell| view.mesh.covered[window.outer(*cell)] > 0.02;
    let may_hide_anchors = size.cells().any(|cell| is_covered(&cell)) && 2 * left < size.area() as i32;
    let is_near =
        left.abs() <= (size.area() as i32 / 8).max(2) || left > 0 && (may_hide_anchors || open > 0 && clear >= 6);
    let illegible = choice.values.iter().filter(|&&value| value == ILLEGIBLE).count();
    let is_slight = clear < 4
        || choice.doubts.iter().filter(|cell| !is_covered(cell)).count() > (anchored / 2).max(6)
        || 5 * illegible > anchored
        || size.area() < 12
        || open as usize * 2 > anchored && view.count(Look::Written) > clear;
    if choice.solution.is_none() && (!is_near || is_slight || !most_anchors_fit(&build(&choice.values)?))
        || choice.cost > 0.0 && is_slight
    {
        return None;
    }
    for cell in size.cells().filter(|&cell| choice.values[size.index(cell)] == ILLEGIBLE).collect::<Vec<_>>() {
        choice.doubts.push(cell);
        if let Some(Entries::Patches(patches)) = &choice.solution {
            let area = patches.iter().find(|patch| patch.contains(cell)).map(|patch| patch.area());
            choice.values[size.index(cell)] = area.map_or(ANY_AREA, |area| area.min(ANY_AREA.into()) as u8);
        }
    }
    // Badges that are all alike are a style. If only some stand out, they may be clues after all.
    let anchors = size.cells().filter(|&cell| ![FREE, BLOCK].contains(&choice.values[size.index(cell)]));
    let ignored: Vec<Cell> = anchors.filter(|&cell| !style.has_shapes && has_badge(view, window.outer(cell))).collect();
    if ignored.len() * 4 < anchored * 3 {
        choice.doubts.extend(ignored);
    }
    let board = build(&choice.values)?;
    let patches = patches::laid(view, window, board.anchors());
    choice.puzzle = board.into();
    let mut candidate = Candidate::new(view, window, choice);
    // Patches that fill the board bear out its clues as well as one solution would.
    if candidate.scan.puzzle.is_solved_by(&Entries::Patches(patches.clone())) {
        candidate.standing = candidate.standing.min(Standing::Corrected);
    }
    candidate.is_solution = 10 * patches.len() >= 7 * anchored;
    candidate.scan.progress = (!patches.is_empty()).then_some(Entries::Patches(patches));
    Some(candidate)
}

/// Whether nearly every number has room for a patch, as a crossword's have not.
fn most_anchors_fit(board: &Shikaku) -> bool {
    let fitting =
        board.anchors().iter().filter(|&&anchor| board.for_each_fitting(anchor, |_| ControlFlow::Break(())).is_break());
    fitting.count() * 5 >= board.anchors().len() * 4
}

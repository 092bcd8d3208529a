//! A grid as a Kakuro.

use super::{
    Reading, Standing, entered,
    layout::{Layout, has_diagonals, layouts, way_of},
};
use crate::{
    basics::{Cell, Entries, Grid},
    kakuro::{Kakuro, Run, Square, Way, combos},
    scan::{
        choice::{Slot, choose},
        grid::Window,
        numbers::Number,
        sight::{plane::median, tile::Look, words::Word},
        view::{View, level},
    },
};

/// The value of a sum that is left out, or cannot be read.
const NO_SUM: u8 = 0;

pub(super) fn read(view: &View) -> Option<Reading> {
    // Each cell in doubt counts against a layout, or one with missing sums would win by having many solutions.
    let faults = |reading: &Reading| reading.scan.doubts.len() + reading.standing as usize;
    let mut readings: Vec<(Reading, Layout)> = Vec::new();
    for layout in layouts(view) {
        match read_sums(view, &layout.is_white, None) {
            Some(reading) if faults(&reading) == 0 => return Some(reading),
            reading => readings.extend(reading.map(|reading| (reading, layout))),
        }
    }
    let (best, Layout { is_white, unsure }) = readings.into_iter().min_by_key(|(reading, _)| faults(reading))?;
    let tries = if best.standing == Standing::Unique && faults(&best) < 2 { 0 } else { 5 };
    let flipped = unsure.into_iter().take(tries).filter_map(|cell| {
        let mut is_white = is_white.clone();
        is_white[cell] ^= true;
        read_sums(view, &is_white, Some(cell)).filter(|reading| reading.standing <= Standing::Corrected)
    });
    [best].into_iter().chain(flipped).min_by_key(faults)
}

/// `flipped` is a cell whose colour was corrected.
fn read_sums(view: &View, is_white: &Grid<bool>, flipped: Option<Cell>) -> Option<Reading> {
    let whites = Window::around(view.size().cells().filter(|&cell| is_white[cell]))?;
    let window = whites.widened(0, 1, view.size())?.widened(1, 1, view.size())?;
    let blank =
        Grid::from_fn(window.size, |cell| if is_white[window.outer(cell)] { Square::White } else { Square::BLANK });
    let runs = Kakuro::new(blank.clone()).ok()?.runs().to_vec();
    // Numbers on shaded cells of other puzzles make a few stray runs of one cell.
    let white_cells = blank.values().iter().filter(|&&square| square == Square::White).count();
    if 5 * white_cells < window.size.area() || 2 * runs.iter().filter(|run| run.len == 1).count() > runs.len() {
        return None;
    }
    let numbers = sums(view, window, &runs);
    let legible = numbers.iter().flatten().filter(|number| number.clarity() > 0.5).count();
    if legible < 4 || 2 * legible < runs.len() {
        return None;
    }
    let slots: Vec<Slot> = runs.iter().zip(&numbers).map(|(run, number)| slot(run, number.as_ref())).collect();
    let adds_up = |sums: &[u8]| {
        let signed =
            runs.iter().zip(sums).map(|(run, &sum)| i32::from(sum) * if run.way == Way::Across { 1 } else { -1 });
        sums.contains(&NO_SUM) || signed.sum::<i32>() == 0
    };
    let build = |sums: &[u8]| {
        let mut squares = blank.clone();
        for (run, &sum) in runs.iter().zip(sums) {
            if let Square::Black { down, across } = &mut squares[run.clue] {
                *(if run.way == Way::Across { across } else { down }) = sum;
            }
        }
        Kakuro::new(squares).ok().map(Into::into)
    };
    let mut choice = choose(&slots, 0.6, adds_up, build)?;
    for (index, run) in runs.iter().enumerate().filter(|(index, _)| choice.values[*index] == NO_SUM).collect::<Vec<_>>()
    {
        choice.doubts.push(run.clue);
        // Something is printed there, and the other sums tell what.
        if let (Some(Entries::Digits(digits)), Some(_)) = (&choice.solution, &numbers[index]) {
            choice.values[index] = run.cells().map(|cell| digits[cell]).sum();
        }
    }
    choice.puzzle = build(&choice.values)?;
    // A clear sum without a run shows that cells were missed, or are outside the picture.
    let has_diagonals = has_diagonals(view);
    for cell in view.size().cells().filter(|&cell| !is_white[cell]) {
        let has_run =
            |way: Way| runs.iter().any(|run| window.outer(run.clue) == cell && (run.way == way || !has_diagonals));
        let is_clue = if has_diagonals {
            view.looks[cell].chance(Look::Falling) > 0.5 && view.is_near_seen(cell)
        } else {
            window.contains(cell)
        };
        let is_stray =
            is_clue && view.numbers(cell).iter().any(|number| number.clarity() > 0.9 && !has_run(way_of(number)));
        choice.doubts.extend(is_stray.then(|| window.nearest(cell)));
    }
    if !has_diagonals && choice.solution.is_none() && 3 * choice.doubts.len() > runs.len() {
        return None;
    }
    choice.doubts.extend(flipped.map(|cell| window.nearest(cell)));
    let progress =
        Grid::from_fn(
            window.size,
            |cell| if blank[cell] == Square::White { entered(view, window.outer(cell), 9) } else { 0 },
        );
    Some(Reading::new(view, window, choice, Some(progress)))
}

fn slot(run: &Run, number: Option<&Number>) -> Slot {
    let Some(number) = number else { return Slot::new(vec![run.clue], [(NO_SUM, 1.0)]) };
    let sums = combos::sums(run.len).map(|sum| (sum, number.chance(sum) * number.presence.sqrt()));
    // Leaving a sum out is the correction of last resort.
    let unread = 0.2 * (1.0 - sums.clone().map(|(_, chance)| chance).sum::<f32>());
    Slot::new(vec![run.clue], sums.chain([(NO_SUM, unread)]))
}

/// What stands where each run's sum should; None if nothing does.
fn sums(view: &View, window: Window, runs: &[Run]) -> Vec<Option<Number>> {
    let has_diagonals = has_diagonals(view);
    let own = |run: &Run| {
        let takes_any = !has_diagonals && runs.iter().filter(|other| other.clue == run.clue).count() == 1;
        view.numbers(window.outer(run.clue)).iter().find(|number| takes_any || way_of(number) == run.way)
    };
    let found: Vec<Option<&Number>> = runs.iter().map(own).collect();
    // A puzzle prints all its sums alike, so the clear ones show where to look for one that touches a line.
    let usual = |way: Way, has_tens: bool| {
        let clear = runs.iter().zip(&found).filter_map(|(run, number)| Some((run, (*number)?)));
        let alike: Vec<_> = clear
            .filter(|(run, number)| {
                run.way == way && number.clarity() > 0.7 && (number.likeliest(45).0 > 9) == has_tens
            })
            .collect();
        let middle = |of: fn(Word) -> f32| median(alike.iter().map(|(_, number)| of(number.word)));
        let contrast = median(alike.iter().map(|(run, number)| contrast(view, window.outer(run.clue), number.word)));
        let is_light = middle(|word| word.is_light.into()) > 0.5;
        let word = Word {
            left: middle(|word| word.left),
            top: middle(|word| word.top),
            right: middle(|word| word.right),
            bottom: middle(|word| word.bottom),
            is_light,
        };
        (!alike.is_empty()).then_some((word, contrast))
    };
    let usuals = Way::BOTH.map(|way| [false, true].map(|has_tens| usual(way, has_tens)));
    let best = |(run, &found): (&Run, &Option<&Number>)| {
        let (cell, usuals) = (window.outer(run.clue), usuals[run.way as usize].iter().flatten());
        let is_usual = |number: &Number| {
            usuals.clone().all(|(word, _)| (0.7..1.4).contains(&(number.word.height() / word.height())))
        };
        let worth = |number: &Number| {
            let possible = combos::sums(run.len).map(|sum| number.chance(sum)).fold(0.0, f32::max);
            number.presence * possible * if is_usual(number) { 1.0 } else { 0.3 }
        };
        if found.is_some_and(|number| worth(number) > 0.9) {
            return found.cloned();
        }
        let inked = usuals.clone().filter(|(word, usual)| contrast(view, cell, *word) > 0.35 * usual);
        let shifts = [(0.0, 0.0), (-2.0, 0.0), (2.0, 0.0), (0.0, -2.0), (0.0, 2.0)];
        let boxes = inked.flat_map(|&(word, _)| {
            shifts.map(|(x, y)| Word {
                left: word.left + x,
                right: word.right + x,
                top: word.top + y,
                bottom: word.bottom + y,
                ..word
            })
        });
        let tried = boxes.map(|word| Number::at(view.tile(cell), word));
        let opinions: Vec<Number> = tried.chain(found.filter(|number| number.presence > 0.3).cloned()).collect();
        Some(opinions.iter().max_by(|a, b| worth(a).total_cmp(&worth(b)))?.averaged(&opinions))
    };
    runs.iter().zip(&found).map(best).collect()
}

/// Of the middle of a box, away from any line beside it: within itself or, for a blot, with the cell's ground.
fn contrast(view: &View, cell: Cell, word: Word) -> f32 {
    let (x, y) = (0.25 * word.width(), 0.25 * word.height());
    let middle =
        Word { left: word.left + x, right: word.right - x, top: word.top + y, bottom: word.bottom - y, ..word };
    let blot = (median(middle.pixels(view.tile(cell)).map(f32::from)) - level(view.tones[cell])).abs();
    middle.contrast(view.tile(cell)).max(blot)
}

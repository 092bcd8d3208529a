//! Finding a Kakuro's sums in its clue cells.

use super::whites::{ClueStyle, way_of};
use crate::{
    basics::{Cell, Way},
    kakuro::{Run, combos},
    scan::{
        grid::Window,
        numbers::Number,
        picture::level,
        sight::{plane::median, words::Word},
        view::View,
    },
};

/// What stands where each run's sum should; None if nothing does.
pub(super) fn sums(view: &View, window: Window, runs: &[Run]) -> Vec<Option<Number>> {
    let has_diagonals = ClueStyle::of(view).has_diagonals();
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
        if view.mesh.covered[cell] > 0.5 {
            return None;
        }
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

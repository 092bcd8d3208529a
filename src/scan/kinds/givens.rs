//! Tells a Futoshiki's givens from what a player has entered: by hand, or in an app's second style.

use crate::{
    basics::{Cell, Grid},
    scan::{
        grid::Window,
        numbers::Number,
        sight::{
            plane::{median, point},
            tile,
        },
        view::{View, tone},
    },
};

/// One way to sort the digits.
pub(super) struct Sorting {
    /// The chance that each cell's digit is a given.
    pub chances: Grid<f32>,
    /// Whether a player should check the givens.
    pub is_guess: bool,
    /// Givens that stand out from the others, and should be checked in any case.
    pub odd: Vec<Cell>,
}

/// What may set givens apart. For each, a given is more often on the low side.
struct Style {
    /// How far the ink is from grey.
    colour: f32,
    /// How little it stands out of its ground.
    faintness: f32,
    thinness: f32,
    /// How much lighter its box is than the page around.
    ground: f32,
}

type Trait = fn(&Style) -> f32;

fn style(view: &View, cell: Cell, number: &Number) -> Style {
    let (word, grey) = (number.word, view.tile(cell));
    let (ground, ink) = word.ground_and_ink(grey);
    let inks: Vec<f32> =
        word.pixels(grey).map(|level| ((f32::from(level) - ground) / (ink - ground + 0.01)).clamp(0.0, 1.0)).collect();
    let mass: f32 = inks.iter().sum();
    let tint = |plane| {
        let tile = tile::cut(plane, view.frame(cell));
        median(word.pixels(&tile).zip(&inks).filter(|(_, ink)| **ink > 0.7).map(|(level, _)| f32::from(level) - 128.0))
    };
    // A stroke's width is twice its area over its outline, and the outline is the sum of the slopes.
    let spots = (0..word.height() as usize + 3).flat_map(|y| {
        (0..word.width() as usize + 3).map(move |x| point(word.left + x as f32 - 1.0, word.top + y as f32 - 1.0))
    });
    let slope = |at| {
        point(
            grey.sample(at + point(0.5, 0.0)) - grey.sample(at - point(0.5, 0.0)),
            grey.sample(at + point(0.0, 0.5)) - grey.sample(at - point(0.0, 0.5)),
        )
        .length()
    };
    let outline = spots.map(slope).sum::<f32>() / (ink - ground).abs().max(1.0);
    let corners = view.mesh.frame(cell, point(0.5, 0.5), point(0.98, 0.98));
    let page = median(corners.map(|corner| view.picture.levels[0].sample(corner)));
    Style {
        colour: point(tint(&view.picture.tints[0]), tint(&view.picture.tints[1])).length(),
        faintness: -(ink - ground).abs() / (ink.max(ground) + 10.0),
        thinness: -(2.0 * mass / outline.max(1.0)).max(0.01).ln(),
        ground: view.tones[cell] - if view.mesh.has_gaps() { tone(page) } else { 0.0 },
    }
}

/// The middle of the widest gap between the values, if it is wider than `least`.
fn split(mut values: Vec<f32>, least: f32) -> Option<f32> {
    values.sort_by(f32::total_cmp);
    let widest = values.windows(2).max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])))?;
    (widest[1] - widest[0] > least).then(|| widest[0].midpoint(widest[1]))
}

/// The likeliest first. There is at least one.
pub(super) fn sortings(view: &View, window: Window) -> Vec<Sorting> {
    let digits: Vec<(Cell, &Number)> =
        window.size.cells().filter_map(|cell| Some((cell, view.entry(window.outer(cell))?))).collect();
    let by_hand = digits.iter().filter(|(_, number)| number.by_hand > 0.5).count();
    let has_pen = by_hand > 0;
    let by_print = Grid::from_fn(window.size, |cell| match view.entry(window.outer(cell)) {
        // Among much handwriting a neat digit is likely handwritten too, above all a 1, which is only a stroke.
        Some(number) if by_hand >= 3 => {
            (1.0 - number.by_hand) / (1.0 + number.by_hand * if number.chance(1) > 0.5 { 200.0 } else { 15.0 })
        }
        Some(number) => 1.0 - number.by_hand.powi(3),
        None => {
            if has_pen {
                0.05
            } else {
                1.0
            }
        }
    });
    let printed = digits.iter().filter(|(cell, _)| by_print[*cell] > 0.5);
    let styles: Vec<(Cell, Style)> =
        printed.map(|&(cell, number)| (cell, style(view, window.outer(cell), number))).collect();
    let without = |is_entry: &dyn Fn(&Style) -> bool| {
        let mut chances = by_print.clone();
        styles.iter().filter(|(_, style)| is_entry(style)).for_each(|(cell, _)| chances[*cell] = 0.002);
        Sorting { chances, is_guess: true, odd: Vec::new() }
    };
    let traits: [(Trait, f32); 4] = [
        (|style| style.colour, 14.0),
        (|style| style.thinness, 0.17),
        (|style| style.ground, 0.07),
        (|style| style.faintness, 0.17),
    ];
    let splits: Vec<_> = traits
        .into_iter()
        .filter_map(|(of, least)| Some((of, split(styles.iter().map(|(_, style)| of(style)).collect(), least)?)))
        .collect();
    let mut sortings: Vec<Sorting> = splits.iter().map(|&(of, middle)| without(&|style| of(style) > middle)).collect();
    // Some puzzles have no givens, so that every digit is an entry.
    let is_full = 5 * styles.len() > 3 * window.size.area();
    let is_coloured = !styles.is_empty() && styles.iter().all(|(_, style)| style.colour > 30.0);
    if is_full || is_coloured {
        sortings.push(without(&|_| true));
    }
    let odd = splits.iter().flat_map(|&(of, middle)| {
        let (high, low): (Vec<_>, Vec<_>) = styles.iter().partition(|(_, style)| of(style) > middle);
        (if high.len() <= low.len() { high } else { low }).into_iter().map(|(cell, _)| *cell)
    });
    sortings.push(Sorting { chances: by_print.clone(), is_guess: has_pen || is_full, odd: odd.collect() });
    if has_pen {
        // Some fonts look handwritten.
        sortings.extend((digits.len() * 2 < window.size.area()).then(|| Sorting {
            chances: Grid::filled(window.size, 0.85),
            is_guess: true,
            odd: Vec::new(),
        }));
    }
    sortings
}

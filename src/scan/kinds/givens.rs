//! Tells givens from what a player has entered: by hand, or in an app's second style.

use crate::{
    basics::{Cell, Grid},
    scan::{
        grid::Window,
        numbers::Number,
        sight::{
            plane::{median, point},
            tile,
        },
        view::View,
    },
};

/// One way to sort the digits.
pub(super) struct Sorting {
    /// The chance that each cell's digit is a given.
    pub chances: Grid<f32>,
    /// The digits that could as well be of the other sort.
    pub doubts: Vec<Cell>,
    /// Whether it is a guess that only one solution bears out.
    pub needs_a_solution: bool,
    /// Whether even the greyest digit is coloured, as givens seldom are.
    pub is_in_colour: bool,
}

/// What may set givens apart. For each, a given is more often on the low side.
struct Style {
    /// How far the ink is from grey.
    colour: f32,
    /// How little it stands out of its ground.
    faintness: f32,
    thinness: f32,
    /// The tone of its box.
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
    Style {
        colour: point(tint(&view.picture.tints[0]), tint(&view.picture.tints[1])).length(),
        faintness: -(ink - ground).abs() / (ink.max(ground) + 10.0),
        thinness: -(2.0 * mass / outline.max(1.0)).max(0.01).ln(),
        ground: view.tones[cell],
    }
}

/// A digit that looks printed.
struct Printed {
    cell: Cell,
    style: Style,
}

/// The digits above the widest gap in a trait, and how many times wider than `least` that gap is.
fn split(digits: &[Printed], of: Trait, least: f32) -> Option<(Vec<Cell>, f32)> {
    let mut values: Vec<(f32, Cell)> = digits.iter().map(|digit| (of(&digit.style), digit.cell)).collect();
    values.sort_by(|a, b| a.0.total_cmp(&b.0));
    let gaps = (1..values.len()).map(|index| (values[index].0 - values[index - 1].0, index));
    let (gap, first) = gaps.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|widest| widest.0 > least)?;
    Some((values[first..].iter().map(|value| value.1).collect(), gap / least))
}

/// The chance that each digit is printed.
fn by_print(view: &View, window: Window, digits: &[(Cell, &Number)]) -> Grid<f32> {
    let by_hand = digits.iter().filter(|(_, number)| number.by_hand > 0.5).count();
    // Some fonts look handwritten, but no hand writes every digit as high and as centred as the others.
    let is_even = |of: fn(&Number) -> f32, most: f32| {
        let usual = median(digits.iter().map(|(_, number)| of(number)));
        digits.iter().all(|(_, number)| (of(number) - usual).abs() < most)
    };
    if by_hand == 0
        || digits.len() > 2
            && is_even(|number| number.word.height(), 2.1)
            && is_even(|number| number.word.centre().y, 1.6)
    {
        return Grid::filled(window.size, 1.0);
    }
    let thinness = |&(cell, number): &(Cell, &Number)| style(view, window.outer(cell), number).thinness;
    let usual = |is_among: fn(&Number) -> bool| {
        let among: Vec<f32> = digits.iter().filter(|(_, number)| is_among(number)).map(thinness).collect();
        (!among.is_empty()).then(|| median(among))
    };
    let pen = usual(|number| number.by_hand > 0.5);
    let print = usual(|number| number.by_hand < 0.1 && number.chance(1) < 0.5);
    let mut chances = Grid::filled(window.size, 0.0);
    for digit @ &(cell, number) in digits {
        // Among handwriting a neat digit is likely handwritten too, above all a 1, which is only a stroke.
        let neatness = if number.chance(1) > 0.5 { 200.0 } else { 15.0 };
        let by_stroke = match pen.zip(print).filter(|(pen, print)| (pen - print).abs() > 0.15) {
            Some((pen, print)) if (thinness(digit) - print).abs() < (thinness(digit) - pen).abs() => 0.03,
            Some(_) => 10.0,
            None => 1.0,
        };
        let odds =
            number.by_hand.max(0.002) / (1.001 - number.by_hand) * by_stroke * if by_hand > 2 { neatness } else { 1.0 };
        // Any other digit that looks printed by itself stays in doubt.
        let least = if number.by_hand < 0.5 && number.chance(1) < 0.5 { 0.15 } else { 0.0 };
        chances[cell] = (1.0 / (1.0 + odds)).max(least);
    }
    chances
}

/// The ways to sort the digits in these cells of the window, the likeliest first. There is at least one. None makes a
/// given of a digit that plainly differs from the givens.
pub(super) fn sortings(view: &View, window: Window, cells: &[Cell]) -> Vec<Sorting> {
    let digits: Vec<(Cell, &Number)> =
        cells.iter().filter_map(|&cell| Some((cell, view.entry(window.outer(cell))?))).collect();
    let mut chances = by_print(view, window, &digits);
    let printed = digits.iter().filter(|(cell, _)| chances[*cell] > 0.5);
    let mut printed: Vec<Printed> =
        printed.map(|&(cell, number)| Printed { cell, style: style(view, window.outer(cell), number) }).collect();
    let without = |chances: &Grid<f32>, entries: &[Cell]| {
        Grid::from_fn(window.size, |cell| if entries.contains(&cell) { 0.0 } else { chances[cell] })
    };
    // Entries may have several colours, so it is the gap above the greyest digits that counts.
    let greyest = printed.iter().map(|digit| digit.style.colour).fold(f32::MAX, f32::min);
    let coloured: Vec<Cell> =
        printed.extract_if(.., |digit| digit.style.colour > greyest + 14.0).map(|digit| digit.cell).collect();
    chances = without(&chances, &coloured);
    let is_in_colour = greyest > 30.0;
    // A shade that empty cells have too is a highlight or a shadow, and marks no givens.
    let is_shade_of_empty = |digit: &Printed| {
        let mut outer = cells.iter().map(|&cell| window.outer(cell));
        outer.any(|cell| !view.is_marked(cell) && view.tones[cell] < digit.style.ground + 0.02)
    };
    let by_ground = split(&printed, |style| style.ground, 0.07)
        .filter(|(entries, _)| !printed.iter().filter(|digit| !entries.contains(&digit.cell)).all(is_shade_of_empty));
    let traits: [Trait; 2] = [|style| style.thinness, |style| style.faintness];
    let mut splits: Vec<_> = traits.into_iter().filter_map(|of| split(&printed, of, 0.17)).chain(by_ground).collect();
    splits.sort_by(|a, b| b.1.total_cmp(&a.1));
    let is_plain =
        |(entries, width): &(Vec<Cell>, f32)| *width > 1.5 && (2..printed.len() - 1).contains(&entries.len());
    // Of many digits that are in doubt together, a few are enough to show it.
    let few = |cells: &[Cell]| cells.iter().copied().take(6).collect::<Vec<_>>();
    let sorting = |split: &(Vec<Cell>, f32)| Sorting {
        chances: without(&chances, &split.0),
        doubts: if is_plain(split) { Vec::new() } else { few(&split.0) },
        needs_a_solution: !is_plain(split),
        is_in_colour,
    };
    let mut sortings: Vec<Sorting> = splits.iter().map(sorting).collect();
    // Some puzzles have no givens, so that every digit is an entry.
    let all: Vec<Cell> = printed.iter().map(|digit| digit.cell).collect();
    let is_full = 5 * all.len() > 3 * cells.len();
    if is_full || !all.is_empty() && is_in_colour {
        sortings.push(Sorting {
            chances: without(&chances, &all),
            doubts: vec![all[0]],
            needs_a_solution: true,
            is_in_colour,
        });
    }
    if !splits.iter().any(is_plain) {
        let odd = splits.first().map(|(entries, _)| few(entries));
        let doubts = odd.unwrap_or_else(|| all.into_iter().take(is_full.into()).collect());
        sortings.push(Sorting { chances, doubts, needs_a_solution: false, is_in_colour });
    }
    sortings
}

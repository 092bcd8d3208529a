//! A grid as a Kakuro.

mod sums;
mod whites;

use self::{
    sums::sums,
    whites::{ClueStyle, Whites, likely_whites, way_of},
};
use super::{Candidate, Refusal, givens::sortings, whole};
use crate::{
    basics::{Budget, Cell, Entries, Grid, Outcome, Way},
    kakuro::{Kakuro, Run, Square, combos},
    puzzle::Puzzle,
    scan::{
        choice::{Choice, Slot, Standing, choose},
        grid::Window,
        numbers::Number,
        sight::{plane::median, tile::Look, words::Word},
        view::View,
    },
};

/// The value of a sum that is left out, or cannot be read.
const NO_SUM: u8 = 0;

/// A reading of the sums alone.
struct Sums {
    board: Kakuro,
    window: Window,
    choice: Choice,
}

impl Sums {
    /// Each cell in doubt counts, or a reading with missing sums would win by having many solutions.
    fn faults(&self) -> usize {
        self.choice.doubts.len() + self.choice.standing() as usize
    }
}

pub(super) fn read(view: &View) -> Result<Candidate, Refusal> {
    let Sums { board, window, mut choice } = best_sums(view).ok_or(Refusal::Unknown)?;
    let has_few_doubts = 20 * choice.doubts.len() <= choice.values.len();
    let is_proved = choice.is_solvable && choice.cost == 0.0 && has_few_doubts && !choice.values.contains(&NO_SUM);
    add_givens(view, window, &board, &mut choice);
    let candidate = Candidate::new(view, window, choice).with_digits(view, window, 9);
    // Every run has a sum and the sums agree as they stand, so nothing is missing.
    if is_proved {
        return Ok(candidate);
    }
    let drawn = view.mesh.drawn().into_iter().flat_map(Window::cells);
    whole(view, Window::around(window.cells().chain(drawn)).unwrap_or(window), candidate)
}

fn best_sums(view: &View) -> Option<Sums> {
    let mut readings: Vec<(Sums, Whites)> = Vec::new();
    for whites in likely_whites(view) {
        match read_sums(view, &whites.is_white, None) {
            Some(reading) if reading.faults() == 0 => return Some(reading),
            reading => readings.extend(reading.map(|reading| (reading, whites))),
        }
    }
    let (best, Whites { is_white, unsure }) = readings.into_iter().min_by_key(|(reading, _)| reading.faults())?;
    let tries = if best.choice.standing() == Standing::Unique && best.faults() < 2 { 0 } else { 5 };
    let flipped = unsure.into_iter().take(tries).filter_map(|cell| {
        let mut is_white = is_white.clone();
        is_white[cell] ^= true;
        read_sums(view, &is_white, Some(cell)).filter(|reading| reading.choice.solution.is_some())
    });
    [best].into_iter().chain(flipped).min_by_key(Sums::faults)
}

/// `flipped` is a cell whose colour was corrected.
fn read_sums(view: &View, is_white: &Grid<bool>, flipped: Option<Cell>) -> Option<Sums> {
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
        Kakuro::new(squares).ok()
    };
    let mut choice = choose(&slots, 0.6, adds_up, |sums| build(sums).map(Into::into))?;
    // One or two bare places may be sums too faint to see. More are the setter's doing, if the rest settle the board.
    let leaves_sums_out = numbers.iter().filter(|number| number.is_none()).count() > 2 && choice.solution.is_some();
    let mut contradicted = 0;
    for (index, run) in runs.iter().enumerate().filter(|(index, _)| choice.values[*index] == NO_SUM).collect::<Vec<_>>()
    {
        choice.doubts.extend((numbers[index].is_some() || !leaves_sums_out).then_some(run.clue));
        let Some(number) = &numbers[index] else { continue };
        if number.clarity() > 0.9 {
            contradicted += 1;
            choice.cost += 1.0;
        } else if let Some(Entries::Digits(digits)) = &choice.solution {
            // Something illegible is printed there, and the other sums tell what.
            choice.values[index] = run.cells().map(|cell| digits[cell]).sum();
        }
    }
    let board = build(&choice.values)?;
    choice.puzzle = board.clone().into();
    let mut strays = stray_sums(view, window, is_white, &runs);
    // Beyond a gap around a board that works out, they are the sums of the next puzzle on the page.
    if choice.standing() == Standing::Unique {
        strays.retain(|&cell| {
            let nearest = window.outer(window.nearest(cell));
            nearest.row.abs_diff(cell.row).max(nearest.col.abs_diff(cell.col)) < 2
        });
    }
    let (unexplained, has_diagonals) = (contradicted + strays.len(), ClueStyle::of(view).has_diagonals());
    choice.doubts.extend(strays.into_iter().chain(flipped).map(|cell| window.nearest(cell)));
    // Without diagonals, nothing but the sums' agreement tells a Kakuro from another grid of shaded numbers.
    let is_other = match has_diagonals {
        true => 3 * unexplained > runs.len(),
        false => 10 * unexplained > runs.len() || 3 * choice.doubts.len() > runs.len() || 5 * legible < 4 * runs.len(),
    };
    (!is_other).then_some(Sums { board, window, choice })
}

/// The cells with a clear sum and no run for it, which show that cells were missed or are outside the picture.
fn stray_sums(view: &View, window: Window, is_white: &Grid<bool>, runs: &[Run]) -> Vec<Cell> {
    let has_diagonals = ClueStyle::of(view).has_diagonals();
    let is_stray = |&cell: &Cell| {
        let has_run =
            |way: Way| runs.iter().any(|run| window.outer(run.clue) == cell && (run.way == way || !has_diagonals));
        let is_clue = match has_diagonals {
            true => view.looks[cell].chance(Look::Falling) > 0.5 && view.is_near_seen(cell),
            false => window.contains(cell),
        };
        is_clue && view.numbers(cell).iter().any(|number| number.clarity() > 0.9 && !has_run(way_of(number)))
    };
    view.size().cells().filter(|&cell| !is_white[cell]).filter(is_stray).collect()
}

fn slot(run: &Run, number: Option<&Number>) -> Slot {
    let Some(number) = number else { return Slot::new(vec![run.clue], [(NO_SUM, 1.0)]) };
    let sums = combos::sums(run.len).map(|sum| (sum, number.chance(sum) * number.presence.sqrt()));
    // Leaving a sum out is the correction of last resort.
    let unread = 0.2 * (1.0 - sums.clone().map(|(_, chance)| chance).sum::<f32>());
    Slot::new(vec![run.clue], sums.chain([(NO_SUM, unread)]))
}

/// On paper, a printed digit is a given. On a screen it is likelier an entry, so it takes sums that are beyond doubt
/// and yet leave the board open to make it one.
fn add_givens(view: &View, window: Window, board: &Kakuro, choice: &mut Choice) {
    let whites: Vec<Cell> = window.size.cells().filter(|&cell| board.is_white(cell)).collect();
    let is_open = choice.is_solvable && choice.solution.is_none();
    let is_on_paper = view.picture.is_document || has_grain(view, whites.iter().map(|&cell| window.outer(cell)));
    if !is_on_paper && !is_open {
        return;
    }
    let mut best: Option<(Puzzle, Option<Entries>, Vec<Cell>)> = None;
    for sorting in sortings(view, window, &whites).into_iter().filter(|sorting| is_open || !sorting.is_in_colour) {
        let number = |cell: Cell| view.entry(window.outer(cell)).filter(|_| sorting.chances[cell] > 0.5);
        let mut givens = Grid::filled(window.size, 0);
        whites.iter().for_each(|&cell| givens[cell] = number(cell).map_or(0, |number| number.likeliest(9).0));
        let cells: Vec<Cell> = whites.iter().copied().filter(|&cell| givens[cell] > 0).collect();
        let Ok(puzzle) = board.clone().with_givens(givens).map(Puzzle::from) else { continue };
        let solution = match puzzle.solve(Budget::steps(1_000_000)) {
            _ if cells.is_empty() || 2 * cells.len() > whites.len() => continue,
            Outcome::Unique(solution) => Some(solution),
            Outcome::Multiple(..) if is_on_paper => None,
            _ => continue,
        };
        let is_unsure = |&cell: &Cell| {
            !is_on_paper || number(cell).is_none_or(|number| sorting.chances[cell] * number.clarity() < 0.9)
        };
        let doubts = cells.iter().copied().filter(is_unsure).chain(sorting.doubts.iter().copied()).collect();
        if best.as_ref().is_none_or(|best| best.1.is_none() && solution.is_some()) {
            best = Some((puzzle, solution, doubts));
        }
    }
    if let Some((puzzle, solution, doubts)) = best {
        (choice.puzzle, choice.solution) = (puzzle, solution);
        choice.doubts.extend(doubts);
    }
}

/// Whether the empty ones of these cells are uneven, as in a photo and not in a screenshot.
fn has_grain(view: &View, cells: impl Iterator<Item = Cell>) -> bool {
    // A level strip, since a button may be shaded from top to bottom.
    let middle = Word { left: 20.0, top: 38.0, right: 56.0, bottom: 38.0, is_light: false };
    median(cells.filter(|&cell| !view.is_marked(cell)).map(|cell| middle.contrast(view.tile(cell)))) > 2.0
}

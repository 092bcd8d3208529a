//! A position as the end of a link, `p/CODE/PROGRESS`. Links are kept, so this must never change.
//!
//! It is a list of numbers, of which the first says how many follow. Each is written in base 26, with its last figure
//! in lower case and the others in upper case: 3 is `d`, and 30 is `Be`.
//!
//! Digits have a number for each cell that can be written in: its digit, or 9 plus its notes as bits (the note 1 is
//! worth 1, the note 3 is worth 4), or 0. Patches have their count, then the row, column, height and width of each, and
//! then the pencil lines: 4 times the place of the first cell in reading order, plus 2 if the second is below it, plus 1
//! for a border.

use super::{Action, PencilLine, Position};
use crate::{
    basics::{Cell, Digits, Rect},
    puzzle::Puzzle,
};

pub(crate) fn encode(puzzle: &Puzzle, position: &Position) -> String {
    let numbers: Vec<usize> = match position {
        Position::Digits(position) => open_cells(puzzle)
            .map(|cell| match position.notes[cell].bits() / 2 {
                0 => position.digits[cell].into(),
                notes => 9 + usize::from(notes),
            })
            .collect(),
        Position::Patches(position) => {
            let patches = position.patches.iter().flat_map(|&rect| <[u8; 4]>::from(rect)).map(usize::from);
            let lines = position.lines.iter().map(|&PencilLine { cells: [first, second], joins }| {
                4 * puzzle.size().index(first) + 2 * usize::from(second.row > first.row) + usize::from(!joins)
            });
            [position.patches.len()].into_iter().chain(patches).chain(lines).collect()
        }
    };
    [numbers.len()].into_iter().chain(numbers).map(|number| figures(number, b'a')).collect()
}

/// The actions that make the position on a blank board. None if the text is damaged.
pub(crate) fn decode(puzzle: &Puzzle, text: &str) -> Option<Vec<Action>> {
    let numbers = numbers_in(text)?;
    let numbers = numbers.split_first().filter(|(count, rest)| **count == rest.len())?.1;
    let actions = match Position::start(puzzle) {
        Position::Digits(_) => digit_actions(puzzle, numbers)?,
        Position::Patches(_) => patch_actions(puzzle, numbers)?,
    };
    Position::after(puzzle, &actions).map(|_| actions)
}

/// The digits go first, since writing one strikes notes.
fn digit_actions(puzzle: &Puzzle, numbers: &[usize]) -> Option<Vec<Action>> {
    let (mut digits, mut notes) = (Vec::new(), Vec::new());
    for (cell, &number) in open_cells(puzzle).zip(numbers) {
        match number {
            0 => {}
            1..=9 => digits.push(Action::Write(cell, number as u8)),
            10..=520 => {
                notes.extend(Digits::from_bits(2 * (number as u16 - 9)).iter().map(|note| Action::Note(cell, note)))
            }
            _ => return None,
        }
    }
    (numbers.len() == open_cells(puzzle).count()).then(|| [digits, notes].concat())
}

fn patch_actions(puzzle: &Puzzle, numbers: &[usize]) -> Option<Vec<Action>> {
    let (&count, numbers) = numbers.split_first()?;
    let (patches, lines) = numbers.split_at_checked(count.checked_mul(4)?)?;
    let patch = |sides: &[usize]| {
        let side = |index: usize| u8::try_from(sides[index]).ok();
        Some(Action::Lay(Rect::new(side(0)?, side(1)?, side(2)?, side(3)?)))
    };
    let line = |&number: &usize| {
        let size = puzzle.size();
        let first = (number / 4 < size.area()).then(|| size.cell(number / 4))?;
        let second = if number & 2 == 0 { size.step(first, 0, 1) } else { size.step(first, 1, 0) }?;
        Some(PencilLine::new(first, second, number & 1 == 0).toggle())
    };
    patches.chunks(4).map(patch).chain(lines.iter().map(line)).collect()
}

fn open_cells(puzzle: &Puzzle) -> impl Iterator<Item = Cell> {
    puzzle.size().cells().filter(|&cell| puzzle.takes_digit(cell))
}

fn figures(number: usize, zero: u8) -> String {
    let mut text = if number < 26 { String::new() } else { figures(number / 26, b'A') };
    text.push(char::from(zero + (number % 26) as u8));
    text
}

fn numbers_in(text: &str) -> Option<Vec<usize>> {
    let figure = |letter: u8| letter.is_ascii_alphabetic().then(|| usize::from(letter.to_ascii_lowercase() - b'a'));
    let number = |word: &[u8]| {
        word.last().filter(|last| last.is_ascii_lowercase())?;
        word.iter().try_fold(0_usize, |number, &letter| number.checked_mul(26)?.checked_add(figure(letter)?))
    };
    text.as_bytes().split_inclusive(u8::is_ascii_lowercase).map(number).collect()
}

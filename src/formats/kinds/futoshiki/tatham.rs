//! Simon Tatham's Unequal.

use super::given;
use crate::{
    basics::{Cell, Entries, Error, Grid, Size, message},
    formats::{
        clues, excerpt,
        kinds::Tatham,
        tatham::{GameId, move_numbers, require_cells, split_number},
    },
    futoshiki::{Futoshiki, Sign},
};

pub(super) const UNEQUAL: Tatham<Futoshiki> = Tatham { name: "Unequal", page: "unequal", read, write, replay };

const NEIGHBOURS: [(char, i8, i8); 4] = [('U', -1, 0), ('R', 0, 1), ('D', 1, 0), ('L', 0, -1)];

fn read(&GameId { width, options, body, .. }: &GameId) -> Result<Futoshiki, Error> {
    if options.contains('a') {
        return Err(message!("tatham-adjacent").into());
    }
    let size = Size::square(Futoshiki::check_side(width as usize)?);
    let items = body.strip_suffix(',').unwrap_or(body).split(',');
    require_cells(items.clone().count(), size)?;
    let (mut givens, mut signs) = (Grid::filled(size, 0), Vec::new());
    for (larger, item) in size.cells().zip(items) {
        let refuse = |id: &'static str| clues::misread(larger, message!(id, text = excerpt(item)));
        let (digit, letters) = split_number(item.trim());
        givens[larger] = given(larger, digit.ok_or_else(|| refuse("tatham-item"))?, size.rows)?;
        for letter in letters.chars() {
            let &(_, down, right) =
                NEIGHBOURS.iter().find(|way| way.0 == letter).ok_or_else(|| refuse("tatham-item"))?;
            signs.push(Sign { smaller: size.step(larger, down, right).ok_or_else(|| refuse("tatham-edge"))?, larger });
        }
    }
    Futoshiki::new(givens, signs)
}

fn write(board: &Futoshiki) -> Result<String, Error> {
    let mut id = format!("{}:", board.side());
    for (larger, &given) in board.givens().iter() {
        id.push(char::from(b'0' + given));
        for (letter, down, right) in NEIGHBOURS {
            let neighbour = board.givens().size().step(larger, down, right);
            if neighbour.is_some_and(|smaller| board.signs().contains(&Sign { smaller, larger })) {
                id.push(letter);
            }
        }
        id.push(',');
    }
    Ok(id)
}

/// `Rx,y,digit` writes a digit, or with 0 rubs it out. The other moves are notes.
fn replay(board: &Futoshiki, moves: &[String]) -> Option<Entries> {
    let mut digits = board.givens().clone();
    for word in moves.iter().filter(|word| word.starts_with('R')) {
        let [col, row, digit] = move_numbers(word)?;
        let cell = Some(Cell::new(row, col)).filter(|&cell| digits.size().contains(cell))?;
        digits[cell] = clues::entry(cell, digit.into()).ok()?;
    }
    Some(Entries::Digits(digits))
}

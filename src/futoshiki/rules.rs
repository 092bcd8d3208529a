//! Violations and the win.

use super::Futoshiki;
use crate::basics::{Grid, Rect, Rule, Violation, message, repeats};

/// `digits` has the board's size, and 0 to 9 in each cell.
pub(crate) fn violations(board: &Futoshiki, digits: &Grid<u8>) -> Vec<Violation> {
    let side = board.side();
    let mut found = Vec::new();
    for line in 0..side {
        found.extend(repeats(digits, Rule::Row(line), Rect::new(line, 0, 1, side).cells()));
        found.extend(repeats(digits, Rule::Column(line), Rect::new(0, line, side, 1).cells()));
    }
    for sign in board.signs() {
        let (small, large) = (digits[sign.smaller], digits[sign.larger]);
        if large > 0 && small >= large {
            found.push(Violation {
                rule: Rule::Sign(sign.smaller, sign.larger),
                cells: vec![sign.smaller, sign.larger],
                why: message!("violation-sign", small = small, large = large),
            });
        }
    }
    found
}

pub(crate) fn is_solved(board: &Futoshiki, digits: &Grid<u8>) -> bool {
    let fits = |(&digit, &given): (&u8, &u8)| (1..=board.side()).contains(&digit) && (given == 0 || given == digit);
    digits.size() == board.givens().size()
        && digits.values().iter().zip(board.givens().values()).all(fits)
        && violations(board, digits).is_empty()
}

//! The rule that rows, columns and runs share: no digit twice.

use super::{Cell, Grid, Rule, Violation, message};

/// A violation for each digit that is more than once in these cells.
pub(crate) fn repeats(digits: &Grid<u8>, rule: Rule, cells: impl Iterator<Item = Cell> + Clone) -> Vec<Violation> {
    let mut counts = [0u8; 10];
    for cell in cells.clone() {
        counts[usize::from(digits[cell])] += 1;
    }
    let line = match rule {
        Rule::Row(_) => "row",
        Rule::Column(_) => "column",
        Rule::Across(_) => "across",
        _ => "down",
    };
    let repeated = (1..=9).filter(|&digit| counts[usize::from(digit)] > 1);
    let violation = |digit: u8| {
        let cells: Vec<Cell> = cells.clone().filter(|&cell| digits[cell] == digit).collect();
        let why = message!("violation-repeat", digit = digit, line = line);
        Violation { rule, cells, why }
    };
    repeated.map(violation).collect()
}

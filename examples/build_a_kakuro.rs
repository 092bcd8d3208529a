//! Builds a Kakuro in code, checks it, and explains it: `cargo run --example build_a_kakuro`.

use quadrille::{Budget, Cell, Diagnosis, Error, Grid, Kakuro, Language, Puzzle, Size, Square};

fn main() -> Result<(), Error> {
    let mut squares = Grid::filled(Size { rows: 3, cols: 3 }, Square::White);
    for (row, col, down, across) in [(0, 0, 0, 0), (0, 1, 4, 0), (0, 2, 3, 0), (1, 0, 0, 3), (2, 0, 0, 4)] {
        squares[Cell::new(row, col)] = Square::Black { down, across };
    }
    let puzzle = Puzzle::from(Kakuro::new(squares)?);
    println!("{puzzle}\n");

    if let Diagnosis::Clash(clash) = puzzle.diagnose(&mut Budget::default()) {
        println!("{}", clash.text(Language::English));
    }
    for step in puzzle.explain().steps {
        println!("{}", step.text(Language::English));
    }
    Ok(())
}

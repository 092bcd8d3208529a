//! The `quadrille` package for Python. It converts arguments and results, and leaves all else to the crate.

mod error;
mod puzzle;
mod sources;
mod work;

/// Futoshiki, Kakuro and Shikaku: generate, read, solve, explain and mark.
///
/// >>> puzzle = next(quadrille.generate("kakuro", size=8, grade="hard", seed=1))
/// >>> puzzle.check(puzzle.solve()["solution"])["status"]
/// 'solved'
///
/// Answers are the JSON of the command line, as dicts and lists. Rows and columns count from 0.
#[pyo3::pymodule(name = "quadrille")]
mod module {
    #[pymodule_export]
    use crate::{
        error::PuzzleError,
        puzzle::Puzzle,
        sources::{daily, generate, level, read},
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "Python's name for it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}

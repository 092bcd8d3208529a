//! Futoshiki, Kakuro and Shikaku: read, solve, explain, hint, generate and draw.
//!
//! A [`Puzzle`] is parsed from any format that we know, without being told which:
//!
//! ```
//! use quadrille::{Budget, Cell, Entries, Outcome, Puzzle};
//!
//! let puzzle: Puzzle = r"
//!     x    4\   3\
//!     \3   .    .
//!     \4   .    ."
//!     .parse()?;
//! let Outcome::Unique(Entries::Digits(digits)) = puzzle.solve(Budget::default()) else { panic!() };
//! assert_eq!(digits[Cell::new(2, 1)], 3);
//! # Ok::<(), quadrille::Error>(())
//! ```
//!
//! Every generated puzzle can be explained without a guess, in eight languages:
//!
//! ```
//! use quadrille::{Ending, Grade, Kind, Language, Puzzle, Recipe};
//!
//! let mut recipe = Recipe::new(Kind::Kakuro);
//! recipe.grade = Some(Grade::Hard);
//! let puzzle = Puzzle::generate(&recipe, 42)?;
//!
//! let explanation = puzzle.explain();
//! assert_eq!(explanation.ending, Ending::Solved);
//! for step in &explanation.steps {
//!     println!("{}", step.text(Language::English));
//! }
//! # Ok::<(), quadrille::Error>(())
//! ```
//!
//! A hint starts from what the player has entered, and points out a wrong entry first:
//!
//! ```
//! use quadrille::{Entries, Hint, Move, Puzzle, Rect};
//!
//! let puzzle: Puzzle = "2 . .\n. . 4".parse()?;
//! let wrong = Rect::new(0, 0, 1, 2);
//! assert_eq!(puzzle.hint(&Entries::Patches(vec![wrong]))?, Hint::Mistake(Move::Patch(wrong)));
//! assert!(matches!(puzzle.hint(&puzzle.start())?, Hint::Steps(_)));
//! # Ok::<(), quadrille::Error>(())
//! ```
//!
//! Levels and dailies are the app's, and any puzzle can be written down or drawn:
//!
//! ```
//! use quadrille::{Format, Kind, Puzzle};
//!
//! let daily = Puzzle::daily(Kind::Futoshiki, "2027-01-01".parse()?);
//! assert_eq!(daily.write(Format::Text)?.parse::<Puzzle>()?, daily);
//! assert!(daily.svg(None).starts_with("<svg"));
//! # Ok::<(), quadrille::Error>(())
//! ```
//!
//! A puzzle can be built in code, as a [`Futoshiki`], a [`Kakuro`] or a [`Shikaku`], and [`Puzzle::board`] gives its
//! clues back. With serde it is the JSON of the command line. The crate's `examples` folder has two whole programs.
//!
//! # Features
//!
//! The default features build the `quadrille` program. Of them, only `scan` and `pictures` add to this API: `Scan`,
//! which reads puzzles from pixels or from a PNG, JPEG, WebP or PDF file. For the library alone, use
//! `default-features = false`: it then has no server, command line or PDF dependencies, and compiles to WebAssembly.

#![warn(missing_docs)]
#![cfg_attr(
    not(all(feature = "server", feature = "pdf")),
    allow(dead_code, unused_imports, reason = "a partial build leaves out some callers; the full one is checked")
)]

// In layers: a module imports only from those before it here.
mod basics;

mod reasoning;

mod genre;

mod futoshiki;
mod kakuro;
#[cfg(any(feature = "app", feature = "cli"))]
mod race;
mod shikaku;

mod puzzle;

mod position;

mod formats;

#[cfg(feature = "app")]
mod rooms;
#[cfg(feature = "scan")]
mod scan;

mod draw;
mod text;

#[cfg(feature = "pdf")]
mod print;

#[cfg(feature = "app")]
mod app;

#[cfg(feature = "server")]
mod server;
#[cfg(feature = "wasm")]
mod wasm;

#[cfg(feature = "cli")]
mod cli;

pub use basics::{
    Advice, Budget, Cell, Date, Ending, Entries, Error, ErrorKind, Explanation, Grade, Grid, Hint, Kind, Move,
    MoveVerdict, Outcome, Recipe, Rect, Reviewed, Rule, Size, Step, Way,
};
/// The binary's entry point; not part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use formats::{Format, Id, Record};
pub use futoshiki::{Futoshiki, Sign};
pub use kakuro::{Kakuro, Run, Square};
pub use puzzle::{Batch, Board, CheckStatus, Difficulty, Distinct, Generated, Marks, Puzzle, Score};
pub use reasoning::{Clash, Diagnosis};
#[cfg(feature = "pictures")]
pub use scan::Pages;
#[cfg(feature = "scan")]
pub use scan::Scan;
pub use shikaku::{Anchor, Shape, Shikaku};
pub use text::Language;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

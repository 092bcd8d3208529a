//! A puzzle with all that its place in a book needs.

use super::{Options, printable_line, qr::Qr};
use crate::{
    basics::{Budget, Cell, Entries, Grade, Message, Outcome, message},
    draw,
    formats::{Record, code},
    puzzle::Puzzle,
};

pub(crate) struct Item {
    pub(super) puzzle: Puzzle,
    pub(super) title: Option<String>,
    pub(super) grade: Option<Grade>,
    /// Which of an order's recipes it came from.
    pub(super) batch: usize,
    pub(super) solution: Option<Entries>,
    /// Says why it is not a puzzle with one solution. The book prints that beside it.
    pub(super) flaw: Option<&'static str>,
    pub(super) qr: Option<Qr>,
    pub(super) warning: Option<Message>,
}

impl Item {
    /// Solves and grades the puzzle: the slow part of a book, which can be spread over threads.
    pub fn new(record: &Record, options: &Options, budget: &mut Budget) -> Self {
        let puzzle = record.puzzle.clone();
        let (solution, flaw) = match puzzle.solve_assuming(&[], budget) {
            Outcome::Unique(only) => (Some(only), None),
            Outcome::Multiple(first, _) => (Some(first), Some("multiple")),
            Outcome::None => (None, Some("none")),
            Outcome::Undecided => (None, Some("undecided")),
        };
        let grade = record.grade.or_else(|| flaw.is_none().then(|| puzzle.grade()).flatten());
        let qr = options.app_url.as_ref().and_then(|app_url| Qr::new(code::link(app_url, &puzzle)));
        let (title, warning) = match record.title.as_deref().map_or(Ok(None), |title| printable_line(title, "title")) {
            Ok(title) => (title, None),
            Err(cause) => (None, Some(message!("print-title-left-out", cause = cause))),
        };
        Self { puzzle, title, grade, batch: 0, solution, flaw, qr, warning }
    }

    /// The blank edge of its drawing, in cells: a Futoshiki has no frame, and its boxes stand apart from the edge.
    pub(super) fn rim(&self) -> f32 {
        draw::cell_box(self.puzzle.kind(), Cell::default()).0.x as f32 / draw::PITCH as f32
    }

    #[cfg(feature = "cli")]
    pub fn has_one_solution(&self) -> bool {
        self.flaw.is_none()
    }
}

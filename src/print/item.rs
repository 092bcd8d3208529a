//! A puzzle with all that its place in a book needs.

use super::{Options, canvas::Shape, nudges::Nudge, options::printable_line, qr::Qr};
use crate::{
    basics::{Budget, Entries, Grade, Message, Outcome, message},
    formats::code,
    puzzle::Puzzle,
};

#[derive(Clone)]
pub(crate) struct Item {
    /// What a warning calls it, besides its number.
    pub id: Option<String>,
    pub(super) puzzle: Puzzle,
    pub(super) title: Option<String>,
    pub(super) grade: Option<Grade>,
    /// Which of an order's recipes it came from.
    pub(super) batch: usize,
    pub(super) shape: Shape,
    pub(super) qr: Option<Qr>,
    pub(super) warning: Option<Message>,
    // The rest is known once it is solved.
    pub(super) solution: Option<Entries>,
    /// Says why it is not a puzzle with one solution. The book prints that beside it.
    pub(super) flaw: Option<&'static str>,
    pub(super) rating: Option<u32>,
    pub(super) nudge: Option<Nudge>,
}

impl Item {
    /// Enough to find out whether the book can be set, and quick to make.
    pub fn new(puzzle: Puzzle, title: Option<&str>, grade: Option<Grade>, options: &Options) -> Self {
        let qr = options.app_url.as_ref().and_then(|app_url| Qr::new(code::link(app_url, &puzzle)));
        let (title, warning) = match title.map_or(Ok(None), |title| printable_line(title, "title", options.fonts)) {
            Ok(title) => (title, None),
            Err(cause) => (None, Some(message!("print-title-left-out", cause = cause))),
        };
        let shape = Shape::of(&puzzle);
        let (solution, flaw, rating, nudge) = Default::default();
        Self { id: None, puzzle, title, grade, batch: 0, shape, qr, warning, solution, flaw, rating, nudge }
    }

    /// Solves, grades and rates the puzzle: the slow part of a book, which can be spread over threads.
    pub fn solved(mut self, options: &Options, budget: &mut Budget) -> Self {
        (self.solution, self.flaw) = match self.puzzle.solve_assuming(&[], budget) {
            Outcome::Unique(only) => (Some(only), None),
            Outcome::Multiple(first, _) => (Some(first), Some("multiple")),
            Outcome::None => (None, Some("none")),
            Outcome::Undecided => (None, Some("undecided")),
        };
        if self.flaw.is_none() && (options.sort || options.nudges) {
            let difficulty = self.puzzle.difficulty_within(budget);
            (self.grade, self.rating) = (self.grade.or(difficulty.grade), difficulty.rating);
            let hardest = difficulty.hardest().filter(|_| options.nudges && self.rating.is_some());
            self.nudge = hardest.and_then(|hardest| Nudge::new(&self.puzzle, hardest, budget));
        } else if self.flaw.is_none() {
            self.grade = self.grade.or_else(|| self.puzzle.grade());
        }
        self
    }

    pub fn has_one_solution(&self) -> bool {
        self.flaw.is_none()
    }

    pub(super) fn size(&self) -> String {
        format!("{}×{}", self.puzzle.size().cols, self.puzzle.size().rows)
    }

    pub(super) fn grade(&self, options: &Options) -> Option<String> {
        self.grade.map(|grade| options.language.word(&format!("grade-{}", grade.name())))
    }

    pub(super) fn flaw_note(&self, options: &Options) -> Option<String> {
        self.flaw.map(|flaw| options.language.word(&format!("print-{flaw}")))
    }
}

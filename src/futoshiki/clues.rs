//! A Futoshiki's givens and signs, one by one.

use super::{Futoshiki, Sign};
use crate::{
    basics::{Cell, Entries, Grid, Message, Rule, message},
    genre::{Clue, Clues, Given},
};

impl Clues for Futoshiki {
    type Clue = Given<Sign>;

    fn clues(&self) -> Vec<Self::Clue> {
        Given::list(self.givens(), self.signs().iter().copied())
    }

    fn with_only(&self, clues: &[Self::Clue]) -> Option<Self> {
        let (givens, signs) = Given::split(clues, Grid::filled(self.givens().size(), 0));
        Self::new(givens, signs).ok()
    }
}

impl Clue for Sign {
    fn cell(self) -> Cell {
        self.smaller
    }

    fn highlight(self) -> (Option<Rule>, Option<Cell>) {
        (Some(Rule::Sign(self.smaller, self.larger)), None)
    }

    fn name(self) -> Message {
        message!("clash-sign", smaller = self.smaller, larger = self.larger)
    }

    fn corrected(self, _: &Entries) -> Option<Message> {
        Some(message!("clash-if-turned", clue = self.name()))
    }
}

//! A Kakuro's sums and givens, one by one.

use super::{Kakuro, Run, Square};
use crate::{
    basics::{Cell, Entries, Grid, Message, Rule, Way, message},
    genre::{Clue, Clues, Given},
};

impl Clues for Kakuro {
    type Clue = Given<Run>;

    fn clues(&self) -> Vec<Self::Clue> {
        Given::list(self.givens(), self.runs().iter().filter(|run| run.sum.is_some()).copied())
    }

    fn with_only(&self, clues: &[Self::Clue]) -> Option<Self> {
        let (givens, runs) = Given::split(clues, Grid::filled(self.size(), 0));
        let mut squares =
            Grid::from_fn(self.size(), |cell| if self.is_white(cell) { Square::White } else { Square::BLANK });
        for run in runs {
            if let Square::Black { down, across } = &mut squares[run.clue] {
                *(if run.way == Way::Across { across } else { down }) = run.sum?;
            }
        }
        Self::new(squares).and_then(|board| board.with_givens(givens)).ok()
    }

    /// The sums across and the sums down of a white area add up the same digits.
    fn wrong_totals(&self) -> Vec<Message> {
        let mut is_seen = Grid::filled(self.size(), false);
        let mut areas = Vec::new();
        for first in self.size().cells().filter(|&cell| self.is_white(cell)) {
            if std::mem::replace(&mut is_seen[first], true) {
                continue;
            }
            let (mut pending, mut totals) = (vec![first], [Some(0u32); 2]);
            while let Some(cell) = pending.pop() {
                for run in self.runs_at(cell) {
                    if cell == run.way.step(run.clue, 1) {
                        let total = &mut totals[run.way as usize];
                        *total = total.zip(run.sum).map(|(total, sum)| total + u32::from(sum));
                    }
                    pending.extend(run.cells().filter(|&next| !std::mem::replace(&mut is_seen[next], true)));
                }
            }
            areas.push((first, totals[Way::Across as usize].zip(totals[Way::Down as usize])));
        }
        let id = if areas.len() == 1 { "clash-totals" } else { "clash-totals-of-area" };
        let wrong = areas.into_iter().filter_map(|(first, totals)| {
            let (across, down) = totals.filter(|(across, down)| across != down)?;
            Some(message!(id, cell = first, across = across, down = down))
        });
        wrong.collect()
    }
}

impl Clue for Run {
    fn cell(self) -> Cell {
        self.clue
    }

    fn highlight(self) -> (Option<Rule>, Option<Cell>) {
        (Some(self.rule()), Some(self.clue))
    }

    fn name(self) -> Message {
        message!("clash-sum", sum = self.sum.unwrap_or(0), way = self.way.name(), cell = self.clue)
    }

    fn corrected(self, solution: &Entries) -> Option<Message> {
        let digits = solution.digits()?;
        Some(self.if_it_were(self.cells().map(|cell| u16::from(digits[cell])).sum()))
    }
}

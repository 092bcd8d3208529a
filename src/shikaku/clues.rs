//! A Shikaku's anchors, one by one.

use super::{Anchor, Shape, Shikaku, Spot, techniques::Options};
use crate::{
    basics::{Budget, Cell, Entries, Grid, Message, Rule, message},
    genre::{Clue, Clues},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ToCover {
    Anchor(Anchor),
    Bare(Cell),
}

impl Shikaku {
    fn with_anchors(&self, change: impl Fn(Anchor) -> Anchor) -> Option<Self> {
        let blocks: Vec<_> = self.blocks().collect();
        Self::new(self.size(), self.anchors().iter().copied().map(change).collect(), &blocks).ok()
    }
}

impl Clues for Shikaku {
    type Clue = ToCover;

    fn clues(&self) -> Vec<ToCover> {
        self.anchors().iter().copied().map(ToCover::Anchor).collect()
    }

    /// The other anchors stay, as a plain "?".
    fn with_only(&self, clues: &[ToCover]) -> Option<Self> {
        let mut is_kept = Grid::filled(self.size(), false);
        clues.iter().for_each(|clue| is_kept[clue.cell()] = true);
        self.with_anchors(
            |anchor| if is_kept[anchor.cell] { anchor } else { Anchor { area: None, shape: None, ..anchor } },
        )
    }

    /// The areas of the anchors cover the board, and each "?" takes at least a cell.
    fn wrong_totals(&self) -> Vec<Message> {
        let cells = self.size().area() - self.blocks().count();
        let total: usize = self.anchors().iter().filter_map(|anchor| anchor.area).map(usize::from).sum();
        let told = |id: &'static str| message!(id, total = total, cells = cells);
        match self.anchors().iter().filter(|anchor| anchor.area.is_none()).count() {
            0 if total < cells => vec![told("clash-areas"), message!("clash-areas-short")],
            0 if total > cells => vec![told("clash-areas")],
            open if total + open > cells => vec![told("clash-areas-and-open")],
            _ => Vec::new(),
        }
    }

    fn with_moved(&self, clue: ToCover) -> Vec<(Self, Message)> {
        let moved_by = |(down, right)| {
            let cell = self.size().step(clue.cell(), down, right)?;
            let moved = self
                .with_anchors(|anchor| if anchor.cell == clue.cell() { Anchor { cell, ..anchor } } else { anchor })?;
            Some((moved, message!("clash-if-moved", clue = clue.name(), cell = cell)))
        };
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(moved_by).collect()
    }

    fn cells_to_cover(&self) -> Option<Vec<ToCover>> {
        Some(
            self.spots().iter().filter(|(_, spot)| **spot == Spot::Free).map(|(cell, _)| ToCover::Bare(cell)).collect(),
        )
    }

    fn cover_test(&self) -> Option<impl Fn(&[Cell], &mut Budget) -> bool> {
        let options = Options::new(self)?;
        Some(move |cells: &[Cell], budget: &mut Budget| options.clone().cannot_cover(cells, budget))
    }
}

impl Clue for ToCover {
    fn cell(self) -> Cell {
        match self {
            Self::Anchor(Anchor { cell, .. }) | Self::Bare(cell) => cell,
        }
    }

    fn highlight(self) -> (Option<Rule>, Option<Cell>) {
        (Some(Rule::Cover(self.cell())), matches!(self, Self::Anchor(_)).then(|| self.cell()))
    }

    fn name(self) -> Message {
        match self {
            Self::Anchor(anchor) => message!("clash-anchor", anchor = anchor.name()),
            Self::Bare(cell) => message!("clash-bare", cell = cell),
        }
    }

    fn corrected(self, solution: &Entries) -> Option<Message> {
        let (Self::Anchor(anchor), Entries::Patches(patches)) = (self, solution) else { return None };
        let patch = *patches.iter().find(|patch| patch.contains(anchor.cell))?;
        match (Anchor { shape: None, ..anchor }.accepts(patch), Anchor { area: None, ..anchor }.accepts(patch)) {
            (false, true) => Some(self.if_it_were(patch.area())),
            (true, false) => Some(message!("clash-if-shape", clue = self.name(), shape = Shape::of(patch).name())),
            _ => None,
        }
    }

    fn impossible(self) -> Option<Message> {
        Some(match self {
            Self::Anchor(_) => message!("clash-no-fit", clues = self.name()),
            Self::Bare(cell) => message!("clash-no-reach", cell = cell),
        })
    }
}

//! The clashes that plain adding up shows.

use crate::{
    basics::{Cell, Grid, Message, message},
    kakuro::{Kakuro, Way},
    puzzle::{Board, Puzzle},
    shikaku::Shikaku,
};

impl Puzzle {
    /// A sentence for each total that is wrong.
    pub(super) fn wrong_totals(&self) -> Vec<Message> {
        match &self.0 {
            Board::Futoshiki(_) => Vec::new(),
            Board::Kakuro(board) => across_against_down(board),
            Board::Shikaku(board) => areas_against_board(board).into_iter().collect(),
        }
    }
}

/// The sums across and the sums down of a white area add up the same digits.
fn across_against_down(board: &Kakuro) -> Vec<Message> {
    let mut is_seen = Grid::filled(board.size(), false);
    let mut areas = Vec::new();
    for first in board.size().cells().filter(|&cell| board.is_white(cell)) {
        let mut pending: Vec<Cell> = Vec::new();
        let mut totals = [Some(0u32); 2];
        pending.extend((!std::mem::replace(&mut is_seen[first], true)).then_some(first));
        let is_new = !pending.is_empty();
        while let Some(cell) = pending.pop() {
            for run in board.runs_at(cell) {
                if cell == run.way.from(run.clue, 1) {
                    let total = &mut totals[run.way as usize];
                    *total = total.zip(run.sum).map(|(total, sum)| total + u32::from(sum));
                }
                pending.extend(run.cells().filter(|&next| !std::mem::replace(&mut is_seen[next], true)));
            }
        }
        areas.extend(is_new.then_some((first, totals[Way::Across as usize].zip(totals[Way::Down as usize]))));
    }
    let id = if areas.len() == 1 { "clash-totals" } else { "clash-totals-of-area" };
    let wrong = areas.into_iter().filter_map(|(first, totals)| {
        let (across, down) = totals.filter(|(across, down)| across != down)?;
        Some(message!(id, cell = first, across = across, down = down))
    });
    wrong.collect()
}

/// The areas of the anchors cover the board, and each "?" takes at least a cell.
fn areas_against_board(board: &Shikaku) -> Option<Message> {
    let cells = board.size().area() - board.blocks().count();
    let total: usize = board.anchors().iter().filter_map(|anchor| anchor.area).map(usize::from).sum();
    match board.anchors().iter().filter(|anchor| anchor.area.is_none()).count() {
        0 => (total != cells).then(|| message!("clash-areas", total = total, cells = cells)),
        open => (total + open > cells).then(|| message!("clash-areas-and-open", total = total, cells = cells)),
    }
}

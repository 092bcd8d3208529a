//! The clashes that plain adding up shows.

use crate::{
    basics::{Grid, Message, message},
    kakuro::{Kakuro, Way},
    puzzle::{Board, Puzzle},
    shikaku::Shikaku,
};

impl Puzzle {
    /// Says which totals are wrong.
    pub(super) fn wrong_totals(&self) -> Vec<Message> {
        match &self.0 {
            Board::Futoshiki(_) => Vec::new(),
            Board::Kakuro(board) => across_against_down(board),
            Board::Shikaku(board) => areas_against_board(board),
        }
    }
}

/// The sums across and the sums down of a white area add up the same digits.
fn across_against_down(board: &Kakuro) -> Vec<Message> {
    let mut is_seen = Grid::filled(board.size(), false);
    let mut areas = Vec::new();
    for first in board.size().cells().filter(|&cell| board.is_white(cell)) {
        if std::mem::replace(&mut is_seen[first], true) {
            continue;
        }
        let (mut pending, mut totals) = (vec![first], [Some(0u32); 2]);
        while let Some(cell) = pending.pop() {
            for run in board.runs_at(cell) {
                if cell == run.way.from(run.clue, 1) {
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

/// The areas of the anchors cover the board, and each "?" takes at least a cell.
fn areas_against_board(board: &Shikaku) -> Vec<Message> {
    let cells = board.size().area() - board.blocks().count();
    let total: usize = board.anchors().iter().filter_map(|anchor| anchor.area).map(usize::from).sum();
    let told = |id: &'static str| message!(id, total = total, cells = cells);
    match board.anchors().iter().filter(|anchor| anchor.area.is_none()).count() {
        0 if total < cells => vec![told("clash-areas"), message!("clash-areas-short")],
        0 if total > cells => vec![told("clash-areas")],
        open if total + open > cells => vec![told("clash-areas-and-open")],
        _ => Vec::new(),
    }
}

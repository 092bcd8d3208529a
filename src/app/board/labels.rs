//! What a screen reader says of a cell: its place, its content, and its signs or sums.

use super::BoardView;
use crate::{
    app::context::Context,
    basics::{Cell, Rect, Value},
    futoshiki::Futoshiki,
    kakuro::{Kakuro, Square, Way},
    puzzle::Board,
    shikaku::{Anchor, Shikaku, Spot, rules},
};

/// The phrases that many cells share are worded once, as a large board has a thousand cells.
pub(super) struct Labels<'a> {
    view: &'a BoardView<'a>,
    cx: &'a Context,
    rows: Vec<String>,
    cols: Vec<String>,
    runs: Vec<String>,
    empty: String,
    black: String,
}

impl<'a> Labels<'a> {
    pub fn new(view: &'a BoardView, cx: &'a Context) -> Self {
        let size = view.puzzle.size();
        let runs = if let Board::Kakuro(board) = &view.puzzle.0 { board.runs() } else { &[] };
        Self {
            view,
            cx,
            rows: (1..=size.rows).map(|row| say!(cx, "cell-row", row = row)).collect(),
            cols: (1..=size.cols).map(|col| say!(cx, "cell-column", col = col)).collect(),
            runs: runs
                .iter()
                .map(|run| say!(cx, "cell-run", sum = run.sum.unwrap_or(0), way = run.way.name(), length = run.len))
                .collect(),
            empty: say!(cx, "cell-empty"),
            black: say!(cx, "cell-black"),
        }
    }

    pub fn of(&self, cell: Cell) -> String {
        let mut parts = vec![self.rows[usize::from(cell.row)].clone(), self.cols[usize::from(cell.col)].clone()];
        match &self.view.puzzle.0 {
            Board::Futoshiki(board) => self.futoshiki(board, cell, &mut parts),
            Board::Kakuro(board) => self.kakuro(board, cell, &mut parts),
            Board::Shikaku(board) => self.shikaku(board, cell, &mut parts),
        }
        parts.join(", ")
    }

    fn content(&self, cell: Cell, parts: &mut Vec<String>) {
        let (view, cx) = (self.view, self.cx);
        let (digit, notes) = (view.position.digits[cell], view.position.notes[cell]);
        parts.push(match digit {
            0 if notes.is_empty() => self.empty.clone(),
            0 => say!(cx, "cell-notes", notes = Value::all(notes.iter())),
            _ if view.puzzle.takes_digit(cell) => digit.to_string(),
            _ => say!(cx, "cell-given", digit = digit),
        });
        if view.violations.iter().any(|violation| violation.cells.contains(&cell)) {
            parts.push(say!(cx, "cell-broken"));
        }
        if view.mistakes.contains(&cell) {
            parts.push(say!(cx, "cell-mistake"));
        }
    }

    fn futoshiki(&self, board: &Futoshiki, cell: Cell, parts: &mut Vec<String>) {
        self.content(cell, parts);
        for sign in board.signs().iter().filter(|sign| sign.smaller == cell || sign.larger == cell) {
            let (id, other) =
                if sign.smaller == cell { ("cell-smaller", sign.larger) } else { ("cell-larger", sign.smaller) };
            let side = match (other.row == cell.row, other < cell) {
                (true, true) => "left",
                (true, false) => "right",
                (false, true) => "above",
                (false, false) => "below",
            };
            parts.push(say!(self.cx, id, side = side));
        }
    }

    fn kakuro(&self, board: &Kakuro, cell: Cell, parts: &mut Vec<String>) {
        let Square::Black { down, across } = board.squares()[cell] else {
            self.content(cell, parts);
            return parts.extend(board.run_indices(cell).map(|index| self.runs[index].clone()));
        };
        parts.push(self.black.clone());
        for (way, _) in [(Way::Across, across), (Way::Down, down)].into_iter().filter(|(_, sum)| *sum > 0) {
            parts.push(self.runs[board.run_indices(way.from(cell, 1))[way as usize]].clone());
        }
    }

    fn shikaku(&self, board: &Shikaku, cell: Cell, parts: &mut Vec<String>) {
        let patch = self.view.position.patch_at(cell);
        match board.spots()[cell] {
            Spot::Block => parts.push(say!(self.cx, "cell-block")),
            Spot::Anchor(index) => parts.push(describe_anchor(board.anchors()[usize::from(index)], self.cx)),
            Spot::Free if patch.is_none() => parts.push(self.empty.clone()),
            Spot::Free => {}
        }
        parts.extend(patch.map(|rect| describe_patch(board, rect, self.cx)));
    }
}

fn describe_anchor(anchor: Anchor, cx: &Context) -> String {
    let area = say!(cx, "cell-anchor", area = anchor.area.unwrap_or(0));
    anchor
        .shape
        .map_or_else(|| area.clone(), |shape| format!("{area}, {}", say!(cx, format!("shape-{}", shape.name()))))
}

pub(in crate::app) fn describe_patch(board: &Shikaku, rect: Rect, cx: &Context) -> String {
    let id = if rules::fits(board, rect) { "cell-patch" } else { "cell-patch-unfinished" };
    say!(cx, id, width = rect.width, height = rect.height)
}

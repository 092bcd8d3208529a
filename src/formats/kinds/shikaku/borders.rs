//! A Shikaku's answer as other programs keep it: lines drawn between cells.

use crate::{
    basics::{Cell, Entries, Grid, Rect, Size},
    shikaku::{Shikaku, Spot},
};

/// Whether there is a line on that side of each cell.
pub(super) struct Borders {
    pub right: Grid<bool>,
    pub below: Grid<bool>,
}

impl Borders {
    pub fn none(size: Size) -> Self {
        Self { right: Grid::filled(size, false), below: Grid::filled(size, false) }
    }

    /// Of the last frame in the text that is drawn with `┌──┐` or `+--+`, and has two lines of text for each row.
    pub fn drawn(size: Size, text: &str) -> Option<Self> {
        let lines: Vec<Vec<char>> = text.lines().map(|line| line.trim().chars().collect()).collect();
        let (rows, cols) = (usize::from(size.rows), usize::from(size.cols));
        let frame = lines.windows(2 * rows + 1).rfind(|frame| {
            let (top, bottom) = (&frame[0], &frame[2 * rows]);
            matches!((&top[..], &bottom[..]), (['┌' | '+', '─' | '-', ..], ['└' | '+', '─' | '-', ..]))
                && (top.len() - 1) % cols == 0
                && frame.iter().all(|line| line.len() == top.len())
        })?;
        let width = (frame[0].len() - 1) / cols;
        let lines_at = |down: usize, across: usize| {
            let at = |cell: Cell| frame[2 * usize::from(cell.row) + down][width * usize::from(cell.col) + across];
            Grid::from_fn(size, |cell| at(cell) != ' ')
        };
        Some(Self { right: lines_at(1, width), below: lines_at(2, 1) })
    }

    /// Gives each line on or in the rectangle to `draw`, with whether it is on the outline. A rectangle without height
    /// or width is a straight line.
    pub fn trace(&mut self, Rect { row, col, height, width }: Rect, draw: impl Fn(&mut bool, bool)) {
        for Cell { row: under, col } in Rect::new(row, col, height + 1, width).cells().filter(|cell| cell.row > 0) {
            draw(&mut self.below[Cell::new(under - 1, col)], under == row || under == row + height);
        }
        for Cell { row, col: after } in Rect::new(row, col, height, width + 1).cells().filter(|cell| cell.col > 0) {
            draw(&mut self.right[Cell::new(row, after - 1)], after == col || after == col + width);
        }
    }

    /// The rectangles that the lines close around one anchor.
    pub fn patches(&self, board: &Shikaku) -> Entries {
        let size = board.size();
        let is_open = |cell: Cell, down: i8, across: i8| {
            size.step(cell, down, across)
                .filter(|&next| !(if down == 0 { &self.right } else { &self.below })[cell.min(next)])
        };
        let reach = |from, down, across| std::iter::successors(Some(from), |&cell| is_open(cell, down, across)).last();
        let enclosure = |anchor: Cell| {
            let first = Cell::new(reach(anchor, -1, 0)?.row, reach(anchor, 0, -1)?.col);
            let patch = Rect::spanning(first, Cell::new(reach(anchor, 1, 0)?.row, reach(anchor, 0, 1)?.col));
            let is_sound = |cell| {
                let mut neighbours = [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter();
                (cell == anchor || board.spots()[cell] == Spot::Free)
                    && neighbours
                        .all(|(down, across)| is_open(cell, down, across).is_none_or(|next| patch.contains(next)))
            };
            (patch.cells().all(is_sound) && usize::from(patch.area()) < size.area()).then_some(patch)
        };
        Entries::Patches(board.anchors().iter().filter_map(|anchor| enclosure(anchor.cell)).collect())
    }
}

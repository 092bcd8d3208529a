//! The rules, whatever the kind.

use super::{Board, Puzzle};
use crate::{
    basics::{Cell, Entries, Grid, Rect, Rule, Violation},
    futoshiki,
    kakuro::{self, Way},
    shikaku,
};

impl Puzzle {
    /// Whether the entries fill the board and obey every rule.
    pub fn is_solved_by(&self, entries: &Entries) -> bool {
        match (&self.0, entries) {
            (Board::Futoshiki(board), Entries::Digits(digits)) => futoshiki::rules::is_solved(board, digits),
            (Board::Kakuro(board), Entries::Digits(digits)) => kakuro::rules::is_solved(board, digits),
            (Board::Shikaku(board), Entries::Patches(patches)) => shikaku::rules::is_solved(board, patches),
            _ => false,
        }
    }

    pub(crate) fn violations(&self, digits: &Grid<u8>) -> Vec<Violation> {
        match &self.0 {
            Board::Futoshiki(board) => futoshiki::rules::violations(board, digits),
            Board::Kakuro(board) => kakuro::rules::violations(board, digits),
            Board::Shikaku(_) => Vec::new(),
        }
    }

    /// Whether the player can write in this cell.
    pub(crate) fn takes_digit(&self, cell: Cell) -> bool {
        match &self.0 {
            Board::Futoshiki(board) => board.givens().get(cell) == Some(&0),
            Board::Kakuro(board) => board.is_white(cell),
            Board::Shikaku(_) => false,
        }
    }

    /// The largest digit that a cell can take.
    pub(crate) fn top_digit(&self) -> u8 {
        self.kind().top_digit(self.size())
    }

    /// The two rules that keep a cell's digit from repeating: its row and column, or its runs.
    pub(crate) fn lines_through(&self, cell: Cell) -> Vec<Rule> {
        match &self.0 {
            Board::Futoshiki(_) => vec![Rule::Row(cell.row), Rule::Column(cell.col)],
            Board::Kakuro(board) if board.is_white(cell) => board.runs_at(cell).map(|run| run.rule()).to_vec(),
            _ => Vec::new(),
        }
    }

    /// The cells that one of this puzzle's rules is about.
    pub(crate) fn extent_of(&self, rule: Rule) -> Rect {
        let size = self.size();
        let run = |clue: Cell, way: Way| {
            let cells = (1..).map(|places| way.from(clue, places));
            Rect::spanning(way.from(clue, 1), cells.take_while(|&cell| self.takes_digit(cell)).last().unwrap_or(clue))
        };
        match rule {
            Rule::Row(row) => Rect::new(row, 0, 1, size.cols),
            Rule::Column(col) => Rect::new(0, col, size.rows, 1),
            Rule::Sign(smaller, larger) => Rect::spanning(smaller, larger),
            Rule::Across(clue) => run(clue, Way::Across),
            Rule::Down(clue) => run(clue, Way::Down),
            Rule::Cover(cell) => Rect::spanning(cell, cell),
        }
    }
}

//! Lines as rows of cells, for grids that have nothing between their cells.

use crate::{
    basics::{Cell, Error, Grid, MAX_SIDE, Size, message},
    formats::{
        fields::{self, MOST_FIELDS},
        line::{Line, Role, are_labels},
    },
};

#[derive(Clone)]
pub(in crate::formats) struct TypedRow<'a> {
    pub cells: Vec<&'a str>,
    pub line: usize,
}

impl TypedRow<'_> {
    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|text| text.is_empty())
    }
}

pub(in crate::formats) struct Table<'a> {
    pub rows: Vec<TypedRow<'a>>,
    pub separator: Option<char>,
}

impl<'a> Table<'a> {
    pub fn new(lines: &[&'a Line]) -> Self {
        let lines = || lines.iter().filter(|line| !matches!(line.role, Role::Blank | Role::Ruled | Role::Words));
        let cut = |separator| {
            let row = |line: &&'a Line| TypedRow { cells: fields::split(&line.plain, separator), line: line.number };
            Self { rows: lines().map(row).collect(), separator }
        };
        let separator = fields::separator(&lines().map(|line| &*line.plain).collect::<Vec<_>>());
        // Where empty cells are written, several tabs in a row may only line the columns up.
        let by_spaces = (separator == Some('\t') && lines().any(|line| line.marks_empties)).then(|| cut(None));
        let mut table = by_spaces.filter(|table| table.size().is_ok()).unwrap_or_else(|| cut(separator));
        table.drop_markdown_rule();
        table.drop_labels();
        table
    }

    /// `|-|-|` under a table's first row is a row only if other rows have dashes too.
    fn drop_markdown_rule(&mut self) {
        let is_dash = |text: &&str| matches!(*text, "-" | "--");
        let is_rule =
            |row: &TypedRow| row.cells.iter().all(is_dash) && row.cells.len() == self.cells().filter(is_dash).count();
        if self.separator == Some('|') && self.rows.get(1).is_some_and(is_rule) {
            self.rows.remove(1);
        }
    }

    /// Drops `A B C` above the columns, and `1 2 3` before the rows. Numbers above the columns alone could be clues.
    fn drop_labels(&mut self) {
        let [top, rows @ ..] = &self.rows[..] else { return };
        let above = top.cells.strip_prefix(&[""]).unwrap_or(&top.cells);
        if above.len() < 2 || rows.len() < 2 || !are_labels(above) {
            return;
        }
        let before: Vec<&str> = rows.iter().filter_map(|row| row.cells.first().copied()).collect();
        let has_both = are_labels(&before) && rows.iter().all(|row| row.cells.len() == above.len() + 1);
        if has_both || above[0].starts_with(char::is_alphabetic) && rows[0].cells.len() == above.len() {
            self.rows.remove(0);
            self.keep_columns((usize::from(has_both), MOST_FIELDS));
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = &'a str> {
        self.rows.iter().flat_map(|row| row.cells.iter().copied())
    }

    pub fn widest(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// The first column with anything in it, and the one after the last.
    pub fn filled_columns(&self) -> (usize, usize) {
        let is_filled =
            |&col: &usize| self.rows.iter().any(|row| row.cells.get(col).is_some_and(|cell| !cell.is_empty()));
        let mut filled = (0..self.widest()).filter(is_filled);
        filled.next().map_or((0, 0), |first| (first, filled.next_back().unwrap_or(first) + 1))
    }

    pub fn keep_columns(&mut self, (start, end): (usize, usize)) {
        for row in &mut self.rows {
            row.cells.truncate(end);
            row.cells.drain(..start.min(row.cells.len()));
        }
    }

    /// Puts back the empty cells that were trimmed off the ends of lines.
    pub fn pad(&mut self) {
        let widest = self.widest();
        self.rows.iter_mut().for_each(|row| row.cells.resize(widest, ""));
    }

    /// Its size, if the rows are equally long. If not, the odd one out is named.
    pub fn size(&self) -> Result<Size, Error> {
        let lengths: Vec<_> = self.rows.iter().map(|row| (row.cells.len(), row.line)).collect();
        match common_length(&lengths)? {
            MOST_FIELDS => Err(message!("grid-columns", limit = MAX_SIDE).into()),
            cols => Size::checked(self.rows.len(), cols),
        }
    }

    pub fn grid<T>(&self, read: impl Fn(Cell, &str) -> Result<T, Error>) -> Result<Grid<T>, Error> {
        let size = self.size()?;
        let values = size.cells().zip(self.cells()).map(|(cell, text)| read(cell, text));
        Ok(Grid::from_vec(size, values.collect::<Result<_, _>>().map_err(|error| self.locate(error))?))
    }

    /// Adds the line of the error's cell.
    pub fn locate(&self, error: Error) -> Error {
        match error.cell().and_then(|cell| self.rows.get(usize::from(cell.row))) {
            Some(row) => error.on_line(row.line),
            None => error,
        }
    }
}

/// The length that all rows have, given each one's length and line.
pub(in crate::formats) fn common_length(rows: &[(usize, usize)]) -> Result<usize, Error> {
    let lengths = || rows.iter().map(|&(length, _)| length);
    let usual = match *rows {
        [(first, _), (second, _), (third, _), ..] if first == second && first == third => first,
        _ => lengths().rev().max_by_key(|&length| lengths().filter(|&other| other == length).count()).unwrap_or(0),
    };
    match rows.iter().enumerate().find(|(_, (length, _))| *length != usual) {
        Some((row, &(found, line))) => {
            Err(Error::from(message!("grid-ragged", row = row + 1, found = found, expected = usual)).on_line(line))
        }
        None => Ok(usual),
    }
}

//! Cuts lines into cells.

use super::line::{Line, MOST_CELLS};
use crate::basics::{Cell, Error, Grid, MAX_SIDE, Size, message};

/// The character between the cells of these lines; None for spaces.
pub(super) fn separator(lines: &[&str]) -> Option<char> {
    let any = |holds: &dyn Fn(&str) -> bool| lines.iter().any(|line| holds(line));
    let separates = |mark: char| {
        any(&|line| line.contains(mark))
            && !any(&|line| split(line, Some(mark)).iter().any(|cell| cell.contains([' ', '\t'])))
    };
    let tabs_only_pad = any(&|line| line.contains(',')) && !any(&|line| line.trim().contains('\t'));
    let firm = ['|', ';'].into_iter().find(|&mark| any(&|line| line.contains(mark)));
    firm.or_else(|| ['\t', ','].into_iter().find(|&mark| separates(mark) && !(mark == '\t' && tabs_only_pad)))
}

/// The cells, trimmed. Quotes keep a separator inside a cell, as in CSV.
pub(super) fn split(line: &str, separator: Option<char>) -> Vec<&str> {
    let Some(mark) = separator else {
        return line.split_whitespace().take(MOST_CELLS).map(|cell| cell.trim_matches('"')).collect();
    };
    let boxed = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
    let mut is_quoted = false;
    let cells = boxed.unwrap_or(line).split(|character| {
        is_quoted ^= character == '"';
        character == mark && !is_quoted
    });
    cells.take(MOST_CELLS).map(|cell| cell.trim_matches([' ', '\t', '"'])).collect()
}

/// Whether the line has Kakuro sums written `down,across`.
pub(super) fn has_comma_sums(line: &str) -> bool {
    let is_sum = |cell: &&str| cell.matches(',').count() == 1 && cell.contains(|c| matches!(c, '1'..='9'));
    line.contains(',') && split(line, separator(&[line])).iter().any(is_sum)
}

#[derive(Clone)]
pub(super) struct Row<'a> {
    pub cells: Vec<&'a str>,
    pub line: usize,
}

#[derive(Clone)]
pub(super) struct Table<'a> {
    pub rows: Vec<Row<'a>>,
    pub separator: Option<char>,
}

impl<'a> Table<'a> {
    pub fn new(lines: &'a [Line]) -> Self {
        let cut = |separator| Self {
            rows: lines.iter().map(|line| Row { cells: split(&line.plain, separator), line: line.number }).collect(),
            separator,
        };
        let separator = separator(&lines.iter().map(|line| &*line.plain).collect::<Vec<_>>());
        // Several tabs in a row may only line the columns up.
        let by_spaces = (separator == Some('\t')
            && lines.iter().any(|line| line.marks_empties && line.has_sums || line.is_dense))
        .then(|| cut(None));
        by_spaces.filter(|table| table.size().is_ok()).unwrap_or_else(|| cut(separator))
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
            MOST_CELLS => Err(message!("grid-columns", limit = MAX_SIDE).into()),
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
pub(super) fn common_length(rows: &[(usize, usize)]) -> Result<usize, Error> {
    let lengths = || rows.iter().map(|&(length, _)| length);
    let usual = lengths().rev().max_by_key(|&length| lengths().filter(|&other| other == length).count()).unwrap_or(0);
    match rows.iter().enumerate().find(|(_, (length, _))| *length != usual) {
        Some((row, &(found, line))) => {
            Err(Error::from(message!("grid-ragged", row = row + 1, found = found, expected = usual)).on_line(line))
        }
        None => Ok(usual),
    }
}

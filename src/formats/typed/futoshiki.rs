//! A typed Futoshiki. A sign between two rows belongs to the column that it stands in.

use super::{
    line::{Line, MOST_CELLS, Role, is_separator},
    table::{self, Table},
};
use crate::{
    basics::{Cell, Error, Grid, Message, Size, Value, message},
    formats::{clues, excerpt, number},
    futoshiki::{Futoshiki, Sign},
};

/// A cell, a sign or a slip, with its place on the screen and among the line's fields.
struct Symbol<'a> {
    text: &'a str,
    column: usize,
    field: usize,
}

impl Symbol<'_> {
    fn is_sign(&self) -> bool {
        matches!(self.text, "<" | ">" | "^" | "v" | "V")
    }
}

fn symbols(line: &str, separator: Option<char>) -> Vec<Symbol<'_>> {
    const TAB_STOP: usize = 8;
    // Without gaps, as in `0<030`, each character is a cell.
    let has_gaps = line.trim().contains(is_separator);
    let (mut symbols, mut column, mut field, mut rest) = (Vec::new(), 0, 0, line);
    while let Some(first) = rest.chars().next().filter(|_| symbols.len() < MOST_CELLS) {
        let joins = |c: char| has_gaps && (first == '_' && c == '_' || first.is_ascii_digit() && c.is_ascii_digit());
        let length = slip_length(rest).filter(|_| has_gaps).or(rest.find(|c| !joins(c))).unwrap_or(rest.len());
        let length = length.max(first.len_utf8());
        let text;
        (text, rest) = rest.split_at(length);
        let width = text.chars().count();
        if !is_separator(first) {
            symbols.push(Symbol { text, column: column + width / 2, field });
        }
        column += if first == '\t' { TAB_STOP - column % TAB_STOP } else { width };
        field += usize::from(Some(first) == separator);
    }
    symbols
}

/// A word that starts with neither a cell nor a sign is one slip, however long, so that the error can quote it.
fn slip_length(text: &str) -> Option<usize> {
    let ends_a_word = |c: char| is_separator(c) || matches!(c, '<' | '>');
    let is_known = |c: char| ends_a_word(c) || c.is_ascii_digit() || "._?-+^vV".contains(c);
    (!text.starts_with(is_known)).then(|| text.find(ends_a_word).unwrap_or(text.len()))
}

pub(super) fn count_cells(line: &Line) -> usize {
    symbols(&line.plain, None).iter().filter(|symbol| !symbol.is_sign()).count()
}

/// Some people write `- - -` for a line without signs.
pub(super) fn is_dashed(line: &Line) -> bool {
    line.plain.chars().all(|c| c == '-' || is_separator(c))
}

pub(super) fn read(lines: &[Line]) -> Result<Futoshiki, Error> {
    let texts: Vec<&str> = lines.iter().filter(|line| line.is_row()).map(|line| &*line.plain).collect();
    let separator = table::separator(&texts);
    let has_signs = lines.iter().any(|line| line.has_signs);
    if separator.is_some() && !lines.iter().any(|line| line.is_row() && line.marks_empties) {
        let table = Table::new(lines);
        if table.cells().any(str::is_empty) {
            return read(&with_dots(table, lines, has_signs)?);
        }
    }
    let rows: Vec<(&Line, Vec<Symbol>)> =
        lines.iter().filter(|line| line.is_row()).map(|line| (line, symbols(&line.plain, separator))).collect();
    let lengths: Vec<_> = rows.iter().map(|(line, _)| (count_cells(line), line.number)).collect();
    if rows.is_empty() {
        return Err(message!("grid-sign-outside").into());
    }
    let cols = table::common_length(&lengths)?;
    let side = Futoshiki::check_side(cols)?;
    if rows.len() != cols {
        return Err(message!("error-futoshiki-square", rows = rows.len(), cols = cols).into());
    }
    let (mut givens, mut signs) = (Grid::filled(Size::square(side), 0), Vec::new());
    for (row, (line, symbols)) in (0..).zip(&rows) {
        read_row(row, symbols, &mut givens, &mut signs).map_err(|error| error.on_line(line.number))?;
    }
    for line in lines.iter().filter(|line| line.role == Role::Signs) {
        let below = rows.iter().position(|(row, _)| row.number > line.number).filter(|&below| below > 0);
        let outside = || Error::from(message!("grid-sign-outside")).on_line(line.number);
        let below = below.ok_or_else(outside)?;
        let by_field = separator.is_some_and(|mark| line.plain.contains(mark));
        let between = symbols(&line.plain, separator);
        read_between(&between, [&rows[below - 1].1, &rows[below].1], below as u8, by_field, &mut signs)
            .map_err(|cause| Error::from(cause).on_line(line.number))?;
    }
    Futoshiki::new(givens, signs).map_err(|error| match error.cell() {
        Some(cell) => error.on_line(rows[usize::from(cell.row)].0.number),
        None => error,
    })
}

fn read_row(row: u8, symbols: &[Symbol], givens: &mut Grid<u8>, signs: &mut Vec<Sign>) -> Result<(), Error> {
    let (side, mut col) = (givens.size().cols, 0);
    for symbol in symbols {
        let cell = Cell::new(row, col.min(side - 1));
        let refuse =
            |id: &'static str| Error::at(cell, message!(id, text = excerpt(symbol.text), place = Value::Place(cell)));
        match symbol.text {
            "<" | ">" if col == 0 || col == side => return Err(refuse("grid-sign-at-end")),
            "<" => signs.push(Sign { smaller: Cell::new(row, col - 1), larger: cell }),
            ">" => signs.push(Sign { smaller: cell, larger: Cell::new(row, col - 1) }),
            _ if symbol.is_sign() => return Err(refuse("grid-sign-in-row")),
            text => {
                let given = if clues::is_white(text) || text == "-" { Some(0) } else { number(text) };
                givens[cell] = clues::given(cell, given.ok_or_else(|| refuse("grid-futoshiki-cell"))?, side)?;
                col += 1;
            }
        }
    }
    Ok(())
}

fn read_between(
    between: &[Symbol],
    rows: [&[Symbol]; 2],
    below: u8,
    by_field: bool,
    signs: &mut Vec<Sign>,
) -> Result<(), Message> {
    let cells = rows.map(|row| row.iter().filter(|symbol| !symbol.is_sign()).collect::<Vec<_>>());
    // With a sign or a filler for every column, as in `- v - -`, nothing has to line up.
    let is_complete = between.len() == cells[0].len();
    for (index, sign) in between.iter().enumerate().filter(|(_, symbol)| symbol.is_sign()) {
        let under = |cells: &[&Symbol]| {
            let is_near = |cell: &Symbol, slack| {
                if by_field { cell.field == sign.field } else { cell.column.abs_diff(sign.column) <= slack }
            };
            [0, 1].into_iter().find_map(|slack| {
                let mut near = (0..cells.len()).filter(|&col| is_near(cells[col], slack));
                near.next().filter(|_| near.next().is_none())
            })
        };
        let col = match (under(&cells[0]), under(&cells[1])) {
            _ if is_complete => Some(index),
            (Some(above), Some(beneath)) => (above == beneath).then_some(above),
            (above, beneath) => above.or(beneath),
        };
        let col = col.ok_or_else(|| message!("grid-sign-astray", text = sign.text, position = sign.column + 1))? as u8;
        let (upper, lower) = (Cell::new(below - 1, col), Cell::new(below, col));
        let (smaller, larger) = if sign.text == "^" { (upper, lower) } else { (lower, upper) };
        signs.push(Sign { smaller, larger });
    }
    Ok(())
}

/// Fills in a spreadsheet's empty cells. With signs, cells and gaps take turns both ways.
fn with_dots(mut table: Table, lines: &[Line], has_signs: bool) -> Result<Vec<Line>, Error> {
    table.pad();
    let (span, stride) = (table.widest(), 1 + usize::from(has_signs));
    let fits = |&start: &usize| {
        lines.iter().enumerate().all(|(index, line)| match index.checked_sub(start).filter(|&row| row < span) {
            Some(row) => line.role == Role::Void || line.is_row() == (row % stride == 0),
            None => line.role == Role::Void,
        })
    };
    let mut starts = (0..(lines.len() + 1).saturating_sub(span)).filter(fits);
    let start = starts.next().filter(|_| starts.next().is_none()).ok_or_else(|| message!("grid-margin"))?;
    let filled = table.rows[start..][..span].iter().enumerate().filter_map(|(row, fields)| {
        let is_cell = |col: usize| row % stride == 0 && col.is_multiple_of(stride);
        let texts = fields
            .cells
            .iter()
            .enumerate()
            .map(|(col, &text)| if text.is_empty() && is_cell(col) { "." } else { text });
        Line::new(texts.collect::<Vec<_>>().join(";"), fields.line)
    });
    // A full board has no dot to show that this was done.
    Ok(filled.map(|line| Line { marks_empties: true, ..line }).collect())
}

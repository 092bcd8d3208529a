//! A typed Futoshiki: as many rows as columns, with signs in the gaps, between the rows, or in a list.

use super::{
    given,
    signs::{self, Symbol, symbols},
};
use crate::{
    basics::{Cell, Error, Grid, Size, message},
    formats::{
        clues, excerpt, fields,
        line::{Line, Role},
        number,
        typed::{Fit, Heading, Table, TypedGrid, common_length},
    },
    futoshiki::{Futoshiki, Sign},
};

pub(super) fn read(lines: &[&Line], heading: &Heading) -> Result<TypedGrid, Error> {
    let (pairs, drawn): (Vec<&Line>, Vec<&Line>) = lines.iter().partition(|line| line.role == Role::Pairs);
    let dotted = with_dots(&drawn)?;
    let drawn = dotted.as_ref().map_or(drawn, |lines| lines.iter().collect());
    let (row_lines, sign_lines) = sort(&drawn);
    let separator = fields::separator(&row_lines.iter().map(|line| &*line.plain).collect::<Vec<_>>());
    let rows: Vec<Vec<Symbol>> = row_lines.iter().map(|line| symbols(&line.plain, separator)).collect();
    if rows.is_empty() {
        return Err(message!("grid-sign-outside").into());
    }
    let length = |(row, line): (&Vec<Symbol>, &&Line)| (row.iter().filter(|cell| !cell.is_sign()).count(), line.number);
    let cols = common_length(&rows.iter().zip(&row_lines).map(length).collect::<Vec<_>>())?;
    let size = Size::square(Futoshiki::check_side(cols)?);
    if rows.len() != cols {
        return Err(Error::malformed(message!("error-futoshiki-square", rows = rows.len(), cols = cols)));
    }
    heading.size.map_or(Ok(()), |promise| promise.check(size, 0))?;

    let (mut givens, mut signs) = (Grid::filled(size, 0), Vec::new());
    for (row, (symbols, line)) in (0..).zip(rows.iter().zip(&row_lines)) {
        read_row(row, symbols, &mut givens, &mut signs).map_err(|error| error.on_line(line.number))?;
    }
    signs.extend(signs::between(&sign_lines, &rows, separator)?);
    for line in pairs {
        let listed = signs::listed(line)?;
        Futoshiki::new(Grid::filled(size, 0), listed.clone()).map_err(|error| error.on_line(line.number))?;
        signs.extend(listed);
    }
    let board = Futoshiki::new(givens, signs).map_err(|error| match error.cell() {
        Some(cell) => error.on_line(row_lines[usize::from(cell.row)].number),
        None => error,
    })?;
    let fit = match (board.signs().is_empty(), heading.is_ours) {
        (true, false) if !has_sound_givens(&board) => return Err(message!("grid-no-signs", side = cols).into()),
        (true, _) => Fit::Bare,
        (false, false) => Fit::Likely,
        (false, true) => Fit::Sure,
    };
    Ok(TypedGrid::new(board, None, fit))
}

/// Whether there are givens, and none is twice in a row or a column.
fn has_sound_givens(board: &Futoshiki) -> bool {
    let givens = || board.givens().iter().filter(|(_, given)| **given > 0);
    let clash = |(a, first): (Cell, &u8)| {
        givens().any(|(b, second)| a < b && first == second && (a.row == b.row || a.col == b.col))
    };
    givens().next().is_some() && !givens().any(clash)
}

fn is_empty_cell(text: &str) -> bool {
    clues::is_empty_mark(text) || text == "-"
}

/// The rows, and the lines of signs, each with the index of the row below it.
///
/// `. . .` right under a row is a line without signs, rather than a row, if the lines with signs are filled out with
/// dots too, if empty cells are written in another way, or if every other line is like it and the rest make a square.
fn sort<'a>(lines: &[&'a Line]) -> (Vec<&'a Line>, Vec<(&'a Line, usize)>) {
    let has_clues = |line: &Line| line.plain.contains(|c| matches!(c, '1'..='9' | '<' | '>'));
    let marks = |line: &'a Line| symbols(&line.plain, None).into_iter().map(|symbol| symbol.text);
    let sure_rows =
        lines.iter().filter(|line| line.is_row()).enumerate().filter(|(at, line)| *at == 0 || has_clues(line));
    let empty_mark = sure_rows.flat_map(|(_, line)| marks(line)).find(|text| is_empty_cell(text));
    let is_filler = |mark: &str| {
        empty_mark.map_or(mark == "-", |empty| empty != mark)
            || lines.iter().any(|line| line.role == Role::Signs && line.plain.contains(mark))
    };
    let (mut rows, mut sign_lines, mut is_under_row) = (Vec::new(), Vec::new(), false);
    for &line in lines {
        let is_filling = is_under_row && marks(line).all(|mark| is_empty_cell(mark) && is_filler(mark));
        is_under_row = line.is_row() && !is_filling;
        if is_under_row {
            rows.push(line);
        } else if line.role == Role::Signs {
            sign_lines.push((line, rows.len()));
        }
    }
    let is_twice_as_high = rows.first().is_some_and(|first| rows.len() + 1 == 2 * first.width);
    if is_twice_as_high && sign_lines.is_empty() && !rows.iter().skip(1).step_by(2).any(|line| has_clues(line)) {
        rows = rows.into_iter().step_by(2).collect();
    }
    (rows, sign_lines)
}

fn read_row(row: u8, symbols: &[Symbol], givens: &mut Grid<u8>, signs: &mut Vec<Sign>) -> Result<(), Error> {
    let (side, mut col) = (givens.size().cols, 0);
    for symbol in symbols {
        let cell = Cell::new(row, col.min(side - 1));
        let refuse = |id: &'static str| clues::misread(cell, message!(id, text = excerpt(symbol.text)));
        match symbol.text {
            "<" | ">" if col == 0 || col == side => return Err(refuse("grid-sign-at-end")),
            "<" => signs.push(Sign { smaller: Cell::new(row, col - 1), larger: cell }),
            ">" => signs.push(Sign { smaller: cell, larger: Cell::new(row, col - 1) }),
            _ if symbol.is_sign() => return Err(refuse("grid-sign-in-row")),
            text => {
                let digit = if is_empty_cell(text) { Some(0) } else { number(text) };
                givens[cell] = given(cell, digit.ok_or_else(|| refuse("grid-futoshiki-cell"))?, side)?;
                col += 1;
            }
        }
    }
    Ok(())
}

/// The lines of a spreadsheet that leaves its empty cells empty, with dots in those. With signs, cells and gaps take
/// turns both ways.
fn with_dots(lines: &[&Line]) -> Result<Option<Vec<Line>>, Error> {
    if lines.iter().any(|line| line.is_row() && (line.marks_empties || line.plain.contains('?'))) {
        return Ok(None);
    }
    let mut table = Table::new(lines);
    if !table.cells().any(str::is_empty) {
        return Ok(None);
    }
    // A sign alone on its line is in the first field only if it stands where that field is.
    let first_separator = |line: &&Line| line.plain.find(table.separator?);
    let first_field_end = lines.iter().find_map(first_separator).unwrap_or(0);
    let is_lined_up = |line: &&&Line| {
        line.role == Role::Signs && first_separator(line).is_none() && line.plain.trim_end().len() > first_field_end + 1
    };
    if let Some(line) = lines.iter().find(is_lined_up) {
        return Err(Error::from(message!("grid-sign-sheet")).on_line(line.number));
    }
    table.pad();
    let (span, stride) = (table.widest(), 1 + usize::from(lines.iter().any(|line| line.has_signs)));
    let is_in_place = |row: usize, col: usize, text: &str| match text {
        "" => true,
        "<" | ">" => row.is_multiple_of(2) && col % 2 == 1,
        "^" | "v" | "V" => row % 2 == 1 && col.is_multiple_of(2),
        _ => row.is_multiple_of(stride) && col.is_multiple_of(stride),
    };
    let misfit = |start: usize| {
        table.rows.iter().enumerate().find(|(index, fields)| match index.checked_sub(start).filter(|&row| row < span) {
            Some(row) => !fields.cells.iter().enumerate().all(|(col, text)| is_in_place(row, col, text)),
            None => !fields.is_empty(),
        })
    };
    let starts: Vec<usize> =
        (0..(table.rows.len() + 1).saturating_sub(span)).filter(|&at| misfit(at).is_none()).collect();
    let start = match (&starts[..], misfit(0)) {
        (&[start], _) => start,
        ([], Some((_, row))) => return Err(Error::from(message!("grid-sign-sheet")).on_line(row.line)),
        _ => return Err(message!("grid-margin").into()),
    };
    let dotted = table.rows[start..][..span].iter().enumerate().map(|(row, fields)| {
        let is_cell = |col: usize| row.is_multiple_of(stride) && col.is_multiple_of(stride);
        let texts = fields
            .cells
            .iter()
            .enumerate()
            .map(|(col, &text)| if text.is_empty() && is_cell(col) { "." } else { text });
        let line = Line::new(texts.collect::<Vec<_>>().join(";"), fields.line);
        if is_cell(0) { Line { role: Role::Row, ..line } } else { line }
    });
    Ok(Some(dotted.collect()))
}

//! A typed Shikaku. Its areas add up to its cells, which settles most doubts about where it starts and ends.

use super::{Heading, Line, heading::measures, table::Table};
use crate::{
    basics::{Budget, Error, Outcome, Size, Value, message},
    formats::{clues, excerpt, number},
    shikaku::{Shape, Shikaku, solver},
};

#[derive(Clone, Copy, PartialEq)]
enum Clue {
    Free,
    Block,
    Anchor(Option<u32>, Option<Shape>),
}

fn clue(text: &str) -> Option<Clue> {
    if text == "#" {
        return Some(Clue::Block);
    }
    if matches!(text, "." | "-" | "--") || text.bytes().all(|byte| byte == b'_') || number(text) == Some(0) {
        return Some(Clue::Free);
    }
    let initial = text.as_bytes().last()?.to_ascii_lowercase();
    let shape = Shape::ALL.into_iter().find(|shape| shape.name().as_bytes()[0] == initial);
    let area = &text[..text.len() - usize::from(shape.is_some())];
    Some(Clue::Anchor(if area == "?" { None } else { Some(number(area)?) }, shape))
}

pub(super) fn is_cell(text: &str) -> bool {
    clue(text).is_some()
}

/// Whether the areas add up to the free cells, or leave one at least for each "?".
pub(super) fn areas_can_fit(board: &Shikaku) -> bool {
    let least: usize = board.anchors().iter().map(|anchor| usize::from(anchor.area.unwrap_or(1))).sum();
    let free = board.size().area() - board.blocks().count();
    least == free || least < free && board.anchors().iter().any(|anchor| anchor.area.is_none())
}

/// The cells that the clues account for; None if a "?" leaves that open.
fn cells_needed(table: &Table) -> Option<usize> {
    table.cells().try_fold(0usize, |total, text| match clue(text)? {
        Clue::Free => Some(total),
        Clue::Block => total.checked_add(1),
        Clue::Anchor(area, _) => total.checked_add(area? as usize),
    })
}

fn adds_up(table: &Table) -> bool {
    cells_needed(table) == Some(table.rows.len() * table.widest())
}

pub(super) fn read(lines: &[Line], heading: &Heading) -> Result<Shikaku, Error> {
    let mut table = Table::new(lines);
    if heading.size.is_none() {
        drop_header(&mut table, lines)?;
    }
    if table.widest() == 1 && !heading.is_ours {
        split_characters(&mut table)?;
    }
    let mut may_have_margins = false;
    if table.cells().any(|text| !text.is_empty() && clue(text) == Some(Clue::Free)) {
        table.keep_columns(table.filled_columns());
    } else if table.separator.is_some() {
        trim_padding(&mut table, heading)?;
        may_have_margins = heading.size.is_none() && cells_needed(&table).is_none() && has_empty_edge(&table);
    }
    let clues = table.grid(|cell, text| {
        let unknown =
            || Error::at(cell, message!("grid-shikaku-cell", text = excerpt(text), place = Value::Place(cell)));
        clue(text).ok_or_else(unknown)
    })?;
    let (mut anchors, mut blocks) = (Vec::new(), Vec::new());
    for (cell, &clue) in clues.iter() {
        match clue {
            Clue::Free => {}
            Clue::Block => blocks.push(cell),
            Clue::Anchor(area, shape) => {
                anchors.push(clues::anchor(cell, area, shape).map_err(|error| table.locate(error))?)
            }
        }
    }
    let board = Shikaku::new(clues.size(), anchors, &blocks).map_err(|error| table.locate(error))?;
    // A "?" leaves the areas unable to tell cells from margin, so only a sound puzzle is taken as it stands.
    if may_have_margins && !matches!(solver::solve(&board, &[], &mut Budget::steps(1_000_000)), Outcome::Unique(_)) {
        return Err(message!("grid-margin").into());
    }
    Ok(board)
}

fn has_empty_edge(table: &Table) -> bool {
    let mut ends = [table.rows.first(), table.rows.last()].into_iter().flatten();
    table.filled_columns() != (0, table.widest()) || ends.any(|row| row.cells.iter().all(|text| text.is_empty()))
}

/// Drops a size header that is as wide as the rows, and so could be one of them.
fn drop_header(table: &mut Table, lines: &[Line]) -> Result<(), Error> {
    for count in [1, 2] {
        let header = lines.iter().take(count).map(Line::sides).collect::<Option<Vec<_>>>().unwrap_or_default().concat();
        let rest = Table { rows: table.rows.iter().skip(count).cloned().collect(), ..*table };
        if matches!(header.len(), 1 | 2) && rest.size().is_ok_and(|size| measures(&header, size)) && !adds_up(table) {
            if !adds_up(&rest) {
                return Err(message!("grid-header-or-row").into());
            }
            *table = rest;
            break;
        }
    }
    Ok(())
}

/// Reads `.32..` as five cells, if the areas then add up.
fn split_characters(table: &mut Table) -> Result<(), Error> {
    if table.cells().all(is_cell) && adds_up(table) || table.cells().all(|text| text.len() <= 2) {
        return Ok(());
    }
    for row in &mut table.rows {
        row.cells = row.cells.iter().flat_map(|text| text.split_inclusive(|_| true)).take(1000).collect();
    }
    if table.size().is_ok() && adds_up(table) { Ok(()) } else { Err(message!("grid-run-together").into()) }
}

/// In a spreadsheet, empty rows and columns at the edge may be cells or margin.
fn trim_padding(table: &mut Table, heading: &Heading) -> Result<(), Error> {
    let ragged = table.size().err();
    table.pad();
    let is_filled = |&row: &usize| table.rows[row].cells.iter().any(|text| !text.is_empty());
    let filled_rows: Vec<usize> = (0..table.rows.len()).filter(is_filled).collect();
    let (Some(&top), Some(&bottom)) = (filled_rows.first(), filled_rows.last()) else { return Ok(()) };
    let (filled_cols, needed) = (table.filled_columns(), cells_needed(table));
    let (all_rows, all_cols) = (table.rows.len(), table.widest());
    let fits = |rows: usize, cols: usize| match (&heading.size, Size::checked(rows, cols)) {
        (Some((sides, _)), Ok(size)) => measures(sides, size),
        _ => needed == Some(rows * cols),
    };
    if fits(all_rows, all_cols) {
        return Ok(());
    }
    // Where a span of some length can start, so as to cover what is filled.
    let starts =
        |length: usize, (first, end): (usize, usize), all: usize| end.saturating_sub(length)..=first.min(all - length);
    let mut readings = (bottom + 1 - top..=all_rows)
        .flat_map(|rows| (filled_cols.1 - filled_cols.0..=all_cols).map(move |cols| (rows, cols)))
        .filter(|&(rows, cols)| fits(rows, cols))
        .flat_map(|(rows, cols)| {
            starts(rows, (top, bottom + 1), all_rows).flat_map(move |row| {
                starts(cols, filled_cols, all_cols).map(move |col| (row..row + rows, (col, col + cols)))
            })
        });
    let is_whole_rows_short = needed.is_some_and(|needed| needed < all_rows * all_cols && needed % all_cols == 0);
    match (readings.next(), readings.next()) {
        (Some((rows, cols)), None) => {
            table.rows = table.rows[rows].to_vec();
            table.keep_columns(cols);
            Ok(())
        }
        (None, _) if !is_whole_rows_short || filled_rows.len() == all_rows => ragged.map_or(Ok(()), Err),
        _ => Err(message!("grid-margin").into()),
    }
}

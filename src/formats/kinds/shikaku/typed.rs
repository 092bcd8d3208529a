//! A typed Shikaku. Any table of numbers looks like one, so it has to show that it is: its areas add up to its cells.

use std::cmp::Ordering;

use super::{Token, anchor, token};
use crate::{
    basics::{Budget, Error, Outcome, Size, message},
    formats::{
        clues, excerpt,
        fields::MOST_FIELDS,
        line::{Line, Role},
        typed::{Fit, Heading, Promise, SOLVER_STEPS, Table, TypedGrid, count_gaps, is_spaced},
    },
    shikaku::{Shikaku, solver},
};

/// How much there is to show that a board was read whole.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::formats) enum Proof {
    None,
    /// The areas add up, but no solution is known.
    Areas,
    /// It has several solutions, with a "?" that could as well make up for a missing row.
    Loose,
    Solved,
}

/// The cells that the clues take, counting one for each "?", and whether there is a "?".
fn cells_taken(board: &Shikaku) -> (usize, bool) {
    let areas = || board.anchors().iter().map(|anchor| anchor.area);
    let taken: usize = areas().map(|area| usize::from(area.unwrap_or(1))).sum();
    (taken + board.blocks().count(), areas().any(|area| area.is_none()))
}

pub(in crate::formats) fn proof(board: &Shikaku) -> Proof {
    let (taken, has_unknown) = cells_taken(board);
    if taken > board.size().area() || taken < board.size().area() && !has_unknown {
        return Proof::None;
    }
    match (solver::solve(board, &[], &mut Budget::steps(SOLVER_STEPS)), has_unknown) {
        (Outcome::Unique(_), _) | (Outcome::Multiple(..), false) => Proof::Solved,
        (Outcome::None, true) => Proof::None,
        (_, true) => Proof::Loose,
        (_, false) => Proof::Areas,
    }
}

pub(super) fn read(lines: &[&Line], heading: &Heading) -> Result<TypedGrid, Error> {
    let is_named = heading.kind().is_some();
    let (Typed { board, has_empty_edge, is_trimmed, has_tabs }, is_sized) = match heading.size {
        Some(_) => (typed(lines, heading.size, is_named)?, true),
        None => with_or_without_size(lines, is_named)?,
    };
    let is_named = is_named || board.anchors().iter().any(|anchor| anchor.shape.is_some());
    // With trimmed tabs, a short first row can pass for a size.
    let is_size_doubtful = is_sized && has_tabs && !heading.is_ours;
    if is_named && is_sized && !is_size_doubtful {
        return Ok(TypedGrid::new(board, None, Fit::Sure));
    }
    let (proof, (taken, has_unknown)) = (proof(&board), cells_taken(&board));
    let Size { rows, cols } = board.size();
    let lacks_whole_lines =
        taken > board.size().area() && [rows, cols].into_iter().any(|side| taken % usize::from(side) == 0);
    let may_be_trimmed = has_tabs && (has_unknown || lacks_whole_lines);
    let fit = match proof {
        _ if (has_empty_edge && has_unknown || is_trimmed) && proof < Proof::Solved => {
            return Err(message!("grid-margin").into());
        }
        Proof::None if is_size_doubtful || may_be_trimmed => return Err(message!("grid-margin").into()),
        Proof::None if !is_named && has_unknown => return Err(Error::kind_in_doubt(message!("grid-unsolvable"))),
        Proof::None if !is_named => {
            return Err(Error::kind_in_doubt(message!("grid-areas", total = taken, cells = board.size().area())));
        }
        _ if is_sized => Fit::Sure,
        _ if is_spaced(lines) && proof > Proof::None => Fit::Open,
        // An empty row of tabs that were trimmed looks like a gap.
        Proof::Solved if has_tabs => Fit::Bare,
        // A "?" can make a whole of a grid's top rows.
        Proof::Solved if has_unknown => Fit::Likely,
        Proof::Solved => Fit::Sure,
        _ if count_gaps(lines) > 0 => return Err(message!("grid-gap").into()),
        _ => Fit::Open,
    };
    Ok(TypedGrid { may_be_part: !is_sized, ..TypedGrid::new(board, None, fit) })
}

struct Typed {
    board: Shikaku,
    /// Whether an outer row or column has only empty fields, and no size says that they are cells.
    has_empty_edge: bool,
    /// Whether such rows or columns were taken for margin, only because the areas then add up.
    is_trimmed: bool,
    /// Whether empty cells are nothing but tabs.
    has_tabs: bool,
}

/// A size that is as wide as the rows could be one of them. Also returns whether it was a size.
fn with_or_without_size(lines: &[&Line], is_named: bool) -> Result<(Typed, bool), Error> {
    let as_row = typed(lines, None, is_named);
    let as_size = [1, 2].into_iter().find_map(|count| {
        let (header, rest) = lines.split_at_checked(count)?;
        let sides = header.iter().map(|line| line.sides()).collect::<Option<Vec<_>>>()?.concat();
        typed(rest, Some(Promise::new(&sides, header[0].number)?), is_named).ok()
    });
    let Some(as_size) = as_size else { return Ok((as_row?, false)) };
    match as_row.as_ref().map_or(Proof::None, |typed| proof(&typed.board)).cmp(&proof(&as_size.board)) {
        Ordering::Greater => Ok((as_row?, false)),
        Ordering::Less => Ok((as_size, true)),
        Ordering::Equal => Err(message!("grid-header-or-row").into()),
    }
}

fn typed(lines: &[&Line], size: Option<Promise>, is_named: bool) -> Result<Typed, Error> {
    let mut table = Table::new(lines);
    if table.widest() == 1 && size.is_none_or(|size| !size.measures(table.rows.len(), 1)) {
        split_characters(&mut table)?;
    }
    let marks_empties = table.cells().any(|text| !text.is_empty() && token(text) == Some(Token::Free));
    let is_sheet = !marks_empties && table.separator.is_some();
    let whole = table.rows.len() * table.widest();
    if is_sheet {
        trim_margins(&mut table, size)?;
    } else {
        table.rows.retain(|row| !row.is_empty());
        table.keep_columns(table.filled_columns());
    }
    let unknown = if is_named { "grid-shikaku-cell" } else { "grid-cell" };
    let cells = table
        .grid(|cell, text| token(text).ok_or_else(|| clues::misread(cell, message!(unknown, text = excerpt(text)))))?;
    size.map_or(Ok(()), |promise| promise.check(cells.size(), 0))?;
    let (mut anchors, mut blocks) = (Vec::new(), Vec::new());
    for (cell, &clue) in cells.iter() {
        match clue {
            Token::Free => {}
            Token::Block => blocks.push(cell),
            Token::Anchor(area, shape) => {
                anchors.push(anchor(cell, area, shape).map_err(|error| table.locate(error))?);
            }
        }
    }
    let mut ends = [table.rows.first(), table.rows.last()].into_iter().flatten();
    let has_empty_edge = table.filled_columns() != (0, table.widest()) || ends.any(|row| row.is_empty());
    Ok(Typed {
        board: Shikaku::new(cells.size(), anchors, &blocks).map_err(|error| table.locate(error))?,
        has_empty_edge: has_empty_edge && size.is_none(),
        is_trimmed: is_sheet && size.is_none() && cells.size().area() < whole,
        has_tabs: is_sheet && lines.iter().any(|line| line.role == Role::Row && line.plain.contains('\t')),
    })
}

/// The cells that the clues account for; None if a "?" or a typo leaves that open.
fn cells_needed(table: &Table) -> Option<usize> {
    table.cells().try_fold(0usize, |total, text| match token(text)? {
        Token::Free => Some(total),
        Token::Block => total.checked_add(1),
        Token::Anchor(area, _) => total.checked_add(area? as usize),
    })
}

/// Reads `.32..` as five cells, if the areas then add up.
fn split_characters(table: &mut Table) -> Result<(), Error> {
    let adds_up = |table: &Table| cells_needed(table) == Some(table.rows.len() * table.widest());
    if adds_up(table) || table.cells().all(|text| text.len() <= 2 && token(text).is_some()) {
        return Ok(());
    }
    for row in &mut table.rows {
        row.cells = row.cells.iter().flat_map(|text| text.split_inclusive(|_| true)).take(MOST_FIELDS).collect();
    }
    if table.size().is_ok() && adds_up(table) { Ok(()) } else { Err(message!("grid-run-together").into()) }
}

/// In a spreadsheet, empty rows and columns at the edge may be cells or margin. The size or the areas must tell.
fn trim_margins(table: &mut Table, size: Option<Promise>) -> Result<(), Error> {
    let ragged = table.size().err();
    table.pad();
    let filled: Vec<usize> = (0..table.rows.len()).filter(|&row| !table.rows[row].is_empty()).collect();
    let (Some(&top), Some(&bottom)) = (filled.first(), filled.last()) else { return Ok(()) };
    let (filled_cols, needed) = (table.filled_columns(), cells_needed(table));
    let (all_rows, all_cols) = (table.rows.len(), table.widest());
    let fits = |rows: usize, cols: usize| size.map_or(needed == Some(rows * cols), |size| size.measures(rows, cols));
    if fits(all_rows, all_cols) {
        return Ok(());
    }
    // Where a span of some length can start, so as to cover what is filled.
    let starts =
        |length: usize, (first, end): (usize, usize), all: usize| end.saturating_sub(length)..=first.min(all - length);
    let mut frames = (bottom + 1 - top..=all_rows)
        .flat_map(|rows| (filled_cols.1 - filled_cols.0..=all_cols).map(move |cols| (rows, cols)))
        .filter(|&(rows, cols)| fits(rows, cols))
        .flat_map(|(rows, cols)| {
            starts(rows, (top, bottom + 1), all_rows).flat_map(move |row| {
                starts(cols, filled_cols, all_cols).map(move |col| (row..row + rows, (col, col + cols)))
            })
        });
    let is_whole_rows_short = needed.is_some_and(|needed| needed < all_rows * all_cols && needed % all_cols == 0);
    match (frames.next(), frames.next()) {
        (Some((rows, cols)), None) => {
            table.rows = table.rows[rows].to_vec();
            table.keep_columns(cols);
            Ok(())
        }
        (None, _) if !is_whole_rows_short || filled.len() == all_rows => ragged.map_or(Ok(()), Err),
        _ => Err(message!("grid-margin").into()),
    }
}

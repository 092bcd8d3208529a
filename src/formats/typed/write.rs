//! Our own text.

use serde::de::IgnoredAny;

use crate::{
    basics::{Cell, Entries, Grid},
    formats::{Id, Record, clues, json},
    futoshiki::{Futoshiki, Sign},
    kakuro::Kakuro,
    puzzle::Board,
    shikaku::{Anchor, Shikaku, Spot},
};

pub(in crate::formats) fn write(record: &Record, out: &mut String) {
    out.push_str(&heading_text(record));
    if let Some(progress) = &record.progress {
        out.push_str("\nprogress:");
        push_moves(out, progress, &record.puzzle.start());
    }
    let lines = match &record.puzzle.0 {
        Board::Futoshiki(board) => futoshiki_lines(board, board.givens()),
        Board::Kakuro(board) => aligned(&kakuro_cells(board), |cell, width| format!("{cell:<width$}  ")),
        Board::Shikaku(board) => aligned(&shikaku_cells(board), |cell, width| format!("{cell:>width$} ")),
    };
    for line in lines {
        out.extend(["\n", line.trim_end()]);
    }
}

/// The kind, size and grade, and below them the title and the id.
pub(crate) fn heading_text(record: &Record) -> String {
    let (kind, size) = (record.puzzle.kind().name(), record.puzzle.size());
    let mut text = format!("{}{} {}x{}", kind[..1].to_ascii_uppercase(), &kind[1..], size.cols, size.rows);
    if let Some(grade) = record.grade {
        text.extend([", ", grade.name()]);
    }
    if let Some(title) = &record.title {
        text.push_str("\ntitle: ");
        push_text(&mut text, title);
    }
    if let Some(id) = &record.id {
        text.push_str("\nid: ");
        match id {
            Id::Text(id) => push_text(&mut text, id),
            Id::Json(_) => json::push_id(&mut text, id),
        }
    }
    text
}

/// A string as it is, if it would be read back the same and cannot steer a terminal; otherwise JSON.
fn push_text(out: &mut String, text: &str) {
    if text == text.trim() && !text.contains(json::steers) && serde_json::from_str::<IgnoredAny>(text).is_err() {
        out.push_str(text);
    } else {
        json::push_string(out, text);
    }
}

fn push_moves(out: &mut String, progress: &Entries, start: &Entries) {
    let place = |cell: Cell| format!("r{}c{}", cell.row + 1, cell.col + 1);
    match (progress, start) {
        (Entries::Digits(digits), Entries::Digits(givens)) => {
            let entered = digits.iter().filter(|&(cell, &digit)| digit > 0 && digit != givens[cell]);
            out.extend(entered.map(|(cell, digit)| format!(" {}={digit}", place(cell))));
        }
        (Entries::Patches(patches), _) => {
            out.extend(patches.iter().map(|patch| format!(" {}-{}", place(patch.first()), place(patch.last()))));
        }
        _ => {}
    }
}

/// Rows of these digits, four characters to a column, with the lines of signs between them.
pub(crate) fn futoshiki_lines(board: &Futoshiki, digits: &Grid<u8>) -> Vec<String> {
    let side = usize::from(board.side());
    let mut lines = vec![vec![' '; 4 * side - 3]; 2 * side - 1];
    for (cell, &digit) in digits.iter() {
        lines[2 * usize::from(cell.row)][4 * usize::from(cell.col)] =
            if digit == 0 { '.' } else { (b'0' + digit).into() };
    }
    for &Sign { smaller, larger } in board.signs() {
        let signs = if smaller.row == larger.row { ['>', '<'] } else { ['v', '^'] };
        lines[usize::from(smaller.row + larger.row)][2 * usize::from(smaller.col + larger.col)] =
            signs[usize::from(smaller < larger)];
    }
    lines.into_iter().map(String::from_iter).collect()
}

pub(crate) fn kakuro_cells(board: &Kakuro) -> Grid<String> {
    Grid::from_fn(board.size(), |cell| {
        let mut text = String::new();
        clues::push_square(&mut text, board.squares()[cell], "\\");
        text
    })
}

pub(crate) fn shikaku_cells(board: &Shikaku) -> Grid<String> {
    Grid::from_fn(board.size(), |cell| match board.spots()[cell] {
        Spot::Free => ".".to_owned(),
        Spot::Block => "#".to_owned(),
        Spot::Anchor(index) => anchor_text(board.anchors()[usize::from(index)]),
    })
}

fn anchor_text(anchor: Anchor) -> String {
    let area = anchor.area.map_or_else(|| "?".to_owned(), |area| area.to_string());
    area + anchor.shape.map_or("", |shape| &shape.name()[..1])
}

fn aligned(cells: &Grid<String>, pad: fn(&str, usize) -> String) -> Vec<String> {
    let width = cells.values().iter().map(String::len).fold(2, usize::max);
    cells.rows().map(|row| row.iter().map(|cell| pad(cell, width)).collect()).collect()
}

//! Our own text.

use serde::de::IgnoredAny;

use crate::{
    basics::{Cell, Grid, Move},
    formats::{Id, Record, json, kinds::Notation},
    puzzle::with_board,
};

pub(in crate::formats) fn write(record: &Record, out: &mut String) {
    out.push_str(&heading_text(record));
    if let Some(progress) = &record.progress {
        push_moves(out, "progress", &record.puzzle.added_by(progress));
    }
    if !record.moves.is_empty() {
        push_moves(out, "moves", &record.moves);
    }
    for line in with_board!(record.puzzle, board => board.to_lines()) {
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
            Id::Json(_) => json::push(&mut text, id),
        }
    }
    text
}

/// A string as it is, if it would be read back the same and cannot steer a terminal; otherwise JSON.
fn push_text(out: &mut String, text: &str) {
    if text == text.trim() && !text.contains(json::needs_escape) && serde_json::from_str::<IgnoredAny>(text).is_err() {
        out.push_str(text);
    } else {
        json::push(out, &text);
    }
}

fn push_moves(out: &mut String, label: &str, moves: &[Move]) {
    let place = |cell: Cell| format!("r{}c{}", cell.row + 1, cell.col + 1);
    out.extend(["\n", label, ":"]);
    out.extend(moves.iter().map(|&made| match made {
        Move::Digit(cell, digit) => format!(" {}={digit}", place(cell)),
        Move::Patch(patch) => format!(" {}-{}", place(patch.first()), place(patch.last())),
    }));
}

/// The rows, with each cell padded to the width of the widest.
pub(in crate::formats) fn aligned(cells: &Grid<String>, pad: fn(&str, usize) -> String) -> Vec<String> {
    let width = cells.values().iter().map(String::len).fold(2, usize::max);
    cells.rows().map(|row| row.iter().map(|cell| pad(cell, width)).collect()).collect()
}

//! Grids whose empty cells are blank, so that only the whole frame shows where the cells are.

use crate::{
    formats::{
        line::{Line, Role, unboxed},
        source::Source,
    },
    futoshiki::Futoshiki,
};

/// For empty cells that are spaces. The grid must be a square of characters, in which cells and gaps take turns both ways.
pub(super) fn mark_spaces(source: &mut Source, at: usize) {
    let Some(length) = source.line(at).map(|line| line.plain.len()).filter(|length| (5..=18).contains(length)) else {
        return;
    };
    let span = (length - 1) | 1;
    let mut has_signs = false;
    for row in 0..span {
        let fits = |(col, character): (usize, char)| match (row % 2, col % 2) {
            _ if character == ' ' => true,
            (0, 0) => matches!(character, '1'..='9'),
            (0, _) => matches!(character, '<' | '>'),
            (_, 0) => matches!(character, '^' | 'v' | 'V'),
            _ => false,
        };
        match source.line(at + row) {
            Some(line) if line.plain.len() == length && line.plain.char_indices().all(fits) => {
                has_signs |= line.has_signs;
            }
            _ => return,
        }
    }
    for row in (0..span).step_by(2).filter(|_| has_signs) {
        if let Some(line) = source.line_mut(at + row) {
            let marked = line.plain.char_indices().map(|(col, c)| if col % 2 == 0 && c == ' ' { '.' } else { c });
            line.read_as(marked.collect());
        }
    }
}

/// For cells that are boxes of bars: `| |<|3| | |`. A table has bars too, but also in its lines of signs, and no gaps
/// between its cells.
pub(super) fn mark_boxes(source: &mut Source, at: usize) {
    let boxes = |line: &Line| unboxed(&line.plain, ['|', '|']);
    let Some((_, side)) = source.line(at).and_then(boxes).filter(|(_, side)| Futoshiki::SIDES.contains(side)) else {
        return;
    };
    let (mut rows, mut has_signs) = (Vec::new(), false);
    for at in at..at + 5 * side {
        match source.line(at).map(|line| (line, boxes(line))) {
            Some((line, _)) if rows.len() == side && line.plain.contains('|') => return,
            _ if rows.len() == side => break,
            Some((line, Some((row, cells)))) if cells == side => {
                has_signs |= line.has_signs;
                rows.push((at, row));
            }
            Some((line, _)) if matches!(line.role, Role::Blank | Role::Signs) && !line.plain.contains('|') => {
                has_signs |= line.has_signs;
            }
            // The tops and bottoms of boxes, `+---+ +---+`, where a table has one unbroken line.
            Some((line, _)) if line.role == Role::Ruled && line.plain.trim().contains(' ') => {}
            _ => return,
        }
    }
    let is_whole = rows.len() == side && has_signs;
    for (at, row) in rows.into_iter().filter(|_| is_whole) {
        if let Some(line) = source.line_mut(at) {
            line.read_as(row);
        }
    }
}

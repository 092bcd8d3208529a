//! What a line is, where only its neighbours can tell.

use crate::{
    basics::MAX_SIDE,
    formats::{
        clues::shikaku_cell,
        line::{Line, Role},
        source::Source,
    },
};

/// The line at this place ahead, no longer `Doubtful`. `cols` is the width that a heading promises.
pub(super) fn settled<'a>(source: &'a mut Source, at: usize, cols: Option<usize>) -> Option<&'a Line> {
    let line = source.line(at)?;
    let (role, width) = (line.role, line.width);
    let is_promised = role == Role::Doubtful
        && cols == Some(width)
        && line.plain.split_whitespace().all(|word| shikaku_cell(word).is_some());
    let role = match role {
        Role::Doubtful if is_promised => Role::Row,
        Role::Doubtful if adjoins_row(source, at, |row| row.sides().is_none() || row.width > 2) => Role::Row,
        Role::Doubtful => Role::Words,
        // `-----` is a row among rows such as `-3--2`.
        Role::Ruled if width == 1 && adjoins_row(source, at, |row| row.plain.contains(['-', '#'])) => Role::Row,
        role => role,
    };
    let line = source.line_mut(at)?;
    line.role = role;
    Some(line)
}

/// Whether a row as wide lies right above this line, or below it and the lines like it.
fn adjoins_row(source: &mut Source, at: usize, is_wanted: fn(&Line) -> bool) -> bool {
    for other in at.checked_sub(1).into_iter().chain(at + 1..at + MAX_SIDE) {
        source.line(other);
        let (Some(line), Some(next)) = (source.seen(at), source.seen(other)) else { return false };
        let is_as_wide = line.is_as_wide_as(next);
        if is_as_wide && matches!(next.role, Role::Row | Role::Void) && is_wanted(next) {
            return true;
        }
        if other > at && !(is_as_wide && matches!(next.role, Role::Doubtful | Role::Ruled)) {
            break;
        }
    }
    false
}

/// Writes dots in a Futoshiki whose empty cells are spaces, if one starts here. Only its frame tells its size, so it
/// must be a square of characters, in which cells and gaps take turns both ways.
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
            *line = Line { text: line.text.clone(), ..Line::new(marked.collect(), line.number) };
        }
    }
}

//! What a line is, where only its neighbours can tell.

use crate::{
    basics::MAX_SIDE,
    formats::{
        kinds::is_table_cell,
        line::{Line, Role},
        source::Source,
    },
};

/// The line at this place ahead, no longer `Doubtful`. `cols` is the width that a heading promises.
pub(super) fn settled<'a>(source: &'a mut Source, at: usize, cols: Option<usize>) -> Option<&'a Line> {
    let line = source.line(at)?;
    let (role, width) = (line.role, line.width);
    let is_promised = role == Role::Doubtful && cols == Some(width) && line.plain.split_whitespace().all(is_table_cell);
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

//! Finds where a grid ends.

use super::{
    Heading, futoshiki,
    heading::measures,
    line::{Line, Role},
};
use crate::{
    basics::{Error, MAX_SIDE, Size, message},
    formats::{
        clues, excerpt,
        source::{MAX_BYTES, Piece, Source},
    },
};

/// Twice the rows of the largest grid, which leaves room for ruled lines and a spreadsheet's padding.
const MOST_LINES: usize = 2 * MAX_SIDE + 8;

/// Takes the lines of a Futoshiki with signs, if one comes next: as many rows as columns, whatever lies between.
pub(super) fn futoshiki(source: &mut Source) -> Result<Option<Vec<Line>>, Error> {
    let (mut widths, mut total, mut bytes, mut pieces) = (Vec::new(), 0, 0, 0);
    let (mut has_signs, mut marks_empties, mut has_fields, mut is_doubtful) = (false, false, false, false);
    // The middle one of the first three rows, since any one of them may be miscounted.
    let side = |widths: &[usize]| match *widths {
        [a, b, c, ..] => a.max(b).min(a.min(b).max(c)),
        _ => 3,
    };
    let mut uses_dashes = None;
    while widths.len() < side(&widths) && pieces < MOST_LINES && bytes <= MAX_BYTES {
        match source.peek(pieces) {
            Some(Piece::Line(line)) if line.role == Role::Prose || line.has_sums && !line.has_signs => break,
            Some(Piece::Line(line)) if line.role != Role::Void => {
                if line.is_row()
                    && (*uses_dashes.get_or_insert(line.plain.contains('-')) || !futoshiki::is_dashed(line))
                {
                    widths.push(futoshiki::count_cells(line));
                }
                has_signs |= line.has_signs;
                marks_empties |= line.is_row() && line.marks_empties;
                has_fields |= line.is_row() && line.plain.contains([',', ';', '\t', '|']);
                total += line.total as usize;
                bytes += line.text.len();
            }
            Some(Piece::Blank | Piece::Line(_)) => {
                // Numbers that add up to the cells so far are a whole Shikaku; other grids may go on.
                if !has_signs && widths.len() > 1 && total == widths.iter().sum::<usize>() && !is_doubtful {
                    return Ok(None);
                }
                is_doubtful |= !has_signs && !widths.is_empty() && pieces > 1;
            }
            _ => break,
        }
        pieces += 1;
    }
    if let Some(error) = slip(source, pieces, &widths, has_signs) {
        return Err(error);
    }
    let goes_on = source.peek_line(pieces).map(|line| line.role);
    let ends_well =
        widths.iter().all(|&width| width == widths.len()) && !matches!(goes_on, Some(Role::Row | Role::Signs));
    if !has_signs || has_fields && !marks_empties || is_doubtful && !ends_well {
        return Ok(None);
    }
    pieces += usize::from(goes_on == Some(Role::Signs));
    let lines = (0..pieces).filter_map(|_| match source.next() {
        Some(Piece::Line(line)) if matches!(line.role, Role::Row | Role::Signs) => Some(line),
        _ => None,
    });
    let lines = lines.filter(|line| uses_dashes == Some(true) || !futoshiki::is_dashed(line)).collect();
    if bytes > MAX_BYTES { Err(message!("read-too-long").into()) } else { Ok(Some(lines)) }
}

/// Words at piece `at` are a mistyped line, and not the next title, if the rows below are those that the Futoshiki
/// above still lacks. The whole grid is then passed over.
fn slip(source: &mut Source, at: usize, widths: &[usize], has_signs: bool) -> Option<Error> {
    let lacking = widths.first()?.checked_sub(widths.len()).filter(|&rows| rows > 0)?;
    let words = source.peek_line(at).filter(|line| line.role == Role::Prose && (has_signs || line.has_signs))?;
    let error = Error::from(message!("grid-futoshiki-line", text = excerpt(&words.text))).on_line(words.number);
    let (mut end, mut rows) = (at + 1, 0);
    while end < MOST_LINES {
        match source.peek(end) {
            Some(Piece::Line(line)) if line.role != Role::Prose && line.text.len() < MAX_BYTES / MOST_LINES => {
                rows += usize::from(line.is_row());
            }
            Some(Piece::Blank) => {}
            _ => break,
        }
        end += 1;
    }
    (rows == lacking || rows + 1 == lacking).then(|| {
        (0..end).for_each(|_| _ = source.next());
        error
    })
}

/// Takes the lines up to a blank one or a title. Blank lines do not end a double-spaced grid, or an unfinished one.
pub(super) fn paragraph(source: &mut Source, heading: &mut Heading) -> Result<Vec<Line>, Error> {
    let mut lines = Vec::from_iter(source.line_if(|_| true));
    let Some(first) = lines.first() else { return Ok(lines) };
    let (width, is_boxed, mut bytes) = (first.width(), first.plain.contains('|'), first.text.len());
    let (mut is_dense, mut is_spaced) = (false, true);
    let has_bare_size = heading.size.is_some() && !heading.is_ours;

    loop {
        is_dense |= lines.last().is_some_and(|line| line.is_dense || line.has_sums);
        let belongs = |line: &Line| match line.role {
            Role::Row => !(has_bare_size && is_dense && width > 2 && line.sides().is_some()),
            Role::Signs => true,
            Role::Void => !is_dense,
            Role::Ruled => is_boxed,
            Role::Prose => {
                line.may_be_a_row(width) && (line.cells > line.others || !is_dense && !adds_up(&lines, width))
            }
        };
        let size = Size::checked(lines.len() + if is_dense { 0 } else { heading.voids.len() }, width);
        let is_as_promised =
            heading.size.as_ref().is_some_and(|(sides, _)| size.is_ok_and(|size| measures(sides, size)));
        let next = if let Some(line) = source.line_if(belongs) {
            is_spaced = false;
            Some(line)
        } else if !is_as_promised && (is_spaced || goes_on(&lines, width, source)) {
            source.line_past_blank_if(|line| line.is_row() && line.width() == width)
        } else {
            None
        };
        let Some(line) = next else { break };
        bytes += line.text.len();
        if lines.len() == MOST_LINES || bytes > MAX_BYTES {
            source.skip_rows();
            let cause =
                if bytes > MAX_BYTES { message!("read-too-long") } else { message!("grid-rows", limit = MAX_SIDE) };
            return Err(cause.into());
        }
        if line.role != Role::Ruled {
            lines.push(line);
        }
    }
    if is_dense {
        lines.retain(|line| line.role != Role::Void);
    } else {
        lines.splice(..0, heading.voids.drain(..));
    }
    Ok(lines)
}

fn adds_up(rows: &[Line], width: usize) -> bool {
    rows.iter().map(|row| row.total as usize).sum::<usize>() == rows.len() * width
}

/// Whether what follows a blank line can only be more of this grid.
fn goes_on(rows: &[Line], width: usize, source: &mut Source) -> bool {
    if rows.iter().any(|row| row.has_sums) {
        // The top row of another Kakuro would have no white cell.
        return source
            .peek_past_blank()
            .is_some_and(|next| next.has_sums && next.fields().into_iter().any(clues::is_white));
    }
    if adds_up(rows, width) {
        return false;
    }
    let (mut total, mut count) = (rows.iter().map(|row| row.total as usize).sum::<usize>(), rows.len());
    for skipped in 0..MOST_LINES {
        match source.peek(skipped) {
            Some(Piece::Line(line))
                if line.is_row() && line.width() == width && line.text.len() < MAX_BYTES / MOST_LINES =>
            {
                (total, count) = (total + line.total as usize, count + 1);
            }
            Some(Piece::Blank) if total != count * width => {}
            _ => break,
        }
    }
    total == count * width
}

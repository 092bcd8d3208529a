//! Reads some lines as exactly one puzzle, or says why they are not.

use super::{
    grid::{Fit, TypedGrid},
    heading::Heading,
};
use crate::{
    basics::{Error, message},
    formats::{
        excerpt,
        kinds::{Notation, read_unnamed},
        line::{Line, Role},
    },
    puzzle::with_kind,
};

pub(super) fn read(lines: &[&Line], heading: &Heading) -> Result<TypedGrid, Error> {
    // Within a grid, words can only be a comment, or the caption of a list of signs.
    let is_caption =
        |at: usize| lines[at..].iter().all(|line| matches!(line.role, Role::Words | Role::Blank | Role::Pairs));
    // `# two .` could be a row with a typo.
    let may_be_a_row = |line: &Line| {
        line.plain.trim_start().starts_with('#')
            && line.plain.contains(|c: char| c.is_ascii_digit() || "._-".contains(c))
    };
    let is_comment = |line: &Line| line.is_remark() && !may_be_a_row(line);
    let is_stray = |&at: &usize| lines[at].role == Role::Words && !is_comment(lines[at]) && !is_caption(at);
    if let Some(words) = (0..lines.len()).find(is_stray).map(|at| lines[at]) {
        return Err(Error::from(message!("grid-line", text = excerpt(&words.text))).on_line(words.number));
    }
    let Some(kind) = heading.kind() else { return read_unnamed(lines, heading) };
    with_kind!(kind, B => B::from_lines(lines, heading)).map_err(|error| {
        match read_unnamed(lines, &Heading::default()) {
            Ok(other) if other.record.puzzle.kind() != kind && other.fit >= Fit::Likely => {
                Error::other_kind(other.record.puzzle.kind(), kind)
            }
            _ => error,
        }
    })
}

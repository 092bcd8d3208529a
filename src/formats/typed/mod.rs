//! Grids as people type them, and our own text, which is such a grid under a heading.

mod extent;
mod futoshiki;
mod heading;
mod kakuro;
mod line;
mod shikaku;
mod table;
mod write;

pub(super) use heading::{Heading, labelled};
pub(super) use line::Line;
pub(super) use write::write;
#[cfg(feature = "cli")]
pub(crate) use write::{futoshiki_lines, heading_text, kakuro_cells, shikaku_cells};

use super::{Record, excerpt, source::Source};
use crate::{
    basics::{Error, Kind, message},
    futoshiki::Futoshiki,
    puzzle::{Board, Puzzle},
};

/// Reads the grid that starts at the source's next line. `kind` is what the user says that it is.
pub(super) fn read(source: &mut Source, mut heading: Heading, kind: Option<Kind>) -> Result<Record, Error> {
    let kind = kind.or(heading.kind);
    // Looking for a Futoshiki reads past blank lines, which would hold up a pipe.
    let is_another = heading.is_ours && heading.kind != Some(Kind::Futoshiki);
    let puzzle = match if is_another { None } else { extent::futoshiki(source)? } {
        Some(lines) => futoshiki::read(&lines)?.into(),
        None => recognise(&extent::paragraph(source, &mut heading)?, &heading, kind)?,
    };
    if let (Some(line), Board::Shikaku(board)) = (&heading.doubtful, &puzzle.0)
        && heading.size.is_none()
        && !shikaku::areas_can_fit(board)
    {
        return Err(Error::from(message!("grid-title-or-row", text = excerpt(&line.text))).on_line(line.number));
    }
    if let Some(line) = source.line_if(|line| labelled(&line.text).is_some_and(|(label, _)| label == "progress")) {
        return Err(Error::from(message!("grid-progress-below")).on_line(line.number));
    }
    heading.check_size(&puzzle)?;
    heading.crown(puzzle)
}

/// Sums and signs say what a grid is. Without them it takes a name, or a look at the numbers.
fn recognise(lines: &[Line], heading: &Heading, kind: Option<Kind>) -> Result<Puzzle, Error> {
    let count = |has: fn(&Line) -> bool| lines.iter().filter(|line| has(line)).count();
    let (sums, signs) = (count(|line| line.has_sums), count(|line| line.has_signs));
    if sums > signs {
        return Ok(kakuro::read(lines)?.into());
    }
    if signs > 0 {
        return Ok(futoshiki::read(lines)?.into());
    }
    let as_shikaku = shikaku::read(lines, heading);
    if kind == Some(Kind::Kakuro) && as_shikaku.is_err() {
        return Ok(kakuro::read(lines)?.into());
    }
    if kind == Some(Kind::Shikaku) {
        return Ok(as_shikaku?.into());
    }
    let is_spaced = lines.windows(2).all(|pair| pair[1].number > pair[0].number + 1);
    match (futoshiki::read(lines), as_shikaku) {
        (Ok(board), _) if kind == Some(Kind::Futoshiki) => Ok(board.into()),
        (_, Ok(board)) if shikaku::areas_can_fit(&board) => Ok(board.into()),
        (Err(error), _) if kind == Some(Kind::Futoshiki) => Err(error),
        (Ok(board), _) if is_spaced => Ok(board.into()),
        (Ok(board), _) if !repeats_a_given(&board) => Err(message!("grid-which-kind").into()),
        (_, as_shikaku) => Ok(as_shikaku?.into()),
    }
}

fn repeats_a_given(board: &Futoshiki) -> bool {
    let givens = || board.givens().iter().filter(|(_, given)| **given > 0);
    givens()
        .any(|(a, first)| givens().any(|(b, second)| a < b && first == second && (a.row == b.row || a.col == b.col)))
}

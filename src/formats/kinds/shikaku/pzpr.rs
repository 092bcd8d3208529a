//! Shikaku in puzz.link's links and in pzprv3 files.

use std::str::Chars;

use super::{anchor, borders::Borders, require_plain};
use crate::{
    basics::{Entries, Error, Grid, Size},
    formats::{
        clues,
        kinds::{Game, Pzpr},
        number,
        puzzlink::{self, next, require_end, unexpected},
        pzprv3::{self, grid, has_answer, section},
        source::Source,
    },
    shikaku::{Shikaku, Spot},
};

pub(super) const GENRE: Pzpr<Shikaku> = Pzpr { border: 0, read_link, write_link, read_file, write_file };

fn read_link(size: Size, mut body: Chars) -> Result<Shikaku, Error> {
    let (mut anchors, mut index) = (Vec::new(), 0);
    while index < size.area() {
        let first = next(&mut body)?;
        let mut hex = |digits| {
            (0..digits).try_fold(0, |total, _| {
                let digit = next(&mut body)?;
                digit.to_digit(16).map(|digit| total * 16 + digit).ok_or_else(|| unexpected(digit))
            })
        };
        let area = match first {
            'g'..='z' => {
                index += first as usize - 'f' as usize;
                continue;
            }
            '.' => None,
            '-' => Some(hex(2)?),
            '+' => Some(hex(3)?),
            '=' => Some(hex(3)? + 0x1000),
            '0'..='9' | 'a'..='f' => first.to_digit(16),
            _ => return Err(unexpected(first)),
        };
        anchors.push(anchor(size.cell(index), area, None)?);
        index += 1;
    }
    require_end(body, index - size.area())?;
    Shikaku::new(size, anchors, &[])
}

fn write_link(board: &Shikaku) -> Result<String, Error> {
    require_plain(board, puzzlink::FORMAT)?;
    let mut body = String::new();
    for (cell, &spot) in board.spots().iter() {
        let Spot::Anchor(index) = spot else {
            clues::extend_gap(&mut body, b'g'..=b'z');
            continue;
        };
        body += &match board.anchors()[usize::from(index)].area {
            None => ".".to_owned(),
            Some(area @ ..0x10) => format!("{area:x}"),
            Some(area @ ..0x100) => format!("-{area:x}"),
            Some(area @ ..0x1000) => format!("+{area:x}"),
            Some(area @ ..0x2000) => format!("={:03x}", area - 0x1000),
            Some(_) => return Err(clues::cannot_hold(puzzlink::FORMAT, "area", cell)),
        };
    }
    Ok(body)
}

fn read_file(source: &mut Source, size: Size) -> Result<Game<Shikaku>, Error> {
    let areas = grid(source, size, |_, word| match word {
        "." => Some(None),
        "-" => Some(Some(None)),
        _ => number(word).map(|area| Some(Some(area))),
    })?;
    let anchors = areas.iter().filter_map(|(cell, area)| area.map(|area| anchor(cell, area, None)));
    let board = Shikaku::new(size, anchors.collect::<Result<_, _>>()?, &[])?;
    if !has_answer(source, size) {
        return Ok((board, None));
    }
    let drawn = |_, word: &str| word.parse::<i8>().ok().map(|mark| mark > 0);
    let right = grid(source, Size { cols: size.cols - 1, ..size }, drawn)?;
    let below = grid(source, Size { rows: size.rows - 1, ..size }, drawn)?;
    let patches = Borders { right, below }.patches(&board);
    Ok((board, Some(patches)))
}

fn write_file(board: &Shikaku, progress: &Entries) -> Result<String, Error> {
    require_plain(board, pzprv3::FORMAT)?;
    let Size { rows, cols } = board.size();
    let areas = section(rows, cols, |cell| match board.spots()[cell] {
        Spot::Anchor(index) => board.anchors()[usize::from(index)].area.map_or("-".to_owned(), |area| area.to_string()),
        _ => ".".to_owned(),
    });
    let mut borders = Borders::none(board.size());
    if let Entries::Patches(patches) = progress {
        let mut is_taken = Grid::filled(board.size(), false);
        for &patch in patches.iter().filter(|&&patch| board.size().holds(patch)) {
            // Their lines would cut each other into other patches.
            if let Some(cell) = patch.cells().find(|&cell| std::mem::replace(&mut is_taken[cell], true)) {
                return Err(clues::cannot_hold(pzprv3::FORMAT, "overlap", cell));
            }
            borders.trace(patch, |line, is_outline| *line |= is_outline);
        }
    }
    let marks = |rows, cols, lines: &Grid<bool>| section(rows, cols, |cell| u8::from(lines[cell]).to_string());
    Ok(areas + &marks(rows, cols - 1, &borders.right) + &marks(rows - 1, cols, &borders.below))
}

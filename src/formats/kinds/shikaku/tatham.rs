//! Simon Tatham's Rectangles.

use super::{anchor, borders::Borders, require_plain};
use crate::{
    basics::{Entries, Error, Rect, Size, message},
    formats::{
        clues,
        kinds::Tatham,
        tatham::{FORMAT, GameId, move_numbers, require_cells, split_number},
    },
    shikaku::{Shikaku, Spot},
};

pub(super) const RECTANGLES: Tatham<Shikaku> = Tatham { name: "Rectangles", page: "rect", read, write, replay };

fn read(&GameId { width, height, mut body, .. }: &GameId) -> Result<Shikaku, Error> {
    let size = Size::checked(height.unwrap_or(width) as usize, width as usize)?;
    let (mut anchors, mut index) = (Vec::new(), 0);
    while let Some(first) = body.chars().next() {
        let (area, rest) = split_number(body);
        body = if area.is_some() { rest } else { &body[first.len_utf8()..] };
        if area.is_some() && index < size.area() {
            anchors.push(anchor(size.cell(index), area, None)?);
        }
        index += match first {
            '0'..='9' => 1,
            'a'..='z' => first as usize - 'a' as usize + 1,
            '_' => 0,
            _ => return Err(message!("link-character", text = first.to_string()).into()),
        };
    }
    require_cells(index, size)?;
    Shikaku::new(size, anchors, &[])
}

fn write(board: &Shikaku) -> Result<String, Error> {
    require_plain(board, FORMAT)?;
    let mut id = format!("{}x{}:", board.size().cols, board.size().rows);
    for &spot in board.spots().values() {
        let Spot::Anchor(index) = spot else {
            clues::extend_gap(&mut id, b'a'..=b'z');
            continue;
        };
        let anchor = board.anchors()[usize::from(index)];
        if id.ends_with(|c: char| c.is_ascii_digit()) {
            id.push('_');
        }
        id += &anchor.area.ok_or_else(|| clues::cannot_hold(FORMAT, "unknown", anchor.cell))?.to_string();
    }
    Ok(id)
}

/// `Rx,y,w,h` draws a rectangle or a line, and `E` only clears its inside. `Hx,y` and `Vx,y` flip the line above or left
/// of a cell.
fn replay(board: &Shikaku, moves: &[String]) -> Option<Entries> {
    let (size, mut borders) = (board.size(), Borders::none(board.size()));
    for word in moves.iter().filter(|word| word.starts_with(['R', 'E', 'H', 'V'])) {
        let is_flip = word.starts_with(['H', 'V']);
        let [col, row, width, height] = if is_flip {
            let [col, row] = move_numbers(word)?;
            [col, row, word.starts_with('H').into(), word.starts_with('V').into()]
        } else {
            move_numbers(word)?
        };
        if row.saturating_add(height) > size.rows || col.saturating_add(width) > size.cols {
            return None;
        }
        borders.trace(Rect::new(row, col, height, width), |line, is_outline| {
            *line = if is_flip { !*line } else { is_outline && (*line || word.starts_with('R')) };
        });
    }
    Some(borders.patches(board))
}

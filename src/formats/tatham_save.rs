//! The files in which Simon Tatham's puzzles save a game: lines of `KEY     :length:value`.

use super::{Record, borders, clues, excerpt, line::Line, number, source::Source, tatham};
use crate::{
    basics::{Cell, Entries, Error, Grid, Rect, message},
    puzzle::{Board, Puzzle},
    shikaku::Shikaku,
};

/// Far more than a game by hand takes.
const MOST_MOVES: usize = 100_000;

pub(super) fn starts_at(line: &Line) -> bool {
    line.text.trim_start().starts_with("SAVEFILE:")
}

/// The key, the length that the value should have, and the value.
fn entry(line: &Line) -> Option<(&str, u32, &str)> {
    let (key, rest) = line.text.trim().split_once(':').filter(|(key, _)| key.len() == "SAVEFILE".len())?;
    let (length, value) = rest.split_once(':')?;
    Some((key.trim_end(), number(length)?, value))
}

/// Reads what follows the first line. The moves up to where the player stood are the progress.
pub(super) fn read(source: &mut Source) -> Result<Record, Error> {
    let (mut game, mut parameters, mut description, mut position) = (None, None, None, None);
    let (mut moves, mut damaged) = (Vec::new(), None);
    while let Some(line) = source.line_past_blank_if(|line| entry(line).is_some() && !starts_at(line)) {
        let Some((key, length, value)) = entry(&line) else { break };
        match key {
            _ if value.len() != length as usize => damaged = damaged.or(Some(line.number)),
            "GAME" => game = Some(value.to_owned()),
            "CPARAMS" => parameters = Some(value.to_owned()),
            "DESC" => description = Some(value.to_owned()),
            "STATEPOS" => position = number(value),
            "MOVE" if moves.len() < MOST_MOVES => moves.push(value.to_owned()),
            // Neither is the player's own work.
            "SOLVE" | "RESTART" if moves.len() < MOST_MOVES => moves.push(key.to_ascii_lowercase()),
            _ => {}
        }
    }
    let damage = || Error::from(message!("tatham-save"));
    if let Some(line) = damaged {
        return Err(damage().on_line(line));
    }
    let page = match game.as_deref().ok_or_else(damage)? {
        "Unequal" => "unequal",
        "Rectangles" => "rect",
        other => return Err(message!("read-genre", name = excerpt(other)).into()),
    };
    let id = format!("{}:{}", parameters.ok_or_else(damage)?, description.ok_or_else(damage)?);
    let puzzle = tatham::read(&id, Some(page)).ok_or_else(damage)??;
    let played = moves.get(..position.unwrap_or(1).saturating_sub(1) as usize).ok_or_else(damage)?;
    let since_restart = played.rsplit(|word| word == "restart").next().unwrap_or_default();
    let progress = match &puzzle.0 {
        Board::Shikaku(board) => patches(board, since_restart),
        Board::Futoshiki(_) | Board::Kakuro(_) => digits(&puzzle, since_restart),
    };
    let progress = Some(progress.ok_or_else(damage)?).filter(|entries| *entries != puzzle.start());
    Ok(Record { progress, ..puzzle.into() })
}

/// The numbers after a move's letter.
fn numbers<const COUNT: usize>(word: &str) -> Option<[u8; COUNT]> {
    word.get(1..)?.split(',').map(|text| text.parse().ok()).collect::<Option<Vec<u8>>>()?.try_into().ok()
}

/// `Rx,y,digit` writes a digit, or with 0 rubs it out. The other moves are notes.
fn digits(puzzle: &Puzzle, moves: &[String]) -> Option<Entries> {
    let Entries::Digits(mut digits) = puzzle.start() else { return None };
    for word in moves.iter().filter(|word| word.starts_with('R')) {
        let [col, row, digit] = numbers(word)?;
        let cell = Some(Cell::new(row, col)).filter(|&cell| puzzle.size().contains(cell))?;
        digits[cell] = clues::entry(cell, digit.into()).ok()?;
    }
    Some(Entries::Digits(digits))
}

/// `Rx,y,w,h` draws a rectangle and `E` only clears its inside; `Hx,y` and `Vx,y` flip the line above or left of a cell.
fn patches(board: &Shikaku, moves: &[String]) -> Option<Entries> {
    let size = board.size();
    let (mut right, mut below) = (Grid::filled(size, false), Grid::filled(size, false));
    for word in moves {
        if word.starts_with(['R', 'E']) {
            let [col, row, width, height] = numbers(word)?;
            let patch = Some(Rect::new(row, col, height, width)).filter(|&patch| size.holds(patch))?;
            for (cell, (down, across)) in
                patch.cells().flat_map(|cell| [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|way| (cell, way)))
            {
                let Some(next) = size.step(cell, down, across) else { continue };
                let line = &mut (if down == 0 { &mut right } else { &mut below })[cell.min(next)];
                *line = !patch.contains(next) && (*line || word.starts_with('R'));
            }
        } else if word.starts_with(['H', 'V']) {
            let [col, row] = numbers(word)?;
            let cell = Some(Cell::new(row, col)).filter(|&cell| size.contains(cell))?;
            let (lines, down, across) = if word.starts_with('H') { (&mut below, -1, 0) } else { (&mut right, 0, -1) };
            lines[size.step(cell, down, across)?] ^= true;
        }
    }
    Some(borders::patches(board, &right, &below))
}

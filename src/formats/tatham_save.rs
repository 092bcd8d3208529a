//! The files in which Simon Tatham's puzzles save a game: lines of `KEY     :length:value`.

use super::{Record, excerpt, kinds::Notation, line::Line, number, source::Source, tatham};
use crate::{
    basics::{Entries, Error, Kind, message},
    puzzle::{with_board, with_kind},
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
    let name = game.ok_or_else(damage)?;
    let page_of = |kind| with_kind!(kind, B => B::TATHAM.filter(|game| game.name == name).map(|game| game.page));
    let page = Kind::ALL.into_iter().find_map(page_of).ok_or_else(|| message!("read-genre", name = excerpt(&name)))?;
    let id = format!("{}:{}", parameters.ok_or_else(damage)?, description.ok_or_else(damage)?);
    let puzzle = tatham::read(&id, Some(page)).ok_or_else(damage)??;
    let played = moves.get(..position.unwrap_or(1).saturating_sub(1) as usize).ok_or_else(damage)?;
    let since_restart = played.rsplit(|word| word == "restart").next().unwrap_or_default();
    let progress = with_board!(puzzle, board => replay(board, since_restart)).ok_or_else(damage)?;
    Ok(Record::started(puzzle, Some(progress)))
}

fn replay<B: Notation>(board: &B, moves: &[String]) -> Option<Entries> {
    (B::TATHAM?.replay)(board, moves)
}

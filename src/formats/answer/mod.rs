//! An answer to a puzzle that is already known, as a person, a program or a model gives it.

mod digits;
mod patches;
mod rows;

use super::{Reader, Record, clues, excerpt, fields::is_separator, input::MAX_BYTES, json, kinds::Notation, number};
use crate::{
    basics::{Entries, Error, ErrorKind, Grid, Move, Rect, message},
    puzzle::{Puzzle, with_board},
};

impl Puzzle {
    /// Finds the answer in a text, among any words. If the text has several, the one in `<answer>` tags counts, or else
    /// the last.
    ///
    /// It is a grid or a list of rows, with or without the clues; for patches, a list of `[row, col, height, width]` or
    /// a grid with a label for each; moves such as `r1c2=3`; or this puzzle with its progress, in any format.
    ///
    /// ```
    /// # use quadrille::Puzzle;
    /// let puzzle: Puzzle = "2 . .\n. . 4".parse()?;
    /// assert!(puzzle.is_solved_by(&puzzle.read_answer("I think it is:\nA B B\nA B B")?));
    /// # Ok::<(), quadrille::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is no answer in the text, or it does not have the shape of the board.
    pub fn read_answer(&self, text: &str) -> Result<Entries, Error> {
        if text.len() > MAX_BYTES {
            return Err(message!("read-too-long").into());
        }
        let tagged = text.rsplit_once("<answer>").and_then(|(_, rest)| rest.split_once("</answer>"));
        if let Some(Ok(entries)) = tagged.map(|(answer, _)| self.read_answer(answer)) {
            return Ok(entries);
        }
        if let Ok(object) = json::Object::new(text, 1)
            && let Some(field) = ["progress", "answer", "solution"].into_iter().find_map(|name| object.raw(name))
        {
            return self.find_answer(&serde_json::from_str(field).unwrap_or_else(|_| field.to_owned()));
        }
        let games = Reader::new(Box::new(text.as_bytes()), None).flatten();
        let progress = games.filter(|game| game.puzzle == *self).filter_map(|game| game.progress).last();
        progress.map_or_else(|| self.find_answer(text), Ok)
    }

    fn find_answer(&self, text: &str) -> Result<Entries, Error> {
        let read = if self.top_digit() > 0 { digits::read } else { patches::read };
        // The puzzle may be quoted after its answer.
        let mut has_blank = text.trim() == "[]";
        for found in rows::runs(text, self.top_digit() > 0).iter().rev().filter_map(|run| read(self, run)) {
            match found {
                Ok(entries) if self.added_by(&entries).is_empty() => has_blank = true,
                found => return found,
            }
        }
        if let Some(patches) = with_board!(self, board => board.drawn_answer(text)) {
            return Ok(patches);
        }
        let text = text.replace(" = ", "=");
        let words = text.split(|c| is_separator(c) || "\r\n()[]`*.".contains(c));
        let moves: Vec<Move> =
            words.filter(|word| word.contains(['=', '-'])).filter_map(|word| self.read_move(word)).collect();
        if moves.is_empty() && !has_blank {
            let size = self.size();
            return Err(message!("answer-none", rows = size.rows, cols = size.cols).into());
        }
        Ok(with_moves(self.start(), &moves))
    }

    /// This puzzle as it was answered on a photographed sheet: with what is filled in on the one there that is most like
    /// it, and that one's doubts.
    ///
    /// # Errors
    /// If none is of this kind and size, with most of these clues.
    pub fn answer_among(&self, sheet: &[Record]) -> Result<Record, Error> {
        let clues = clues_by_line(self);
        let shared = |record: &Record| {
            let mut theirs = clues_by_line(&record.puzzle);
            let take = |clue: &_| theirs.iter().position(|other| other == clue).map(|at| theirs.swap_remove(at));
            clues.iter().filter_map(take).count()
        };
        let alike = sheet.iter().filter(|record| {
            (record.puzzle.kind(), record.puzzle.size()) == (self.kind(), self.size())
                && 3 * shared(record) >= 2 * clues.len()
        });
        let absent = || Error::new(ErrorKind::WrongEntries, message!("answer-other-puzzle"));
        let found = alike.max_by_key(|record| (record.puzzle == *self, shared(record))).ok_or_else(absent)?;
        // Handwriting may have been taken for print, and print may have been misread: only the open cells count.
        let entries = match (found.entries(), self.start()) {
            (Entries::Digits(seen), Entries::Digits(givens)) => {
                let digit =
                    |cell| if self.takes_digit(cell) { seen.get(cell).copied().unwrap_or(0) } else { givens[cell] };
                Entries::Digits(Grid::from_fn(self.size(), digit))
            }
            (patches, _) => patches,
        };
        Ok(Record { progress: Some(entries), doubts: found.doubts.clone(), ..self.clone().into() })
    }

    /// Reads moves in order: the list that JSON has in `moves`, or words such as `r1c2=3` and `r1c1-r2c3`.
    ///
    /// # Errors
    /// If one is not a move on this board.
    pub fn read_moves(&self, text: &str) -> Result<Vec<Move>, Error> {
        if text.trim_start().starts_with('[') {
            let listed = serde_json::from_str(text).map_err(|_| message!("json-type", field = "moves"))?;
            return json::moves(listed, self, "moves");
        }
        let example = if self.top_digit() > 0 { "r2c3=1" } else { "r1c1-r2c3" };
        let read = |word| {
            self.read_move(word)
                .ok_or_else(|| message!("grid-progress", text = excerpt(word), example = example).into())
        };
        text.split(|c: char| is_separator(c) || c.is_whitespace()).filter(|word| !word.is_empty()).map(read).collect()
    }

    fn read_move(&self, word: &str) -> Option<Move> {
        let cell = |name: &str| clues::named_cell(name).filter(|&cell| self.size().contains(cell));
        if self.top_digit() > 0 {
            let (name, digit) = word.split_once('=')?;
            return Some(Move::Digit(cell(name)?, number(digit).filter(|&digit| digit <= 9)? as u8));
        }
        let (first, last) = word.split_once('-').unwrap_or((word, word));
        Some(Move::Patch(Rect::spanning(cell(first)?, cell(last)?)))
    }
}

/// The clues as our text has them, each with its line.
fn clues_by_line(puzzle: &Puzzle) -> Vec<(usize, String)> {
    let lines = with_board!(puzzle, board => board.to_lines());
    let words = lines.iter().enumerate().flat_map(|(at, line)| line.split_whitespace().map(move |word| (at, word)));
    words.filter(|(_, word)| !matches!(*word, "." | "#")).map(|(at, word)| (at, word.to_owned())).collect()
}

/// The moves are on the board.
pub(super) fn with_moves(mut entries: Entries, moves: &[Move]) -> Entries {
    for &made in moves {
        match (&mut entries, made) {
            (Entries::Digits(digits), Move::Digit(cell, digit)) => digits[cell] = digit,
            (Entries::Patches(patches), Move::Patch(patch)) => patches.push(patch),
            _ => {}
        }
    }
    entries
}

//! A reading as JSON, for the app's editor.

use serde_json::{Value, json};

use super::{Scan, picture_of_pixels, search::search, sight::plane::point};
use crate::{
    basics::{Cell, Entries, Error},
    kakuro::Square,
    puzzle::{Board, Puzzle},
};

/// Reads a picture that the browser has decoded. `corners` are x and y of the grid's corners, if the player marked them.
///
/// The answer is `{"error"}` or `{"puzzle", "progress", "doubts", "mesh"}`. The mesh has the corners of the cells,
/// row by row with the puzzle upright, in the pixels given.
pub(crate) fn read_for_app(width: u32, height: u32, rgba: &[u8], corners: Option<[f32; 8]>) -> String {
    answer(width, height, rgba, corners).unwrap_or_else(|error| json!({ "error": error })).to_string()
}

fn answer(width: u32, height: u32, rgba: &[u8], corners: Option<[f32; 8]>) -> Result<Value, Error> {
    let picture = picture_of_pixels(width, height, rgba)?;
    let scale = picture.shrinkage as f32;
    let corners = corners.filter(|numbers| numbers.iter().all(|number| number.abs() < 1e6));
    let corners = corners.map(|numbers| [0, 2, 4, 6].map(|at| point(numbers[at], numbers[at + 1]) * (1.0 / scale)));
    let reading = search(&picture, corners)?;
    let tenths = |value: f32| (f64::from(value * scale) * 10.0).round() / 10.0;
    let mesh: Vec<_> = reading.corners.values().iter().map(|corner| [corner.x, corner.y].map(tenths)).collect();
    let Scan { puzzle, progress, doubts } = reading.scan;
    let progress = progress.map(|progress| match progress {
        Entries::Digits(digits) => json!(digits.rows().collect::<Vec<_>>()),
        Entries::Patches(patches) => json!(patches.into_iter().map(<[u8; 4]>::from).collect::<Vec<_>>()),
    });
    Ok(json!({ "puzzle": puzzle_json(&puzzle), "progress": progress, "doubts": pairs(doubts), "mesh": mesh }))
}

fn pairs(cells: impl IntoIterator<Item = Cell>) -> Vec<[u8; 2]> {
    cells.into_iter().map(|cell| [cell.row, cell.col]).collect()
}

/// The documented JSON. It is written here so that the reader's WebAssembly module needs none of `formats`.
fn puzzle_json(puzzle: &Puzzle) -> Value {
    let (kind, size) = (puzzle.kind().name(), puzzle.size());
    match &puzzle.0 {
        Board::Futoshiki(board) => {
            let less: Vec<_> = board.signs().iter().map(|sign| pairs([sign.smaller, sign.larger]).concat()).collect();
            json!({ "kind": kind, "size": size.rows, "givens": board.givens().rows().collect::<Vec<_>>(), "less": less })
        }
        Board::Kakuro(board) => {
            let sum = |sum: u8| if sum > 0 { sum.to_string() } else { String::new() };
            let token = |&square: &Square| match square {
                Square::White => ".".to_owned(),
                Square::BLANK => "#".to_owned(),
                Square::Black { down, across } => format!("{}\\{}", sum(down), sum(across)),
            };
            let cells: Vec<Vec<String>> = board.squares().rows().map(|row| row.iter().map(token).collect()).collect();
            json!({ "kind": kind, "cells": cells })
        }
        Board::Shikaku(board) => {
            let anchors = board.anchors().iter().map(|anchor| {
                let fields = [
                    ("row", json!(anchor.cell.row)),
                    ("col", json!(anchor.cell.col)),
                    ("area", json!(anchor.area)),
                    ("shape", json!(anchor.shape)),
                ];
                Value::from_iter(fields.into_iter().filter(|(_, value)| !value.is_null()))
            });
            json!({ "kind": kind, "rows": size.rows, "cols": size.cols, "anchors": Value::from_iter(anchors), "blocks": pairs(board.blocks()) })
        }
    }
}

//! A picture's puzzles as JSON, for the app's editor.

use serde_json::{Value, json};

use super::{Scan, grid::Outline, kinds::Candidate, picture_of_pixels, search::search, sight::plane::point};
use crate::basics::{Entries, Error};

/// Reads a picture that the browser has decoded. `corners` are x and y of the grid's corners, if the player marked them.
///
/// The answer is `{"error"}` or `{"puzzles": [{"puzzle", "progress", "doubts", "unread", "mesh"}]}`. A mesh has the
/// corners of the cells, row by row with the puzzle upright, in the pixels given.
pub(crate) fn read_for_app(
    width: u32,
    height: u32,
    rgba: &[u8],
    corners: Option<[f32; 8]>,
    is_document: bool,
) -> String {
    let answer = || -> Result<Value, Error> {
        let picture = picture_of_pixels(width, height, rgba, is_document)?;
        let scale = picture.shrinkage as f32;
        let corners = corners.filter(|numbers| numbers.iter().all(|number| number.abs() < 1e6));
        let corners = corners.map(|at| [0, 2, 4, 6].map(|x| point(at[x], at[x + 1]) * (1.0 / scale)));
        let found = Candidate::without_solutions(search(&picture, corners.map(Outline::through))?);
        Ok(json!({ "puzzles": Value::from_iter(found.into_iter().map(|found| described(found, scale))) }))
    };
    answer().unwrap_or_else(|error| json!({ "error": error })).to_string()
}

fn described(found: Candidate, scale: f32) -> Value {
    let tenths = |value: f32| (f64::from(value * scale) * 10.0).round() / 10.0;
    let rows: Vec<Vec<_>> =
        found.corners.rows().map(|row| row.iter().map(|corner| [corner.x, corner.y].map(tenths)).collect()).collect();
    let Scan { puzzle, progress, doubts, unread, .. } = found.scan;
    let progress = progress.map(|progress| match progress {
        Entries::Digits(digits) => json!(digits.rows().collect::<Vec<_>>()),
        Entries::Patches(patches) => json!(patches),
    });
    json!({ "puzzle": puzzle, "progress": progress, "doubts": doubts, "unread": unread, "mesh": rows })
}

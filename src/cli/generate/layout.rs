//! The pattern of `generate kakuro --layout`.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::basics::{Error, Grid, Size, message};

/// Far more than the largest pattern takes, however it is spaced.
const MOST_BYTES: u64 = 1 << 20;

/// The white cells of the pattern in a file, or on standard input for `-`.
pub(super) fn read(path: &Path) -> Result<Grid<bool>, Error> {
    let mut bytes = Vec::new();
    let read = if path == Path::new("-") {
        io::stdin().take(MOST_BYTES).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
    };
    read.map_err(|error| message!("generate-layout-unread", cause = error.to_string()))?;
    parse(&String::from_utf8_lossy(&bytes))
}

/// A line for each row. Spaces, commas and blank lines are ignored.
fn parse(text: &str) -> Result<Grid<bool>, Error> {
    let mut rows: Vec<Vec<bool>> = Vec::new();
    for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        let marks = line.chars().filter(|&mark| !mark.is_whitespace() && mark != ',');
        let row = marks.map(|mark| match mark {
            '.' => Ok(true),
            '#' => Ok(false),
            _ => Err(Error::from(message!("generate-layout-mark", mark = mark.to_string())).on_line(number)),
        });
        let row = row.collect::<Result<Vec<_>, _>>()?;
        match rows.first() {
            _ if row.is_empty() => {}
            Some(first) if first.len() != row.len() => {
                let cause = message!("generate-layout-ragged", count = row.len(), first = first.len());
                return Err(Error::from(cause).on_line(number));
            }
            _ => rows.push(row),
        }
    }
    let cols = rows.first().ok_or_else(|| message!("error-no-white"))?.len();
    Ok(Grid::from_vec(Size::checked(rows.len(), cols)?, rows.concat()))
}

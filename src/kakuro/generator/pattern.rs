//! A pattern of white cells that is filled as it is.

use super::LONGEST;
use crate::{
    basics::{Error, ErrorKind, Grid, Kind, Recipe, Size, message},
    kakuro::{Kakuro, Square},
};

impl Recipe {
    /// A Kakuro with just these white cells, up to 32×32. It has any grade, unless one is then asked for.
    pub fn for_layout(white: Grid<bool>) -> Self {
        let size = white.size();
        Self { cols: size.cols.into(), rows: size.rows.into(), layout: Some(white), ..Self::new(Kind::Kakuro) }
    }

    /// [`Self::for_layout`], from a line of `#` and `.` for each row. Spaces, commas and blank lines are ignored.
    ///
    /// # Errors
    /// If there is another mark, the rows differ in length, or there are none.
    pub fn for_pattern(text: &str) -> Result<Self, Error> {
        parse(text).map(Self::for_layout)
    }
}

/// The size, unless no Kakuro has these white cells.
pub(super) fn check(recipe: &Recipe, white: &Grid<bool>) -> Result<Size, Error> {
    let size @ Size { cols, rows } = white.size();
    if usize::from(cols.max(rows)) > LONGEST {
        return Err(message!("generate-layout-too-large", most = LONGEST, cols = cols, rows = rows).into());
    }
    if (recipe.cols, recipe.rows) != (cols.into(), rows.into()) {
        return Err(message!("generate-layout-other-size", cols = cols, rows = rows).into());
    }
    Kakuro::new(Grid::from_fn(size, |cell| if white[cell] { Square::White } else { Square::BLANK }))?;
    Ok(size)
}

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
    let cols = rows.first().ok_or_else(|| Error::new(ErrorKind::Malformed, message!("error-no-white")))?.len();
    Ok(Grid::from_vec(Size::checked(rows.len(), cols)?, rows.concat()))
}

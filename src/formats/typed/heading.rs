//! What stands above a grid: a title, the kind, the size, an id, the progress so far.

use serde_json::Value as Json;

use super::{
    line::{Line, Role, is_separator},
    shikaku::is_cell,
};
use crate::{
    basics::{Cell, Entries, Error, Grade, Kind, MAX_SIDE, Rect, Size, message},
    formats::{Record, clues, excerpt, number, source::Source},
    puzzle::Puzzle,
};

#[derive(Default)]
pub(in crate::formats) struct Heading {
    /// Named in a title, so it only settles a doubt.
    pub(super) kind: Option<Kind>,
    /// One or two sides, in either order, and the line that gives them.
    pub(super) size: Option<(Vec<u32>, usize)>,
    /// Whether the size is from a line like our own, `Kakuro 12x10`, rather than from bare numbers.
    pub(super) is_ours: bool,
    /// A spreadsheet's empty rows, which may be the first of the grid.
    pub(super) voids: Vec<Line>,
    /// The title, if it has cells in it and is as wide as the row below: it may be a first row with a slip.
    pub(super) doubtful: Option<Line>,
    title: Option<String>,
    id: Option<Json>,
    progress: Option<(String, usize)>,
}

/// The label and the value of `id: …`, `title: …` or `progress: …`.
pub(in crate::formats) fn labelled(text: &str) -> Option<(&'static str, &str)> {
    let (label, value) = text.split_once(':')?;
    let known = ["id", "title", "progress"].into_iter().find(|known| known.eq_ignore_ascii_case(label.trim()))?;
    Some((known, value.trim()))
}

/// Reads `Kakuro 12x10` or `Kakuro 12x10, medium`.
pub(super) fn kind_and_size(text: &str) -> Option<(Kind, Vec<u32>)> {
    let (name, rest) = text.trim().split_once(' ')?;
    let size = rest.rsplit_once(", ").filter(|(_, grade)| Grade::named(grade).is_some()).map_or(rest, |(size, _)| size);
    let (cols, rows) = size.split_once(['x', '×'])?;
    Some((Kind::named(&name.to_ascii_lowercase())?, vec![number(cols)?, number(rows)?]))
}

impl Heading {
    /// Notes what the line says; false if it is the first of a grid instead.
    pub fn take(&mut self, line: &Line, source: &mut Source) -> bool {
        if line.role == Role::Void {
            if self.voids.len() < MAX_SIDE {
                self.voids.push(line.clone());
            }
            return true;
        }
        let is_taken = match line.sides() {
            Some(sides) => self.take_size(line, sides, source),
            // Within a boxed grid, lines run between the rows.
            None if line.role == Role::Ruled && self.voids.last().is_some_and(|row| row.plain.contains('|')) => {
                return true;
            }
            None if line.role == Role::Ruled => true,
            None if self.is_title(line, source) => {
                self.take_words(line);
                let is_as_wide = |next: &Line| next.role != Role::Prose && next.width() == line.width();
                let is_doubtful = line.cells > 0 && line.width() > 2 && source.peek_line(0).is_some_and(is_as_wide);
                self.doubtful = is_doubtful.then(|| line.clone());
                true
            }
            None => false,
        };
        if is_taken {
            self.voids.clear();
        }
        is_taken
    }

    pub fn pass_blank(&mut self) {
        self.voids.clear();
    }

    /// Shape settles it: a row is as wide as the next one.
    fn is_title(&self, line: &Line, source: &mut Source) -> bool {
        let width = line.width();
        if line.role == Role::Prose {
            let starts_with_a_cell =
                line.fields().iter().find(|field| !field.is_empty()).is_some_and(|first| is_cell(first));
            let is_like_next = |next: &Line| next.role != Role::Prose && line.may_be_a_row(next.width());
            return !((starts_with_a_cell || line.is_mostly_cells())
                && width > 2
                && source.peek_line(0).is_some_and(is_like_next));
        }
        let fits_ours = self.is_ours && self.sides().is_some_and(|[cols, _]| cols as usize == width);
        let fits = |next: &Line| {
            let is_size = next.sides().is_some() && (width <= 2 || line.cells == 1 && !line.is_padded());
            next.role != Role::Prose
                && !is_size
                && next.width() == width
                && (width > 1 || next.plain.trim().len() == line.plain.trim().len())
        };
        line.may_be_a_title() && !fits_ours && !source.peek_line(0).is_some_and(fits)
    }

    fn take_size(&mut self, line: &Line, mut sides: Vec<u32>, source: &mut Source) -> bool {
        let second = source.peek_line(0).and_then(Line::sides).filter(|second| second.len() + sides.len() == 2);
        let below = if second.is_some() { source.peek_line(1) } else { source.peek_past_blank() };
        let is_row = match below.filter(|below| !matches!(below.role, Role::Prose | Role::Ruled)) {
            Some(below) => {
                let is_padded = line.width() > sides.len();
                let is_compact =
                    below.width() == 1 && below.plain.trim().len() > line.plain.trim().len() + 1 && !self.is_ours;
                let is_unlike = below.has_sums || is_compact || is_padded && below.is_dense;
                below.width() == line.width() && !is_unlike
            }
            None => self.is_ours,
        };
        if is_row && line.is_row() {
            return false;
        }
        if let Some(second) = second {
            source.next();
            sides.extend(second);
        }
        self.size = Some((sides, line.number));
        self.is_ours = false;
        true
    }

    fn take_words(&mut self, line: &Line) {
        let words = line.text.trim_matches(is_separator).trim_start_matches(['#', '/']).trim();
        // A value is quoted if it could not be written as it is.
        let value = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| Json::from(text));
        match (labelled(&line.text), kind_and_size(&line.plain)) {
            (Some(("id", id)), _) => self.id = Some(value(id)),
            (Some(("title", title)), _) => self.title = Some(value(title).as_str().unwrap_or(title).to_owned()),
            (Some((_, moves)), _) => self.progress = Some((moves.to_owned(), line.number)),
            (None, Some((kind, sides))) => {
                (self.kind, self.size, self.is_ours) = (Some(kind), Some((sides, line.number)), true);
            }
            (None, None) => {
                let lower = words.to_ascii_lowercase();
                if let [kind] = Kind::ALL.into_iter().filter(|kind| lower.contains(kind.name())).collect::<Vec<_>>()[..]
                {
                    self.kind = Some(kind);
                }
                if words.contains(char::is_alphanumeric) && !words.starts_with("```") && !lower.starts_with("sep=") {
                    self.title = Some(words.to_owned());
                }
            }
        }
    }

    fn sides(&self) -> Option<[u32; 2]> {
        self.size.as_ref().map(|(sides, _)| [sides[0], sides[sides.len() - 1]])
    }

    /// The error for a heading that promises a grid, at the end of the input.
    pub fn unused(&self) -> Option<Error> {
        let (_, line) = self.size.as_ref().filter(|_| self.is_ours)?;
        Some(Error::from(message!("grid-missing")).on_line(*line))
    }

    pub(super) fn check_size(&self, puzzle: &Puzzle) -> Result<(), Error> {
        let Some((sides, line)) = &self.size else { return Ok(()) };
        let Size { rows, cols } = puzzle.size();
        let without_border = Size { rows: rows - 1, cols: cols - 1 };
        if measures(sides, puzzle.size()) || puzzle.kind() == Kind::Kakuro && measures(sides, without_border) {
            return Ok(());
        }
        let size = format!("{}×{}", sides[0], sides[sides.len() - 1]);
        Err(Error::from(message!("grid-size", size = size, rows = rows, cols = cols)).on_line(*line))
    }

    /// The puzzle with its title, id and progress.
    pub fn crown(self, puzzle: Puzzle) -> Result<Record, Error> {
        let read = |(moves, line): (String, usize)| progress(&moves, &puzzle).map_err(|error| error.on_line(line));
        let progress = self.progress.map(read).transpose()?;
        Ok(Record { id: self.id, title: self.title, progress, ..puzzle.into() })
    }
}

/// Whether a header's one or two numbers are this size, in either order.
pub(super) fn measures(sides: &[u32], size: Size) -> bool {
    let (given, rows, cols) = ([sides[0], sides[sides.len() - 1]], u32::from(size.rows), u32::from(size.cols));
    given == [rows, cols] || given == [cols, rows]
}

/// Reads `r1c2=3 r4c4=1`, or for a Shikaku `r1c1-r2c3 r3c1-r3c2`.
fn progress(moves: &str, puzzle: &Puzzle) -> Result<Entries, Error> {
    let cell = |text: &str| {
        let (row, col) = text.strip_prefix('r')?.split_once('c')?;
        let cell = Cell::new(row.parse::<u8>().ok()?.checked_sub(1)?, col.parse::<u8>().ok()?.checked_sub(1)?);
        puzzle.size().contains(cell).then_some(cell)
    };
    let mut entries = puzzle.start();
    for word in moves.to_ascii_lowercase().split(is_separator).filter(|word| !word.is_empty()) {
        let unreadable = |example| message!("grid-progress", text = excerpt(word), example = example);
        match &mut entries {
            Entries::Digits(digits) => {
                let entry = word.split_once('=').and_then(|(place, digit)| cell(place).zip(number(digit)));
                let (place, digit) = entry.ok_or_else(|| unreadable("r2c3=1"))?;
                digits[place] = clues::entry(place, digit)?;
            }
            Entries::Patches(patches) => {
                let (first, last) = word.split_once('-').unwrap_or((word, word));
                let (first, last) = cell(first).zip(cell(last)).ok_or_else(|| unreadable("r1c1-r2c3"))?;
                patches.push(Rect::spanning(first, last));
            }
        }
    }
    Ok(entries)
}

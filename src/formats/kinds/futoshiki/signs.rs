//! A Futoshiki's lines as symbols, and the signs that stand on lines of their own.

use crate::{
    basics::{Cell, Error, message},
    formats::{
        clues, excerpt,
        fields::{MOST_FIELDS, is_separator},
        line::Line,
    },
    futoshiki::Sign,
};

/// Editors disagree on how wide a tab is.
const TAB_STOPS: [usize; 3] = [2, 4, 8];

/// A cell, a sign or a typo, with its place on the screen for each of the `TAB_STOPS`, and among the line's fields.
pub(super) struct Symbol<'a> {
    pub text: &'a str,
    columns: [usize; 3],
    field: usize,
}

impl Symbol<'_> {
    pub fn is_sign(&self) -> bool {
        matches!(self.text, "<" | ">" | "^" | "v" | "V")
    }
}

pub(super) fn symbols(line: &str, separator: Option<char>) -> Vec<Symbol<'_>> {
    // Without gaps, as in `0<030`, each character is a cell.
    let has_gaps = line.trim().contains(is_separator);
    let (mut symbols, mut columns, mut field, mut rest) = (Vec::new(), [0; 3], 0, line);
    while let Some(first) = rest.chars().next().filter(|_| symbols.len() < MOST_FIELDS) {
        let joins = |c: char| has_gaps && (first == '_' && c == '_' || first.is_ascii_digit() && c.is_ascii_digit());
        let length = typo_length(rest).filter(|_| has_gaps).or_else(|| rest.find(|c| !joins(c))).unwrap_or(rest.len());
        let text;
        (text, rest) = rest.split_at(length.max(first.len_utf8()));
        let width = text.chars().count();
        if !is_separator(first) {
            symbols.push(Symbol { text, columns: columns.map(|column| column + width / 2), field });
        }
        for (column, stop) in columns.iter_mut().zip(TAB_STOPS) {
            *column += if first == '\t' { stop - *column % stop } else { width };
        }
        field += usize::from(Some(first) == separator);
    }
    symbols
}

/// A word that starts with neither a cell nor a sign is one symbol, however long, so that the error can quote it.
fn typo_length(text: &str) -> Option<usize> {
    let ends_a_word = |c: char| is_separator(c) || matches!(c, '<' | '>');
    let is_known = |c: char| ends_a_word(c) || c.is_ascii_digit() || "._?-+^vV".contains(c);
    (!text.starts_with(is_known)).then(|| text.find(ends_a_word).unwrap_or(text.len()))
}

/// The signs on lines between rows, each line with the index of the row below it. They must come out the same at
/// every tab width at which they line up.
pub(super) fn between(
    lines: &[(&Line, usize)],
    rows: &[Vec<Symbol>],
    separator: Option<char>,
) -> Result<Vec<Sign>, Error> {
    let at_stop = |stop: usize| -> Result<Vec<Sign>, Error> {
        let mut signs = Vec::new();
        for &(line, below) in lines {
            if below == 0 || below == rows.len() {
                return Err(Error::from(message!("grid-sign-outside")).on_line(line.number));
            }
            let by_field = separator.is_some_and(|mark| line.plain.contains(mark));
            let place = |symbol: &Symbol| if by_field { symbol.field } else { symbol.columns[stop] };
            let places = |row: &[Symbol]| row.iter().filter(|symbol| !symbol.is_sign()).map(place).collect::<Vec<_>>();
            let (cells, symbols) = ([places(&rows[below - 1]), places(&rows[below])], symbols(&line.plain, separator));
            let is_complete = symbols.len() == cells[0].len();
            // `..v` may count the columns or line up with them, unless it is as long as the rows.
            let is_short = symbols.last().map(place) < cells[0].last().min(cells[1].last()).copied();
            let may_count = is_short && symbols.iter().any(|symbol| !symbol.is_sign());
            for (index, sign) in symbols.iter().enumerate().filter(|(_, symbol)| symbol.is_sign()) {
                let lined_up = column(place(sign), &cells, usize::from(!by_field));
                let col = if is_complete { Some(index) } else { lined_up.filter(|&col| !may_count || col == index) };
                let astray = || message!("grid-sign-astray", text = sign.text, position = sign.columns[stop] + 1);
                let col = col.ok_or_else(|| Error::from(astray()).on_line(line.number))? as u8;
                let (upper, lower) = (Cell::new(below as u8 - 1, col), Cell::new(below as u8, col));
                let (smaller, larger) = if sign.text == "^" { (upper, lower) } else { (lower, upper) };
                signs.push(Sign { smaller, larger });
            }
        }
        Ok(signs)
    };
    let mut readings: Vec<Vec<Sign>> = (0..TAB_STOPS.len()).filter_map(|stop| at_stop(stop).ok()).collect();
    readings.dedup();
    if readings.len() > 1 {
        let tabbed = lines.iter().find(|(line, _)| line.plain.contains('\t')).unwrap_or(&lines[0]);
        return Err(Error::from(message!("grid-sign-tabs")).on_line(tabbed.0.number));
    }
    readings.pop().map_or_else(|| at_stop(TAB_STOPS.len() - 1), Ok)
}

/// The one column that a place is in or within `slack` of, unless the rows above and below disagree.
fn column(place: usize, rows: &[Vec<usize>; 2], slack: usize) -> Option<usize> {
    let found = rows.each_ref().map(|cells| {
        (0..=slack).find_map(|slack| {
            let mut near = (0..cells.len()).filter(|&col| cells[col].abs_diff(place) <= slack);
            near.next().filter(|_| near.next().is_none())
        })
    });
    match found {
        [Some(above), Some(below)] => (above == below).then_some(above),
        [above, below] => above.or(below),
    }
}

/// Reads `r1c1 < r1c2, r2c2 > r3c2 > r3c3`.
pub(super) fn listed(line: &Line) -> Result<Vec<Sign>, Error> {
    let unreadable = || Error::from(message!("grid-sign-list", text = excerpt(&line.text))).on_line(line.number);
    let spaced = line.plain.replace('<', " < ").replace('>', " > ");
    let words: Vec<&str> = spaced.split(is_separator).filter(|word| !word.is_empty()).collect();
    let is_sign = |at: usize| matches!(words.get(at), Some(&("<" | ">")));
    let cell = |at: usize| words.get(at).and_then(|word| clues::named_cell(word)).ok_or_else(unreadable);
    let mut signs = Vec::new();
    for (at, &word) in words.iter().enumerate() {
        let before = at.wrapping_sub(1);
        match word {
            "<" => signs.push(Sign { smaller: cell(before)?, larger: cell(at + 1)? }),
            ">" => signs.push(Sign { smaller: cell(at + 1)?, larger: cell(before)? }),
            _ if is_sign(before) || is_sign(at + 1) => {}
            _ => return Err(unreadable()),
        }
    }
    Ok(signs)
}

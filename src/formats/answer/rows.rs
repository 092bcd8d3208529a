//! Finds the rows of grids among words, lists and markup.

use crate::{
    basics::{Cell, Error, message},
    formats::{
        fields::{self, is_separator},
        kinds::is_black_cell,
        line::{Line, Role, are_labels},
        typed::is_solution_title,
    },
};

/// The rows of cells in the text, in groups that words part. With `skips_signs`, a line such as `v  ^` is no row.
pub(super) fn runs(text: &str, skips_signs: bool) -> Vec<Vec<String>> {
    let text = text.replace("**", "").replace("\\n", "\n").replace("<answer>", WORDS).replace("</answer>", WORDS);
    let text = String::from_iter(unframed(&text).lines().map(|line| without_latex(line) + "\n"));
    let mut runs = vec![Vec::new()];
    for text in unlisted(&text).split(['\n', '\r']) {
        let line = Line::new(without_label(text).to_owned(), 0);
        let row = line.plain.replace(['<', '>', '[', ']', '(', ')'], " ");
        match line.role {
            Role::Blank | Role::Ruled | Role::Void => {}
            Role::Signs if skips_signs => {}
            _ if words(&row).into_iter().all(may_be_a_cell) => {
                runs.last_mut().into_iter().for_each(|run| run.push(row.clone()))
            }
            _ => runs.push(Vec::new()),
        }
    }
    runs.retain(|run| !run.is_empty());
    runs
}

/// A line that parts two runs.
const WORDS: &str = "\nwords\n";

/// The text with a line of words for each `\begin{array}{ccc}` and `\end{array}` of LaTeX.
fn unframed(text: &str) -> String {
    let text = text.replace("\\end{", "\\begin{");
    let mut parts = text.split("\\begin{");
    let before = parts.next().unwrap_or_default().to_owned();
    parts.fold(before, |unframed, part| {
        let past_brace = |text| str::split_once(text, '}').map_or(text, |(_, rest)| rest);
        let rest = past_brace(part);
        unframed + WORDS + rest.strip_prefix('{').map_or(rest, past_brace)
    })
}

/// A table of LaTeX has `&` between its cells and `\\` after each row.
fn without_latex(line: &str) -> String {
    let line = line.replace("\\hline", "");
    if line.contains('&') { line.replace("\\\\", "\n").replace('&', "|") } else { line }
}

/// The text with each inner list of a list of lists on a line of its own.
fn unlisted(text: &str) -> String {
    let (mut lines, mut depth) = (String::new(), 0);
    for (at, character) in text.char_indices() {
        match (character, depth) {
            ('[', 0) if text[at + 1..].trim_start().starts_with(['[', '(']) => (lines, depth) = (lines + WORDS, 1),
            (_, 0) => lines.push(character),
            ('[' | '(', _) => depth += 1,
            (']' | ')', _) => {
                depth -= 1;
                lines.push_str([WORDS, "\n"].get(depth).unwrap_or(&""));
            }
            // Between the rows there may be commas and comments.
            (_, 1) => {}
            _ => lines.push(if character.is_whitespace() { ' ' } else { character }),
        }
    }
    lines.replace("null", ".").replace("None", ".")
}

/// The line without `Row 2:`, `Answer:` or a list's bullet at its start. `Column 2:` stays, so that a column is not
/// taken for a row.
fn without_label(line: &str) -> &str {
    let bullet = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['-', '*', '.', ')']);
    if let Some(list) = bullet.filter(|rest| rest.trim_start().starts_with(['[', '('])) {
        return list;
    }
    let Some((label, rest)) = line.split_once(':').or_else(|| line.trim_start().strip_prefix('|')?.split_once('|'))
    else {
        return line;
    };
    let name = label.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    let is_label = match label.contains(|c: char| c.is_ascii_digit()) {
        true => {
            ["r", "row", "linha", "ligne", "rij", "red"].contains(&&*name)
                || is_solution_title(&name) && !name.contains(' ')
        }
        false => label.split(' ').any(is_solution_title),
    };
    if is_label { rest.trim_end().trim_end_matches('|') } else { line }
}

fn may_be_a_cell(word: &str) -> bool {
    let has_letters = word.chars().filter(|c| c.is_lowercase()).count() > 1;
    is_black_cell(word) || !has_letters && !word.contains(['+', '=', '`', '{', '}'])
}

pub(super) fn words(row: &str) -> Vec<&str> {
    row.split(is_separator).filter(|word| !word.is_empty()).collect()
}

/// The row as exactly so many cells.
fn cells(row: &str, width: usize) -> Option<Vec<&str>> {
    let (words, fields) = (words(row), fields::split(row, fields::separator(&[row])));
    // In a spreadsheet, gaps for signs may take turns with the cells.
    let every_other =
        if fields.len() == 2 * width - 1 { fields.iter().copied().step_by(2).collect() } else { Vec::new() };
    let characters = if let [word] = words[..] { word.split_inclusive(|_| true).collect() } else { Vec::new() };
    [words, fields, every_other, characters].into_iter().find(|cells| cells.len() == width)
}

/// What the run has in each cell, if its rows are those of one of the layouts. None if it is nothing like them, and an
/// error if it is nearly the first.
pub(super) fn fit<'a>(run: &'a [String], layouts: &[Vec<Vec<Cell>>]) -> Option<Result<Vec<(Cell, &'a str)>, Error>> {
    let width = layouts[0][0].len();
    // Such as `1.` or `ANSWER`.
    let is_title = |row: &&String| words(row).len() == 1 && cells(row, width).is_none();
    let all: Vec<&str> = run.iter().map(|row| &**row).collect();
    let rows = &all[run.iter().take_while(is_title).count()..];
    let rows = &rows[..rows.len().saturating_sub(run.iter().rev().take_while(is_title).count())];
    let unlabelled = without_labels(rows);
    for (layout, rows) in layouts.iter().flat_map(|layout| [rows, &unlabelled, &all].map(|rows| (layout, rows))) {
        // Several grids may follow each other.
        if let Some(last) = rows.chunks(layout.len()).last().filter(|last| last.len() == layout.len())
            && let Some(found) =
                layout.iter().zip(last).map(|(places, row)| cells(row, places.len())).collect::<Option<Vec<_>>>()
        {
            return Some(Ok(layout.concat().into_iter().zip(found.concat()).collect()));
        }
    }
    let (fitting, height) = (rows.iter().filter(|row| cells(row, width).is_some()).count(), layouts[0].len());
    let error = match rows.iter().position(|row| cells(row, width).is_none()) {
        Some(at) => message!("grid-ragged", row = at + 1, found = words(rows[at]).len(), expected = width),
        None => message!("answer-rows", found = rows.len(), expected = height),
    };
    (2 * fitting > height).then(|| Err(error.into()))
}

/// The rows without `1 2 3` or `A B C` above them and before them, or without bullets.
fn without_labels<'a>(rows: &[&'a str]) -> Vec<&'a str> {
    let split = |row: &&'a str| row.trim_start_matches(is_separator).split_once(is_separator);
    let labelled = |rows: &[&'a str]| {
        let (labels, rows): (Vec<&str>, Vec<&str>) = rows.iter().map(split).collect::<Option<_>>()?;
        let are_bullets = labels.iter().all(|&label| matches!(label, "-" | "*"));
        let labels: Vec<&str> = labels.iter().map(|label| label.trim_end_matches(['.', ':'])).collect();
        (are_bullets || are_labels(&labels)).then_some(rows)
    };
    let [top, below @ ..] = rows else { return Vec::new() };
    let above: Vec<&str> = words(top)
        .iter()
        .map(|word| word.strip_prefix(['c', 'C']).filter(|rest| !rest.is_empty()).unwrap_or(word))
        .collect();
    match are_labels(&above) {
        true => labelled(below).unwrap_or_else(|| below.to_vec()),
        false => labelled(rows).unwrap_or_default(),
    }
}

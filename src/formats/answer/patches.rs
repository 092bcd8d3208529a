//! A typed answer that is a list of rectangles, or a grid in which the cells of a patch have one label.

use super::rows;
use crate::{
    basics::{Budget, Cell, Entries, Error, Grid, Outcome, Rect, Size, message},
    formats::{clues, number, typed::SOLVER_STEPS},
    puzzle::Puzzle,
};

/// None if these rows are neither.
pub(super) fn read(puzzle: &Puzzle, run: &[String]) -> Option<Result<Entries, Error>> {
    let size = puzzle.size();
    let listed = listed(run);
    let layout = (0..size.rows).map(|row| Rect::new(row, 0, 1, size.cols).cells().collect()).collect();
    let drawn = rows::fit(run, &[layout]);
    // With four columns, rows of numbers could be either. Labels would hardly make different patches that are all on the board.
    let patches = match (listed, drawn) {
        (Some(patches), Some(Ok(_)))
            if patches.iter().all(|&patch| size.holds(patch))
                && patches.windows(2).all(|pair| pair[0] != pair[1])
                && patches.iter().any(|patch| patch.col == 0) =>
        {
            Ok(patches)
        }
        (_, Some(Ok(cells))) => {
            Ok(labelled(puzzle, &Grid::from_vec(size, cells.into_iter().map(|(_, label)| label).collect())))
        }
        (Some(patches), _) => Ok(patches),
        (None, Some(Err(error))) => Err(error),
        (None, None) => return None,
    };
    Some(patches.and_then(|patches| match patches.iter().find(|&&patch| !size.holds(patch)) {
        Some(&patch) => {
            Err(message!("json-outside", field = "progress", item = format!("{:?}", <[u8; 4]>::from(patch))).into())
        }
        None => Ok(Entries::Patches(patches)),
    }))
}

fn listed(run: &[String]) -> Option<Vec<Rect>> {
    let patch = |row: &String| {
        let numbers = rows::words(row).into_iter().map(|word| u8::try_from(number(word)?).ok());
        <[u8; 4]>::try_from(numbers.collect::<Option<Vec<u8>>>()?).ok().map(Rect::from)
    };
    run.iter().map(patch).collect()
}

/// The smallest rectangle around each group of touching cells with one label, unless it has an empty cell. The
/// puzzle's own clues are no labels.
fn labelled(puzzle: &Puzzle, labels: &Grid<&str>) -> Vec<Rect> {
    let is_free = |label: &str| label != "?" && (matches!(label, "" | "-") || clues::is_empty_mark(label));
    let (own, typed) = (puzzle.to_string(), labels.values().iter());
    let mut pairs = own.lines().skip(1).flat_map(str::split_whitespace).zip(typed.clone());
    if typed.copied().any(is_free) && pairs.all(|(clue, &label)| clue == label || clue == "." && is_free(label)) {
        return Vec::new();
    }
    // Where each label is its patch's area, neighbours can have the same one, and only a solution tells them apart.
    if let Outcome::Unique(Entries::Patches(patches)) | Outcome::Multiple(Entries::Patches(patches), _) =
        puzzle.solve(Budget::steps(SOLVER_STEPS))
        && patches.iter().all(|patch| patch.cells().all(|cell| number(labels[cell]) == Some(patch.area().into())))
    {
        return patches;
    }
    // Labels may count from 0, but a grid that has 0 in groups apart has it for empty cells.
    let groups = groups(labels);
    let has_one_zero = groups.iter().filter(|&&(label, _)| label == "0").count() == 1;
    let is_empty =
        |label: &str| matches!(label, "" | "-" | "#") || clues::is_empty_mark(label) && !(label == "0" && has_one_zero);
    let whole = groups.into_iter().filter(|(_, patch)| !patch.cells().any(|cell| is_empty(labels[cell])));
    whole.map(|(_, patch)| patch).collect()
}

fn groups<'a>(labels: &Grid<&'a str>) -> Vec<(&'a str, Rect)> {
    let size: Size = labels.size();
    let (mut is_seen, mut groups) = (Grid::filled(size, false), Vec::new());
    for start in size.cells() {
        if is_seen[start] {
            continue;
        }
        let (mut unseen, mut first, mut last) = (vec![start], start, start);
        while let Some(cell) = unseen.pop() {
            if labels[cell] == labels[start] && !std::mem::replace(&mut is_seen[cell], true) {
                first.col = first.col.min(cell.col);
                last = Cell::new(last.row.max(cell.row), last.col.max(cell.col));
                unseen.extend(
                    [(-1, 0), (1, 0), (0, -1), (0, 1)]
                        .into_iter()
                        .filter_map(|(down, right)| size.step(cell, down, right)),
                );
            }
        }
        groups.push((labels[start], Rect::spanning(first, last)));
    }
    groups
}

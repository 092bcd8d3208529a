//! A board with its digits or patches, drawn in characters.

use crate::{
    basics::{Cell, Entries, Grid, Rect},
    formats::typed,
    puzzle::{Board, Puzzle},
};

/// Lines in which the middle of cell (0, 0) is at `origin`, and the next column `pitch` characters on.
struct Picture {
    lines: Vec<String>,
    origin: (usize, usize),
    pitch: usize,
}

/// The board as lines of text, with row and column numbers if it is `numbered`.
pub(super) fn draw(puzzle: &Puzzle, entries: &Entries, numbered: bool) -> String {
    let (digits, patches) = match entries {
        Entries::Digits(digits) => (Some(digits), &[][..]),
        Entries::Patches(patches) => (None, &patches[..]),
    };
    let digit = |cell| digits.and_then(|digits| digits.get(cell)).copied().filter(|&digit| digit > 0);
    let picture = match &puzzle.0 {
        Board::Futoshiki(board) => {
            let shown = Grid::from_fn(puzzle.size(), |cell| digit(cell).unwrap_or(board.givens()[cell]));
            Picture { lines: typed::futoshiki_lines(board, &shown), origin: (0, 0), pitch: 4 }
        }
        Board::Kakuro(board) => {
            let mut cells = typed::kakuro_cells(board);
            for cell in puzzle.size().cells() {
                cells[cell] = match cells[cell].split_once('\\') {
                    Some((down, across)) => format!("{down:░>2}\\{across:░<2}"),
                    None if board.is_white(cell) => digit(cell).map(|digit| digit.to_string()).unwrap_or_default(),
                    None => "░".repeat(5),
                };
            }
            ruled(&cells, 5, &|_, _| true)
        }
        Board::Shikaku(board) => shikaku(typed::shikaku_cells(board), patches),
    };
    let lines = if numbered { with_numbers(picture, puzzle.size().cols) } else { picture.lines };
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn shikaku(mut cells: Grid<String>, patches: &[Rect]) -> Picture {
    let size = cells.size();
    let width = cells.values().iter().map(String::len).fold(3, usize::max);
    let mut owners = Grid::filled(size, None);
    for &patch in patches.iter().filter(|&&patch| size.holds(patch)) {
        patch.cells().for_each(|cell| owners[cell] = Some(patch));
    }
    for cell in size.cells() {
        match &*cells[cell] {
            "#" => cells[cell] = "░".repeat(width),
            "." if owners[cell].is_some() => cells[cell].clear(),
            _ => {}
        }
    }
    ruled(&cells, width, &|first, second| owners[first] != owners[second])
}

/// The cells in a frame, with a line wherever two neighbours are `divided`.
fn ruled(cells: &Grid<String>, width: usize, divided: &dyn Fn(Cell, Cell) -> bool) -> Picture {
    // By the lines that meet there: 1 up, 2 down, 4 left, 8 right.
    const JOINTS: [char; 16] = [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
    let size = cells.size();
    let is_ruled = |first: Cell, second: Cell| match (size.contains(first), size.contains(second)) {
        (true, true) => divided(first, second),
        (a, b) => a != b,
    };
    let left_of = |row: u8, col: u8| is_ruled(Cell::new(row, col.wrapping_sub(1)), Cell::new(row, col));
    let above = |row: u8, col: u8| is_ruled(Cell::new(row.wrapping_sub(1), col), Cell::new(row, col));
    let mut lines = Vec::new();
    for row in 0..=size.rows {
        let (mut rule, mut middle) = (String::new(), String::new());
        for col in 0..=size.cols {
            let arms = [
                above(row, col),
                above(row, col.wrapping_sub(1)),
                left_of(row, col),
                left_of(row.wrapping_sub(1), col),
            ];
            rule.push(JOINTS[arms.into_iter().fold(0, |joint, arm| joint * 2 + usize::from(arm))]);
            rule += &(if above(row, col) { "─" } else { " " }).repeat(width);
            middle.push(if left_of(row, col) { '│' } else { ' ' });
            middle.extend(cells.get(Cell::new(row, col)).map(|text| format!("{text:^width$}")));
        }
        lines.extend([rule, middle]);
    }
    lines.pop();
    Picture { lines, origin: (1, 1 + (width - 1) / 2), pitch: width + 1 }
}

fn with_numbers(Picture { lines, origin: (top, left), pitch }: Picture, cols: u8) -> Vec<String> {
    let margin = if top == 0 { "   " } else { " " };
    let numbers: String = (1..=cols).map(|col| format!("{col:<pitch$}")).collect();
    let mut numbered = vec![format!("   {margin}{}{numbers}", " ".repeat(left))];
    numbered.extend((top == 0).then(String::new));
    numbered.extend(lines.iter().enumerate().map(|(index, line)| {
        if index % 2 == top { format!("{:>3}{margin}{line}", index / 2 + 1) } else { format!("   {margin}{line}") }
    }));
    numbered
}

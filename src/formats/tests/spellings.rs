//! Generated puzzles, typed in random combinations of the usual habits.

use proptest::{prelude::*, sample::select};

use super::{boards, puzzles};
use crate::{
    basics::{Kind, Random, testing::config},
    formats::typed,
    puzzle::{Board, Puzzle},
};

const TITLES: [&str; 9] =
    ["", "", "# 12\n", "Puzzle 12\n", "Rätsel 1, 2, 3\n\n", "// x\n", "2024-05-01\n", "=====\n", "Puzzles Weekly #4\n"];

fn cells(puzzle: &Puzzle, is_sheet: bool, random: &mut Random) -> Vec<Vec<String>> {
    let mut choose = |written: &[&'static str], may_be_empty: bool| {
        if may_be_empty && random.chance(1, 3) { "" } else { random.pick(written) }
    };
    let rows = |grid: crate::Grid<String>, respell: &dyn Fn(&str) -> String| {
        grid.rows().map(|row| row.iter().map(|text| respell(text)).collect()).collect()
    };
    match &puzzle.0 {
        Board::Futoshiki(board) => {
            let (empty, down) = (choose(&[".", "_", "0", "?", "·"], is_sheet), choose(&["v", "V", "∨"], false));
            let gap = if is_sheet { "" } else { " " };
            let respell = |c: char| c.to_string().replace('.', empty).replace('v', down).replace(' ', gap);
            let lines = typed::futoshiki_lines(board, board.givens());
            lines.iter().map(|line| line.chars().step_by(2).map(respell).collect()).collect()
        }
        Board::Kakuro(board) => {
            let white = choose(&[".", "0", "_", "___", "?"], is_sheet);
            let (black, half) = (choose(&["#", "x", "X", "*", "-", "\\"], false), choose(&["0", "-", "#"], true));
            rows(typed::kakuro_cells(board), &|text| match text.split_once('\\') {
                Some(sums) => [sums.0, sums.1].map(|sum| if sum.is_empty() { half } else { sum }).join("\\"),
                None if text == "#" => black.to_owned(),
                None => text.replace('.', white),
            })
        }
        Board::Shikaku(board) => {
            let empty = choose(&[".", "-", "_", "0"], is_sheet);
            rows(typed::shikaku_cells(board), &|text| text.replace('.', empty))
        }
    }
}

pub(super) fn spell(puzzle: &Puzzle, random: &mut Random) -> String {
    let separator = random.pick(&[" ", "  ", "\t", ",", ";", ", "]);
    let rows = cells(puzzle, !separator.starts_with(' '), random);
    let (high, wide) = (puzzle.size().rows, puzzle.size().cols);
    let headers = [format!("{high} {wide}\n"), format!("{wide}\n{high}\n"), format!("{wide}x{high}\n")];
    let header = headers.get(random.below(6)).filter(|_| puzzle.kind() != Kind::Futoshiki).map_or("", String::as_str);
    let grid = rows.iter().map(|row| row.join(separator) + "\n").collect::<String>();
    let (indent, trail) = (random.pick(&["", "   "]), random.pick(&["", "  "]));
    [random.pick(&TITLES), header, &grid].concat().lines().flat_map(|line| [indent, line, trail, "\n"]).collect()
}

#[test]
fn every_habit_reads_the_same() {
    let sound = select(boards::sound(6));
    proptest!(config(1000), |(chosen in [sound.clone(), sound], ending in select(&["\n", "\r\n", "\r"][..]), seed: u64)| {
        let mut random = Random::new(seed, 0);
        let text = chosen.each_ref().map(|puzzle| spell(puzzle, &mut random)).join("\n").replace('\n', ending);
        prop_assert!(puzzles(&text) == chosen, "misread:\n{text}");
    });
}

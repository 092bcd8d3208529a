//! Each way to type a board, with the boards that must be read in it. No board in any form may be misread.

use proptest::prelude::*;

use super::{boards, read_all, spellings};
use crate::{
    basics::{Grid, Kind, Random, testing::config},
    formats::{Format, typed},
    futoshiki::Futoshiki,
    puzzle::{Board, Puzzle},
};

/// Whether a puzzle with one solution must be read, given whether `--kind` names its kind.
type Demand = fn(&Puzzle, bool) -> bool;

struct Form<Source> {
    name: &'static str,
    lines: fn(&Source) -> Vec<String>,
    must_be_read: Demand,
}

const ALWAYS: Demand = |_, _| true;
const NEVER: Demand = |_, _| false;

const FUTOSHIKI_FORMS: [Form<Futoshiki>; 11] = [
    Form {
        name: "no gaps, and a dot where there is no sign",
        lines: |board| {
            respelled(board, |row| every(2, row).replace('.', "0"), |signs| every(4, signs).replace(' ', "."))
        },
        must_be_read: ALWAYS,
    },
    Form {
        name: "a dot under each cell without a sign",
        lines: |board| {
            respelled(board, str::to_owned, |signs| {
                every(4, signs).replace(' ', ".").replace("", "   ")[3..].to_owned()
            })
        },
        must_be_read: ALWAYS,
    },
    Form {
        name: "spaces for empty cells",
        lines: |board| respelled(board, |row| every(2, row).replace('.', " "), |signs| every(2, signs)),
        must_be_read: ALWAYS,
    },
    Form {
        name: "slashes for signs",
        lines: |board| {
            respelled(board, str::to_owned, |signs| format!("{signs} ").replace("^ ", "/\\").replace("v ", "\\/"))
        },
        must_be_read: ALWAYS,
    },
    Form {
        name: "tabs four wide",
        lines: |board| respelled(board, str::to_owned, |signs| signs.trim_end().replace("    ", "\t")),
        must_be_read: |puzzle, _| upright_signs_end_by(puzzle, 0),
    },
    Form {
        name: "tabs eight wide",
        lines: |board| respelled(board, str::to_owned, |signs| signs.trim_end().replace("        ", "\t")),
        must_be_read: |puzzle, _| upright_signs_end_by(puzzle, 1),
    },
    Form {
        name: "no blank lines",
        lines: |board| {
            respelled(board, str::to_owned, str::to_owned).into_iter().filter(|line| !line.trim().is_empty()).collect()
        },
        must_be_read: ALWAYS,
    },
    Form { name: "signs in a list", lines: with_listed_signs, must_be_read: ALWAYS },
    Form {
        name: "boxes of brackets",
        lines: |board| respelled(board, |row| boxed(row, '[', ']'), |signs| format!(" {signs}").trim_end().to_owned()),
        must_be_read: ALWAYS,
    },
    Form {
        name: "boxes of bars",
        lines: |board| respelled(board, |row| boxed(row, '|', '|'), |signs| format!(" {signs}").trim_end().to_owned()),
        must_be_read: ALWAYS,
    },
    Form {
        name: "boxes with four sides",
        lines: |board| {
            let framed = |row: &str| format!("{0}\n{1}\n{0}", "+-+ ".repeat(row.len() / 4 + 1), boxed(row, '|', '|'));
            respelled(board, framed, |signs| format!(" {signs}"))
        },
        must_be_read: ALWAYS,
    },
];

const TABLE_FORMS: [Form<Grid<String>>; 8] = [
    Form {
        name: "dashes between bars",
        lines: |cells| joined(cells, "|").iter().map(|row| format!("|{}|", row.replace('.', "-"))).collect(),
        must_be_read: is_no_futoshiki,
    },
    Form {
        name: "a list of lists",
        lines: |cells| vec![format!("[['{}']]", joined(cells, "', '").join("'],\n ['"))],
        must_be_read: is_no_futoshiki,
    },
    Form {
        name: "colons and zeros",
        lines: |cells| joined(cells, " ").iter().map(|row| row.replace('\\', ":").replace('.', "0")).collect(),
        must_be_read: is_no_futoshiki,
    },
    Form {
        name: "tabs, trimmed from the ends of lines",
        lines: |cells| joined(cells, "\t").iter().map(|row| row.replace('.', "").trim_end().to_owned()).collect(),
        must_be_read: |puzzle, _| puzzle.kind() == Kind::Kakuro,
    },
    Form {
        name: "a remark after a row",
        lines: |cells| {
            changed(joined(cells, " "), |lines| lines[usize::from(cells.size().rows / 2)] += "  (smudged, check it)")
        },
        must_be_read: NEVER,
    },
    Form {
        name: "a stray blank line",
        lines: |cells| {
            changed(joined(cells, " "), |lines| lines.insert(usize::from(cells.size().rows / 2), String::new()))
        },
        must_be_read: |puzzle, _| puzzle.kind() == Kind::Kakuro,
    },
    Form {
        name: "a blank line under each row",
        lines: |cells| joined(cells, " ").iter().map(|row| format!("{row}\n")).collect(),
        must_be_read: is_no_futoshiki,
    },
    Form {
        name: "numbered rows and columns",
        lines: |cells| {
            let above = (1..=cells.size().cols).map(|col| format!(" {col}")).collect();
            [above].into_iter().chain((1..).zip(joined(cells, " ")).map(|(at, row)| format!("{at} {row}"))).collect()
        },
        must_be_read: is_no_futoshiki,
    },
];

/// With a tab before it, the column of a sign between two rows may depend on the tab's width.
fn upright_signs_end_by(puzzle: &Puzzle, col: u8) -> bool {
    let Board::Futoshiki(board) = puzzle.board() else { return false };
    board.signs().iter().all(|sign| sign.smaller.row == sign.larger.row || sign.smaller.col <= col)
}

/// A square of small digits needs its kind named.
fn is_no_futoshiki(puzzle: &Puzzle, is_named: bool) -> bool {
    let Board::Shikaku(board) = puzzle.board() else { return true };
    let side = board.size().cols;
    is_named || side != board.size().rows || board.anchors().iter().any(|anchor| anchor.area > Some(side.into()))
}

fn respelled(board: &Futoshiki, row: fn(&str) -> String, signs: fn(&str) -> String) -> Vec<String> {
    let lines = typed::futoshiki_lines(board, board.givens());
    lines.iter().enumerate().map(|(at, line)| if at % 2 == 0 { row(line) } else { signs(line) }).collect()
}

fn every(step: usize, line: &str) -> String {
    line.chars().step_by(step).collect()
}

fn boxed(row: &str, open: char, close: char) -> String {
    let part = |(at, c): (usize, char)| if at % 2 == 0 { format!("{open}{c}{close}") } else { c.to_string() };
    every(2, row).replace('.', " ").char_indices().map(part).collect()
}

fn with_listed_signs(board: &Futoshiki) -> Vec<String> {
    let name = |cell: crate::Cell| format!("r{}c{}", cell.row + 1, cell.col + 1);
    let listed = board.signs().iter().map(|sign| format!("{} < {}", name(sign.smaller), name(sign.larger)));
    respelled(board, |row| row.replace(['<', '>'], " "), str::to_owned).into_iter().step_by(2).chain(listed).collect()
}

fn joined(cells: &Grid<String>, gap: &str) -> Vec<String> {
    cells.rows().map(|row| row.join(gap)).collect()
}

fn changed(mut lines: Vec<String>, change: impl FnOnce(&mut Vec<String>)) -> Vec<String> {
    change(&mut lines);
    lines
}

/// The puzzle in each of its kind's forms: the form's name, the text, and what is demanded.
fn typed_out(puzzle: &Puzzle) -> Vec<(&'static str, String, Demand)> {
    fn all<Source>(forms: &[Form<Source>], source: &Source) -> Vec<(&'static str, String, Demand)> {
        forms.iter().map(|form| (form.name, (form.lines)(source).join("\n"), form.must_be_read)).collect()
    }
    match puzzle.board() {
        Board::Futoshiki(board) => all(&FUTOSHIKI_FORMS, board),
        Board::Kakuro(board) => all(&TABLE_FORMS, &typed::kakuro_cells(board)),
        Board::Shikaku(board) => all(&TABLE_FORMS, &typed::shikaku_cells(board)),
    }
}

/// What is wrong with the way that the text is read, if anything.
fn flaw(puzzle: &Puzzle, text: &str, kind: Option<Kind>, must_be_read: bool) -> Option<String> {
    match &read_all(text.as_bytes(), kind)[..] {
        [Ok(record)] if record.puzzle == *puzzle => None,
        read if read.iter().any(Result::is_ok) => Some(format!("with {kind:?}, this is misread:\n{text}")),
        read => {
            must_be_read.then(|| format!("with {kind:?}, this is refused ({}):\n{text}", read[0].as_ref().unwrap_err()))
        }
    }
}

#[test]
fn a_sound_puzzle_is_read_where_its_form_demands_it_and_never_misread() {
    let mut flaws = Vec::new();
    for puzzle in boards::sound(20) {
        for (name, text, must_be_read) in typed_out(&puzzle) {
            for kind in [None, Some(puzzle.kind())] {
                let flaw = flaw(&puzzle, &text, kind, must_be_read(&puzzle, kind.is_some()));
                flaws.extend(flaw.map(|flaw| format!("{name}: {flaw}")));
            }
        }
    }
    assert!(flaws.is_empty(), "{}", flaws.join("\n\n"));
}

#[test]
fn no_board_is_misread_under_its_heading() {
    proptest!(config(200), |(puzzle in boards::strategy(150), seed: u64)| {
        let own = puzzle.write(Format::Text).unwrap();
        let (heading, grid) = own.split_once('\n').unwrap();
        // Under a heading, a second size is the very same text as the first rows of a narrow board.
        let spelled = (puzzle.size().cols > 2).then(|| spellings::spell(&puzzle, &mut Random::new(seed, 0)));
        let others = typed_out(&puzzle).into_iter().map(|(_, text, _)| text).chain(spelled);
        for text in others.chain([grid.to_owned()]) {
            prop_assert_eq!(flaw(&puzzle, &format!("{heading}\n{text}"), None, text == grid), None);
        }
    });
}

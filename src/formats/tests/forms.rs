//! Any board, in any form that is read, comes back the same or is refused.

use super::{boards, read_all, spellings};
use crate::{
    basics::{Grid, Kind, Random, Recipe},
    formats::{Format, typed},
    futoshiki::Futoshiki,
    puzzle::{Board, Puzzle},
};

const FORMS: usize = 8;

fn futoshiki(board: &Futoshiki, form: usize) -> Vec<String> {
    let lines = typed::futoshiki_lines(board, board.givens());
    let every = |step: usize, line: &str| line.chars().step_by(step).collect::<String>();
    let respell = |row: &dyn Fn(&str) -> String, signs: &dyn Fn(&str) -> String| {
        lines.iter().enumerate().map(|(at, line)| if at % 2 == 0 { row(line) } else { signs(line) }).collect()
    };
    let name = |cell: crate::Cell| format!("r{}c{}", cell.row + 1, cell.col + 1);
    match form {
        0 => respell(&|row| every(2, row).replace('.', "0"), &|signs| every(4, signs).replace(' ', ".")),
        1 => respell(&str::to_owned, &|signs| {
            Vec::from_iter(every(4, signs).replace(' ', ".").chars().map(String::from)).join("   ")
        }),
        2 => respell(&|row| every(2, row).replace('.', " "), &|signs| every(2, signs)),
        3 => respell(&str::to_owned, &|signs| {
            signs.replace('^', "/\\").replace('v', "\\/").replace("\\ ", "\\").replace("/ ", "/")
        }),
        4 => respell(&str::to_owned, &|signs| signs.trim_end().replace("    ", "\t")),
        5 => respell(&str::to_owned, &|signs| signs.trim_end().replace("        ", "\t")),
        6 => lines.iter().map(|line| line.trim_end().to_owned()).filter(|line| !line.is_empty()).collect(),
        _ => {
            let listed = board.signs().iter().map(|sign| format!("{} < {}", name(sign.smaller), name(sign.larger)));
            lines.iter().step_by(2).map(|row| row.replace(['<', '>'], " ")).chain(listed).collect()
        }
    }
}

fn table(cells: &Grid<String>, form: usize, random: &mut Random) -> Vec<String> {
    let joined = |gap: &str| cells.rows().map(|row| row.join(gap)).collect::<Vec<_>>();
    let (mut lines, any_row) = (joined(" "), random.below(cells.size().rows.into()));
    match form {
        0 => lines = joined("|").iter().map(|row| format!("|{}|", row.replace('.', "-"))).collect(),
        1 => lines = vec![format!("[['{}']]", joined("', '").join("'],\n ['"))],
        2 => lines = lines.iter().map(|row| row.replace('\\', ":").replace('.', "0")).collect(),
        3 => lines = joined("\t").iter().map(|row| row.replace('.', "").trim_end().to_owned()).collect(),
        4 => lines[any_row] += "  (smudged, check it)",
        5 => lines.insert(1, String::new()),
        6 => lines = lines.iter().map(|row| format!("{row}\n")).collect(),
        _ => {
            let above = (1..=cells.size().cols).map(|col| format!(" {col}")).collect();
            lines = [above].into_iter().chain((1..).zip(lines).map(|(at, row)| format!("{at} {row}"))).collect();
        }
    }
    lines
}

#[derive(Default)]
struct Tally {
    read: usize,
    refused: usize,
    misread: Vec<String>,
}

impl Tally {
    fn add(&mut self, puzzle: &Puzzle, text: &str, kind: Option<Kind>) {
        match &read_all(text.as_bytes(), kind)[..] {
            [Ok(record)] if record.puzzle == *puzzle => self.read += 1,
            read if read.iter().all(Result::is_err) => self.refused += 1,
            _ => self.misread.push(format!("With {kind:?}, this is misread:\n{text}")),
        }
    }

    /// A reader that refused everything would misread nothing, so most must be read.
    fn check(&self) {
        assert!(self.misread.is_empty(), "{}", self.misread.join("\n\n"));
        assert!(self.read > 2 * self.refused, "{} read, {} refused", self.read, self.refused);
    }
}

fn typed_in(puzzle: &Puzzle, form: usize, random: &mut Random) -> String {
    let lines = match &puzzle.0 {
        Board::Futoshiki(board) => futoshiki(board, form),
        Board::Kakuro(board) => table(&typed::kakuro_cells(board), form, random),
        Board::Shikaku(board) => table(&typed::shikaku_cells(board), form, random),
    };
    lines.join("\n")
}

#[test]
fn a_sound_puzzle_is_read_or_refused_with_or_without_its_name() {
    let size = |kind, cols, rows| Recipe { cols, rows, ..Recipe::new(kind) };
    let recipes = [
        size(Kind::Futoshiki, 4, 4),
        Recipe { signs: Some(2), ..size(Kind::Futoshiki, 5, 5) },
        size(Kind::Kakuro, 6, 7),
        size(Kind::Shikaku, 4, 4),
        Recipe { numberless: 1, ..size(Kind::Shikaku, 6, 7) },
        Recipe { shapes: true, blocks: 2, ..size(Kind::Shikaku, 8, 6) },
    ];
    let (mut random, mut tally) = (Random::new(5, 0), Tally::default());
    for (recipe, seed) in recipes.iter().flat_map(|recipe| (0..40).map(move |seed| (recipe, seed))) {
        let puzzle = Puzzle::generate(recipe, seed).unwrap();
        for form in 0..FORMS {
            let text = typed_in(&puzzle, form, &mut random);
            for kind in [None, Some(puzzle.kind())] {
                tally.add(&puzzle, &text, kind);
            }
        }
    }
    tally.check();
}

#[test]
fn any_board_is_read_or_refused_under_its_heading() {
    let (mut random, mut tally) = (Random::new(6, 0), Tally::default());
    for _ in 0..1500 {
        let kind = random.pick(&Kind::ALL);
        let puzzle =
            std::iter::repeat_with(|| boards::any(kind, &mut random)).find(|board| board.size().area() < 150).unwrap();
        let own = puzzle.write(Format::Text).unwrap();
        let text = match random.below(FORMS + 2) {
            form @ ..FORMS => typed_in(&puzzle, form, &mut random),
            _ => spellings::spell(&puzzle, &mut random),
        };
        tally.add(&puzzle, &format!("{}\n{text}", own.lines().next().unwrap()), None);
    }
    tally.check();
}

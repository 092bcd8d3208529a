use std::collections::BTreeSet;

use super::holds;
use crate::{
    basics::{
        Budget, Cell, Ending, Entries, Grade, Grid, Hint, Kind, Move, Outcome, Random, Recipe, Rect, Rule, Size, Step,
    },
    futoshiki::{self, Futoshiki, Sign},
    genre::{Clue, Clues},
    kakuro::{self, Kakuro, Square},
    puzzle::{Board, Puzzle, with_board},
    reasoning::{Clash, Diagnosis, MAX_RULES},
    shikaku::{self, Anchor, Shikaku},
    text::Language,
};

mod following;
mod proofs;

const LESSON: &str = r"
    #     #     11\   4\    #     #
    #     14\5  .     .     10\   #
    \17   .     .     .     .     3\
    \6    .     .     3\4   .     .
    #     \10   .     .     .     .
    #     #     \3    .     .     #";

fn read(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn generated(kind: Kind, side: u32, grade: Option<Grade>, seed: u64) -> Puzzle {
    Puzzle::generate(&Recipe { rows: side, cols: side, grade, ..Recipe::new(kind) }, seed).unwrap()
}

/// Hard boards, most of them without a few of their clues, and so often with several solutions.
fn loosened(kind: Kind, count: u64) -> impl Iterator<Item = Puzzle> {
    (0..count).map(move |seed| {
        let puzzle = match kind {
            Kind::Futoshiki => generated(kind, 5 + seed as u32 % 4, None, seed),
            _ => generated(kind, 8, Some(Grade::Hard), seed),
        };
        with_board!(puzzle, board => {
            let mut clues = board.clues();
            Random::new(seed, 1).shuffle(&mut clues);
            board.with_only(&clues[seed as usize % 3..]).unwrap().into()
        })
    })
}

fn is_possible(puzzle: &Puzzle, moves: &[Move]) -> bool {
    puzzle.solve_assuming(moves, &mut Budget::unlimited()) != Outcome::None
}

fn solution(puzzle: &Puzzle) -> Entries {
    match puzzle.solve(Budget::default()) {
        Outcome::Unique(solution) | Outcome::Multiple(solution, _) => solution,
        other => panic!("{other:?}"),
    }
}

fn entries(puzzle: &Puzzle, moves: &[Move]) -> Entries {
    puzzle.entries_after(moves.iter().copied())
}

fn placed(steps: &[Step]) -> Vec<Move> {
    steps.iter().flat_map(Step::placements).copied().collect()
}

fn technique_names(kind: Kind) -> Vec<&'static str> {
    kind.ladder().iter().map(|rung| rung.technique.name()).collect()
}

#[test]
fn no_technique_excludes_any_solution() {
    for kind in Kind::ALL {
        let mut idle: BTreeSet<usize> = (0..technique_names(kind).len()).collect();
        for puzzle in loosened(kind, 12) {
            let mut excluded = BTreeSet::new();
            let check = |technique: usize, ruled_out: Move| {
                idle.remove(&technique);
                let is_wrong = excluded.insert(ruled_out) && is_possible(&puzzle, &[ruled_out]);
                assert!(!is_wrong, "{} excludes {ruled_out:?} from {puzzle:?}", technique_names(kind)[technique]);
            };
            match &puzzle.0 {
                Board::Futoshiki(board) => futoshiki::techniques::reasoner(board).audit(check),
                Board::Kakuro(board) => kakuro::techniques::reasoner(board).audit(check),
                Board::Shikaku(board) => shikaku::techniques::reasoner(board).unwrap().audit(check),
            }
        }
        assert!(idle.is_empty(), "{kind:?}: techniques {idle:?} were never put to the test");
    }
}

#[test]
fn explanations_hold_in_every_solution_and_end_honestly() {
    let mut endings = Vec::new();
    for puzzle in Kind::ALL.into_iter().flat_map(|kind| loosened(kind, 15)) {
        let explanation = puzzle.explain();
        let placements = placed(&explanation.steps);
        match puzzle.solve(Budget::default()) {
            Outcome::Multiple(first, second) => {
                assert_eq!(explanation.ending, Ending::Multiple);
                assert!(placements.iter().all(|&entry| holds(&first, entry) && holds(&second, entry)));
            }
            _ => assert_eq!(puzzle.is_solved_by(&entries(&puzzle, &placements)), explanation.ending == Ending::Solved),
        }
        endings.push(explanation.ending);
        for step in &explanation.steps {
            assert!(step.uses().len() <= MAX_RULES && step.placements().is_empty() != step.removals().is_empty());
            assert!(step.removals().iter().all(|&removed| !is_possible(&puzzle, &[removed])), "{step:?}");
            let texts: BTreeSet<_> = Language::ALL.map(|language| step.text(language)).into();
            assert_eq!(texts.len(), Language::ALL.len(), "{texts:?}");
        }
    }
    assert!(endings.contains(&Ending::Solved) && endings.contains(&Ending::Multiple));
}

#[test]
fn every_technique_has_a_name_and_a_description() {
    for name in Kind::ALL.into_iter().flat_map(technique_names) {
        assert!(Language::English.word(&format!("technique-{name}")).starts_with(char::is_uppercase));
        assert!(Language::English.word(&format!("technique-{name}-about")).ends_with('.'));
    }
}

#[test]
fn generated_boards_get_their_grade_and_need_only_its_techniques() {
    let four = ["naked-single", "hidden-single", "sign", "sign-chain", "naked-pair", "hidden-pair"];
    for seed in 0..6 {
        let puzzle = generated(Kind::Futoshiki, 7, None, seed);
        let explanation = puzzle.explain();
        assert_eq!((explanation.ending, puzzle.grade()), (Ending::Solved, None));
        assert!(explanation.steps.iter().all(|step| four.contains(&step.technique())));
        for (kind, grade) in [Kind::Kakuro, Kind::Shikaku].into_iter().flat_map(|kind| Grade::ALL.map(|it| (kind, it)))
        {
            let puzzle = generated(kind, 10, Some(grade), seed);
            let explanation = puzzle.explain();
            assert_eq!((explanation.ending, puzzle.grade()), (Ending::Solved, Some(grade)));
            let is_deep = |step: &&Step| ["contradiction", "sum-difference"].contains(&step.technique());
            let deep = explanation.steps.iter().filter(is_deep).count();
            assert!(if grade == Grade::Expert { deep >= 3 } else { deep == 0 }, "{kind:?} {grade:?}: {deep}");
        }
    }
}

#[test]
fn the_lesson_grid_reads_like_the_lesson() {
    let steps = read(LESSON).explain().steps;
    assert_eq!(
        steps[0].text(Language::English),
        "4 across in 2 cells must be 1+3. 3 down in 2 cells must be 1+2. So the cell they share, r4c6, is 1."
    );
    assert_eq!(steps[0].uses(), [Rule::Across(Cell::new(3, 3)), Rule::Down(Cell::new(2, 5))]);
    assert_eq!(placed(&steps).len(), steps.len());
}

#[test]
fn a_hint_from_any_position_ends_in_one_new_right_placement() {
    let mut random = Random::new(3, 0);
    for kind in Kind::ALL {
        for seed in 0..10 {
            let puzzle = generated(kind, 8, (kind != Kind::Futoshiki).then_some(Grade::Hard), seed);
            let mut moves = puzzle.moves_in(&solution(&puzzle)).unwrap();
            random.shuffle(&mut moves);
            let (entered, left) = moves.split_at(random.below(moves.len() / 2));
            let Ok(Hint::Steps(steps)) = puzzle.hint(&entries(&puzzle, entered)) else { panic!("{puzzle:?}") };
            assert_eq!(placed(&steps), steps[steps.len() - 1].placements());
            assert!(matches!(placed(&steps)[..], [only] if left.contains(&only)));
            assert_eq!(puzzle.hint(&entries(&puzzle, &moves)), Ok(Hint::Nothing(Ending::Solved)));
        }
    }
}

fn digit(row: u8, col: u8, digit: u8) -> Move {
    Move::Digit(Cell::new(row, col), digit)
}

fn open_futoshiki(side: u8, signs: &[[u8; 4]]) -> Puzzle {
    let sign = |&[a, b, c, d]: &[u8; 4]| Sign { smaller: Cell::new(a, b), larger: Cell::new(c, d) };
    Futoshiki::new(Grid::filled(Size::square(side), 0), signs.iter().map(sign).collect()).unwrap().into()
}

fn shikaku(rows: u8, cols: u8, anchors: &[(u8, u8, Option<u16>)]) -> Puzzle {
    let anchor = |&(row, col, area): &(u8, u8, Option<u16>)| Anchor { cell: Cell::new(row, col), area, shape: None };
    Shikaku::new(Size { rows, cols }, anchors.iter().map(anchor).collect(), &[]).unwrap().into()
}

#[test]
fn a_wrong_entry_comes_first() {
    let hint = |puzzle: &Puzzle, moves: &[Move]| puzzle.hint(&entries(puzzle, moves)).unwrap();
    assert_eq!(hint(&read(LESSON), &[digit(3, 5, 1), digit(5, 3, 1)]), Hint::Mistake(digit(5, 3, 1)));

    let several = open_futoshiki(4, &[[3, 2, 3, 3]]);
    assert_eq!(hint(&several, &[digit(0, 0, 2)]), Hint::Nothing(Ending::Multiple));
    assert_eq!(hint(&several, &[digit(0, 0, 2), digit(0, 2, 2), digit(1, 1, 2)]), Hint::Mistake(digit(0, 2, 2)));
    assert_eq!(hint(&several, &[digit(0, 0, 2), digit(0, 2, 2), digit(3, 3, 1)]), Hint::Mistake(digit(3, 3, 1)));

    let halves = shikaku(2, 2, &[(0, 0, Some(2)), (1, 1, Some(2))]);
    let [top, right, misfit] = [[0, 0, 1, 2], [0, 1, 2, 1], [0, 1, 1, 1]].map(|rect| Move::Patch(rect.into()));
    assert_eq!(hint(&halves, &[top, right]), Hint::Mistake(right));
    assert_eq!(hint(&halves, &[misfit]), Hint::Mistake(misfit));
    assert_eq!(hint(&shikaku(2, 2, &[(0, 0, Some(3))]), &[top]), Hint::Nothing(Ending::None));
}

#[test]
fn entries_of_another_board_are_an_error() {
    let (lesson, patches) = (read(LESSON), shikaku(2, 2, &[(0, 0, Some(4))]));
    let refusal = |puzzle: &Puzzle, entries: Entries| puzzle.hint(&entries).unwrap_err().to_string();
    assert!(refusal(&lesson, patches.start()).contains("takes digits"));
    assert!(refusal(&patches, lesson.start()).contains("takes patches"));
    assert!(refusal(&lesson, open_futoshiki(4, &[]).start()).contains("4×4, but the board is 6×6"));
    assert!(refusal(&lesson, entries(&lesson, &[digit(0, 0, 1)])).contains("row 1, column 1"));
    assert!(refusal(&lesson, entries(&lesson, &[digit(1, 2, 200)])).contains("1 to 9"));
    assert!(refusal(&patches, Entries::Patches(vec![Rect::new(1, 1, 255, 1)])).contains("row 2, column 2"));
}

#[test]
fn boards_without_a_solution_are_explained_as_far_as_they_go() {
    let ring = open_futoshiki(4, &[[0, 0, 0, 1], [0, 1, 1, 1], [1, 1, 1, 0], [1, 0, 0, 0]]);
    for puzzle in [ring, read(&LESSON.replace("17", "19")), shikaku(3, 3, &[(0, 0, Some(7)), (2, 2, Some(2))])] {
        assert_eq!((puzzle.explain().ending, puzzle.grade()), (Ending::None, None));
    }
}

#[test]
fn an_anchor_with_millions_of_rectangles_is_not_reasoned_about() {
    assert!(shikaku(100, 100, &[(50, 50, None)]).reasoner().is_none());
}

fn clash(puzzle: &Puzzle) -> (Clash, String) {
    let Diagnosis::Clash(clash) = puzzle.diagnose(&mut Budget::default()) else { panic!("{puzzle:?}") };
    let why: Vec<_> = clash.why.iter().map(|sentence| Language::English.say(sentence)).collect();
    (clash, why.join(" "))
}

#[test]
fn a_diagnosis_says_what_is_wrong() {
    let (_, why) = clash(&read(&LESSON.replace("17", "19")));
    assert!(why.contains("across add up to 47, but the sums down to 45"), "{why}");
    assert!(why.contains("if 19 across at r3c1 were 17"), "{why}");

    let (_, why) = clash(&shikaku(2, 3, &[(0, 0, Some(2)), (1, 2, Some(5))]));
    assert!(why.contains("add up to 7, but the board has 6 cells") && why.contains("No rectangle fits the 5"), "{why}");

    let (found, why) = clash(&shikaku(2, 4, &[(0, 0, Some(3)), (1, 0, Some(3)), (0, 2, Some(2))]));
    assert!(why.contains("if the 2 at r1c3 were at r1c4") && found.cells.contains(&Cell::new(0, 2)), "{why}");
    assert!(clash(&shikaku(2, 3, &[(0, 0, Some(2))])).1.contains("an anchor is missing"));

    let chain = [[0, 0, 0, 1], [0, 1, 1, 1], [1, 1, 1, 2]];
    let (found, _) = clash(&open_futoshiki(3, &[&chain[..], &[[2, 1, 2, 0]]].concat()));
    assert_eq!(found.rules, chain.map(|[a, b, c, d]| Rule::Sign(Cell::new(a, b), Cell::new(c, d))));

    let several = shikaku(2, 3, &[(0, 0, Some(2)), (1, 1, Some(2)), (0, 2, Some(2))]);
    assert!(matches!(several.diagnose(&mut Budget::default()), Diagnosis::Several { cells } if cells.len() == 4));
    assert_eq!(read(LESSON).diagnose(&mut Budget::default()), Diagnosis::Unique(solution(&read(LESSON))));
}

#[test]
fn a_diagnosis_highlights_a_single_slip() {
    let mut random = Random::new(5, 0);
    for seed in 0..20 {
        for puzzle in [Kind::Kakuro, Kind::Shikaku].map(|kind| generated(kind, 10, None, seed)) {
            let slip = with_board!(puzzle, board => random.pick(&board.clues()).cell());
            let mistyped: Result<Puzzle, _> = match &puzzle.0 {
                Board::Shikaku(board) => {
                    let more = |anchor: Anchor| Anchor { area: anchor.area.map(|area| area + 1), ..anchor };
                    let anchors =
                        board.anchors().iter().map(|&anchor| if anchor.cell == slip { more(anchor) } else { anchor });
                    Shikaku::new(board.size(), anchors.collect(), &[]).map(Puzzle::from)
                }
                Board::Kakuro(board) => {
                    let mut squares = board.squares().clone();
                    let Square::Black { down, across } = &mut squares[slip] else { unreachable!() };
                    *(if *down > 0 { down } else { across }) += 1;
                    Kakuro::new(squares).map(Puzzle::from)
                }
                _ => unreachable!(),
            };
            if let Ok((found, why)) = mistyped.map(|puzzle| clash(&puzzle)) {
                assert!(found.cells.contains(&slip) && found.cells.len() <= 18, "{slip:?}: {why}");
            }
        }
    }
}

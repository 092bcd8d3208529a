//! The library, used from outside.

use quadrille::{
    Anchor, Board, Budget, Cell, Diagnosis, Ending, Entries, ErrorKind, Format, Futoshiki, Grade, Grid, Kakuro, Kind,
    Language, Outcome, Puzzle, Recipe, Shape, Shikaku, Sign, Size, Square, Way,
};
use serde_json::json;

const KINDS: [Kind; 3] = [Kind::Futoshiki, Kind::Kakuro, Kind::Shikaku];

#[test]
fn a_board_is_rebuilt_from_its_getters() {
    for puzzle in KINDS.map(|kind| Puzzle::level(kind, 95).unwrap()) {
        let rebuilt: Puzzle = match puzzle.board() {
            Board::Futoshiki(board) => Futoshiki::new(board.givens().clone(), board.signs().to_vec()).unwrap().into(),
            Board::Kakuro(board) => Kakuro::new(board.squares().clone()).unwrap().into(),
            Board::Shikaku(board) => {
                Shikaku::new(board.size(), board.anchors().to_vec(), &Vec::from_iter(board.blocks())).unwrap().into()
            }
            _ => unreachable!(),
        };
        assert_eq!(rebuilt, puzzle);
    }
}

#[test]
fn the_runs_of_a_kakuro_add_up_in_its_solution() {
    let puzzle = Puzzle::level(Kind::Kakuro, 10).unwrap();
    let (Board::Kakuro(board), Outcome::Unique(Entries::Digits(digits))) =
        (puzzle.board(), puzzle.solve(Budget::default()))
    else {
        panic!()
    };
    assert!(board.runs().iter().any(|run| run.way == Way::Down));
    for run in board.runs() {
        assert_eq!(Some(run.cells().map(|cell| digits[cell]).sum()), run.sum);
    }
}

#[test]
fn a_malformed_board_is_refused_with_its_cell() {
    let (size, far) = (Size { rows: 3, cols: 3 }, Cell::new(200, 255));
    let anchor = Anchor { cell: far, area: Some(9), shape: Some(Shape::Square) };
    for (error, cell) in [
        (Futoshiki::new(Grid::filled(size, 0), vec![Sign { smaller: far, larger: far }]).unwrap_err(), Some(far)),
        (Futoshiki::new(Grid::filled(Size { rows: 0, cols: 0 }, 0), vec![]).unwrap_err(), None),
        (Kakuro::new(Grid::filled(size, Square::White)).unwrap_err(), Some(Cell::new(0, 0))),
        (Kakuro::new(Grid::filled(Size { rows: 255, cols: 255 }, Square::BLANK)).unwrap_err(), None),
        (Shikaku::new(size, vec![anchor], &[]).unwrap_err(), Some(far)),
    ] {
        assert_eq!((error.kind(), error.cell()), (ErrorKind::Malformed, cell), "{error}");
    }
}

#[test]
fn serde_is_the_documented_json_and_display_is_the_text() {
    for puzzle in KINDS.map(|kind| Puzzle::level(kind, 95).unwrap()) {
        let documented: serde_json::Value = serde_json::from_str(&puzzle.write(Format::Json).unwrap()).unwrap();
        assert_eq!(serde_json::to_value(&puzzle).unwrap(), documented);
        assert_eq!(serde_json::from_value::<Puzzle>(documented).unwrap(), puzzle);
        assert_eq!(puzzle.to_string().parse::<Puzzle>().unwrap(), puzzle);
    }
    let error = serde_json::from_value::<Puzzle>(json!({"kind": "futoshiki", "size": 12, "less": []})).unwrap_err();
    assert!(error.to_string().contains("12"), "{error}");
}

#[test]
fn kinds_and_grades_are_parsed_from_their_names() {
    assert_eq!(KINDS.map(|kind| kind.name().parse()), KINDS.map(Ok));
    assert_eq!("Hard".parse(), Ok(Grade::Hard));
    assert_eq!("evil".parse::<Grade>().unwrap_err().to_string(), "“evil” is not easy, medium, hard or expert");
}

#[test]
fn an_error_has_a_kind() {
    let futoshiki = Puzzle::level(Kind::Futoshiki, 1).unwrap();
    let mut huge = Recipe::new(Kind::Kakuro);
    huge.cols = 999;
    for (error, kind) in [
        ("hello".parse::<Puzzle>().unwrap_err(), ErrorKind::Unreadable),
        ("{\"kind\":".parse::<Puzzle>().unwrap_err(), ErrorKind::Unreadable),
        ("sudoku".parse::<Kind>().unwrap_err(), ErrorKind::Unreadable),
        ("2027-02-30".parse::<quadrille::Date>().unwrap_err(), ErrorKind::Unreadable),
        (futoshiki.hint(&Entries::Patches(vec![])).unwrap_err(), ErrorKind::WrongEntries),
        (futoshiki.write(Format::Pzprv3).unwrap_err(), ErrorKind::Unwritable),
        (Puzzle::generate(&huge, 1).unwrap_err(), ErrorKind::Unmet),
        (Puzzle::level(Kind::Kakuro, 101).unwrap_err(), ErrorKind::Unmet),
    ] {
        assert_eq!(error.kind(), kind, "{error}");
    }
}

#[test]
fn a_seed_has_many_boards_and_a_budget_bounds_the_work() {
    for recipe in KINDS.map(Recipe::new) {
        let [first, second] = [0, 1].map(|n| Puzzle::generate_within(&recipe, 7, n, Budget::default()).unwrap());
        assert!(first == Puzzle::generate(&recipe, 7).unwrap() && first != second);
        let starved = Puzzle::generate_within(&recipe, 7, 0, Budget::steps(1)).unwrap_err();
        assert_eq!(starved.kind(), ErrorKind::OutOfBudget, "{starved}");
        assert_eq!(first.explain_within(&mut Budget::default()), first.explain());
    }
    assert_eq!(
        Puzzle::level(Kind::Kakuro, 100).unwrap().explain_within(&mut Budget::steps(1)).ending,
        Ending::Undecided
    );
}

#[test]
fn the_typo_finder_points_at_the_sum_that_was_miscopied() {
    let puzzle = Puzzle::level(Kind::Kakuro, 30).unwrap();
    let Board::Kakuro(board) = puzzle.board() else { panic!() };
    let run = board.runs().iter().find(|run| run.way == Way::Across && run.len == 3 && run.sum < Some(24)).unwrap();
    let mut squares = board.squares().clone();
    let Square::Black { across, .. } = &mut squares[run.clue] else { panic!() };
    *across += 1;
    let miscopied = Puzzle::from(Kakuro::new(squares).unwrap());
    let Diagnosis::Clash(clash) = miscopied.diagnose(&mut Budget::default()) else { panic!() };
    assert!(clash.cells.contains(&run.clue), "{}", clash.text(Language::English));
}

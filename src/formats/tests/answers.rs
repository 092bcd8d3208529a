//! Answers as people and models give them, and their marks.

use serde_json::{Value, json};

use super::{KAKURO, puzzle};
use crate::{
    basics::{Budget, Entries, ErrorKind},
    formats::Record,
};

const SQUARE: &str = "3:0R,0R,0,0,0,0,0,0,2,";
const PATCHES: &str = "3x2:2d4";

fn marks(board: &str, answer: &str) -> Value {
    let (board, context) = (puzzle(board), |error| panic!("{error}, in:\n{answer}"));
    json!(board.read_answer(answer).and_then(|answer| board.check(&answer, Budget::default())).unwrap_or_else(context))
}

#[track_caller]
fn all_solve(board: &str, answers: &[&str]) {
    for answer in answers {
        assert_eq!(marks(board, answer)["status"], "solved", "{answer}");
    }
}

#[test]
fn a_square_of_digits_is_found_however_it_is_given() {
    all_solve(
        SQUARE,
        &[
            "3 2 1\n2 1 3\n1 3 2",
            "3 > 2 > 1\n\n2   1   3\n^   ^   v\n1   3   .",
            "321\r\n213\r\n132\r\n",
            "Answer: 321/213/132",
            "[3, 2, 1, 2, 1, 3, 1, 3, 2]",
            "The grid is [[3,2,1],[2,1,3],[1,3,2]], I hope.",
            "```python\ngrid = [\n  [3, 2, 1],  # the signs\n  [2, 1, 3],\n  [1, 3, None],\n]\n```",
            "{\"status\": \"unique\", \"solution\": [\n[\n3,\n2,\n1\n],\n[2,1,3],[1,3,2]]}",
            r#"{"answer": "3 2 1\n2 1 3\n1 3 2"}"#,
            "First:\n3 2 1\n1 3 2\n2 1 3\nNo, wait.\n<answer>3 2 1\n2 1 3\n1 3 2</answer>",
            ". > . > .\n. . .\n. . 2\n\n3 2 1\n2 1 3\n1 3 2",
            "**Row 1:** 3, 2, 1\n**Row 2:** 2, 1, 3\n**Row 3:** 1, 3, 2\n\nColumn 1: 1 2 3\nColumn 2: 1 2 3\nColumn 3: 1 2 3",
            "| | C1 | C2 | C3 |\n|---|---|---|---|\n| R1 | 3 | 2 | 1 |\n| R2 | 2 | 1 | 3 |\n| R3 | 1 | 3 | **2** |",
            "    1 2 3\n1   3 2 1\n2   2 1 3\n3   1 3 2",
            "1. 3 2 1\n2. 2 1 3\n3. 1 3 2",
            "\\begin{array}{ccc}\n3 & 2 & 1 \\\\ \\hline\n2 & 1 & 3 \\\\\n1 & 3 & 2\n\\end{array}",
            "\\begin{pmatrix} 3 & 2 & 1 \\\\ 2 & 1 & 3 \\\\ 1 & 3 & 2 \\end{pmatrix}",
            "First:\n2 3 1\n2 1 3\n1 3 2\nSo: $\\boxed{\\begin{pmatrix}3&2&1\\\\2&1&3\\\\1&3&2\\end{pmatrix}}$.",
            "It is \\begin{array}{|c|c|c|}3 & 2 & 1 \\\\ 2 & 1 & 3 \\\\ 1 & 3 & 2\\end{array}",
            "<answer>\n3 2 1\n2 1 3\n1 3 2\n</answer>\nMy first try was:\n2 3 1\n2 1 3\n1 3 2",
            "3 2 1\n2 1 3\n1 3 2\nShould that be between <answer> and </answer>?",
            "3 2 1\n2 1 3\n1 3 2\nSorted:\nAnswer, column 1: 1 2 3\nAnswer, column 2: 1 2 3\nAnswer, column 3: 1 2 3",
            "The answer is: 3 2 1\n2 1 3\n1 3 2.",
            "| 1 | 2 | 3 |\n|---|---|---|\n| 3 | 2 | 1 |\n| 2 | 1 | 3 |\n| 1 | 3 | 2 |",
            "r1c1=1 r1c2=2 r1c3=1 r2c1=2 r2c2=1 r2c3=3 r3c1=1 r3c2=3\nCorrection: r1c1 = 3",
            "Final:\n- 3 2 1\n- 2 1 3\n- 1 3 2\n\n42",
            "3 2 1\n2 1 3\n1 3 2\nsolves\n. > . > .\n. . .\n. . 2",
            "3,>,2,>,1\n,,,,\n2,,1,,3\n,,,,\n1,,3,,",
            "r1c1=3, r1c2=2, r1c3=1, r2c1=2, r2c2=1, r2c3=3, r3c1=1 and r3c2=3.",
            "progress: r1c1=3 r1c2=2 r1c3=1 r2c1=2 r2c2=1 r2c3=3 r3c1=1 r3c2=3\n. > . > .\n. . .\n. . 2",
        ],
    );
}

#[test]
fn a_kakuro_is_answered_with_or_without_its_black_cells() {
    all_solve(
        KAKURO,
        &["# 4\\ 12\\\n\\5 1 4\n\\11 3 8", "[[0,0,0],[0,1,4],[0,3,8]]", "X X X\nX 1 4\nX 3 8", "1 4\n3 8"],
    );
    all_solve("# 3\\ 4\\ #\n\\3 . . 2\\\n\\6 . . .", &["2 1\n1 3 2", "2 1 #\n1 3 2"]);
}

#[test]
fn patches_are_listed_or_labelled() {
    let answers = [
        "[[0,0,2,1],[0,1,2,2]]",
        "So: [(0, 1, 2, 2), (0, 0, 2, 1)]",
        "- [0, 0, 2, 1]\n- [0, 1, 2, 2]",
        "1. [0, 0, 2, 1]\n2. [0, 1, 2, 2]",
        "Shikaku 3x2\n\n┌───┬───────┐\n│ 2 │       │\n│   │       │\n│   │     4 │\n└───┴───────┘\n",
        "+--+--+--+\n| 2|     |\n+  +  +  +\n|  |    4|\n+--+--+--+",
        "ABB\nABB",
        "ABB\\nABB",
        "A B B\nA B B\nsolves\n2 0 0\n0 0 4",
        "0 1 1\n0 1 1",
        "r1c1-r2c1 and r1c2-r2c3.",
    ];
    all_solve(PATCHES, &answers);
    all_solve("2x2:2_2b", &["2 2\n2 2", "v w\nv w"]);
    all_solve(
        "4x2:2f6",
        &["[[0,0,2,1],[0,1,2,3]]", "[[0,1,2,3],[0,0,2,1]]", "[[1,2,2,2],[1,2,2,2]]", "[[0,1,1,1],[0,1,1,1]]"],
    );
}

#[test]
fn marks_give_partial_credit_and_the_broken_rules() {
    let cases = [
        (SQUARE, "3 2 .\n. . .\n. . .", json!(["incomplete", 2, 0, 6, []])),
        (SQUARE, "3 2 1\n1 . .\n. . .", json!(["wrong", 3, 1, 4, []])),
        (SQUARE, "2 3 1\n2 . .\n. . 2", json!(["wrong", 2, 2, 4, [["column", 0], ["sign", 0, 1, 0, 0]]])),
        (SQUARE, "3 2 1\n2 1 3\n1 3 7", json!(["wrong", 8, 1, 0, [["row", 2], ["column", 2]]])),
        (KAKURO, "1 4\n3 9", json!(["wrong", 3, 1, 0, [["across", 2, 0], ["down", 0, 2]]])),
        (PATCHES, "2 . .\n. . 4", json!(["incomplete", 0, 0, 2, []])),
        (PATCHES, "A . .\nA . .", json!(["incomplete", 1, 0, 1, []])),
        (PATCHES, "[[0,0,1,2],[0,1,2,2]]", json!(["wrong", 1, 1, 0, [["cell", 0, 1], ["cell", 1, 0]]])),
        (PATCHES, "A A B\nA B B", json!(["wrong", 1, 1, 0, [["cell", 0, 0], ["cell", 0, 1], ["cell", 1, 1]]])),
        ("2x2:2b2", "A B\nA B", json!(["solved", null, null, null, []])),
        ("2x2:2b2", "A A\nB B", json!(["solved", null, null, null, []])),
        ("2x2:2b2", "r1c1-r1c2", json!(["incomplete", null, null, null, []])),
        ("3:0,0,0,0,0,0,0,0,0,", "1 2 .\n. . 3\n. . .", json!(["wrong", null, null, null, []])),
        ("3:1,0,0,0,0,0,0,0,0,", "2 3 1\n3 1 2\n1 2 3", json!(["wrong", null, null, null, []])),
    ];
    for (board, answer, expected) in cases {
        let marks = marks(board, answer);
        assert_eq!(
            json!(["status", "right", "wrong", "empty", "broken"].map(|field| &marks[field])),
            expected,
            "{answer}"
        );
    }
}

#[test]
fn an_answer_of_another_shape_is_refused_with_the_cause() {
    for (answer, expected) in [
        ("I give up.", "no answer here for a board 3 wide"),
        ("3 2 1\n2 1 3\n1 3 2\nOr rather:\n3 2 1\n2 1\n1 3 2", "row 2 has 2 cells instead of 3"),
        ("3 2 1\n2 1 3", "is 2 instead of 3"),
        ("3 2 1\n2 l 3\n1 3 2", "“l” at row 2, column 2"),
    ] {
        let error = puzzle(SQUARE).read_answer(answer).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
    let error = puzzle(SQUARE).check(&Entries::Patches(Vec::new()), Budget::default()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::WrongEntries);
}

#[test]
fn handwriting_that_was_read_as_print_is_the_answer() {
    let sheet = [KAKURO, "3:1,2L,3L,2,3,1,3,1,2,", "3:3R,2R,1,2,1,3,1,3,3,"].map(|text| Record::from(puzzle(text)));
    let answered = puzzle(SQUARE).answer_among(&sheet).unwrap();
    assert!(answered.puzzle.is_solved_by(&answered.entries()));
    assert!(puzzle(PATCHES).answer_among(&sheet).is_err());
    assert!(puzzle(SQUARE).answer_among(&sheet[..2]).is_err(), "another puzzle of that size");
}

//! Inputs as they are met in the wild, each with the puzzle that it is.

use super::{FUTOSHIKI, KAKURO, SHIKAKU, puzzle, puzzles, read_all};
use crate::basics::{Cell, Entries, Kind, Rect};

#[track_caller]
fn all_read_as(expected: &str, texts: &[&str]) {
    for text in texts {
        assert!(puzzle(text) == puzzle(expected), "misread:\n{text}");
    }
}

#[test]
fn futoshiki() {
    all_read_as(
        FUTOSHIKI,
        &[
            ". < .   .\n\n.   .   .\n    v\n.   .   2",
            "0<0 0\n0 0 0\n  V\n0 0 2",
            "· ＜ ·   ·\n\n\n·   ·   ·\n     ∨\n·   ·   ２",
            "___ < ___   ___\n\n___   ___   ___\n       v\n___   ___    2",
            ". < . .\n- - -\n. . .\n- v -\n. . 2",
            "Monday;;;;\n;<;;;\n;;;;\n;;;;\n;;v;;\n;;;;2\n;;;;",
            "3\n?\t<\t?\t\t?\n\t\t\t\t\n?\t\t?\t\t?\n\t\tv\n?\t\t?\t\t2",
            "3\n0<0 0\n...\n0 0 0\n.v.\n0 0 2",
            "_ < _   _\n.   .   .\n_   _   _\n.   v   .\n_   _   2",
            ". < .   .\n.   .   .\n.   .   .\n.   v   .\n.   .   2",
            ". < .   .\n\n.   .   .\n    \\/\n.   .   2",
            "Monday\n <   \n     \n     \n  v  \n    2\n",
            "0 0 0\n0 0 0\n0 0 2\nr1c1 < r1c2\nR2C2>R3C2",
            "0<0 0\n0 0 0\n0 0 2\n\nSigns:\nr3c2 < r2c2",
            "\t. < .   .\n\t.   .   .\n\t    v\n\t.   .   2",
            ".<. .\n. . .\n  v\n. . 2\n\n# Answer\n# 2<3 1\n# 1 2 3\n#   v\n# 3 1 2",
            "[ ] < [ ]   [ ]\n\n[ ]   [ ]   [ ]\n       v\n[ ]   [ ]   [2]",
            "[]<[] []\n[] [] []\n   v\n[] [] [2]",
            "| |<| | | |\n\n| | | | | |\n     v\n| | | | |2|",
            "| |<| | | |\n| | | | | |\n| | | | | |\n| | |v| | |\n| | | | |2|",
            "3:0,0L,0,0,0D,0,0,0,2,",
            "3dk:0, 0L, 0, 0, 0D, 0, 0, 0, 2",
            "<https://example.org/js/unequal.html#3%3A0%2C0L%2C0%2C0%2C0D%2C0%2C0%2C0%2C2%2C>",
            r#"{"givens":[[0,0,0],[0,0,0],[0,0,"2"]],"rows":"x","less":[[0,0,0,1.0],[2,1,1,1]],"kind":"Futoshiki"}"#,
        ],
    );
}

#[test]
fn kakuro() {
    all_read_as(
        KAKURO,
        &[
            "# 12\n# 4\\ 12\\\n\\5 . .\n\\11 . .",
            "3 3\n- 4, 12,\n,5 0 0\n,11 0 0",
            "Kakuro 2x2\nX 4\\- 12\\-\n-\\5 ? ?\n\n-\\11 ? ?",
            "x,4\\,12\\,\n\\5,,,\n\\11,,,\n,,,",
            ";;;\n;;4\\;12\\\n;\\5;.;.\n;\\11;.;.",
            "\"0,0\",\"4,0\",\"12,0\"\n\"0,5\",0,0\n\"0,11\",0,0",
            "#\t\t4\\\t12\\\n\\5\t\t.\t.\n\\11\t.\t\t.",
            "| # | 4\\ | 12\\ |\n|---|---|---|\n| \\5 | | |\n| \\11 | | |",
            "```\n# 4\\\\ 12\\\\\n\\\\5 _ _\n\\\\11 _ _\n```",
            "# 4\\ 12\\\n\\5 . .\n\n\\11 . .",
            "-1 4: 12:\n:5 0 0\n:11 0 0",
            "0:0,4:0,12:0\n0:5,0,0\n0:11,0,0",
            "| x |4\\ |12\\|\n| \\5| - | - |\n|\\11| - | - |",
            "grid = [['#', '4\\\\', '12\\\\'], ['\\\\5', 0, 0], ['\\\\11', 0, 0]];",
            "Try this: (https://example.org/p.html?type=player&kakuro_edit/2/2/n4c5b/&from=mail)",
            "pzprv3.1\nkakuro\n2\n2\n0 4 12\n5 . .\n11 . .\n. .\n. .\ninfo:{\n \"history\": [\n  [\n   \"x\"\n  ]\n ]\n}",
        ],
    );
}

#[test]
fn shikaku() {
    all_read_as(
        SHIKAKU,
        &[
            "No. 3 - 4 x 3\n. . . .\n3 . 6 .\n. . 3 .\nSource: the paper",
            "\t4\n\t3\n\t0 0 0 0\n\t3 0 6 0\n\t0 0 3 0",
            "1.5.2024\n– – – –\n3 – 6 –\n– – 3 –",
            ",,,\n3,,6,\n,,3,",
            "3,4,,\n,,,\n3,,6,\n,,3,",
            "\t\t\t\n3\t\t6\n\t\t3",
            "....\n3.6.\n..3.",
            ". . . .\n\n3 . 6 .\n\n. . 3 .",
            ". . . .\n3 . 6 .\n\n. . 3 .",
            "┌───┬───┬───┬───┐\n│   │   │   │   │\n├───┼───┼───┼───┤\n│ 3 │   │ 6 │   │\n│   │   │ 3 │   │\n└───┴───┴───┴───┘",
            "####################\n# Monday\n####################\n. . . .\n3 . 6 .\n. . 3 .",
            "Q1\n--- 3 ---\n\t4x3\n\t. . . .\n\t3 . 6 .\n\t. . 3 .",
            "----\n3-6-\n--3-",
            "|-|-|-|-|\n|3|-|6|-|\n|-|-|3|-|",
            "| | | | |\n|-|-|-|-|\n|3| |6| |\n| | |3| |",
            "  A B C D\n1 . . . .\n2 3 . 6 .\n3 . . 3 .",
            ",0,1,2,3\n0,,,,\n1,3.0,,6.0,\n2,,,3.0,",
            "[[0, 0, 0, 0], [3, 0, 6, 0], [0, 0, 3, 0]]",
            "[\n [' ', ' ', ' ', ' '],\n ['3', None, '6', ''],\n [' ', ' ', '3', ' '],\n]",
            "[0, 0, 0, 0]\n[3, 0, 6, 0]\n[0, 0, 3, 0]",
            "{\"width\": 4, \"board\": [\n[\n0,\n0,\n0,\n0\n],\n[3, 0, 6, 0],\n[0, 0, 3, 0]]}",
            "[ ][ ][ ][ ]\n[3][ ][6][ ]\n[ ][ ][3][ ]",
            r#"{"time":"12:30","puzzle":{"url":"https://puzz.link/p?shikaku/4/3/j3g6i3g"},"moves":12}"#,
            "4x3:d3a6c3a",
            "shikaku/4/3/j3g6i3g",
            "# a comment\n[\n {\n  \"kind\": \"shikaku\", \"rows\": 3, \"cols\": 4,\n\"anchors\": [\n{\"row\": 1, \"col\": 0, \"area\": 3},\n\
             {\"row\": 1, \"col\": 2, \"area\": 6, \"shape\": null},\n{\"row\": 2, \"col\": 2, \"area\": 3}\n]\n }\n]",
        ],
    );
}

#[test]
fn the_areas_tell_a_spreadsheets_margin_from_its_cells() {
    all_read_as("2 . .\n. . 4", &["Sunday,,,\n,,,\n,2,,\n,,,4\n,,,"]);
}

#[test]
fn a_first_line_with_a_hash_is_a_row_if_it_has_the_shape_of_one() {
    assert_eq!(puzzle("# 3\n2 .\n. .").size().rows, 3);
    assert_eq!(puzzle("# 3\n2 . .\n. . 4").size().rows, 2);
}

#[test]
fn shape_tells_puzzles_apart() {
    let (futoshiki, shikaku) = (". < .   .\n\n.   .   .\n    v\n.   .   2\n", "3 . .\n. . 3\n");
    let kinds = |text: String| puzzles(&text).iter().map(|puzzle| puzzle.kind()).collect::<Vec<_>>();
    assert_eq!(kinds(format!("{futoshiki}{futoshiki}")), [Kind::Futoshiki; 2]);
    assert_eq!(kinds(format!("{shikaku}\n{futoshiki}\n{shikaku}")), [Kind::Shikaku, Kind::Futoshiki, Kind::Shikaku]);
    assert_eq!(kinds(format!("2 3\n{shikaku}2 3\n{shikaku}# next\n{shikaku}-----\n{shikaku}")), [Kind::Shikaku; 4]);
}

#[test]
fn a_name_settles_a_grid_that_could_be_either() {
    let grid = "1 . .\n. . 3\n. 2 .";
    assert!(grid.parse::<crate::Puzzle>().unwrap_err().to_string().contains("--kind"));
    for kind in [Kind::Futoshiki, Kind::Shikaku] {
        assert_eq!(read_all(grid.as_bytes(), Some(kind))[0].as_ref().unwrap().puzzle.kind(), kind);
        assert_eq!(puzzle(&format!("My {} of the day\n{grid}", kind.name())).kind(), kind);
    }
}

#[test]
fn a_solution_under_its_name_is_no_second_puzzle() {
    let cases = [
        ("2 . .\n. . 4", "1 2 2\n1 2 2"),
        (". > . > .\n. . .\n. . 2", "3 > 2 > 1\n2 1 3\n1 3 2"),
        ("# 4\\ 12\\\n\\5 . .\n\\11 . .", "# 4\\ 12\\\n\\5 1 4\n\\11 3 8"),
    ];
    for ((board, solution), title) in cases.into_iter().zip(["solution", "\nMy answer:", "\nSolution to puzzle 3\n"]) {
        for kind in [None, Some(puzzle(board).kind())] {
            let read =
                read_all(format!("{board}\n{title}\n{solution}\n\nAnswer this\n{}", puzzle(board)).as_bytes(), kind);
            assert_eq!(Vec::from_iter(read.into_iter().map(|read| read.unwrap().puzzle)), vec![puzzle(board); 2]);
        }
    }
    assert_eq!(puzzles("grid = [[2, 0, 0], [0, 0, 4]]\nsolution = [[1, 2, 2], [1, 2, 2]]").len(), 1);
}

#[test]
fn digits_written_into_a_kakuro_are_progress() {
    let record = read_all(b"# 4\\ 12\\\n\\5 1 4\n\\11 . .", None).remove(0).unwrap();
    let Some(Entries::Digits(digits)) = record.progress else { panic!("no digits") };
    assert_eq!((record.puzzle, digits.values()), (puzzle(KAKURO), &[0, 0, 0, 0, 1, 4, 0, 0, 0][..]));
}

#[test]
fn a_title_reaches_the_caller_whatever_it_stands_above() {
    for text in ["2 . .\n. . 4", "3x2:2d4", "[[2,0,0],[0,0,4]]", "pzprv3\nshikaku\n2\n3\n2 . .\n. . 4"] {
        for title in ["Sunday", "# Sunday\n", "title: Sunday\nShikaku 3x2"] {
            let read = read_all(format!("{title}\n{text}").as_bytes(), None).remove(0);
            assert_eq!(read.unwrap().title.as_deref(), Some("Sunday"), "{title}\n{text}");
        }
    }
}

#[test]
fn a_futoshiki_is_not_cut_where_its_top_rows_make_a_shikaku() {
    let grid = "4   .   .   .\n.   .   .   4\n\n. < .   .   .\n\n.   .   .   .";
    for heading in ["", "Futoshiki 4x4\n"] {
        assert_eq!(puzzle(&format!("{heading}{grid}")), puzzle("4:4,0,0,0,0,0,0,4,0,0L,0,0,0,0,0,0,"));
    }
}

#[test]
fn the_answer_in_a_pzprv3_file_is_progress() {
    let progress = |text: &str| read_all(text.as_bytes(), None).remove(0).unwrap().progress;
    let Some(Entries::Digits(digits)) = progress("pzprv3\nkakuro\n2\n2\n-1 4 12\n5 . .\n11 . .\n. 4[1,,,]\n.[2,,,] .")
    else {
        panic!("no digits")
    };
    assert_eq!(digits.iter().filter(|(_, digit)| **digit > 0).collect::<Vec<_>>(), [(Cell::new(1, 2), &4)]);
    let patches = progress("pzprv3\nshikaku\n2\n4\n2 . . 2\n. 4 . .\n1 0 1\n1 0 0\n0 0 0 0");
    assert_eq!(patches, Some(Entries::Patches(vec![Rect::new(0, 0, 2, 1)])));
}

//! Bad input gets an error that names the place and the cause.

use super::{FUTOSHIKI, KAKURO, puzzle, read_all};
use crate::formats::{Format, Record};

#[track_caller]
fn all_refused(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let first = read_all(text.as_bytes(), None).remove(0);
        let error = first.map(|record| record.puzzle).expect_err(text).to_string();
        assert!(error.contains(expected), "{error:?} does not say {expected:?}, for:\n{text}");
    }
}

#[test]
fn typed_grids() {
    all_refused(&[
        ("", "no puzzle"),
        ("Dear all,\nsee you.", "line 1: “Dear all,” is not a puzzle"),
        ("\n# 4\\ 12\\\n\\5 .\n\\11 . .", "line 3: row 2 has 2 cells instead of 3"),
        ("# 4\\ 12\\\n\\5 . .\n\\l1 . .", "line 3: “\\l1” at row 3, column 1"),
        ("# 4/ 12/\n/5 . .\n/11 . .", "down\\across"),
        ("# 4\\ 12\\\n\\5 . .\n\\20 . .", "line 3: the sum 20 across"),
        ("# # # # # # # # # #\n\\44 . . . . . . . . .", "a run of 9 makes only 45"),
        ("# 400\\\n\\5 .", "the sum 400"),
        (",4\\,12\\\n\\5,,\n\\11,,", "white or black"),
        ("# . 3\n2 . . 4\n. . . .", "line 1: row 1 has 3 cells instead of 4"),
        ("2 . . 4\n. two . .\n. . . .", "line 2: “two”"),
        ("2,,,4\n,NaN,,\n,,6,", "line 2: “NaN”"),
        (",3,NaN,\n2,,,4\n,,6,", "line 1: “NaN”"),
        ("2,,,4\n#,NaN,,\n,,5,", "line 2: “NaN”"),
        ("2 . . . 4\n# . two . .\n. . . 5 .", "line 2: “two”"),
        (",NaN,2,\n2,,,4\n,,3,", "line 1: “NaN”"),
        (",about 3,,2\n2,,,4\n,,6,", "line 1"),
        (",NaN,1,1,1\n5,,,,\n,,5,,", "line 1: “NaN”"),
        (". < two .\n. . .\n. . .", "line 1: “two” at row 1, column 2"),
        (". < . .\nO   v\n.   . .\n.   . .", "line 2: “O   v” is neither"),
        (". . .\nno<. .\n. . .", "line 2: “no<. .” is neither"),
        (",,,\n2,,,\n,,?s,", "cells or margin"),
        ("2,,,,\n,,,,\n,3,,,\n3,8,,,\n,,,,", "cells or margin"),
        ("5 5\n2 . .\n. . 4", "line 1: this gives the size as 5×5"),
        ("2 2\n3 .\n. .", "the size or the first row"),
        (",,\n3,,\n,,3\n,,\n,,\n,3,\n,,", "cells or margin"),
        ("12..\n....\n....", "spaces between"),
        (". < . . .\n. . . .\n. . . .", "3 high and 4 wide"),
        (". < . . .\n    v\n. . . .\n. . . .\n. . . .", "line 2: the sign v at character 5 is ambiguous"),
        (". < .   .\n  ^\n.   .   .\n.   .   .", "line 2: the sign ^ at character 3"),
        (". . . <\n. . .\n. . .", "one side only"),
        (". < . .\n. . .\n. . .\n^", "line 4: these signs"),
        (". < . .\n. 7 .\n. . .", "line 2: the given 7"),
        ("progress: r9c9=1\n. < . .\n. . .\n. . .", "line 1: “r9c9=1”"),
        ("2 . .\n. . 4\nprogress: r1c1-r2c1", "line 3: the progress line belongs above"),
        ("2 . .\n. . 5", "areas add up to 7, but its cells to 6"),
        ("? . . 7\n. . . .", "a row may be missing"),
        ("2 . . ?\n. . 4 .  (smudged, check it)", "line 2: row 2 has 7 cells"),
        ("Shikaku\n2 . .\n\n. . 5\n. . .", "a gap in it"),
        ("Kakuro\n2 . .\n. . 4", "a Shikaku, not a Kakuro"),
        ("Kakuro 3x3\n# # #\n# 1 2\n# 3 4", "line 3: “1” at row 2, column 2 is not a Kakuro cell"),
        ("Futoshiki\n1 1 0\n0 0 0\n0 0 0", "Futoshiki 3x3"),
        (". < .   .\n.   .   .\n\tv\n.   .   2", "line 3: these signs are ambiguous"),
        ("0<0 0 0\n..v\n0 0 0 0\n0 0 0 0\n0 0 0 0", "line 2: the sign v"),
        ("0 0 0\n0 0 0\n0 0 2\nr0c0 < r0c1", "line 4: “r0c0 < r0c1” is not a list of signs"),
        ("0 0 0\n0 0 0\n0 0 2\nr1c1 < r3c1", "line 4: the sign between"),
        (",,,,\n>,,,,\n,,,,\n,,,,\n,,,,2", "line 2: cells and gaps"),
        (",<,,,\n    v\n,,,,\n,,,,\n,,,,2", "line 2: cells and gaps"),
        ("[[[1, 2]]]", "a list of rows"),
        ("[[2, 0], [0, 2]", "never closed"),
        ("Kakuro 9x9\n", "no grid follows"),
    ]);
}

#[test]
fn untitled_parts_of_one_width_are_a_doubt() {
    let (two, three) = ("2 . . 2\n. 2 2 .", "3 . . 3\n. 3 . .\n. . 3 .");
    for parts in [[two, three], [three, two], [two, two]] {
        for kind in [None, Some(crate::Kind::Shikaku)] {
            let read = read_all(format!("{}\n\nNext\n{three}", parts.join("\n\n")).as_bytes(), kind);
            let [Err(error), Ok(_)] = &read[..] else { panic!("{read:?}") };
            assert!(error.to_string().contains("a gap in it"), "{error}");
        }
    }
    let halves = read_all(b". 3 . .\n. . 2 3\n\n. 4 . .\n. . 4 .", None);
    assert!(matches!(halves[..], [Err(_)]), "half of a refused grid is no puzzle: {halves:?}");
    for text in [format!("{three}\n\n{three}"), format!("{two}\n\nMonday\n{three}"), format!("{two}\n-----\n{three}")] {
        assert_eq!(super::puzzles(&text).len(), 2, "{text}");
    }
}

#[test]
fn a_mistyped_futoshiki_costs_no_other_puzzle() {
    let whole = ". > . .\n. . .\n. . 1";
    for (broken, line) in [(". < . .\noops\n. . .\n. . .", 2), (". < . .\n. . .", 1)] {
        let read = read_all(format!("{broken}\n\nSunday\n{whole}").as_bytes(), None);
        let [Err(error), Ok(next)] = &read[..] else { panic!("{read:?}") };
        assert_eq!((error.line(), &next.puzzle), (Some(line), &puzzle(whole)));
    }
}

#[test]
fn signs_in_an_unknown_notation_are_never_dropped() {
    let notations = [
        "1 1 1 2\n2 2 3 2",
        "A1;A2\nB2;C2",
        "A1 < A2",
        "(0,0) < (0,1)",
        "1, 0\n0, 0\n0, -1\n\n0, 0, 0\n0, 1, 0",
        "1 0 0\n1 0 0\n0 0 0",
        "cell 1,1 is less than cell 1,2",
    ];
    for (signs, gap) in
        notations.into_iter().flat_map(|signs| ["\n", "\n\n", "\nSigns\n", "\n\nSigns\n"].map(|gap| (signs, gap)))
    {
        let text = format!("0 0 0\n0 0 0\n0 0 2{gap}{signs}");
        for kind in [None, Some(crate::Kind::Futoshiki)] {
            assert!(read_all(text.as_bytes(), kind).iter().all(Result::is_err), "{text}");
        }
    }
}

#[test]
fn empty_edges_around_a_question_mark_are_cells_if_that_makes_a_puzzle() {
    assert_eq!(puzzle("2,?s,\n,,"), puzzle("2 ?s .\n. . ."));
}

#[test]
fn json() {
    all_refused(&[
        (r#"{"kind":"sudoku"}"#, "sudoku"),
        (r#"{"size":3}"#, "expected an object such as {\"kind\": \"shikaku\""),
        (r#"{"kind":"shikaku","rows":1,"cols":3,"anchors":[{"row":0,"col":0,"value":3}]}"#, "unknown field “value”"),
        (r#"{"givens":[[0,0,0],[0,0,0],[0,0,2]],"signs":[[0,0,0,1]]}"#, "“less” is missing"),
        (r#"{"givens":[[0,0,0],[0,0,0],[0,0,2]],"signs":["r1c1<r1c2"]}"#, "“less” is missing"),
        (r#"{"givens":[[0,0,0],[0,0,0],[0,0,2]],"constraints":{"0,0-0,1":"<"}}"#, "“less” is missing"),
        (r#"{"size":3,"given":[[0,0,0],[0,0,0],[0,0,2]],"less":[]}"#, "“givens” is missing"),
        (r#"{"a":"3x2:2d4","b":["2x2:2b2"]}"#, "links to several"),
        (r#"{"kind":"kakuro","url":"3x2:2d4"}"#, "a Shikaku, not a Kakuro"),
        (r#"{"url":"https://puzz.link/p?slither/2/2/ag"}"#, "slither"),
        (r#"{"kind":"futoshiki","less":[],"size":3,"moves":[[3,0,1]]}"#, "the move [3, 0, 1]"),
        ("{\n\"kind\":\"kakuro\",\n\"cells\":[[1]]}", "line 3: “cells” must be rows of strings"),
        (r#"{"kind":"kakuro" "cells"}"#, "character 18"),
        (r#"{"kind":"futoshiki","size":3,"less":[[0,0,0,-1]]}"#, "“less” must be a list of signs"),
        (r#"{"kind":"futoshiki","size":3,"less":[[0,0,0,257]]}"#, "the sign [0, 0, 0, 257]"),
        (r#"{"kind":"futoshiki","size":4,"givens":[[0]]}"#, "1 row instead of 4"),
        (r#"{"kind":"futoshiki","size":3,"givens":[[0,0,258],[0,0,0],[0,0,0]]}"#, "the given 258"),
        (r#"{"kind":"shikaku","rows":1,"cols":2,"anchors":[{"row":0,"col":0,"area":65538}]}"#, "the area 65538"),
        (r#"{"kind":"shikaku","rows":1,"cols":2,"anchors":[{"row":0,"col":0}],"progress":[[0,1,1,2]]}"#, "the patch"),
        ("[\n", "never closed"),
    ]);
}

#[test]
fn links_ids_and_files() {
    all_refused(&[
        ("7dk#123", "seed"),
        ("https://example.org/js/rect.html#7x7%23123", "seed"),
        ("3a:0R,0L,0,0,0,0,0,0,0,", "Adjacent"),
        ("https://example.org/js/keen.html#4:_a3_", "keen"),
        ("3:0U,0,0,0,0,0,0,0,0,", "points off the board"),
        ("3x2:2d4a", "7 cells, but a 3×2 board has 6"),
        ("https://puzz.link/p?slither/2/2/ag", "slither"),
        ("https://puzz.link/p?kakuro/2/2/n4c5", "cut short"),
        ("https://puzz.link/p?shikaku/3/2/2j44", "more than fits"),
        ("https://puzz.link/p?shikaku/4294967299/2/2j4", "1 to 100"),
        ("https://example.org/#/p/3fabc", "newer version"),
        ("https://example.org/", "puzz.link and its mirrors"),
        ("pzprv3\nnurikabe\n1\n1\n.", "nurikabe"),
        ("pzprv3\nshikaku\n2\n2\n. 4", "ends before"),
        ("pzprv3\nshikaku\n2\n2\n. 4\n. x", "line 6: “x”"),
    ]);
}

#[test]
fn a_format_that_would_lose_something() {
    let refusal = |text, format| puzzle(text).write(format).unwrap_err().to_string();
    assert!(refusal(FUTOSHIKI, Format::Url).contains("cannot hold a Futoshiki"));
    assert!(refusal(KAKURO, Format::Tatham).contains("cannot hold a Kakuro"));
    assert!(refusal("2w .\n2 .", Format::Url).contains("the shape at row 1, column 1"));
    let overlapping: Record = "progress: r1c1-r1c2 r1c2-r2c3\n2 . .\n. . 4".parse().unwrap();
    let error = overlapping.write(Format::Pzprv3, &mut String::new()).unwrap_err();
    assert!(error.to_string().contains("patches that overlap at row 1, column 2"));
    assert!(refusal("2 .\n1 #", Format::Pzprv3).contains("the block at row 2, column 2"));
    assert!(refusal("2 .\n? .", Format::Tatham).contains("“?”"));
}

#[test]
fn parsing_takes_exactly_one_puzzle() {
    let error = "3x2:2d4\n3x2:2d4".parse::<crate::Puzzle>().unwrap_err();
    assert_eq!(error.line(), Some(2));
}

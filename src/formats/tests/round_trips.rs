use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};
use serde_json::json;

use super::{FUTOSHIKI, KAKURO, SHIKAKU, boards, puzzle, puzzles, read_all};
use crate::{
    basics::{Cell, Entries, Grid, Kind, Rect, testing::config},
    formats::{Format, Id, Record, code},
    puzzle::Puzzle,
};

pub(super) const FORMATS: [Format; 5] = [Format::Text, Format::Json, Format::Url, Format::Tatham, Format::Pzprv3];

#[test]
fn what_is_written_is_read_back_in_any_mix() {
    let part = (boards::strategy(2000), select(&FORMATS), select(&["\n", "\n\n"]));
    proptest!(config(300), |(parts in vec(part, 4))| {
        let (mut text, mut expected) = (String::new(), Vec::new());
        for (puzzle, format, gap) in parts {
            match puzzle.write(format) {
                Ok(part) => text.extend([&*part, gap]),
                Err(_) if !matches!(format, Format::Text | Format::Json) => continue,
                Err(error) => panic!("{error}"),
            }
            expected.push(puzzle);
        }
        prop_assert!(expected.is_empty() || puzzles(&text) == expected, "misread:\n{}", text);
    });
}

#[test]
fn a_link_carries_any_board_and_notices_a_cut() {
    proptest!(config(400), |(board in boards::strategy(2000), cut: Index)| {
        prop_assert_eq!(&puzzle(&code::link("https://example.org/q/?from=mail#/home", &board)), &board);
        let code = code::encode(&board);
        prop_assert!(code.ends_with(|last: char| last.is_ascii_alphanumeric()));
        prop_assert!(code::decode(&code[..cut.index(code.len())]).is_err(), "{}", code);
    });
}

#[test]
fn no_two_kinds_share_a_tag() {
    assert_eq!(std::collections::BTreeSet::from(Kind::ALL.map(code::tag)).len(), Kind::ALL.len());
}

#[test]
fn a_file_and_a_link_keep_the_progress() {
    for (board, progress) in [(KAKURO, "r2c2=1 r3c3=8"), (SHIKAKU, "r1c1-r3c1")] {
        let game: Record = format!("progress: {progress}\n{}", puzzle(board)).parse().unwrap();
        let (mut file, link) = (String::new(), code::game_link("https://example.org/", &game).unwrap());
        game.write(Format::Pzprv3, &mut file).unwrap();
        for text in [file, format!("See {link}.")] {
            assert_eq!(text.parse::<Record>().unwrap().progress, game.progress, "{text}");
        }
        assert!(link[..link.len() - 1].parse::<Record>().is_err());
    }
}

#[test]
fn a_kakuros_givens_are_not_its_progress() {
    let game: Record = "# 4\\ 12\\\n\\5 [1] 4\n\\11 . .".parse().unwrap();
    let json = serde_json::to_value(&game).unwrap();
    assert_eq!((&json["givens"][1], &json["progress"][1]), (&json!([0, 1, 0]), &json!([0, 1, 4])));
    assert_eq!(serde_json::from_value::<Record>(json).unwrap(), Record { line: 0, ..game.clone() });
    assert_eq!(game.to_string().parse(), Ok(Record { line: 3, ..game.clone() }));
    for format in [Format::Url, Format::Pzprv3] {
        assert!(game.puzzle.write(format).unwrap_err().to_string().contains("the given at row 2, column 2"));
    }
}

/// Printed books hold these codes.
#[test]
fn link_codes_never_change() {
    let shaped = "Shikaku 3x2\n?w . #\n. 17t 2";
    let codes = [FUTOSHIKI, KAKURO, SHIKAKU, shaped].map(|text| code::encode(&puzzle(text)));
    assert_eq!(codes, ["1fBgwCWAgd", "1kBg_EMFLA", "1sBhAI0wjAY", "1sBA-BNQARYWb"]);
}

#[test]
fn text_and_json_keep_the_id_the_title_and_the_progress() {
    let ids = [json!("a b"), json!(7), json!("7"), json!(" x\n\u{1b}[2J\u{202e}"), json!({"n": [1]}), json!("3x2:2d4")];
    let titles = ["Sunday", ". . 3 .", "12", "https://puzz.link/p?shikaku/3/2/2j4", "\"", "Shikaku 9x9"];
    for (id, title) in ids.into_iter().zip(titles) {
        for (text, format) in
            [KAKURO, SHIKAKU].into_iter().flat_map(|text| [(text, Format::Text), (text, Format::Json)])
        {
            let puzzle: Puzzle = puzzle(text);
            let progress = Some(match puzzle.kind() {
                Kind::Shikaku => Entries::Patches(vec![Rect::new(0, 1, 2, 3), Rect::new(1, 0, 1, 1)]),
                _ => Entries::Digits(Grid::from_fn(puzzle.size(), |cell| u8::from(cell == Cell::new(2, 1)) * 3)),
            });
            let record = Record {
                id: Id::from_json(&id.to_string()),
                title: Some(title.into()),
                moves: puzzle.added_by(progress.as_ref().unwrap()),
                progress,
                line: 0,
                ..puzzle.into()
            };
            let mut written = String::new();
            record.write(format, &mut written).unwrap();
            assert!(!written.contains('\u{1b}'));
            let [Ok(read)] = &read_all(written.as_bytes(), None)[..] else { panic!("not read:\n{written}") };
            assert_eq!(Record { line: 0, ..read.clone() }, record, "{written}");
        }
    }
}

#[test]
fn an_id_is_echoed_exactly_and_json_cannot_steer_a_terminal() {
    let title = r#""title":"a\u007f\u009b\u202e\u2066é""#;
    for id in ["123456789012345678901234567890", "1.10", "1e3", r#"{"n":[99999999999999999999,"\" \u202e"]}"#] {
        let json = KAKURO.replacen('{', &format!(r#"{{"id":{id},{title},"#), 1);
        let rewritten = |text: &str, format| {
            let mut written = String::new();
            read_all(text.as_bytes(), None).remove(0).unwrap().write(format, &mut written).unwrap();
            written
        };
        assert_eq!(rewritten(&json.replace(r"\u202e", "\u{202e}").replace(":[", ": [ "), Format::Json), json);
        assert_eq!(rewritten(&rewritten(&json, Format::Text), Format::Json), json);
    }
}

//! Links as they are pasted, and saved games.

use super::{FUTOSHIKI, KAKURO, puzzle, puzzles, read_all};
use crate::basics::{Entries, Rect};

const LINK: &str = "https://puzz.link/p?shikaku/3/2/2j4";

#[test]
fn links_are_found_among_words_and_punctuation() {
    let lines = [
        ("L L", 2),
        ("L%22", 1),
        ("L,L; L.", 3),
        ("Have you tried L? It is **L**!", 2),
        ("See [this one](L), or <a href=\"L\">that</a> (rules: https://example.org/rules).", 2),
        ("Try 3x2:2d4, then 3x2:2d4.", 2),
        ("https://puzz.link/p?shikaku/v:/3/2/2j4", 1),
    ];
    for (line, count) in lines {
        assert_eq!(puzzles(&line.replace('L', LINK)), vec![puzzle(LINK); count], "{line}");
    }
    assert_eq!(puzzles("3:0,0L,0,0,0D,0,0,0,2, 3:0,0L,0,0,0D,0,0,0,2,"), vec![puzzle(FUTOSHIKI); 2]);
}

#[test]
fn a_last_full_stop_is_a_clue_where_the_board_needs_one() {
    for end in ["", ".", ","] {
        assert_eq!(puzzle(&format!("https://puzz.link/p?shikaku/3/2/2j.{end}")), puzzle("2 . .\n. . ?"));
    }
}

#[test]
fn a_link_that_cannot_be_read_costs_no_other() {
    for gap in [" ", "\n"] {
        let read = read_all([LINK, "https://example.org/?size=5", LINK].join(gap).as_bytes(), None);
        let [Ok(_), Err(error), Ok(_)] = &read[..] else { panic!("{read:?}") };
        assert!(error.to_string().contains("Simon Tatham"), "{error}");
    }
}

#[test]
fn a_link_with_a_file_in_it_has_progress() {
    let link = "Mine: https://puzz.link/p?type=player&pzprv3/kakuro/2/2/0%204%2012%20/5%20.%20.%20/11%20.%20.%20/1%20.%20/.%208%20/.";
    let [Ok(record)] = &read_all(link.as_bytes(), None)[..] else { panic!("not read") };
    let Some(Entries::Digits(digits)) = &record.progress else { panic!("no digits") };
    assert_eq!((&record.puzzle, digits.values()), (&puzzle(KAKURO), &[0, 0, 0, 0, 1, 0, 0, 0, 8][..]));
}

fn save(game: &str, id: &str, position: usize, moves: &[&str]) -> String {
    let ((parameters, description), position) = (id.split_once(':').unwrap(), position.to_string());
    let head = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", game),
        ("CPARAMS", parameters),
        ("DESC", description),
        ("STATEPOS", &position),
    ];
    let entries = head.into_iter().chain(moves.iter().map(|&word| ("MOVE", word)));
    entries.map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len())).collect()
}

#[test]
fn a_saved_game_has_the_moves_that_were_not_undone() {
    let unequal = save("Unequal", "3de:0,0L,0,0,0D,0,0,0,2,", 5, &["R1,0,3", "P0,0,1", "R0,2,1", "R0,2,0", "R0,0,2"]);
    let rectangles = save("Rectangles", "4x2:2a2b4b", 4, &["R0,0,2,1", "R2,0,2,1", "H3,1"]);
    let [Ok(first), Ok(second)] = &read_all((unequal + &rectangles).as_bytes(), None)[..] else { panic!("not read") };
    let Some(Entries::Digits(digits)) = &first.progress else { panic!("no digits") };
    assert_eq!((&first.puzzle, digits.values()), (&puzzle(FUTOSHIKI), &[0, 3, 0, 0, 0, 0, 0, 0, 2][..]));
    assert_eq!(second.progress, Some(Entries::Patches(vec![Rect::new(0, 0, 1, 2)])));
}

#[test]
fn a_rectangle_without_width_or_height_is_a_line() {
    let progress = |moves: &[&str]| {
        save("Rectangles", "3x2:2d4", 1 + moves.len(), moves).parse::<crate::Record>().unwrap().progress
    };
    assert_eq!(progress(&["R1,0,0,2"]), Some(Entries::Patches(vec![Rect::new(0, 0, 2, 1), Rect::new(0, 1, 2, 2)])));
    assert_eq!(progress(&["R0,2,3,0", "R3,0,0,2", "R1,0,0,1"]), None);
}

#[test]
fn a_saved_game_that_is_not_ours_or_not_whole_is_refused() {
    let whole = save("Rectangles", "3x2:2d4", 1, &[]);
    for (text, expected) in [
        (whole.replace("2d4", "2d"), "line 5: the saved game is damaged"),
        (save("Rectangles", "3x2:2d4", 2, &["R2,0,2,1"]), "damaged"),
        (save("Keen", "4:_a3_", 1, &[]), "“Keen”"),
    ] {
        let [Err(error)] = &read_all(text.as_bytes(), None)[..] else { panic!("not refused:\n{text}") };
        assert!(error.to_string().contains(expected), "{error}");
    }
}

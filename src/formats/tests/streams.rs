//! Encodings, batches and limits.

use std::io::{self, Read};

use super::{FUTOSHIKI, KAKURO, SHIKAKU, puzzle, read_all};
use crate::{formats::Format, puzzle::Puzzle};

/// Gives one byte at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut out[..1])
    }
}

/// Input that has not come yet.
struct Unreached;

impl Read for Unreached {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waits for more than the puzzle")
    }
}

/// The line of each error, and 0 for each puzzle.
fn error_lines(text: &str) -> Vec<usize> {
    read_all(text.as_bytes(), None)
        .iter()
        .map(|read| read.as_ref().err().map_or(0, |error| error.line().unwrap()))
        .collect()
}

#[test]
fn every_encoding_reads_the_same_however_it_arrives() {
    let text = format!("Süd 🧩\r\n· < ·   ·\r\n\r\n·   ·   ·\r\n    v\r\n·   ·   2\r\n{KAKURO}\r\n");
    let utf16 =
        |mark: &str, bytes: fn(u16) -> [u8; 2]| (mark.to_owned() + &text).encode_utf16().flat_map(bytes).collect();
    let saved: [Vec<u8>; 3] =
        [format!("\u{feff}{text}").into(), utf16("\u{feff}", u16::to_le_bytes), utf16("\u{feff}", u16::to_be_bytes)];
    for bytes in saved {
        let read: Result<Vec<_>, _> = Puzzle::read_all(Trickle(&bytes)).collect();
        assert_eq!(read, Ok(vec![puzzle(FUTOSHIKI), puzzle(KAKURO)]));
    }
}

#[test]
fn another_encoding_is_told_how_to_save_on_both_hosts() {
    let legacy = [b"S\xfcd\n2 . .\n. . 4\n{\"title\":\"S\xfcd\"}\n", KAKURO.as_bytes()].concat();
    // The second is what a browser makes of the first.
    for bytes in [&legacy[..], String::from_utf8_lossy(&legacy).as_bytes()] {
        let read = read_all(bytes, None);
        let [Err(first), Err(second), Ok(_)] = &read[..] else { panic!("{read:?}") };
        assert_eq!((first.line(), second.line(), &first.cause), (Some(1), Some(4), &second.cause));
        assert!(first.to_string().contains("save the file as UTF-8"), "{first}");
    }
    let unmarked: Vec<u8> = KAKURO.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(read_all(&unmarked, None)[0].as_ref().unwrap_err().to_string().contains("UTF-8"));
}

#[test]
fn a_bad_line_costs_only_itself() {
    let broken = (1..FUTOSHIKI.len()).map(|end| &FUTOSHIKI[..end]).chain(["oops", "42", "null", "[1,2]", "}"]);
    for bad in broken {
        assert_eq!(error_lines(&format!("{KAKURO}\n{bad}\n{KAKURO}\n{bad}\n")), [0, 2, 0, 4], "{bad}");
        assert_eq!(error_lines(&format!("{bad}\n{KAKURO}")), [1, 0], "{bad}");
    }
}

#[test]
fn cut_off_json_does_not_take_the_next_puzzle() {
    let pretty = format!("{:#}", serde_json::to_value(puzzle(SHIKAKU)).unwrap());
    let nexts = [&*pretty, "2 . .\n. . 4", "Sunday\n2 . .\n. . 4", "3x2:2d4", "https://puzz.link/p?shikaku/3/2/2j4"];
    for (whole, next) in [FUTOSHIKI, &pretty].into_iter().flat_map(|whole| nexts.map(|next| (whole, next))) {
        for end in 1..whole.len() {
            let text = format!("{}\n{next}\n", &whole[..end]);
            let read = read_all(text.as_bytes(), None);
            assert!(
                matches!(&read[..], [Err(_), Ok(record)] if record.puzzle == puzzle(next)),
                "{read:?} for:\n{text}"
            );
        }
    }
}

#[test]
fn a_puzzle_is_given_without_waiting_for_the_next() {
    let boards = [puzzle(FUTOSHIKI), puzzle(KAKURO), puzzle("2w .\n? .")];
    let texts = boards.iter().map(|board| board.write(Format::Text).unwrap() + "\n\n");
    for text in texts.chain([format!("{KAKURO}\n"), "3x2:2d4\n".to_owned()]) {
        assert!(Puzzle::read_all(text.as_bytes().chain(Unreached)).next().unwrap().is_ok());
    }
}

#[test]
fn the_size_limit_is_for_a_puzzle_and_not_for_a_batch() {
    let padded = KAKURO.replacen('{', &format!(r#"{{"note":"{}","#, "x".repeat(1 << 20)), 1);
    assert_eq!(error_lines(&format!("[{}]", [&*padded; 5].join(","))), [0; 5]);
    let huge = KAKURO.replacen('{', &format!(r#"{{"note":"{}","#, "x".repeat(5 << 20)), 1);
    assert_eq!(error_lines(&format!("{huge}\n{KAKURO}\n{}\n{KAKURO}", "1 ".repeat(3 << 20))), [1, 0, 3, 0]);
    assert_eq!(error_lines(&format!("{}\n{KAKURO}", "1 . .\n".repeat(10_000))), [1, 0]);
}

#[test]
fn endless_input_is_refused_at_the_limit() {
    for start in ["", "{\"kind\":\""] {
        let first = Puzzle::read_all(start.as_bytes().chain(io::repeat(b'1'))).next().unwrap();
        assert!(first.unwrap_err().to_string().contains("4 MB"));
    }
}

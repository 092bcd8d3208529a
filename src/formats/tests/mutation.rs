//! Damaged input gives errors that can be worded, or puzzles that survive a round trip; never a panic.

use proptest::prelude::*;

use super::{boards, puzzle, read_all, round_trips::FORMATS};
use crate::{
    basics::{Random, testing::config},
    formats::{Format, code},
};

const SPLINTERS: &str = "0 9 255 256 99999999999 -1 . # ? \\ , ; \t \n \n\n \r < > ^ v { } [ ] \" : / % %2 + = x é ∧ \u{feff} \0 | \
                         --- pzprv3 progress: r1c1 info:{ [5] [[ ]] solution moves:";

fn mutate(bytes: &mut Vec<u8>, splinters: &[&str], random: &mut Random) {
    let start = random.below(bytes.len() + 1);
    let end = bytes.len().min(start + random.pick(&[0, 1, 1, 2, 9, 60]));
    let filling = match random.below(8) {
        0 | 1 => Vec::new(),
        2 => vec![random.below(256) as u8],
        3 => bytes[start..end].repeat(random.pick(&[2, 300])),
        _ => random.pick(splinters).into(),
    };
    bytes.splice(start..end, filling);
}

#[test]
fn no_input_breaks_a_reader() {
    let splinters: Vec<&str> = SPLINTERS.split(' ').chain([" "]).collect();
    let (read, refused) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    proptest!(config(1500), |(board in boards::strategy(60), seed: u64)| {
        let mut random = Random::new(seed, 1);
        let text = board.write(random.pick(&FORMATS)).unwrap_or_else(|_| code::link("http://a/", &board));
        let bare = board.write(Format::Text).unwrap().split_once('\n').unwrap().1.replace("  ", " ");
        let sheet = bare.replace("  ", " ").replace(' ', random.pick(&[",", "\t"])).replace('.', "");
        let mut bytes = Vec::from(random.pick(&[&text, &text, &bare, &sheet]).as_bytes());
        for _ in 0..=random.below(4) {
            mutate(&mut bytes, &splinters, &mut random);
        }
        let results = read_all(&bytes, random.pick(&[None, None, Some(board.kind())]));
        assert!(!results.is_empty());
        for result in results.into_iter().take(3) {
            match result {
                Ok(record) => {
                    assert_eq!(puzzle(&record.puzzle.write(Format::Text).unwrap()), record.puzzle);
                    read.update(|count| count + 1);
                }
                Err(error) => {
                    assert!(error.to_string().len() < 400, "{error}");
                    refused.update(|count| count + 1);
                }
            }
        }
        if let Ok(answer) = board.read_answer(&String::from_utf8_lossy(&bytes)) {
            board.check(&answer, crate::Budget::steps(1000)).ok();
        }
    });
    assert!(read.get() > 70 && refused.get() > 500, "{read:?} read, {refused:?} refused");
}

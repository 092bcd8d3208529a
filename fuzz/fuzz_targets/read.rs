//! Any bytes give errors that can be worded, or puzzles that every format which holds them gives back.
//!
//! Run it with `cargo fuzz run read fuzz/corpus/read fuzz/seeds`. It needs `cargo-fuzz`, a C++ compiler, and an
//! existing `fuzz/corpus/read` folder. On stable Rust, set `RUSTC_BOOTSTRAP=1` and add `--sanitizer none`.

#![no_main]

use quadrille::{Format, Puzzle};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let read: Vec<_> = Puzzle::read_all(input).collect();
    assert!(!read.is_empty(), "neither a puzzle nor an error");
    for result in read.into_iter().take(4) {
        match result {
            Ok(puzzle) => {
                let formats = [Format::Text, Format::Json, Format::Url, Format::Tatham, Format::Pzprv3];
                for text in formats.into_iter().filter_map(|format| puzzle.write(format).ok()) {
                    assert_eq!(text.parse().as_ref(), Ok(&puzzle), "{text}");
                }
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
});

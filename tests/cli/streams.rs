//! Pipes that are slow, or closed early.

use std::{
    io::{BufRead, BufReader, Write},
    sync::mpsc,
    thread,
    time::Duration,
};

use super::{FUTOSHIKI, SHIKAKU, start};

#[test]
fn an_answer_comes_before_the_next_puzzle_does() {
    let mut child = start(&["solve", "--format", "json"]);
    let (mut input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
    for puzzle in [FUTOSHIKI, SHIKAKU, "Shikaku 3x2\n2 . .\n. . 4\n\n"] {
        input.write_all(puzzle.as_bytes()).unwrap();
        assert!(answers.recv_timeout(Duration::from_secs(60)).unwrap().contains("unique"));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_an_endless_batch_quietly() {
    let endless = ["generate", "futoshiki", "--count", "1000000000000", "--threads"];
    for args in [&[&endless[..], &["1"]].concat(), &[&endless[..], &["3"]].concat(), &vec!["solve"]] {
        let mut child = start(args);
        let mut input = child.stdin.take().unwrap();
        thread::spawn(move || while input.write_all(SHIKAKU.as_bytes()).is_ok() {});
        assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
        let ended = child.wait_with_output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty(), "{args:?}: {ended:?}");
    }
}

mod answers;
mod boards;
mod forms;
mod links;
mod mutation;
mod refusals;
mod round_trips;
mod samples;
mod spellings;
mod streams;

use super::Record;
use crate::puzzle::Puzzle;

const FUTOSHIKI: &str =
    r#"{"kind":"futoshiki","size":3,"givens":[[0,0,0],[0,0,0],[0,0,2]],"less":[[0,0,0,1],[2,1,1,1]]}"#;
const KAKURO: &str = r##"{"kind":"kakuro","cells":[["#","4\\","12\\"],["\\5",".","."],["\\11",".","."]]}"##;
const SHIKAKU: &str = r#"{"kind":"shikaku","rows":3,"cols":4,
    "anchors":[{"row":1,"col":0,"area":3},{"row":1,"col":2,"area":6},{"row":2,"col":2,"area":3}]}"#;

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap_or_else(|error| panic!("{error}, in:\n{text}"))
}

fn puzzles(text: &str) -> Vec<Puzzle> {
    let read = read_all(text.as_bytes(), None).into_iter();
    read.map(|record| record.unwrap_or_else(|error| panic!("{error}, in:\n{text}")).puzzle).collect()
}

/// Every puzzle in the bytes, or why it cannot be read.
fn read_all(bytes: &[u8], kind: Option<crate::Kind>) -> Vec<Result<Record, crate::Error>> {
    Record::read_all(bytes, kind).collect()
}

//! Puzzles, moves and verdicts as the JSON that the manual describes.

use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::{
    basics::{Cell, Entries, Grade, Grid, Kind, Move, Outcome, Rule},
    formats::{Id, Record, kinds::Notation},
    puzzle::{Marks, Puzzle, with_board},
};

/// Appends the value on one line.
pub(crate) fn push(out: &mut String, value: &impl Serialize) {
    let json = serde_json::to_string(value).expect("our keys are strings, and our ids are JSON");
    if json.is_ascii() && !json.contains('\u{7f}') {
        return out.push_str(&json);
    }
    for character in json.chars() {
        if needs_escape(character) {
            out.push_str(&format!("\\u{:04x}", u32::from(character)));
        } else {
            out.push(character);
        }
    }
}

/// Whether the character can move a terminal's cursor or turn its text around, or would be read as a lost encoding.
pub(in crate::formats) fn needs_escape(character: char) -> bool {
    character.is_control()
        || character == char::REPLACEMENT_CHARACTER
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl Record {
    /// An answer about this puzzle as the command line writes it: its own fields, after the puzzle's `id` and `doubts`.
    pub fn answer(&self, fields: impl Serialize) -> impl Serialize {
        #[derive(Serialize)]
        struct Answer<'a, Fields> {
            #[serde(skip_serializing_if = "Option::is_none")]
            id: &'a Option<Id>,
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            doubts: &'a [Cell],
            #[serde(flatten)]
            fields: Fields,
        }
        Answer { id: &self.id, doubts: &self.doubts, fields }
    }
}

/// The fields of [`Format::Json`](crate::Format::Json).
impl Serialize for Record {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a, Clues> {
            #[serde(skip_serializing_if = "Option::is_none")]
            title: &'a Option<String>,
            kind: Kind,
            #[serde(skip_serializing_if = "Option::is_none")]
            grade: &'a Option<Grade>,
            #[serde(flatten)]
            clues: Clues,
            #[serde(skip_serializing_if = "Option::is_none")]
            progress: &'a Option<Entries>,
            #[serde(skip_serializing_if = "Option::is_none")]
            moves: Option<Listed<&'a [Move]>>,
        }
        let Self { title, grade, puzzle, progress, moves, .. } = self;
        let (kind, moves) = (puzzle.kind(), (!moves.is_empty()).then_some(Listed(&moves[..])));
        with_board!(puzzle, board => self.answer(Fields { title, kind, grade, clues: board.to_json(), progress, moves }).serialize(out))
    }
}

/// The fields of [`Format::Json`](crate::Format::Json).
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        Record::from(self.clone()).serialize(out)
    }
}

/// A list of rows.
impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.rows())
    }
}

/// Rows of digits, or a list of `[row, col, height, width]`.
impl Serialize for Entries {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Digits(digits) => digits.serialize(out),
            Self::Patches(patches) => patches.serialize(out),
        }
    }
}

impl Outcome {
    pub(crate) fn status(&self) -> &'static str {
        match self {
            Self::Unique(_) => "unique",
            Self::Multiple(..) => "multiple",
            Self::None => "none",
            Self::Undecided => "undecided",
        }
    }
}

/// The answer of `quadrille solve`: `status`, and any `solution` and `second`.
impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut fields = out.serialize_map(None)?;
        fields.serialize_entry("status", self.status())?;
        if let Self::Unique(solution) | Self::Multiple(solution, _) = self {
            fields.serialize_entry("solution", solution)?;
        }
        if let Self::Multiple(_, second) = self {
            fields.serialize_entry("second", second)?;
        }
        fields.end()
    }
}

impl Serialize for Marks {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let (mut fields, score) = (out.serialize_map(Some(5))?, self.score.as_ref());
        fields.serialize_entry("status", &self.status)?;
        fields.serialize_entry("right", &score.map(|score| score.right))?;
        fields.serialize_entry("wrong", &score.map(|score| score.wrong.len()))?;
        fields.serialize_entry("empty", &score.map(|score| score.empty))?;
        fields.serialize_entry("broken", &Listed(&self.broken[..]))?;
        fields.end()
    }
}

/// A move, a rule or a slice of them as flat lists, such as `[0, 2, 7]` and `["row", 3]`. Saves have another form.
pub(crate) struct Listed<T>(pub T);

impl Serialize for Listed<Move> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Move::Digit(cell, digit) => [cell.row, cell.col, digit].serialize(out),
            Move::Patch(patch) => patch.serialize(out),
        }
    }
}

impl Serialize for Listed<Rule> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Rule::Row(row) => ("row", row).serialize(out),
            Rule::Column(col) => ("column", col).serialize(out),
            Rule::Sign(smaller, larger) => ("sign", smaller.row, smaller.col, larger.row, larger.col).serialize(out),
            Rule::Across(clue) => ("across", clue.row, clue.col).serialize(out),
            Rule::Down(clue) => ("down", clue.row, clue.col).serialize(out),
            Rule::Cover(cell) => ("cell", cell.row, cell.col).serialize(out),
        }
    }
}

impl<T: Copy> Serialize for Listed<&[T]>
where
    Listed<T>: Serialize,
{
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0.iter().copied().map(Listed))
    }
}

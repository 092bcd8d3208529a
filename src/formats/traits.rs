//! A puzzle in the standard traits: as our own text, and for serde as our own JSON.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::Value as Json;

use super::{Format, json};
use crate::puzzle::Puzzle;

/// The puzzle as [`Format::Text`], which [`str::parse`] reads back.
impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.write(Format::Text).map_err(|_| fmt::Error)?)
    }
}

/// The fields of [`Format::Json`].
impl Serialize for Puzzle {
    fn serialize<Output: Serializer>(&self, output: Output) -> Result<Output::Ok, Output::Error> {
        let text = self.write(Format::Json).map_err(ser::Error::custom)?;
        serde_json::from_str::<Json>(&text).map_err(ser::Error::custom)?.serialize(output)
    }
}

/// Checks the puzzle as any reader does. The format must describe itself, as JSON, TOML and CBOR do.
impl<'a> Deserialize<'a> for Puzzle {
    fn deserialize<Input: Deserializer<'a>>(input: Input) -> Result<Self, Input::Error> {
        let object = serde_json::Map::deserialize(input)?;
        match json::read(&Json::Object(object).to_string(), 1, None) {
            Ok(record) => Ok(record.puzzle),
            Err(mut error) => {
                // The line is that of the copy made here.
                error.line = None;
                Err(de::Error::custom(error))
            }
        }
    }
}

//! The records, and their version.
//!
//! A new field with a default needs no new version. For any other change, raise `VERSION`, convert older records as
//! they are read, and add a backup of the new version beside those in `src/app/tests`. Every such file must keep
//! opening whole.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Version 2 added the list of a game's moves, and the history. `game` makes both from the records of version 1.
pub(in crate::app) const VERSION: u64 = 2;

pub(in crate::app) const SETTINGS: &str = "settings";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Flaw {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Deserialize)]
struct Contents<T> {
    data: T,
}

pub(in crate::app) fn write<T: Serialize>(data: &T) -> String {
    format!(r#"{{"version":{VERSION},"data":{}}}"#, serde_json::to_string(data).expect("a record has no maps"))
}

pub(in crate::app) fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str::<Contents<T>>(text).ok().map(|record| record.data)
}

pub(in crate::app) fn check_version(text: &str) -> Result<(), Flaw> {
    match serde_json::from_str(text) {
        Ok(Versioned { version: 1..=VERSION }) => Ok(()),
        Ok(Versioned { version }) if version > VERSION => Err(Flaw::Newer),
        _ => Err(Flaw::Damaged),
    }
}

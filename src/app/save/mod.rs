//! Progress, as the browser stores it: one small record under each key, so that two tabs write apart.
//!
//! A record is `{"version": 2, "data": …}`. `docs/saves.md` lists the keys.

mod records;
mod settings;

use std::collections::BTreeMap;

pub(super) use records::{Flaw, SETTINGS, VERSION, check_version, read, write};
use serde::{Serialize, de::DeserializeOwned};
pub(super) use settings::{Settings, Theme};

/// A record that we cannot read stays where it is, untouched; ours goes under its key with this added.
pub(super) const BESIDE: char = '~';

/// What the store is told of the records, whose types belong to the screens above it. Each takes a key first.
#[derive(Clone, Copy)]
pub(super) struct Schema {
    /// Reads the record all the way, so that nothing later has to doubt it.
    pub is_sound: fn(&str, &str) -> bool,
    /// What to keep of two sound records, ours and theirs. None if that is ours.
    pub merged: fn(&str, &str, &str) -> Option<String>,
}

pub(super) struct Store {
    schema: Schema,
    readable: BTreeMap<String, String>,
    unreadable: BTreeMap<String, (String, Flaw)>,
    writes: Vec<(String, Option<String>)>,
}

impl Store {
    pub fn new(schema: Schema) -> Self {
        Self { schema, readable: BTreeMap::new(), unreadable: BTreeMap::new(), writes: Vec::new() }
    }

    /// An empty one for the same records.
    pub fn blank(&self) -> Self {
        Self::new(self.schema)
    }

    /// Takes in what the browser has under these keys.
    pub fn adopt(&mut self, saves: &[(String, Option<String>)]) {
        for (key, text) in saves {
            self.readable.remove(key);
            self.unreadable.remove(key);
            let Some(text) = text.clone() else { continue };
            let is_sound = || (self.schema.is_sound)(key.trim_end_matches(BESIDE), &text);
            match check_version(&text).and_then(|()| is_sound().then_some(()).ok_or(Flaw::Damaged)) {
                Ok(()) => drop(self.readable.insert(key.clone(), text)),
                Err(flaw) => drop(self.unreadable.insert(key.clone(), (text, flaw))),
            }
        }
    }

    /// Merges back the records that were written beside one that is no longer in the way.
    pub fn reunite(&mut self) {
        let is_stray = |key: &&String| self.place_of(key.trim_end_matches(BESIDE)) != **key;
        for key in self.readable.keys().filter(is_stray).cloned().collect::<Vec<_>>() {
            let text = self.readable[&key].clone();
            self.merge(key.trim_end_matches(BESIDE), text);
            self.write(key, None);
        }
    }

    pub fn has(&self, key: &str) -> bool {
        self.text(key).is_some()
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        records::read(self.text(key)?)
    }

    /// What follows the prefix in each key that starts with it.
    pub fn names_under<'a>(&'a self, prefix: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let prefix = prefix.to_owned();
        self.readable
            .range(prefix.clone()..)
            .map_while(move |(key, _)| key.trim_end_matches(BESIDE).strip_prefix(&prefix))
    }

    pub fn bytes_of(&self, key: &str) -> usize {
        self.text(key).map_or(0, String::len)
    }

    pub fn put<T: Serialize>(&mut self, key: &str, record: &T) {
        self.write(self.place_of(key), Some(records::write(record)));
    }

    pub fn remove(&mut self, key: &str) {
        self.write(self.place_of(key), None);
    }

    /// Why each of the records that we leave alone cannot be read.
    pub fn kept_aside(&self) -> impl Iterator<Item = Flaw> {
        self.unreadable.values().map(|(_, flaw)| *flaw)
    }

    /// Every key with its record as stored, the unreadable ones too.
    pub fn all(&self) -> impl Iterator<Item = (&String, &String)> {
        self.readable.iter().chain(self.unreadable.iter().map(|(key, (text, _))| (key, text)))
    }

    pub fn readable(&self) -> impl Iterator<Item = (&String, &String)> {
        self.readable.iter()
    }

    pub fn take_writes(&mut self) -> Vec<(String, Option<String>)> {
        std::mem::take(&mut self.writes)
    }

    fn text(&self, key: &str) -> Option<&String> {
        self.readable.get(&self.place_of(key))
    }

    fn place_of(&self, key: &str) -> String {
        let mut place = key.to_owned();
        while self.unreadable.contains_key(&place) {
            place.push(BESIDE);
        }
        place
    }

    /// Merges this readable record with ours.
    pub fn merge(&mut self, key: &str, text: String) {
        let merged = match self.text(key) {
            Some(ours) => (self.schema.merged)(key, ours, &text),
            None => Some(text),
        };
        if merged.is_some() {
            self.write(self.place_of(key), merged);
        }
    }

    fn write(&mut self, place: String, text: Option<String>) {
        let before = match &text {
            Some(text) => self.readable.insert(place.clone(), text.clone()),
            None => self.readable.remove(&place),
        };
        if before != text {
            self.writes.push((place, text));
        }
    }
}

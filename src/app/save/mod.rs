//! Progress, as the browser stores it: one small record under each key, so that two tabs write apart.
//!
//! A record is `{"version": 1, "data": …}`. `docs/saves.md` lists the keys.

mod backup;
mod records;
mod settings;

use std::collections::BTreeMap;

pub(super) use records::{Flaw, LAST_WON, SETTINGS, Score, read};
use serde::{Serialize, de::DeserializeOwned};
pub(super) use settings::{Settings, Theme};

/// A record that we cannot read stays where it is, untouched; ours goes under its key with this added.
const BESIDE: char = '~';

#[derive(Default)]
pub(super) struct Store {
    readable: BTreeMap<String, String>,
    unreadable: BTreeMap<String, (String, Flaw)>,
    writes: Vec<(String, Option<String>)>,
}

impl Store {
    /// Takes in what the browser has under these keys.
    pub fn adopt(&mut self, saves: &[(String, Option<String>)]) {
        for (key, text) in saves {
            self.readable.remove(key);
            self.unreadable.remove(key);
            let Some(text) = text.clone() else { continue };
            match records::check(key.trim_end_matches(BESIDE), &text) {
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
    pub fn names_under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        self.readable.keys().filter_map(move |key| key.trim_end_matches(BESIDE).strip_prefix(prefix))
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

    /// Keeps the better of this readable record and ours; true if that is this one.
    fn merge(&mut self, key: &str, text: String) -> bool {
        let is_better = self.text(key).is_none_or(|ours| records::is_better(key, &text, ours));
        if is_better {
            self.write(self.place_of(key), Some(text));
        }
        is_better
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

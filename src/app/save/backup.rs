//! All the saves in one file, and back.

use serde::{Deserialize, Serialize};

use super::{BESIDE, Flaw, Store, records};

#[derive(Serialize, Deserialize)]
struct Backup {
    version: u64,
    /// Keys with their records as stored, so that those that we cannot read are carried too.
    saves: Vec<(String, String)>,
}

/// What merging a backup did.
#[derive(Debug, Default, PartialEq, Eq)]
pub(in crate::app) struct Merged {
    pub taken: usize,
    pub unreadable: usize,
}

impl Store {
    pub fn backup(&self) -> String {
        let aside = self.unreadable.iter().map(|(key, (text, _))| (key, text));
        // A seat in a room belongs to this browser, not to whoever is handed the file.
        let saves = self.readable.iter().chain(aside).filter(|(key, _)| !key.starts_with("race/seat"));
        let saves = saves.map(|(key, text)| (key.clone(), text.clone())).collect();
        serde_json::to_string(&Backup { version: records::VERSION, saves }).expect("a backup has no maps")
    }

    /// Adds what we lack, and keeps the better score and the later game where we have both.
    pub fn merge_backup(&mut self, file: &str) -> Result<Merged, Flaw> {
        records::check_version(file)?;
        let backup: Backup = serde_json::from_str(file).map_err(|_| Flaw::Damaged)?;
        let mut merged = Merged::default();
        for (key, text) in backup.saves {
            let key = key.trim_end_matches(BESIDE);
            match records::check(key, &text) {
                Ok(()) => merged.taken += usize::from(self.merge(key, text)),
                Err(_) => merged.unreadable += 1,
            }
        }
        Ok(merged)
    }
}

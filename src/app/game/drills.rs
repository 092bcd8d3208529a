//! How often each technique's drill has been done.

use serde::{Deserialize, Serialize};

use crate::{
    app::save::Store,
    basics::{Kind, Technique},
};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(in crate::app) struct Drilled {
    pub unaided: u32,
    pub aided: u32,
}

impl Drilled {
    pub fn of(kind: Kind, technique: Technique, store: &Store) -> Self {
        store.get(&key(kind, technique)).unwrap_or_default()
    }

    pub fn count(kind: Kind, technique: Technique, is_unaided: bool, store: &mut Store) {
        let mut drilled = Self::of(kind, technique, store);
        let count = if is_unaided { &mut drilled.unaided } else { &mut drilled.aided };
        *count = count.saturating_add(1);
        store.put(&key(kind, technique), &drilled);
    }

    /// Not the sums, so that merging a backup twice changes nothing.
    pub fn merge(self, other: Self) -> Self {
        Self { unaided: self.unaided.max(other.unaided), aided: self.aided.max(other.aided) }
    }
}

fn key(kind: Kind, technique: Technique) -> String {
    format!("drill/{}/{}", kind.name(), technique.name())
}

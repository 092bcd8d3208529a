//! A draft with its Undo history and its save. Each kind has one.

use serde::{Deserialize, Serialize};

use crate::{
    app::{
        context::Context,
        import::draft::{Draft, Edit},
    },
    basics::{Kind, message},
};

/// Older changes are forgotten, so that the save stays small.
const MOST_EDITS_KEPT: usize = 5000;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Step {
    #[default]
    Grid,
    Clues,
    Progress,
    Check,
}

impl Step {
    pub const ALL: [Self; 4] = [Self::Grid, Self::Clues, Self::Progress, Self::Check];

    pub fn name(self) -> &'static str {
        ["grid", "clues", "progress", "check"][self as usize]
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(in crate::app::import) struct Saved {
    /// What makes the draft of a blank one.
    draft: Vec<Edit>,
    history: Vec<Vec<Edit>>,
    /// How many changes at the end of the history are undone.
    undone: usize,
    pub(super) step: Step,
    /// Whether a Kakuro's black cells come singly, not in pairs.
    pub(super) lopsided: bool,
}

pub(in crate::app::import) struct Sheet {
    pub(super) draft: Draft,
    pub(super) saved: Saved,
    /// Whether the last change in the history is the number that is being typed.
    is_open: bool,
}

fn key(kind: Kind) -> String {
    format!("draft/{}", kind.name())
}

impl Sheet {
    pub fn restore(kind: Kind, saved: Saved) -> Option<Self> {
        let mut draft = Draft::blank(kind);
        let is_sound = saved.undone <= saved.history.len() && saved.history.iter().all(|edits| draft.takes(edits));
        (is_sound && draft.takes(&saved.draft)).then(|| {
            draft.apply(&saved.draft);
            Self { draft, saved, is_open: false }
        })
    }

    pub(super) fn load(kind: Kind, cx: &Context) -> Self {
        let sheet = cx.store.get(&key(kind)).and_then(|saved| Self::restore(kind, saved));
        sheet.unwrap_or_else(|| Self { draft: Draft::blank(kind), saved: Saved::default(), is_open: false })
    }

    pub(super) fn save(&self, cx: &mut Context) {
        cx.store.put(&key(self.draft.kind), &self.saved);
    }

    /// Puts a puzzle into the editor. Undo brings back the draft that was there.
    pub fn adopt(draft: Draft, cx: &mut Context) {
        let mut sheet = Self::load(draft.kind, cx);
        let had_draft = !sheet.saved.draft.is_empty();
        (sheet.saved.step, sheet.saved.lopsided) = (Step::Check, draft.kind == Kind::Kakuro && !draft.is_symmetric());
        if sheet.replace(draft, false) && had_draft {
            cx.toast(message!("edit-replaced"));
        }
        sheet.save(cx);
    }

    /// False if nothing changes. The digits of one number `continue` each other, and are undone together.
    pub(super) fn replace(&mut self, draft: Draft, continues: bool) -> bool {
        let edits = self.draft.difference(&draft);
        self.is_open &= continues;
        if edits.is_empty() {
            return false;
        }
        self.apply(&edits);
        let history = &mut self.saved.history;
        history.truncate(history.len() - std::mem::take(&mut self.saved.undone));
        match history.last_mut() {
            Some(last) if self.is_open => last.extend(edits),
            _ => history.push(edits),
        }
        while history.len() > 1 && history.iter().map(Vec::len).sum::<usize>() > MOST_EDITS_KEPT {
            history.remove(0);
        }
        self.is_open = true;
        true
    }

    /// Whether there is a change to undo, or to redo.
    pub(super) fn can_revisit(&self, undoes: bool) -> bool {
        if undoes { self.saved.undone < self.saved.history.len() } else { self.saved.undone > 0 }
    }

    /// Undoes or redoes a change, and gives its first edit.
    pub(super) fn revisit(&mut self, undoes: bool) -> Option<Edit> {
        let done = self.saved.history.len() - self.saved.undone;
        let edits = self.saved.history.get(done.checked_sub(undoes.into())?)?.clone();
        self.saved.undone = if undoes { self.saved.undone + 1 } else { self.saved.undone - 1 };
        self.is_open = false;
        self.apply(&edits);
        edits.first().copied()
    }

    fn apply(&mut self, edits: &[Edit]) {
        self.draft.apply(edits);
        self.saved.draft = self.draft.difference(&Draft::blank(self.draft.kind));
    }
}

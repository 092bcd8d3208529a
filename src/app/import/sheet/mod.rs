//! A draft with its Undo history and its save. Each kind has one.

mod packed;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::draft::{Draft, DraftCell, Entry, Head};
use crate::{
    app::{context::Context, save},
    basics::{Cell, Size, message},
};

/// Older changes are forgotten, so that the save stays small.
const MOST_CELLS_KEPT: usize = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

/// How black cells come in pairs while they are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", from = "Value")]
pub(super) enum Symmetry {
    #[default]
    None,
    /// By half a turn, as in most printed puzzles.
    Turn,
    /// Left and right.
    Mirror,
}

impl Symmetry {
    pub const ALL: [Self; 3] = [Self::None, Self::Turn, Self::Mirror];

    pub fn name(self) -> &'static str {
        ["none", "turn", "mirror"][self as usize]
    }
}

/// Earlier releases saved `"lopsided": false` for half a turn.
impl From<Value> for Symmetry {
    fn from(saved: Value) -> Self {
        let named = Self::ALL.into_iter().find(|symmetry| saved == symmetry.name());
        named.unwrap_or(if saved == false { Self::Turn } else { Self::None })
    }
}

/// One step of Undo. Each pair is the value before it and the value after.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Change<C> {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    head: Option<[Head; 2]>,
    pub cells: Vec<(Cell, [C; 2])>,
}

impl<C: DraftCell> Change<C> {
    fn between(before: &Draft<C>, after: &Draft<C>) -> Option<Self> {
        let emptied = before.filled().filter(|&(cell, _)| after.get(cell) == C::default());
        let cells = after.filled().chain(emptied).map(|(cell, _)| (cell, [before.get(cell), after.get(cell)]));
        let cells: Vec<_> = cells.filter(|(_, [before, after])| before != after).collect();
        let head = (before.head != after.head).then_some([before.head, after.head]);
        (head.is_some() || !cells.is_empty()).then_some(Self { head, cells })
    }

    fn apply(&self, draft: &mut Draft<C>, undoes: bool) {
        let side = usize::from(!undoes);
        draft.head = self.head.map_or(draft.head, |heads| heads[side]);
        self.cells.iter().for_each(|&(cell, values)| draft.set(cell, values[side]));
    }
}

/// What the reading of a photo left for the player to look at.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Review {
    /// As in [`Head::photo`].
    pub photo: u32,
    /// That of the grid in the photo.
    pub size: Size,
    /// The cells that were guessed at, and that the player has yet to confirm.
    pub doubts: Vec<Cell>,
    /// What was written in by pen.
    pub entries: Vec<Entry>,
    /// The cells with pen marks that could not be read.
    #[serde(default)]
    pub unread: Vec<Cell>,
}

/// What is saved with a draft, and that Undo leaves alone.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Settings {
    pub step: Step,
    #[serde(alias = "lopsided")]
    pub symmetry: Symmetry,
    /// The code of the board whose paused game has the same position as the draft.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub review: Option<Review>,
}

#[derive(Serialize, Deserialize)]
struct Saved<C> {
    #[serde(flatten)]
    head: Head,
    cells: Vec<(Cell, C)>,
    history: Vec<Change<C>>,
    undone: usize,
    #[serde(flatten)]
    settings: Settings,
}

/// A save of either format.
#[derive(Deserialize)]
#[serde(untagged)]
enum Record<C> {
    Cells(Saved<C>),
    Packed(packed::Saved),
}

pub(super) struct Sheet<C> {
    pub draft: Draft<C>,
    pub settings: Settings,
    history: Vec<Change<C>>,
    /// How many changes at the end of the history are undone.
    undone: usize,
    /// Whether the last change in the history is the number that is being typed.
    is_open: bool,
}

impl<C: DraftCell> Sheet<C> {
    fn key() -> String {
        format!("draft/{}", C::KIND.name())
    }

    fn restore(record: Record<C>) -> Option<Self> {
        let Saved { head, cells, history, undone, settings } = match record {
            Record::Cells(saved) => saved,
            Record::Packed(saved) => saved.unpack()?,
        };
        let mut heads = history.iter().filter_map(|change| change.head).flatten().chain([head]);
        (undone <= history.len() && heads.all(|head| Draft::<C>::allows(head.size))).then_some(())?;
        Some(Self { draft: Draft::of_cells(head, cells), settings, history, undone, is_open: false })
    }

    pub fn is_sound(record: &str) -> bool {
        save::read(record).and_then(Self::restore).is_some()
    }

    pub fn load(cx: &Context) -> Self {
        cx.store.get(&Self::key()).and_then(Self::restore).unwrap_or_else(|| Self {
            draft: Draft::blank(),
            settings: Settings::default(),
            history: Vec::new(),
            undone: 0,
            is_open: false,
        })
    }

    pub fn save(&self, cx: &mut Context) {
        let saved = Saved {
            head: self.draft.head,
            cells: self.draft.filled().collect(),
            history: self.history.clone(),
            undone: self.undone,
            settings: self.settings.clone(),
        };
        cx.store.put(&Self::key(), &saved);
    }

    /// Puts a draft into the editor. Undo brings back the one that was there. Gives the editor's route.
    pub fn adopt(draft: Draft<C>, settings: Settings, cx: &mut Context) -> String {
        let mut sheet = Self::load(cx);
        let had_draft = sheet.draft.filled().next().is_some();
        sheet.settings = settings;
        if sheet.replace(draft, false) && had_draft {
            cx.toast(message!("edit-replaced"));
        }
        sheet.save(cx);
        format!("edit/{}", C::KIND.name())
    }

    /// False if nothing changes. The digits of one number `continue` each other, and are undone together.
    pub fn replace(&mut self, draft: Draft<C>, continues: bool) -> bool {
        self.is_open &= continues;
        if draft == self.draft {
            return false;
        }
        self.history.truncate(self.history.len() - std::mem::take(&mut self.undone));
        if let Some(last) = self.history.pop_if(|_| self.is_open) {
            last.apply(&mut self.draft, true);
        }
        let change = Change::between(&self.draft, &draft);
        (self.draft, self.is_open) = (draft, change.is_some());
        self.history.extend(change);
        let weight = |change: &Change<C>| change.cells.len().max(1);
        while self.history.len() > 1 && self.history.iter().map(weight).sum::<usize>() > MOST_CELLS_KEPT {
            self.history.remove(0);
        }
        true
    }

    /// Whether there is a change to undo, or to redo.
    pub fn can_revisit(&self, undoes: bool) -> bool {
        if undoes { self.undone < self.history.len() } else { self.undone > 0 }
    }

    /// Undoes or redoes a change.
    pub fn revisit(&mut self, undoes: bool) -> Option<Change<C>> {
        let done = self.history.len() - self.undone;
        let change = self.history.get(done.checked_sub(undoes.into())?)?;
        self.undone = if undoes { self.undone + 1 } else { self.undone - 1 };
        self.is_open = false;
        change.apply(&mut self.draft, undoes);
        Some(change.clone())
    }

    /// The review, while the draft is still that photo's: Undo can bring back an earlier draft.
    pub fn review(&self) -> Option<&Review> {
        self.settings.review.as_ref().filter(|review| Some(review.photo) == self.draft.head.photo)
    }
}

//! The phrases that the Shikaku techniques share.

use super::Options;
use crate::{
    basics::{Cell, Message, Rect, Value, message},
    reasoning::{Candidate, Conclusion, Position, Slot},
    shikaku::Anchor,
};

impl Anchor {
    /// "6 at r2c3", for a sentence to put its own article to.
    pub(crate) fn name(self) -> Message {
        let area = self.area.map_or("?".to_owned(), |area| area.to_string());
        message!("step-anchor", area = area, at = self.cell, apart = "yes")
    }
}

impl Options {
    pub(super) fn name(&self, slot: Slot) -> Message {
        self.anchor(slot).name()
    }

    /// A few cells of `core` such that each of the rectangles covers one.
    pub(super) fn cells_hit(&self, core: Rect, removed: &[Candidate]) -> Vec<Cell> {
        let mut cells: Vec<Cell> = Vec::new();
        let mut rects: Vec<Rect> = removed.iter().map(|&candidate| self.rect(candidate)).collect();
        while let Some(&first) = rects.first() {
            let hits = |cell: &Cell| rects.iter().take(100).filter(|rect| rect.contains(*cell)).count();
            let Some(best) = core.cells().filter(|&cell| first.contains(cell)).max_by_key(hits) else { break };
            rects.retain(|rect| !rect.contains(best));
            cells.insert(cells.partition_point(|&cell| cell < best), best);
        }
        cells
    }

    /// The anchors whose rectangles are ruled out, and how many they are.
    pub(super) fn losers(&self, conclusion: &Conclusion) -> (Value, usize) {
        let slots = self.slots_of(&conclusion.removed);
        (Value::all(slots.iter().map(|&slot| message!("step-the-anchor", anchor = self.name(slot)))), slots.len())
    }

    /// An argument that rules rectangles out. A placement ends with a sentence of its own that gives the rectangle.
    pub(super) fn argue(&self, mut argument: Vec<Message>, conclusion: &Conclusion) -> Vec<Message> {
        argument.extend(
            conclusion
                .placed
                .map(|placed| message!("step-one-rectangle-left", anchor = self.name(self.slot_of(placed)))),
        );
        argument.extend(self.tell_patch(conclusion));
        argument
    }

    /// A few of the cells that every rectangle over this one covers, such that each removed rectangle takes one.
    pub(super) fn contested(&self, cell: Cell, conclusion: &Conclusion) -> Vec<Cell> {
        self.core(cell).map_or(Vec::new(), |core| self.cells_hit(core, &conclusion.removed))
    }

    pub(super) fn tell_patch(&self, conclusion: &Conclusion) -> Option<Message> {
        let patch = self.rect(conclusion.placed?);
        let id = if patch.area() == 1 { "step-patch-is-cell" } else { "step-patch-is" };
        Some(message!(id, width = patch.width, height = patch.height, patch = Value::Patch(patch)))
    }
}

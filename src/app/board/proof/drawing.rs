//! What a page draws on the board, in words.

use super::ProofPages;
use crate::basics::{Message, Value, message};

impl ProofPages {
    /// The small digits of each cell, or the rectangles that the page argues from.
    pub(super) fn drawing(&self) -> Vec<Message> {
        let scene = &self.page().scene;
        let mut candidates = scene.candidates.clone();
        candidates.retain(|(_, left)| !left.is_empty());
        candidates.sort_unstable_by_key(|&(cell, _)| cell);
        let digits = candidates
            .into_iter()
            .map(|(cell, left)| message!("drawn-candidates", cell = cell, digits = Value::any(left.iter())));
        let patches = scene.rectangles.iter().map(|&rect| message!("drawn-rectangle", patch = Value::Patch(rect)));
        digits.chain(patches).collect()
    }
}

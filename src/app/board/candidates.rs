//! What a proof draws in an empty cell: its candidates, a trial digit, or the digit that it has found.

use maud::{Markup, html};

use super::{BoardView, marks, proof::Target};
use crate::{
    basics::{Cell, Digits, Move, Scene, Value},
    draw::{self, Ink, Mark},
};

/// Many crossed-out digits hide the ones that are left, so they are drawn only if they are few or there is room.
const FEW_STRUCK: usize = 3;
const ROOM: usize = 6;

impl BoardView<'_> {
    /// None if the proof has nothing to show here.
    pub(super) fn proof_in(&self, cell: Cell) -> Option<Markup> {
        let scene = self.spotlight.scene.as_ref().filter(|_| !self.spotlight.noted.contains(&cell))?;
        let digit_of = |made: &Move| {
            if let Move::Digit(at, digit) = *made
                && at == cell
            {
                Some(digit)
            } else {
                None
            }
        };
        if let Some(digit) = scene.trial.iter().find_map(digit_of) {
            let lost = Some(scene.struck_at(cell)).filter(|lost| (1..=FEW_STRUCK).contains(&lost.len()));
            let alone = || marks(&[draw::digit(self.puzzle.kind(), cell, digit, Ink::Entry)]);
            let among = |lost: Digits| self.candidates(scene, cell, lost | Digits::only(digit), lost, Some(digit));
            return Some(html! { g.trial { (lost.map_or_else(alone, among)) } });
        }
        let found = scene.placed.as_ref().and_then(digit_of);
        let drawn = scene.candidates.iter().find(|(at, _)| *at == cell).map(|&(_, left)| left);
        let (left, mut struck) = (found.map(Digits::only).or(drawn)?, scene.struck_at(cell));
        let is_crowded = struck.len() > FEW_STRUCK && (found.is_some() || (left | struck).len() > ROOM);
        // Where a digit has only one place, that cell's other digits are beside the point.
        if is_crowded || found.is_some() && scene.stressed == left {
            struck &= self.spotlight.wrong.as_ref().and_then(digit_of).map_or(Digits::NONE, Digits::only);
        }
        Some(self.candidates(scene, cell, left | struck, struck, found))
    }

    /// Side by side and as large as they fit, under the corner that a letter takes.
    fn candidates(&self, scene: &Scene, cell: Cell, shown: Digits, struck: Digits, found: Option<u8>) -> Markup {
        let (area, _) = draw::cell_box(self.puzzle.kind(), cell);
        let digits: Vec<u8> = shown.iter().collect();
        let (across, heights, size): (usize, &[i32], i32) = match digits.len() {
            count @ ..=2 => (count.max(1), &[58], 44),
            3 => (3, &[58], 37),
            count @ ..=6 => (count.div_ceil(2), &[44, 77], 34),
            count => (count.div_ceil(2), &[48, 78], 31),
        };
        let size = size * (area.height + 100) / 200;
        let pitch = ((area.width - 12) / across as i32).min(size);
        let is_read = self.spotlight.marks.iter().any(|mark| mark.target == Target::Cell(cell))
            || scene.rules.iter().any(|&rule| self.puzzle.extent_of(rule).contains(cell));
        let is_added = |digit| {
            scene.values().iter().any(|value| matches!(value, Value::Filling(terms) if terms.contains(&(cell, digit))))
        };
        html! {
            g.candidates.unread[!is_read] id={ "candidates-" (cell.row) "-" (cell.col) } {
                @for (row, height) in digits.chunks(across).zip(heights) {
                    @for (place, &digit) in (0..).zip(row) {
                        @let x = area.centre().0 + pitch * (2 * place + 1 - row.len() as i32) / 2;
                        @let y = area.y + area.height * height / 100;
                        @let class = match () {
                            () if struck.contains(digit) => Some("struck"),
                            () if found == Some(digit) => Some("found"),
                            () if scene.stressed.contains(digit) => Some("stressed"),
                            () => (!scene.stressed.is_empty()).then_some("unstressed"),
                        };
                        @if is_added(digit) { circle.added cx=(x) cy=(y) r=(size / 2) {} }
                        text class=[class] x=(x) y=(Mark::baseline((x, y), size)) font-size=(size) { (digit) }
                        @if struck.contains(digit) {
                            path.strike d={ "M" (x - size / 3) " " (y + size / 3) "l" (size * 2 / 3) " " (-size * 2 / 3) } {}
                        }
                    }
                }
            }
        }
    }
}

//! What a screen reader says of a draft's cell, in the words of play.

use super::sums;
use crate::{
    app::{
        context::Context,
        import::{
            draft::{Draft, Field},
            picture::Trouble,
        },
    },
    basics::{Cell, Kind, Rect},
    futoshiki::Sign,
    kakuro::Way,
};

/// The phrases that many cells share are worded once.
pub(super) struct Labels<'a> {
    draft: &'a Draft,
    trouble: Trouble<'a>,
    cx: &'a Context,
    rows: Vec<String>,
    cols: Vec<String>,
    empty: String,
    signs: Vec<Sign>,
    patches: Vec<Rect>,
}

impl<'a> Labels<'a> {
    pub fn new(draft: &'a Draft, trouble: Trouble<'a>, cx: &'a Context) -> Self {
        Self {
            draft,
            trouble,
            cx,
            rows: (1..=draft.size().rows).map(|row| say!(cx, "cell-row", row = row)).collect(),
            cols: (1..=draft.size().cols).map(|col| say!(cx, "cell-column", col = col)).collect(),
            empty: say!(cx, "cell-empty"),
            signs: if draft.kind == Kind::Futoshiki { draft.signs() } else { Vec::new() },
            patches: draft.patches(),
        }
    }

    pub fn of(&self, cell: Cell) -> String {
        let (draft, cx) = (self.draft, self.cx);
        let mut parts = vec![self.rows[usize::from(cell.row)].clone(), self.cols[usize::from(cell.col)].clone()];
        let (anchor, entry) = (draft.anchor_at(cell), draft.get(cell, Field::Entry));
        parts.push(match (draft.kind, anchor) {
            (Kind::Kakuro, _) if draft.is_dark(cell) => say!(cx, "cell-black"),
            _ if draft.is_dark(cell) => say!(cx, "cell-block"),
            (Kind::Shikaku, Some(anchor)) => say!(cx, "cell-anchor", area = anchor.area.unwrap_or(0)),
            (_, Some(_)) => say!(cx, "cell-given", digit = draft.get(cell, Field::Number)),
            _ if entry > 0 && draft.takes_digit(cell) => entry.to_string(),
            _ => self.empty.clone(),
        });
        parts.extend(anchor.and_then(|anchor| anchor.shape).map(|shape| say!(cx, format!("shape-{}", shape.name()))));
        if draft.kind == Kind::Kakuro && draft.is_dark(cell) {
            let runs = Way::BOTH.into_iter().filter_map(|way| draft.run_at(cell, way));
            parts.extend(runs.map(|run| cx.language().say(&sums::about(run, "cell-run"))));
        }
        for sign in self.signs.iter().filter(|sign| sign.smaller == cell || sign.larger == cell) {
            let (id, other) =
                if sign.smaller == cell { ("cell-smaller", sign.larger) } else { ("cell-larger", sign.smaller) };
            let sides = if other.row == cell.row { ["left", "right"] } else { ["above", "below"] };
            parts.push(say!(cx, id, side = sides[usize::from(other > cell)]));
        }
        let patch = self.patches.iter().find(|patch| patch.contains(cell));
        parts.extend(patch.map(|patch| say!(cx, "cell-patch", width = patch.width, height = patch.height)));
        parts.extend(self.trouble.at(cell).map(|id| say!(cx, id)));
        parts.join(", ")
    }
}

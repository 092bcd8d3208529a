//! What taps, drags and the pad do to cells.

use super::{Editor, Step, labels::Labels};
use crate::{
    app::{
        board::cell_id,
        context::Context,
        import::{
            draft::{Draft, Field, LARGER, SMALLER, UNKNOWN},
            picture::Trouble,
        },
    },
    basics::{Cell, Kind, Rect, Rule, message},
    futoshiki::Sign,
    kakuro::Way,
};

impl Editor {
    /// Whether a drag over the board does something, and does not pan it.
    pub(super) fn takes_drags(&self) -> bool {
        match self.kind() {
            Kind::Futoshiki => self.step() != Step::Progress,
            Kind::Kakuro => self.step() == Step::Grid,
            Kind::Shikaku => self.step() == Step::Progress,
        }
    }

    /// A tap on a cell that the step has no use for goes on to the clues.
    pub(super) fn tap(&mut self, cell: Cell, cx: &mut Context) {
        let here = Rect::spanning(cell, cell);
        cx.focus(cell_id(cell));
        match (self.step(), self.kind()) {
            (Step::Grid, Kind::Kakuro) if self.draft().is_border(cell) => self.refuse(message!("edit-border"), cx),
            (Step::Grid, Kind::Kakuro) => self.darken(here, cell, cx),
            (Step::Progress, Kind::Shikaku) => match self.corner.take() {
                Some(corner) => self.lay(Rect::spanning(corner, cell), cx),
                None if self.change(false, &|draft| draft.lift(here)) => cx.announce(say!(cx, "said-lifted")),
                None => {
                    self.corner = Some(cell);
                    cx.announce(say!(cx, "patch-corner"));
                }
            },
            (Step::Progress, _) => {}
            (_, Kind::Kakuro) => {
                let suspects: Vec<Rule> = match self.verdict.as_ref().map(|verdict| verdict.trouble()) {
                    Some(Trouble::Clash(clash)) => clash.rules.clone(),
                    _ => Vec::new(),
                };
                self.tap_sum(cell, &|run| suspects.contains(&run.rule()));
                self.sheet.saved.step = Step::Clues;
                cx.announce(self.advice(cx));
            }
            _ => self.sheet.saved.step = Step::Clues,
        }
        self.cursor = Some(cell);
    }

    pub(super) fn drag(&mut self, rect: Rect, from: Cell, cx: &mut Context) {
        match self.kind() {
            _ if !self.takes_drags() => {}
            Kind::Kakuro => self.darken(rect, from, cx),
            Kind::Shikaku => self.lay(rect, cx),
            Kind::Futoshiki if rect.height == 1 || rect.width == 1 => {
                let cells: Vec<Cell> = rect.cells().collect();
                let is_forward = from == rect.first();
                let sign = |pair: &[Cell]| Sign {
                    smaller: pair[usize::from(is_forward)],
                    larger: pair[usize::from(!is_forward)],
                };
                self.change(false, &|draft| cells.windows(2).for_each(|pair| draft.toggle_sign(sign(pair))));
                (self.sheet.saved.step, self.cursor) = (Step::Clues, Some(rect.first()));
                self.announce_cell(rect.first(), cx);
            }
            Kind::Futoshiki => {}
        }
    }

    /// Gives the cells the colour that the first one touched has not.
    fn darken(&mut self, rect: Rect, from: Cell, cx: &mut Context) {
        let is_black = self.draft().is_border(from) || !self.draft().is_dark(from);
        let in_pairs = !self.sheet.saved.lopsided;
        self.change(false, &|draft| {
            for cell in rect.cells().filter(|cell| cell.row > 0 && cell.col > 0) {
                draft.set(cell, Field::Dark, is_black.into());
                draft.set(if in_pairs { draft.opposite(cell) } else { cell }, Field::Dark, is_black.into());
            }
        });
        self.announce_cell(from, cx);
    }

    /// A patch takes the place of those under it.
    fn lay(&mut self, rect: Rect, cx: &mut Context) {
        self.corner = None;
        let refusal = match rect.cells().filter_map(|cell| self.draft().anchor_at(cell)).count() {
            _ if rect.cells().any(|cell| self.draft().is_dark(cell)) => "refused-block",
            0 => "refused-no-anchor",
            2.. => "refused-two-anchors",
            1 => {
                self.change(false, &|draft| {
                    draft.lift(rect);
                    draft.lay(rect);
                });
                return cx.announce(say!(cx, "cell-patch", width = rect.width, height = rect.height));
            }
        };
        self.refuse(message!(refusal), cx);
    }

    /// A key of the pad, on anything but a sum.
    pub(super) fn press(&mut self, verb: &str, numbers: &[u8], continues: bool, cx: &mut Context) {
        let Some(cell) = self.cursor else { return self.refuse(message!("refused-no-cell"), cx) };
        let (draft, number) = (self.draft(), numbers.first().map_or(0, |&number| u16::from(number)));
        let fits = number <= draft.top_digit().into();
        let area = draft.anchor_at(cell).and_then(|anchor| anchor.area).filter(|_| continues).unwrap_or(0);
        let longer =
            Some(u32::from(area) * 10 + u32::from(number)).filter(|&area| area as usize <= draft.size().area());
        let edit: &dyn Fn(&mut Draft) = match (self.step(), self.kind(), verb) {
            (Step::Progress, Kind::Shikaku, "erase") => &|draft| draft.lift(Rect::spanning(cell, cell)),
            (Step::Progress, Kind::Futoshiki | Kind::Kakuro, "digit" | "erase") if !draft.takes_digit(cell) => {
                return self.refuse(message!("edit-pick-open"), cx);
            }
            (Step::Progress, Kind::Futoshiki | Kind::Kakuro, "digit" | "erase") if fits => {
                &|draft| draft.toggle(cell, Field::Entry, number)
            }
            (Step::Progress, ..) | (_, Kind::Kakuro, _) => return,
            (_, Kind::Futoshiki, "digit") if fits => &|draft| draft.toggle(cell, Field::Number, number),
            (_, Kind::Futoshiki, "sign") => {
                let way = Way::BOTH[usize::from(number > 1)];
                if !draft.size().contains(way.from(cell, 1)) {
                    return self.refuse(message!("edit-no-gap"), cx);
                }
                &move |draft| draft.toggle(cell, way.into(), if number % 2 == 0 { SMALLER } else { LARGER })
            }
            (_, Kind::Shikaku, "digit") => &|draft| anchor(draft, cell, longer.map_or(number, |area| area as u16)),
            (_, Kind::Shikaku, "unknown") => &|draft| anchor(draft, cell, UNKNOWN),
            (_, Kind::Shikaku, "shape") => &|draft| {
                anchor(draft, cell, draft.anchor_at(cell).and_then(|anchor| anchor.area).unwrap_or(UNKNOWN));
                // The pad's one key goes round the shapes.
                let next = (draft.get(cell, Field::Shape) % 4 + 1) % 4;
                draft.toggle(cell, Field::Shape, if number == 0 { next } else { number });
            },
            (_, Kind::Shikaku, "block") => &|draft| draft.set(cell, Field::Dark, (!draft.is_dark(cell)).into()),
            (.., "erase") => &|draft| {
                let fields = [Field::Number, Field::Shape, Field::Dark, Field::Across, Field::Down];
                // A given goes first, and its signs with a second press.
                let has_given = draft.kind == Kind::Futoshiki && draft.get(cell, Field::Number) > 0;
                fields.into_iter().take(if has_given { 1 } else { 5 }).for_each(|field| draft.set(cell, field, 0));
            },
            _ => return,
        };
        self.typing = verb == "digit" && self.kind() == Kind::Shikaku;
        self.change(continues && self.typing, edit);
        if self.step() != Step::Progress {
            self.sheet.saved.step = Step::Clues;
        }
        self.announce_cell(cell, cx);
    }

    fn announce_cell(&self, cell: Cell, cx: &mut Context) {
        let label = Labels::new(self.draft(), Trouble::None, cx).of(cell);
        cx.announce(label);
    }
}

fn anchor(draft: &mut Draft, cell: Cell, area: u16) {
    draft.set(cell, Field::Dark, 0);
    draft.set(cell, Field::Number, area);
}

//! The editor's screen, and its board.

use maud::{Markup, html};

use super::{Editor, command::Command, controls::Controls};
use crate::{
    app::{
        board::{Cells, Frame, Labels, Stage, Touch},
        context::Context,
        import::{
            draft::DraftCell,
            picture::{self, Trouble},
            sheet::Step,
        },
        screen::Page,
        ui::{self, Icon},
    },
    basics::Cell,
    position::Position,
};

const BIN: Icon = Icon("M5 7h14M10 7V4.5h4V7M7 7l1 12.5h8L17 7");

impl<K: Controls> Editor<K> {
    pub(super) fn page(&self, cx: &Context) -> Page {
        let kind = K::Cell::KIND;
        let extras = html! {
            (self.photo_button(cx))
            (ui::arrow(Icon::Undo, Command::Undo, &say!(cx, "undo"), self.sheet.can_revisit(true)))
            (ui::arrow(Icon::Redo, Command::Redo, &say!(cx, "redo"), self.sheet.can_revisit(false)))
            (ui::icon_button(BIN, Command::Clear, &say!(cx, "edit-clear")))
        };
        let (board, controls) = match self.so_far_frame(cx) {
            Some(frame) => (if self.shows_photo { self.board(cx) } else { frame.board }, frame.controls),
            None => (self.board(cx), self.controls(cx)),
        };
        let facts = ui::facts(kind, self.draft().size(), None, cx);
        Frame { extras, ..Frame::new(kind, say!(cx, "edit-title"), facts, "bring".into(), board, controls) }.page(cx)
    }

    pub(super) fn steps(&self, cx: &Context) -> Markup {
        html! {
            .steps #steps role="group" aria-label=(say!(cx, "edit-steps")) {
                @for step in Step::ALL {
                    button type="button" id={ "step-" (step.name()) } data-act=(Command::Step(step))
                        aria-current=[(step == self.step()).then_some("step")] { (say!(cx, format!("edit-step-{}", step.name()))) }
                }
            }
        }
    }

    fn controls(&self, cx: &Context) -> Markup {
        html! {
            (self.steps(cx))
            .panel.from-photo[self.sheet.review().is_some()] #panel { (self.panel(cx)) }
            p.keys #keys { (say!(cx, format!("edit-keys-{}", K::Cell::KIND.name()))) }
        }
    }

    fn board(&self, cx: &Context) -> Markup {
        let flaws = K::flaws(self);
        let trouble = match self.verdict().map(|verdict| verdict.trouble()) {
            Some(Trouble::Open(_)) if self.step() != Step::Check => Trouble::None,
            Some(trouble) => trouble,
            None => Trouble::Clash(&flaws),
        };
        let stage = Stage {
            size: self.draft().size(),
            picture: html! {
                (picture::paint(self.draft(), trouble, K::tints(self)))
                g { @for cell in self.doubts() { (picture::square("doubt", K::Cell::KIND, cell)) } }
                g { @if let Some(cursor) = self.cursor { (K::pointer(self, cursor)) } }
            },
            grid: html! { (self.photo(cx)) (self.grid(trouble, cx)) },
            rulers: true,
            is_edited: true,
            reveal: self.cursor.or(trouble.first_cell()),
        };
        stage.render(cx)
    }

    /// Gives `read` what a screen reader says of each cell.
    fn with_labels<T>(&self, cx: &Context, read: impl FnOnce(&Labels) -> T) -> T {
        let (clues, position) = (K::Cell::clues(self.draft()), Position::showing(K::Cell::entries(self.draft())));
        read(&Labels::new(&clues, &position, cx))
    }

    pub(super) fn announce_cell(&self, cell: Cell, cx: &mut Context) {
        cx.announce(self.with_labels(cx, |labels| labels.of(cell)));
    }

    fn grid(&self, trouble: Trouble, cx: &Context) -> Markup {
        let (size, doubts) = (self.draft().size(), self.doubts());
        let remark = |cell| trouble.at(cell).or(doubts.contains(&cell).then_some("photo-cell-doubtful"));
        self.with_labels(cx, |labels| {
            let cells = Cells {
                kind: K::Cell::KIND,
                size,
                selected: self.cursor,
                touch: &Touch::default(),
                takes_taps: &|_| true,
                label: &|cell| {
                    remark(cell).map_or_else(|| labels.of(cell), |id| format!("{}, {}", labels.of(cell), say!(cx, id)))
                },
                drag: &|cell| K::drag_from(self, cell).map(str::to_owned),
                parts: &|cell| K::parts(self, cell),
            };
            cells.render(cx)
        })
    }
}

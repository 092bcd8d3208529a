//! The editor's screen, and its board.

use maud::{Markup, html};

use super::{Editor, Step, labels::Labels, sums};
use crate::{
    app::{
        board::{Stage, cell_id, tint},
        context::Context,
        import::{
            facts,
            picture::{self, Trouble},
        },
        screen::Page,
        ui::{self, Icon},
    },
    basics::{Cell, Kind, Rect},
    draw::{self, Area},
    kakuro::{Run, Way},
    reasoning::Clash,
};

impl Editor {
    pub(super) fn page(&self, cx: &Context) -> Page {
        let (kind, size) = (self.kind(), self.draft().size());
        let flaws = self.flaws();
        let trouble = match self.verdict.as_ref().map(|verdict| verdict.trouble()) {
            Some(Trouble::Open(_)) if self.step() != Step::Check => Trouble::None,
            Some(trouble) => trouble,
            None => Trouble::Clash(&flaws),
        };
        let stage = Stage {
            size,
            picture: html! { (picture::paint(self.draft(), trouble, self.tints())) g { (self.pointer()) } },
            grid: self.grid(trouble, cx),
            rulers: true,
            reveal: self.cursor.or(if let Trouble::Clash(clash) = trouble {
                clash.cells.first().copied()
            } else {
                None
            }),
        };
        let button = |icon, act: &str, enabled| ui::arrow(icon, act, &say!(cx, act), enabled);
        let extras = html! {
            (button(Icon::Undo, "undo", self.sheet.can_revisit(true)))
            (button(Icon::Redo, "redo", self.sheet.can_revisit(false)))
            (ui::icon_button(Icon("M5 7h14M10 7V4.5h4V7M7 7l1 12.5h8L17 7"), "clear", &say!(cx, "edit-clear")))
        };
        let title = say!(cx, "edit-title");
        let facts = facts(kind, size, None, cx);
        let bar = ui::bar(&title, &facts, "bring", extras, cx);
        let controls = html! {
            .steps #steps role="group" aria-label=(say!(cx, "edit-steps")) {
                @for step in Step::ALL {
                    button type="button" id={ "step-" (step.name()) } data-act={ "step " (step as u8) }
                        aria-current=[(step == self.step()).then_some("step")] { (say!(cx, format!("edit-step-{}", step.name()))) }
                }
            }
            .panel #panel { (self.panel(cx)) }
            p.keys #keys { (say!(cx, format!("edit-keys-{}", kind.name()))) }
        };
        Page::new(format!("{title} · {facts}"), ui::table_top(kind.name(), bar, stage.render(cx), controls, html! {}))
    }

    /// The clues that are wrong by themselves.
    fn flaws(&self) -> Clash {
        let spared = self.run().filter(|_| self.is_half_typed());
        // While the black cells go in, runs that are too long are to be expected.
        let is_flawed = |run: &Run| {
            sums::flaw(*run).is_some() && Some(*run) != spared && (run.sum.is_some() || self.step() != Step::Grid)
        };
        let cell = self.puzzle.as_ref().err().and_then(|error| error.cell).filter(|_| self.kind() != Kind::Kakuro);
        let rules = self.draft().runs().into_iter().filter(is_flawed).map(Run::rule).collect();
        Clash { rules, cells: cell.into_iter().collect(), why: Vec::new() }
    }

    fn tints(&self) -> Markup {
        let missing = self.draft().runs().into_iter().filter(|run| run.sum.is_none() && self.step() != Step::Grid);
        html! {
            @for run in missing { (picture::half("missing", run.clue, run.way)) }
            @if let Some(run) = self.run() {
                (tint("tint-same", Kind::Kakuro, Rect::spanning(run.way.from(run.clue, 1), run.way.from(run.clue, run.len))))
                (picture::half("f-paper", run.clue, run.way))
            }
            @if let Some((corner, cursor)) = self.corner.zip(self.cursor) { (tint("draft", self.kind(), Rect::spanning(corner, cursor))) }
        }
    }

    fn pointer(&self) -> Markup {
        let Some(cursor) = self.cursor else { return html! {} };
        let takes_signs = self.kind() == Kind::Futoshiki && self.step() == Step::Clues;
        let is_free_gap = |way: &Way| {
            takes_signs
                && self.draft().size().contains(way.from(cursor, 1))
                && self.draft().get(cursor, (*way).into()) == 0
        };
        html! {
            @match self.run() {
                Some(run) => (picture::half("ring-selected", run.clue, run.way)),
                None => (picture::square("ring-selected", self.kind(), cursor)),
            }
            @for way in Way::BOTH.into_iter().filter(is_free_gap) {
                @let (x, y) = Area::of(Rect::spanning(cursor, way.from(cursor, 1))).centre();
                circle.f-entry cx=(x) cy=(y) r=(draw::MARGIN) {}
            }
        }
    }

    fn grid(&self, trouble: Trouble, cx: &Context) -> Markup {
        let (size, labels) = (self.draft().size(), Labels::new(self.draft(), trouble, cx));
        let name = say!(cx, "board", kind = ui::kind_name(self.kind(), cx), rows = size.rows, cols = size.cols);
        let drag = |cell: Cell| {
            let is_anchor = self.kind() == Kind::Shikaku && self.draft().anchor_at(cell).is_some();
            self.takes_drags().then_some(if is_anchor { "anchor" } else { "corner" })
        };
        html! {
            .cells.editing #cells role="grid" aria-label=(name) {
                @for row in 0..size.rows {
                    div role="row" {
                        @for cell in Rect::new(row, 0, 1, size.cols).cells() {
                            div role="gridcell" id=(cell_id(cell)) aria-label=(labels.of(cell))
                                tabindex=(if self.cursor.unwrap_or_default() == cell { "0" } else { "-1" })
                                aria-selected=[(self.cursor == Some(cell)).then_some(true)]
                                data-act={ "cell " (cell.row) " " (cell.col) } data-drag=[drag(cell)] {}
                        }
                    }
                }
            }
        }
    }
}

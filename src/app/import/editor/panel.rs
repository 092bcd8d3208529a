//! The controls of each step.

use maud::{Markup, Render, html};

use super::{Editor, Step, sums};
use crate::{
    app::{
        context::Context,
        ui::{self, Icon},
    },
    basics::Kind,
};

/// The selected cell, with the sign to its right or below it.
const SIGNS: [Icon; 4] = [
    Icon("M1.5 7h10v10h-10zM22 7.5 15.5 12l6.5 4.5"),
    Icon("M1.5 7h10v10h-10zM15.5 7.5 22 12l-6.5 4.5"),
    Icon("M7 1.5h10v10H7zM7.5 22 12 15.5l4.5 6.5"),
    Icon("M7 1.5h10v10H7zM7.5 15.5 12 22l4.5-6.5"),
];
const SHAPE: Icon = Icon("M3 4h6v16H3zM12.5 4h8v8h-8zM12.5 15.5H22V20h-9.5z");
const BLOCK: Icon = Icon("M4 4h16v16H4zM12 4l-8 8M20 4 4 20M20 12l-8 8");

impl Editor {
    pub(super) fn panel(&self, cx: &Context) -> Markup {
        if self.step() == Step::Check {
            return self.check(cx);
        }
        let is_trouble = self.refusal.is_some() || self.run().and_then(sums::flaw).is_some() && !self.is_half_typed();
        html! {
            .prompt #prompt {
                p.status.trouble[is_trouble] #status { @if is_trouble { (Icon::Warning) } (self.advice(cx)) }
                @if self.step() != Step::Grid { button #standing type="button" data-act="step 3" { (self.standing(cx)) (Icon::Next) } }
            }
            @if self.step() == Step::Grid { (self.grid_form(cx)) } @else {
                .keypad #pad role="group" aria-label=(say!(cx, "pad")) { @for row in self.pad(cx) { .pad { (row) } } }
            }
        }
    }

    pub(super) fn advice(&self, cx: &Context) -> String {
        let of_run = self.run().map(|run| {
            sums::flaw(run).filter(|_| !self.is_half_typed()).unwrap_or_else(|| sums::about(run, "edit-sum"))
        });
        match self.refusal.clone().or(of_run) {
            Some(message) => cx.language().say(&message),
            None if self.corner.is_some() => say!(cx, "patch-corner"),
            None => say!(cx, format!("edit-advice-{}", self.step().name()), kind = self.kind().name()),
        }
    }

    /// The verdict in a few words, or how far there is to go.
    fn standing(&self, cx: &Context) -> Markup {
        match (&self.verdict, self.unfinished()) {
            (Some(verdict), _) => verdict.badge(cx),
            (_, Some(unfinished)) => cx.language().say(&unfinished).render(),
            _ => say!(cx, if self.puzzle.is_ok() { "verdict-waiting" } else { "edit-step-check" }).render(),
        }
    }

    fn check(&self, cx: &Context) -> Markup {
        html! {
            @match (&self.puzzle, &self.verdict) {
                (Err(error), _) => (ui::problem(&error.sentence(cx.language()))),
                (_, None) => (ui::waiting(&say!(cx, "verdict-waiting"))),
                (_, Some(verdict)) => {
                    (verdict.note(cx))
                    @if verdict.is_playable() { .tools #tools { (verdict.tools(cx)) } } @else { p.status { (say!(cx, "edit-mend")) } }
                }
            }
        }
    }

    fn grid_form(&self, cx: &Context) -> Markup {
        let (size, [least, _, most]) = (self.draft().size(), self.draft().sides());
        let side =
            |name, id: &str, side: u8| ui::stepper(name, &say!(cx, id), side.into(), (least.into(), most.into()), cx);
        html! {
            .sides #sides {
                @if self.kind() == Kind::Futoshiki { (side("cols", "recipe-side", size.cols)) } @else {
                    (side("cols", "recipe-cols", size.cols))
                    (side("rows", "recipe-rows", size.rows))
                }
            }
            .onward #onward {
                @if self.kind() == Kind::Kakuro { (ui::switch("symmetric", &say!(cx, "edit-symmetric"), "", !self.sheet.saved.lopsided)) }
                button.button.primary #to-clues type="button" data-act="step 1" { (say!(cx, "edit-step-clues")) (Icon::Next) }
            }
        }
    }

    fn pad(&self, cx: &Context) -> [Markup; 2] {
        let key = |act: &str, face: Markup, id: &str| {
            let label = (!id.is_empty()).then(|| say!(cx, id));
            html! { button.key type="button" id={ "key-" (act.replace(' ', "-")) } data-act=(act) aria-label=[&label] title=[&label] { (face) } }
        };
        let digits = |first: u8, last: u8| {
            html! { @for digit in first..=last { (key(&format!("digit {}", digit % 10), html! { b { (digit % 10) } }, "")) } }
        };
        let icon = |act: &str, icon: Icon, id: &str| key(act, icon.render(), id);
        let (top, erase) = (self.draft().top_digit(), icon("erase", Icon::Erase, "erase"));
        let hint = html! { button.button.primary #key-hint type="button" data-act="hint" { (Icon::Hint) (say!(cx, "edit-hint")) } };
        match (self.step(), self.kind()) {
            (Step::Progress, Kind::Shikaku) => [html! {}, hint],
            (Step::Progress, _) => [digits(1, top), html! { (erase) (hint) }],
            (_, Kind::Futoshiki) => {
                let sign = |index: usize| icon(&format!("sign {index}"), SIGNS[index], &format!("edit-sign-{index}"));
                [digits(1, top), html! { @for index in 0..4 { (sign(index)) } (erase) }]
            }
            (_, Kind::Kakuro) => {
                [html! { (digits(1, 5)) (erase) }, html! { (digits(6, 10)) (icon("skip", Icon::Right, "edit-skip")) }]
            }
            (_, Kind::Shikaku) => [
                html! { (digits(1, 5)) (key("unknown", html! { b { "?" } }, "edit-unknown")) (erase) },
                html! { (digits(6, 10)) (icon("shape", SHAPE, "edit-shape")) (icon("block", BLOCK, "edit-block")) },
            ],
        }
    }
}

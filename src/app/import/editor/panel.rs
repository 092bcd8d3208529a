//! The controls of each step.

use maud::{Markup, Render, html};

use super::{Editor, command::Command, controls::Controls};
use crate::app::{
    board,
    context::Context,
    import::{draft::DraftCell, sheet::Step},
    ui::{self, Icon},
};

impl<K: Controls> Editor<K> {
    pub(super) fn panel(&self, cx: &Context) -> Markup {
        match self.step() {
            _ if self.is_generating => ui::waiting(&say!(cx, "making")),
            // The progress has this panel only while the clues make no puzzle.
            Step::Progress | Step::Check => self.check(cx),
            Step::Grid => {
                html! { .prompt #prompt { (self.status(cx)) (K::offer(self, cx).unwrap_or_default()) } (self.grid_form(cx)) }
            }
            Step::Clues if self.is_reviewing() => html! { (self.status(cx)) (self.review(cx)) (self.keypad(cx)) },
            Step::Clues => html! {
                .beside #prompt {
                    (self.crop(cx))
                    .prompt { (self.status(cx)) (K::offer(self, cx).unwrap_or_else(|| self.standing(cx))) }
                }
                (self.keypad(cx))
            },
        }
    }

    fn status(&self, cx: &Context) -> Markup {
        let is_trouble = self.refusal.is_some() || K::prompt(self).is_some_and(|(_, is_complaint)| is_complaint);
        let sort = self.digit_sort(cx).filter(|_| !is_trouble && self.step() == Step::Clues);
        sort.unwrap_or_else(|| board::status(&self.advice(cx), is_trouble))
    }

    fn keypad(&self, cx: &Context) -> Markup {
        html! { .keypad #pad role="group" aria-label=(say!(cx, "pad")) { @for row in K::pad(self, cx) { .pad { (row) } } } }
    }

    pub(super) fn advice(&self, cx: &Context) -> String {
        match (&self.refusal, K::prompt(self)) {
            (Some(refusal), _) => cx.language().say(refusal),
            (_, Some((prompt, is_complaint))) if is_complaint || !self.is_reviewing() => cx.language().say(&prompt),
            _ if self.step() == Step::Check => say!(cx, "edit-mend"),
            _ if self.is_on_unread() => say!(cx, "photo-unread"),
            _ if self.is_reviewing() => say!(cx, "photo-advice"),
            _ => say!(cx, format!("edit-advice-{}", self.step().name()), kind = K::Cell::KIND.name()),
        }
    }

    /// The verdict in a few words, or how far there is to go.
    fn standing(&self, cx: &Context) -> Markup {
        let words = match (self.verdict(), K::unfinished(self.draft()).or_else(|| K::perhaps_unfinished(self.draft())))
        {
            (Some(verdict), _) => match verdict.correction(self.cursor) {
                Some(correction) => html! { span.trouble { (cx.language().say(&correction)) } },
                None => verdict.badge(cx),
            },
            (_, Some(unfinished)) => cx.language().say(&unfinished).render(),
            _ => say!(cx, if self.puzzle.is_ok() { "verdict-waiting" } else { "edit-step-check" }).render(),
        };
        html! { button.standing #standing type="button" data-act=(Command::Step(Step::Check)) { (words) (Icon::Next) } }
    }

    fn check(&self, cx: &Context) -> Markup {
        let mend = |id: &str| html! { p.status { (say!(cx, id)) } };
        html! {
            @match (&self.puzzle, self.verdict()) {
                (Err(error), None) => { (ui::problem(&error.sentence(cx.language()))) @if error.cell.is_some() { (mend("edit-mend")) } },
                (_, None) => (ui::waiting(&say!(cx, "verdict-waiting"))),
                (_, Some(verdict)) => {
                    (verdict.note(cx))
                    @if self.shows_photo { (self.corners_link(cx)) } @else { (K::offer(self, cx).unwrap_or_else(|| self.photo_notes(cx))) }
                    @if verdict.is_playable() { .tools #tools { (verdict.tools(cx)) } }
                    @else { (mend(if verdict.flips.is_empty() { "edit-mend" } else { "edit-mend-grid" })) }
                }
            }
        }
    }

    fn grid_form(&self, cx: &Context) -> Markup {
        let (size, range) = (self.draft().size(), ((*K::Cell::SIDES.start()).into(), (*K::Cell::SIDES.end()).into()));
        let side = |command: fn(u32) -> Command, id: &str, side: u8| {
            ui::stepper(command(0), &say!(cx, id), side.into(), range, cx)
        };
        html! {
            @if self.sheet.review().is_some() { (self.corners_link(cx)) }
            .sides #sides {
                @if K::Cell::KIND.is_square() { (side(Command::Cols, "recipe-side", size.cols)) } @else {
                    (side(Command::Cols, "recipe-cols", size.cols))
                    (side(Command::Rows, "recipe-rows", size.rows))
                }
            }
            .onward #onward {
                (K::grid_options(self, cx))
                button.button.primary #to-clues type="button" data-act=(Command::Step(Step::Clues)) { (say!(cx, "edit-step-clues")) (Icon::Next) }
            }
        }
    }
}

//! What a hint says.

use maud::{Markup, html};

use super::{Depth, HintCommand, OpenHint, Remark};
use crate::{
    app::{
        board::{Spotlight, gallery},
        context::Context,
        game::Game,
        ui::{self, Icon},
    },
    basics::{Kind, Move, Rule, Step, Value, message},
};

/// A nudge that lights more rules than this does not list them.
const MOST_NAMED_RULES: usize = 2;

impl OpenHint {
    pub(super) fn text(&self, game: &Game, cx: &Context) -> String {
        match self.remark(game) {
            Some(Remark::Mistake(Move::Digit(cell, digit))) => {
                say!(cx, "hint-wrong-digit", digit = digit, place = Value::Place(cell))
            }
            Some(Remark::Mistake(Move::Patch(rect))) => {
                say!(cx, "hint-wrong-patch", first = rect.first(), last = rect.last())
            }
            Some(Remark::Notes(cell)) => say!(cx, "hint-wrong-notes", place = Value::Place(cell)),
            Some(Remark::Nothing(ending)) => ui::ending_text(ending, cx),
            None if self.depth == Depth::Nudge => nudge_text(&self.steps[self.at], game, cx),
            None => {
                // The last sentence of a Shikaku placement gives the rectangle.
                let argument = &self.steps[self.at].argument;
                cx.language()
                    .paragraph(&argument[..argument.len() - usize::from(self.holds_back_patch() && argument.len() > 1)])
            }
        }
    }

    /// `notice` is the answer to what the player last tried.
    pub fn panel(&self, game: &Game, notice: Markup, cx: &Context) -> Markup {
        let remark = self.remark(game);
        let (step, steps) = (self.at + 1 - self.folded, self.steps.len() - self.folded);
        let is_paged = remark.is_none() && self.depth != Depth::Nudge && self.steps.len() > 1;
        let can_pencil = !self.pencilling(game).is_empty();
        html! {
            section.note.hint #hint aria-labelledby="hint-title" {
                .note-head {
                    h2 #hint-title {
                        @match remark {
                            Some(Remark::Mistake(_)) => (say!(cx, "hint-mistake")),
                            Some(Remark::Notes(_)) => (say!(cx, "hint-notes")),
                            Some(Remark::Nothing(_)) => (say!(cx, "hint")),
                            None => (technique_link(game.puzzle.kind(), &self.steps[self.at], cx)),
                        }
                    }
                    (ui::icon_button(Icon::Close, HintCommand::Close, &say!(cx, "close")))
                }
                .note-text tabindex="0" id={ "hint-page-" (self.page()) } {
                    (notice)
                    p { (self.text(game, cx)) }
                    @match remark {
                        Some(Remark::Notes(_)) => p.aside { (say!(cx, "hint-go-on")) },
                        Some(_) => {},
                        None if self.depth == Depth::Nudge => p.aside { (say!(cx, "hint-for-proof", steps = steps)) },
                        None => {
                            (gallery(&self.spotlight(game), &game.puzzle, &|index| HintCommand::Pick(index).to_string(), cx))
                            @if self.holds_back_patch() { p.aside { (say!(cx, "hint-again")) } }
                            @if self.folded > 0 && step == 1 { p.aside { (say!(cx, "hint-folded", count = self.folded)) } }
                        },
                    }
                }
                // At the foot the arrows stay under the thumb, however long a page is.
                @if is_paged || can_pencil {
                    .note-foot {
                        @if can_pencil {
                            button.hint-action #hint-pencil type="button" data-act=(HintCommand::PencilIn) {
                                (Icon::Pencil) (say!(cx, "hint-pencil"))
                            }
                        }
                        @if is_paged {
                            (ui::arrow(Icon::Back, HintCommand::Back, &say!(cx, "step-back"), self.at > 0))
                            span.count { (step) "/" (steps) }
                            (ui::arrow(Icon::Next, HintCommand::Next, &say!(cx, "step-next"), step < steps))
                        }
                    }
                }
            }
        }
    }
}

/// The name of the step's technique, which leads to its page.
pub(in crate::app) fn technique_link(kind: Kind, step: &Step, cx: &Context) -> Markup {
    let name = step.technique();
    html! { a.technique href={ "#/" (kind.name()) "/technique/" (name) } { (say!(cx, format!("technique-{name}"))) } }
}

/// Names what is lit, for those who cannot see it too, and says what the technique looks for.
fn nudge_text(step: &Step, game: &Game, cx: &Context) -> String {
    let name = |&rule: &Rule| {
        let (first, last) = (game.puzzle.extent_of(rule).first(), game.puzzle.extent_of(rule).last());
        match rule {
            Rule::Row(row) => Value::Message(message!("hint-look-row", row = row + 1)),
            Rule::Column(col) => Value::Message(message!("hint-look-column", col = col + 1)),
            Rule::Sign(..) => Value::Message(message!("hint-look-sign", first = first, last = last)),
            Rule::Across(_) | Rule::Down(_) if first == last => Value::Cell(first),
            Rule::Across(_) | Rule::Down(_) => Value::Message(message!("hint-look-run", first = first, last = last)),
            Rule::Cover(cell) => Value::Cell(cell),
        }
    };
    let subject = Spotlight::on_step(step, &game.puzzle).subject(&game.puzzle).unwrap_or_default();
    let look = match step.uses() {
        [] => message!("hint-look", places = subject),
        rules if rules.len() <= MOST_NAMED_RULES => message!("hint-look", places = Value::all(rules.iter().map(name))),
        _ => message!("hint-look-lit", cell = subject),
    };
    cx.language().paragraph(&[look, message!(format!("technique-{}-about", step.technique()))])
}

//! A hint on show: its pages, and which of them the player's notes make needless.

use maud::{Markup, html};

use super::Play;
use crate::{
    app::{
        board::Spotlight,
        context::Context,
        job::Job,
        ui::{self, Icon},
    },
    basics::{Cell, Digits, Ending, Hint, Move, Rect, Step, Value},
};

pub(super) struct HintView {
    leaves: Vec<Leaf>,
    at: usize,
    /// How many steps at the front are folded away; Back opens them.
    folded: usize,
    /// Shikaku's second press.
    outlined: bool,
}

/// One page of a hint.
enum Leaf {
    Mistake(Move),
    /// The notes in this cell leave out its true digit.
    Notes(Cell),
    Step(Step),
    Nothing(Ending),
}

impl Play {
    pub(super) fn hint_act(&mut self, verb: &str, cx: &mut Context) {
        let Some(hint) = &mut self.hint else {
            if verb == "hint" && !cx.jobs.is_waiting() {
                self.refusal = None;
                cx.jobs.start(Job::Hint(self.game.saved.board.code.clone(), self.game.done().to_vec()));
            }
            return;
        };
        match verb {
            "hint-close" => return self.hint = None,
            "hint-back" => hint.at = hint.at.saturating_sub(1),
            "hint" if hint.patch().is_some() => (hint.at, hint.outlined) = (hint.leaves.len() - 1, true),
            _ if hint.at + 1 < hint.leaves.len() => hint.at += 1,
            _ => hint.outlined = true,
        }
        hint.folded = hint.folded.min(hint.at);
        cx.announce(hint.text(cx));
    }

    pub(super) fn show_hint(&mut self, hint: &Hint, cx: &mut Context) {
        let (leaves, folded) = match hint {
            Hint::Mistake(wrong) => (vec![Leaf::Mistake(*wrong)], 0),
            Hint::Steps(steps) if !steps.is_empty() => self.leaves_of(steps),
            Hint::Steps(_) => return,
            Hint::Nothing(ending) => (vec![Leaf::Nothing(*ending)], 0),
        };
        if !matches!(hint, Hint::Nothing(_)) {
            self.count_hint(cx);
        }
        let view = HintView { leaves, at: folded, folded, outlined: false };
        // The player's next move is there, so the pad is ready for it.
        if let Some(Move::Digit(cell, _)) = view.subject() {
            self.selected = Some(cell);
        }
        cx.announce(view.text(cx));
        (self.hint, self.corner) = (Some(view), None);
    }

    /// The steps that the notes reflect go first and are folded; they rest on nothing that the player has not seen.
    fn leaves_of(&self, steps: &[Step]) -> (Vec<Leaf>, usize) {
        let notes = &self.game.position.notes;
        let is_reflected = |step: &&Step| {
            let is_noted = |removed: &Move| matches!(*removed, Move::Digit(cell, digit) if !notes[cell].is_empty() && !notes[cell].contains(digit));
            step.placements().is_empty() && step.removals().iter().all(is_noted)
        };
        let (reflected, news): (Vec<&Step>, Vec<&Step>) = steps.iter().partition(is_reflected);
        let leaves_out_answer = |(cell, notes): &(Cell, &Digits)| {
            !notes.is_empty() && self.game.answer(*cell).is_some_and(|answer| !notes.contains(answer))
        };
        let bad_notes = notes.iter().find(leaves_out_answer).map(|(cell, _)| Leaf::Notes(cell));
        let leaf = |step: &&Step| Leaf::Step((*step).clone());
        (reflected.iter().map(leaf).chain(bad_notes).chain(news.iter().map(leaf)).collect(), reflected.len())
    }

    pub(super) fn hint_spotlight(&self) -> Option<Spotlight> {
        let (hint, puzzle) = (self.hint.as_ref()?, &self.game.puzzle);
        Some(match &hint.leaves[hint.at] {
            Leaf::Mistake(wrong) => Spotlight { wrong: Some(*wrong), rulers: true, ..Spotlight::default() },
            Leaf::Notes(cell) => Spotlight { wrong: Some(Move::Digit(*cell, 0)), rulers: true, ..Spotlight::default() },
            Leaf::Step(step) => Spotlight {
                targets: hint.subject().map(|placed| Spotlight::home_of(placed, puzzle)).into_iter().collect(),
                outline: hint.patch().filter(|_| hint.outlined),
                ..Spotlight::on_step(step, puzzle)
            },
            Leaf::Nothing(_) => Spotlight::default(),
        })
    }
}

impl HintView {
    /// The move that the hint ends on.
    fn subject(&self) -> Option<Move> {
        match self.leaves.last()? {
            Leaf::Step(step) => step.placements().first().copied(),
            Leaf::Mistake(wrong) => Some(*wrong),
            _ => None,
        }
    }

    /// The patch that a second press outlines.
    fn patch(&self) -> Option<Rect> {
        match (self.leaves.last()?, self.subject()?) {
            (Leaf::Step(_), Move::Patch(rect)) => Some(rect),
            _ => None,
        }
    }

    fn holds_back_patch(&self) -> bool {
        self.patch().is_some() && !self.outlined && self.at + 1 == self.leaves.len()
    }

    fn text(&self, cx: &Context) -> String {
        match &self.leaves[self.at] {
            Leaf::Mistake(Move::Digit(cell, digit)) => {
                say!(cx, "hint-wrong-digit", digit = *digit, place = Value::Place(*cell))
            }
            Leaf::Mistake(Move::Patch(rect)) => say!(cx, "hint-wrong-patch", first = rect.first(), last = rect.last()),
            Leaf::Notes(cell) => say!(cx, "hint-wrong-notes", place = Value::Place(*cell)),
            Leaf::Nothing(ending) => ui::ending_text(*ending, cx),
            Leaf::Step(step) => {
                // The last sentence of a Shikaku placement gives the rectangle.
                let told = step.argument.len() - usize::from(self.holds_back_patch() && step.argument.len() > 1);
                step.argument[..told].iter().map(|sentence| cx.language().say(sentence)).collect::<Vec<_>>().join(" ")
            }
        }
    }

    pub fn panel(&self, cx: &Context) -> Markup {
        let heading = match &self.leaves[self.at] {
            Leaf::Mistake(_) => say!(cx, "hint-mistake"),
            Leaf::Notes(_) => say!(cx, "hint-notes"),
            Leaf::Step(step) => say!(cx, format!("technique-{}", step.technique())),
            Leaf::Nothing(_) => say!(cx, "hint"),
        };
        let (step, steps) = (self.at - self.folded + 1, self.leaves.len() - self.folded);
        let is_last = step == steps;
        html! {
            section.note.hint #hint aria-labelledby="hint-title" {
                .note-head {
                    h2 #hint-title { (heading) }
                    @if self.leaves.len() > 1 {
                        (ui::arrow(Icon::Back, "hint-back", &say!(cx, "step-back"), self.at > 0))
                        span.count { (step) "/" (steps) }
                        (ui::arrow(Icon::Next, "hint-next", &say!(cx, "step-next"), !is_last))
                    }
                    (ui::icon_button(Icon::Close, "hint-close", &say!(cx, "close")))
                }
                .note-text tabindex="0" {
                    p { (self.text(cx)) }
                    @if self.holds_back_patch() { p.aside { (say!(cx, "hint-again")) } }
                    @if self.folded > 0 && step == 1 { p.aside { (say!(cx, "hint-folded", count = self.folded)) } }
                }
            }
        }
    }
}

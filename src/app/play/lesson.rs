//! A lesson in play: what it says, lights and holds the player to.

use maud::{Markup, html};

use super::{Play, controls::Reply};
use crate::{
    app::{
        board::Spotlight,
        context::Context,
        game::{
            Action, Slot,
            lesson::{self, Goal, Stage},
        },
    },
    basics::{message, needs_whole_core},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LessonPage {
    Intro,
    /// From 0.
    Stage(usize),
}

impl Play {
    /// None if this is no lesson, or it is over.
    pub(super) fn lesson_page(&self) -> Option<LessonPage> {
        let Slot::Lesson(kind) = *self.game.slot() else { return None };
        let is_untouched = self.controls.selected().is_none() && self.game.done().is_empty();
        match lesson::of(kind).intro {
            Some(_) if is_untouched => Some(LessonPage::Intro),
            _ => lesson::of(kind).stage_of(&self.game).map(LessonPage::Stage),
        }
    }

    fn stage(&self, page: LessonPage) -> Option<&'static Stage> {
        match page {
            LessonPage::Intro => lesson::of(self.kind()).intro.as_ref(),
            LessonPage::Stage(number) => lesson::of(self.kind()).stages.get(number),
        }
    }

    fn goal(&self) -> Option<&'static Goal> {
        Some(&self.stage(self.lesson_page()?)?.goal)
    }

    /// The stage about notes takes no digit in its cell.
    pub(super) fn kept_to_lesson(&self, reply: Reply) -> Reply {
        match (&reply, self.goal()) {
            (Reply::Play(actions), Some(Goal::Notes(ringed, _)))
                if actions.iter().any(|action| matches!(action, Action::Write(cell, _) if cell == ringed)) =>
            {
                Reply::Refuse(message!("lesson-notes-only"))
            }
            _ => reply,
        }
    }

    /// The stage after the one about notes is about digits again.
    pub(super) fn lead_lesson_on(&mut self, before: Option<LessonPage>, cx: &mut Context) {
        let Some((before, page)) = before.zip(self.lesson_page()).filter(|(before, page)| before != page) else {
            return;
        };
        if let Some(Stage { goal: Goal::Notes(..), .. }) = self.stage(before) {
            self.controls.put_pencil_down();
        }
        if self.hint.is_none() {
            cx.announce(self.lesson_text(page, cx));
        }
    }

    fn lesson_text(&self, page: LessonPage, cx: &Context) -> String {
        match page {
            LessonPage::Intro => say!(cx, format!("lesson-{}-intro", self.kind().name())),
            LessonPage::Stage(number) => say!(cx, format!("lesson-{}-{}", self.kind().name(), number + 1)),
        }
    }

    pub(super) fn lesson_spotlight(&self) -> Option<Spotlight> {
        let stage = self.stage(self.lesson_page()?)?;
        let targets = match stage.goal {
            Goal::Moves(moves) => {
                let open = moves.iter().filter(|&&wanted| !self.game.position.has(wanted));
                open.map(|&wanted| Spotlight::home_of(wanted, &self.game.puzzle)).collect()
            }
            Goal::Notes(cell, _) => vec![cell],
            Goal::AskForHint | Goal::Finish => Vec::new(),
        };
        Some(Spotlight { rules: stage.rules.to_vec(), targets, ..Spotlight::default() })
    }

    pub(super) fn lesson_panel(&self, page: LessonPage, notice: Markup, cx: &Context) -> Markup {
        needs_whole_core();
        let (id, title) = match page {
            LessonPage::Intro => ("stage-intro".into(), say!(cx, "lesson-intro")),
            LessonPage::Stage(number) => (
                format!("stage-{number}"),
                say!(cx, "step-of", step = number + 1, steps = lesson::of(self.kind()).stages.len()),
            ),
        };
        let is_cell_taken = matches!((self.goal(), self.game.position.digits()),
            (Some(Goal::Notes(cell, _)), Some(position)) if position.digits[*cell] > 0);
        html! {
            section.note #lesson aria-labelledby="lesson-title" {
                .note-head { h2 #lesson-title { (title) } }
                .note-text tabindex="0" id=(id) {
                    (notice)
                    p { (self.lesson_text(page, cx)) }
                    @if is_cell_taken { p.aside { (say!(cx, "lesson-erase-first")) } }
                }
            }
            @if let Some(panel) = self.controls.panel(&self.game, cx) { (panel) }
        }
    }
}

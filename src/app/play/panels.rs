//! What is said beside the board: status, lesson, menu and result.

use maud::{Markup, html};

use super::Play;
use crate::{
    app::{
        context::Context,
        game::{Origin, Slot, Solutions, lesson},
        ui::{self, Icon},
    },
    basics::{Kind, LEVELS, Violation},
};

impl Play {
    pub(super) fn info(&self, violations: &[Violation], cx: &Context) -> Markup {
        if let Some(hint) = &self.hint {
            return hint.panel(cx);
        }
        let trouble = self.trouble(violations, cx);
        if let Some(stage) = self.lesson_stage() {
            return self.lesson_panel(stage, trouble, cx);
        }
        if cx.jobs.is_waiting() {
            return ui::waiting(&say!(cx, "hint-thinking"));
        }
        match (self.runs_panel(cx).filter(|_| self.refusal.is_none()), trouble) {
            (Some(runs), _) => runs,
            (None, Some(trouble)) => html! { p.status.trouble #status { (Icon::Warning) (trouble) } },
            (None, None) => html! { p.status #status { (self.advice(cx)) } },
        }
    }

    fn trouble(&self, violations: &[Violation], cx: &Context) -> Option<String> {
        let at_selected =
            violations.iter().find(|violation| self.selected.is_some_and(|cell| violation.cells.contains(&cell)));
        let violation = || at_selected.or(violations.first()).map(|violation| violation.why.clone());
        let unfinished = || self.unfinished().filter(|_| self.corner.is_none());
        let why = self.refusal.clone().or_else(violation).or_else(unfinished);
        let mistake = self.selected.filter(|&cell| self.shows_mistakes(cx) && self.game.is_mistaken(cell));
        why.map(|why| cx.language().say(&why)).or_else(|| mistake.map(|_| say!(cx, "said-mistake")))
    }

    fn advice(&self, cx: &Context) -> String {
        match (self.draft(), self.game.saved.board.solutions) {
            (Some(draft), _) if draft.area() > 1 => {
                say!(cx, "patch-size", width = draft.width, height = draft.height, area = draft.area())
            }
            (Some(_), _) => say!(cx, "patch-corner"),
            (_, Solutions::None) => say!(cx, "ending-none"),
            (_, Solutions::Several) => say!(cx, "advice-several"),
            _ if self.notes_mode => say!(cx, "advice-notes"),
            _ if self.game.done().is_empty() || self.kind() == Kind::Kakuro => {
                say!(cx, format!("advice-{}", self.kind().name()), top = self.game.puzzle.top_digit())
            }
            _ => String::new(),
        }
    }

    pub(super) fn lesson_text(&self, stage: usize, cx: &Context) -> String {
        say!(cx, format!("lesson-{}-{}", self.kind().name(), stage + 1))
    }

    fn lesson_panel(&self, stage: usize, trouble: Option<String>, cx: &Context) -> Markup {
        html! {
            section.note #lesson aria-labelledby="lesson-title" {
                .note-head { h2 #lesson-title { (say!(cx, "step-of", step = stage + 1, steps = lesson::of(self.kind()).stages.len())) } }
                .note-text tabindex="0" id={ "stage-" (stage) } {
                    @if let Some(trouble) = trouble { p.trouble #status { (trouble) } }
                    p { (self.lesson_text(stage, cx)) }
                }
            }
        }
    }

    pub(super) fn menu(&self, cx: &Context) -> Markup {
        let (kind, code) = (self.kind(), &self.game.saved.board.code);
        let act = |icon: Icon, act: &str, id: &str| {
            html! { button.row type="button" data-act=(act) { (icon) span.row-text { strong { (say!(cx, id)) } } } }
        };
        let link = |icon, route: &str, id: &str| ui::link_row(icon, route, &say!(cx, id), "");
        let rows = html! {
            .rows {
                (act(Icon::Share, "share", "share"))
                @if self.won { (act(Icon::Restart, "again", "play-again")) } @else { (act(Icon::Restart, "clear", "menu-clear")) }
                (act(Icon::Steps, "explain", "menu-explain"))
                (link(Icon::Print, &format!("print/{code}"), "menu-print"))
                (link(Icon::Learn, &format!("{}/learn", kind.name()), "menu-learn"))
                @if kind == Kind::Kakuro { (link(Icon::Sum, "kakuro/combinations", "combinations")) }
                (link(Icon::Settings, "settings", "settings"))
            }
        };
        ui::dialog("menu", &say!(cx, "menu"), rows, cx)
    }

    /// The route and the label of what to do after the win.
    fn what_next(&self, cx: &Context) -> (String, String) {
        let kind = self.kind();
        let level = |level: u32| (Slot::Level(kind, level).route(), say!(cx, "play-level", level = level));
        let home = || (String::new(), say!(cx, "home"));
        match *self.game.slot() {
            Slot::Level(_, LEVELS) => home(),
            Slot::Level(_, won) => (level(won + 1).0, say!(cx, "next-level")),
            Slot::Lesson(_) => level(Slot::next_level(kind, &cx.store).unwrap_or(1)),
            Slot::Daily(_, date) => {
                let open = Kind::ALL.into_iter().find(|&other| !Slot::Daily(other, date).is_finished(&cx.store));
                open.map_or_else(home, |other| {
                    (Slot::Daily(other, date).route(), say!(cx, "next-daily", kind = ui::kind_name(other, cx)))
                })
            }
            Slot::Board(_) if self.game.saved.origin == Origin::Free => {
                (format!("{}/free", kind.name()), say!(cx, "next-free"))
            }
            Slot::Board(_) => home(),
        }
    }

    pub(super) fn result(&self, cx: &Context) -> Markup {
        let score = self.game.saved.score;
        let (route, label) = self.what_next(cx);
        let praise = match self.game.slot() {
            Slot::Lesson(_) => "won-lesson",
            Slot::Level(_, LEVELS) => "won-all",
            _ if score.hints == 0 && score.mistakes == 0 => "won-alone",
            _ => "won-helped",
        };
        let figure = |id: &str, value: String| html! { div id=(id) { dt { (say!(cx, id)) } dd { (value) } } };
        html! {
            section.result #result tabindex="-1" aria-labelledby="result-title" {
                .result-head {
                    span.seal { (Icon::Check) }
                    div { h2 #result-title { (say!(cx, "won")) } p { (say!(cx, praise)) } }
                }
                dl {
                    @if cx.settings.clock { (figure("result-time", ui::duration(score.time))) }
                    @if !self.game.saved.board.answer.is_empty() { (figure("result-mistakes", score.mistakes.to_string())) }
                    (figure("result-hints", score.hints.to_string()))
                }
                .buttons {
                    a.button.primary #next href={ "#/" (route) } data-replace { (label) }
                    button.button type="button" data-act="share" { (Icon::Share) (say!(cx, "share")) }
                }
            }
        }
    }
}

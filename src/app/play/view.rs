//! The playing screen: bar, board, status, tools and pad.

use maud::{Markup, html};

use super::{
    Notice, Play,
    command::{Command, HintCommand},
    menu, shows_mistakes,
};
use crate::{
    app::{
        board::BoardView,
        context::Context,
        game::{Slot, Solutions},
        protocol::Clock,
        screen::Page,
        ui::{self, Icon},
    },
    basics::{Message, message},
};

impl Play {
    pub(super) fn page(&self, cx: &Context) -> Page {
        let (game, kind) = (&self.game, self.kind());
        let spotlight = self.hint.as_ref().map(|hint| hint.spotlight(game)).or_else(|| self.lesson_spotlight());
        let board = BoardView {
            puzzle: &game.puzzle,
            position: &game.position,
            cursor: (!self.won).then(|| self.controls.cursor(game, cx)),
            violations: &game
                .position
                .digits()
                .map(|position| game.puzzle.violations(&position.digits))
                .unwrap_or_default(),
            mistakes: &if shows_mistakes(game, cx) { game.mistakes() } else { Vec::new() },
            tried: game.tried(),
            spotlight: &spotlight.unwrap_or_default(),
            won: self.won,
        };
        let controls = html! {
            @if self.won {
                (self.result(cx))
            } @else {
                @if game.saved.checkpoint.is_some() { (checkpoint_bar(cx)) }
                .info #info { (self.info(cx)) }
                .tools #tools {
                    (ui::tool(Icon::Undo, Command::Undo, &say!(cx, "undo"), game.can_undo(), None))
                    (ui::tool(Icon::Redo, Command::Redo, &say!(cx, "redo"), game.saved.undone > 0, None))
                    (self.controls.tools(game, cx))
                    (ui::tool(Icon::Hint, HintCommand::Ask, &say!(cx, "hint"), true, None))
                }
                (self.controls.pad(game, cx))
                p.keys #keys { (say!(cx, self.controls.keys())) }
            }
        };
        let (name, kind_name) = (ui::game_name(game, cx), ui::kind_name(kind, cx));
        let facts = format!("{kind_name} · {}", ui::board_facts(game.puzzle.size(), game.saved.board.grade, cx));
        let bar = ui::bar(&name, &facts, &self.parent_route(), self.bar_extras(cx), cx);
        let menu = html! { @if self.menu_open { (self.menu(cx)) } };
        Page {
            title: format!("{name} · {kind_name}"),
            body: ui::table_top(kind.name(), bar, board.render(cx), controls, menu),
            clock: Some(Clock { elapsed: game.saved.score.time, running: self.counted_to.is_some() }),
        }
    }

    fn parent_route(&self) -> String {
        let kind = self.kind().name();
        match (self.game.slot(), &self.game.saved.technique) {
            (Slot::Level(..), _) => kind.to_owned(),
            (Slot::Daily(..), _) => format!("{kind}/daily"),
            (Slot::Lesson(_), _) => format!("{kind}/learn"),
            (Slot::Board(_), Some(technique)) => format!("{kind}/technique/{technique}"),
            (Slot::Board(_), None) => String::new(),
        }
    }

    /// Lessons and practice do not.
    pub(super) fn keeps_score(&self) -> bool {
        !matches!(self.game.slot(), Slot::Lesson(_)) && self.game.saved.technique.is_none()
    }

    pub(super) fn counts_mistakes(&self) -> bool {
        !self.game.saved.board.answer.is_empty()
    }

    fn bar_extras(&self, cx: &Context) -> Markup {
        html! {
            @if self.keeps_score() && !self.won {
                .tally #tally {
                    @if cx.settings.clock { span #clock role="timer" data-shell {} }
                    @if cx.settings.show_mistakes && self.counts_mistakes() {
                        small #mistakes { (say!(cx, "mistakes", count = self.game.saved.score.mistakes)) }
                    }
                }
            }
            button.icon-button #menu type="button" data-act=(Command::Menu) aria-haspopup="dialog" aria-label=(say!(cx, "menu")) { (Icon::Menu) }
        }
    }

    /// What is said under the board.
    fn info(&self, cx: &Context) -> Markup {
        let status = |class: Option<&str>, what: &Message| {
            html! { p class=[class] #status { (cx.language().say(what)) } }
        };
        let trouble = self.trouble(cx);
        // A hint about a mistake says it better.
        let is_told = self.notice.is_none() && self.hint.as_ref().is_some_and(|hint| hint.is_for(&self.game));
        let aside = html! { @if let Some(trouble) = trouble.as_ref().filter(|_| !is_told) { (status(Some("trouble"), trouble)) } };
        if let Some(hint) = &self.hint {
            return hint.panel(&self.game, aside, cx);
        }
        if let Some(page) = self.lesson_page() {
            return self.lesson_panel(page, aside, cx);
        }
        if cx.jobs.is_waiting() {
            return ui::waiting(&say!(cx, "hint-thinking"));
        }
        match (&self.notice, self.controls.panel(&self.game, cx), trouble) {
            (Some(Notice::Done(what)), ..) => status(Some("status"), what),
            (None, Some(panel), _) => panel,
            (.., Some(trouble)) => html! { p.status.trouble #status { (Icon::Warning) (cx.language().say(&trouble)) } },
            _ => html! { p.status #status { @if let Some(advice) = self.advice(cx) { (cx.language().say(&advice)) } } },
        }
    }

    fn trouble(&self, cx: &Context) -> Option<Message> {
        if let Some(Notice::Refusal(why)) = &self.notice {
            return Some(why.clone());
        }
        let is_mistake = |&cell: &_| shows_mistakes(&self.game, cx) && self.game.is_mistaken(cell);
        let mistake = || self.controls.selected().filter(is_mistake).map(|_| message!("said-mistake"));
        self.controls.trouble(&self.game).or_else(mistake)
    }

    fn advice(&self, cx: &Context) -> Option<Message> {
        let game = &self.game;
        let rules = || message!(format!("advice-{}", self.kind().name()), top = game.puzzle.top_digit());
        self.controls.prompt(game, cx).or_else(|| match (game.saved.board.solutions, &game.saved.technique) {
            (Solutions::None, _) => Some(message!("ending-none")),
            (Solutions::Several, _) => Some(message!("advice-several")),
            _ if game.can_undo() => None,
            (_, Some(name)) => Some(message!("advice-practice", technique = say!(cx, format!("technique-{name}")))),
            (_, None) => Some(rules()),
        })
    }
}

fn checkpoint_bar(cx: &Context) -> Markup {
    html! {
        .checkpoint #checkpoint role="group" aria-labelledby="checkpoint-title" {
            (menu::FLAG) span #checkpoint-title { (say!(cx, "checkpoint")) }
            @for command in [Command::ReturnToCheckpoint, Command::KeepTried] {
                button.hint-action type="button" id=(command) data-act=(command) { (say!(cx, command.to_string())) }
            }
        }
    }
}

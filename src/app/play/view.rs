//! The playing screen: bar, board, status, tools and pad.

use maud::{Markup, html};

use super::{Command, HintCommand, Notice, Play, finished, menu, shows_mistakes};
use crate::{
    app::{
        board::{BoardView, Frame, Spotlight, status},
        context::Context,
        game::{Slot, Solutions, Win},
        protocol::Clock,
        ui::{self, Icon},
    },
    basics::{Message, message},
};

/// What a screen that holds a [`Play`] adds to it. The [`Frame`] that comes of it can be changed too.
#[derive(Default)]
pub(in crate::app) struct Additions {
    /// Lit while no hint is open.
    pub spotlight: Spotlight,
    /// SVG over the board, in the units of `draw`.
    pub overlay: Markup,
    /// Stays in view above the status line, also during a hint.
    pub banner: Markup,
    /// In place of the status line while no hint is open. It should include [`Play::complaint`].
    pub panel: Option<Markup>,
    /// Whether Undo and Redo are on offer, for a screen that carries them out itself.
    pub undo_and_redo: Option<[bool; 2]>,
    /// The first rows of the menu.
    pub menu_rows: Markup,
    /// In place of all the controls, or of the result.
    pub ending: Option<Markup>,
}

impl Play {
    pub fn frame(&self, additions: Additions, cx: &Context) -> Frame {
        let (game, kind) = (&self.game, self.kind());
        let facts = ui::facts(kind, game.puzzle.size(), game.saved.board.grade, cx);
        let frame = |board, controls| Frame {
            clock: Some(Clock { elapsed: game.saved.score.time, running: self.counted_to.is_some() }),
            ..Frame::new(kind, ui::game_name(game, cx), facts, self.parent_route(), board, controls)
        };
        if self.is_paused {
            return frame(pause_card(cx), html! {});
        }
        let Additions { spotlight, overlay, banner, panel, undo_and_redo, menu_rows, ending } = additions;
        let [can_undo, can_redo] = undo_and_redo.unwrap_or([game.can_undo(), game.saved.undone > 0]);
        let is_greyed = cx.settings.grey_finished && !self.won && !self.has_hint();
        let board = BoardView {
            puzzle: &game.puzzle,
            position: &game.position,
            cursor: (!self.won && ending.is_none()).then(|| self.controls.cursor(game, cx)),
            violations: &game
                .position
                .digits()
                .map(|position| game.puzzle.violations(&position.digits))
                .unwrap_or_default(),
            mistakes: &if shows_mistakes(game, cx) { game.mistakes() } else { Vec::new() },
            tried: game.tried(),
            spotlight: &self.hint.get().map_or(spotlight, |hint| hint.spotlight(game)),
            overlay: html! { @if is_greyed { (finished::clues(game)) } (overlay) },
            won: self.won,
        };
        let controls = html! {
            @if let Some(ending) = ending {
                (ending)
            } @else if self.won {
                (self.result(cx))
            } @else {
                @if game.saved.checkpoint.is_some() { (checkpoint_bar(cx)) }
                (banner)
                .info #info data-read="l open" { (self.info(panel, cx)) }
                .tools #tools {
                    (ui::tool(Icon::Undo, Command::Undo, &say!(cx, "undo"), can_undo, None))
                    (ui::tool(Icon::Redo, Command::Redo, &say!(cx, "redo"), can_redo, None))
                    (self.controls.tools(game, cx))
                    (ui::tool(Icon::Hint, HintCommand::Ask, &say!(cx, "hint"), true, None))
                }
                (self.controls.pad(game, cx))
                (ui::way_to_keys(cx))
                p.keys #keys data-read="?" { (say!(cx, self.controls.keys())) span.unseen { " " (say!(cx, "keys-read")) } }
            }
        };
        Frame {
            extras: self.bar_extras(cx),
            dialog: html! { @if self.menu_open { (self.menu(menu_rows, cx)) } },
            ..frame(board.render(cx), controls)
        }
    }

    fn parent_route(&self) -> String {
        let kind = self.kind().name();
        match self.game.slot() {
            Slot::Level(..) => kind.to_owned(),
            Slot::Daily(..) => format!("{kind}/daily"),
            Slot::Lesson(_) => format!("{kind}/learn"),
            Slot::Board(_) | Slot::Room(..) => String::new(),
        }
    }

    pub(super) fn counts_mistakes(&self) -> bool {
        !self.game.saved.board.answer.is_empty()
    }

    fn bar_extras(&self, cx: &Context) -> Markup {
        html! {
            @if self.game.keeps_score() && !self.won {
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
    fn info(&self, panel: Option<Markup>, cx: &Context) -> Markup {
        let say = |what: &Message| cx.language().say(what);
        if let Some(hint) = self.hint.get() {
            // A hint about a mistake says it better.
            let is_told = self.notice.is_none() && hint.is_for(&self.game);
            return hint.panel(
                &self.game,
                if is_told {
                    html! {}
                } else {
                    self.complaint(cx)
                },
                cx,
            );
        }
        match (panel, &self.notice, self.controls.panel(&self.game, cx), self.trouble(cx)) {
            (Some(panel), _, facts, _) => html! { (panel) @if let Some(facts) = facts { (facts) } },
            _ if cx.jobs.is_waiting() => ui::waiting(&say!(cx, "hint-thinking")),
            (_, Some(Notice::Done(what)), ..) => status(&say(what), false),
            (_, None, Some(facts), _) => facts,
            (.., Some(trouble)) => status(&say(&trouble), true),
            _ => {
                html! { (status(&self.advice(cx).as_ref().map(say).unwrap_or_default(), false)) (self.lesson_offer(cx)) }
            }
        }
    }

    /// Home leads straight to a level or a daily, past the pages that offer the lesson.
    fn lesson_offer(&self, cx: &Context) -> Markup {
        let lesson = Slot::Lesson(self.kind());
        let is_unbegun = matches!(self.game.slot(), Slot::Level(..) | Slot::Daily(..)) && self.game.is_blank();
        html! {
            @if is_unbegun && !Win::any(self.kind(), &cx.store) && !lesson.is_finished(&cx.store) {
                a.text-button #lesson-offer href={ "#/" (lesson.route()) } { (say!(cx, "lesson-offer")) }
            }
        }
    }

    /// What is wrong with the board or with the last thing tried, as a line within a panel.
    pub fn complaint(&self, cx: &Context) -> Markup {
        html! { @if let Some(trouble) = self.trouble(cx) { p.trouble #status { (cx.language().say(&trouble)) } } }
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
        self.controls.prompt(game, cx).or_else(|| match game.saved.board.solutions {
            Solutions::None => Some(message!("ending-none")),
            Solutions::Several => Some(message!("advice-several")),
            Solutions::One | Solutions::Unknown => (!game.can_undo()).then(rules),
        })
    }
}

fn pause_card(cx: &Context) -> Markup {
    html! {
        section.pause #pause aria-labelledby="pause-title" {
            h2 #pause-title { (say!(cx, "pause-title")) }
            p { (say!(cx, "pause-about")) }
            button.button.primary #resume type="button" data-act=(Command::Resume) { (Icon::Play) (say!(cx, "pause-resume")) }
        }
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

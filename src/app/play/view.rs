//! The playing screen: bar, board, tools and pad.

use maud::{Markup, html};

use super::Play;
use crate::{
    app::{
        board::{BoardView, Spotlight},
        context::Context,
        game::{Slot, lesson},
        protocol::Clock,
        screen::Page,
        ui::{self, Icon},
    },
    basics::{Cell, Kind, Move},
};

impl Play {
    pub(super) fn page(&self, cx: &Context) -> Page {
        let (game, kind) = (&self.game, self.kind());
        let violations = game.puzzle.violations(&game.position.digits);
        let is_shown_mistake = |&cell: &Cell| self.shows_mistakes(cx) && game.is_mistaken(cell);
        let board = BoardView {
            puzzle: &game.puzzle,
            position: &game.position,
            in_play: !self.won,
            selected: self.selected,
            violations: &violations,
            mistakes: &game.puzzle.size().cells().filter(is_shown_mistake).collect::<Vec<_>>(),
            draft: self.draft(),
            spotlight: &self.hint_spotlight().or_else(|| self.lesson_spotlight()).unwrap_or_default(),
            won: self.won,
        };
        let controls = if self.won {
            self.result(cx)
        } else {
            html! {
                .info #info { (self.info(&violations, cx)) }
                .tools #tools { (self.tools(cx)) }
                @if kind != Kind::Shikaku { (self.pad(cx)) }
                p.keys #keys { (say!(cx, if kind == Kind::Shikaku { "keys-patches" } else { "keys-digits" })) }
            }
        };
        let (name, kind_name) = (ui::game_name(game, cx), ui::kind_name(kind, cx));
        let facts = format!("{kind_name} · {}", ui::board_facts(game.puzzle.size(), game.saved.board.grade, cx));
        let bar = ui::bar(&name, &facts, &self.parent_route(), self.bar_extras(cx), cx);
        let menu = if self.menu_open {
            self.menu(cx)
        } else {
            html! {}
        };
        Page {
            title: format!("{name} · {kind_name}"),
            body: ui::table_top(kind.name(), bar, board.render(cx), controls, menu),
            clock: Some(Clock { elapsed: game.saved.score.time, running: self.counted_to.is_some() }),
        }
    }

    fn parent_route(&self) -> String {
        match self.game.slot() {
            Slot::Level(kind, _) => kind.name().to_owned(),
            Slot::Daily(kind, _) => format!("{}/daily", kind.name()),
            Slot::Lesson(kind) => format!("{}/learn", kind.name()),
            Slot::Board(_) => String::new(),
        }
    }

    fn bar_extras(&self, cx: &Context) -> Markup {
        let keeps_score = !self.won && !matches!(self.game.slot(), Slot::Lesson(_));
        let mistakes = self.game.saved.score.mistakes;
        html! {
            @if keeps_score {
                .tally #tally {
                    @if cx.settings.clock { span #clock role="timer" data-shell {} }
                    @if cx.settings.show_mistakes && !self.game.saved.board.answer.is_empty() {
                        small #mistakes { (say!(cx, "mistakes", count = mistakes)) }
                    }
                }
            }
            button.icon-button #menu type="button" data-act="menu" aria-haspopup="dialog" aria-label=(say!(cx, "menu")) { (Icon::Menu) }
        }
    }

    fn lesson_spotlight(&self) -> Option<Spotlight> {
        let stage = &lesson::of(self.kind()).stages[self.lesson_stage()?];
        let targets = match stage.goal {
            lesson::Goal::Moves(moves) => {
                let is_open = |wanted: &&Move| !matches!(**wanted, Move::Digit(cell, digit) if self.game.position.digits[cell] == digit);
                moves.iter().filter(is_open).map(|&wanted| Spotlight::home_of(wanted, &self.game.puzzle)).collect()
            }
            lesson::Goal::Notes(cell, _) => vec![cell],
            lesson::Goal::AskForHint | lesson::Goal::Finish => Vec::new(),
        };
        Some(Spotlight { rules: stage.rules.to_vec(), targets, ..Spotlight::default() })
    }

    fn tools(&self, cx: &Context) -> Markup {
        let game = &self.game;
        let tool = |icon, act: &str, enabled, pressed| ui::tool(icon, act, &say!(cx, act), enabled, pressed);
        html! {
            (tool(Icon::Undo, "undo", !game.done().is_empty(), None))
            (tool(Icon::Redo, "redo", game.saved.undone > 0, None))
            @if self.kind() == Kind::Shikaku {
                (tool(Icon::Restart, "clear", !game.position.patches.is_empty(), None))
            } @else {
                (tool(Icon::Erase, "erase", true, None))
                (tool(Icon::Pencil, "notes", true, Some(self.notes_mode)))
                @if cx.settings.fill_notes { (tool(Icon::Fill, "fill", true, None)) }
            }
            (tool(Icon::Hint, "hint", true, None))
        }
    }

    fn pad(&self, cx: &Context) -> Markup {
        html! {
            .pad.for-notes[self.notes_mode] #pad data-instant role="group" aria-label=(say!(cx, "pad")) data-count=(self.game.puzzle.top_digit()) {
                @for digit in 1..=self.game.puzzle.top_digit() {
                    @let missing = self.missing(digit);
                    button.key type="button" id={ "key-" (digit) } data-act={ "digit " (digit) }
                        aria-disabled=[(missing == Some(0)).then_some(true)]
                        aria-label=[missing.map(|missing| say!(cx, "key-missing", digit = digit, missing = missing))] {
                        b { (digit) }
                        @if let Some(missing) = missing { " " small { (missing) } }
                    }
                }
            }
        }
    }
}

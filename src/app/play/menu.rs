//! The menu, and sharing.

use maud::{Markup, html};

use super::{Play, command::Command};
use crate::{
    app::{
        command,
        context::Context,
        game::Slot,
        kinds,
        notices::Sharing,
        room,
        ui::{self, Icon},
    },
    position::progress,
};

pub(super) const FLAG: Icon = Icon("M6.5 20.5V4.5h11l-3 4 3 4h-11");

pub(in crate::app) fn row(icon: Icon, command: impl command::Command, title: &str, about: &str) -> Markup {
    html! {
        button.row type="button" data-act=(command) {
            (icon) span.row-text { strong { (title) } @if !about.is_empty() { small { (about) } } }
        }
    }
}

impl Play {
    /// A screen that brings `first_rows` runs the game itself, so it gets no pause, checkpoint, new room or fresh start.
    pub(super) fn menu(&self, first_rows: Markup, cx: &Context) -> Markup {
        let is_own = first_rows.0.is_empty();
        let (kind, game) = (self.kind(), &self.game);
        let act = |icon, command: Command, id: &str| row(icon, command, &say!(cx, id), "");
        let link = |icon, route: &str, id: &str| ui::link_row(icon, route, &say!(cx, id), "");
        let rows = html! {
            .rows {
                (first_rows)
                @if !self.won {
                    @if is_own && game.keeps_score() { (act(Icon::Pause, Command::Pause, "menu-pause")) }
                    (self.controls.menu_rows(game, cx))
                    @if is_own && game.saved.checkpoint.is_none() && !matches!(game.slot(), Slot::Lesson(_)) {
                        (row(FLAG, Command::SetCheckpoint, &say!(cx, "menu-checkpoint"), &say!(cx, "menu-checkpoint-about")))
                    }
                    @if is_own && game.keeps_score() { (room::menu_rows(game, cx)) }
                }
                (act(Icon::Share, Command::Share, "share"))
                @if self.won {
                    @if is_own { (act(Icon::Restart, Command::PlayAgain, "play-again")) }
                } @else {
                    @if !game.is_blank() { (act(Icon::Share, Command::ShareProgress, "menu-share-progress")) }
                    (act(Icon::Restart, Command::Clear, "menu-clear"))
                }
                (act(Icon::Steps, Command::Explain, "menu-explain"))
                (link(Icon::Print, &format!("print/{}", game.saved.board.code), "menu-print"))
                (link(Icon::Learn, &format!("{}/learn", kind.name()), "menu-learn"))
                @if kinds::of(kind).has_sums { (link(Icon::Sum, &format!("{}/combinations", kind.name()), "combinations")) }
                (link(Icon::Settings, "settings", "settings"))
            }
        };
        ui::dialog("menu", &say!(cx, "menu"), rows, cx)
    }

    pub(super) fn share(&self, with_progress: bool, cx: &mut Context) {
        let (game, score) = (&self.game, self.game.saved.score);
        let name = match game.slot() {
            Slot::Board(_) | Slot::Room(..) => ui::board_facts(game.puzzle.size(), game.saved.board.grade, cx),
            _ => ui::game_name(game, cx),
        };
        let name = format!("{} · {name}", ui::kind_name(self.kind(), cx));
        let mut link = cx.link(&Slot::Board(game.saved.board.code.clone()).route());
        let text = match (self.won, cx.settings.clock) {
            (false, _) if with_progress => {
                link = format!("{link}/{}", progress::encode(&game.puzzle, &game.position));
                say!(cx, "share-progress", game = name)
            }
            (false, _) => say!(cx, "share-board", game = name),
            (true, false) => say!(cx, "share-won", game = name, hints = score.hints),
            (true, true) => say!(cx, "share-won-in", game = name, hints = score.hints, time = ui::duration(score.time)),
        };
        cx.notices.sharing = Some(Sharing { text, link });
    }
}

//! The ways into a game's review and a puzzle's progress.

use maud::{Markup, html};

use super::{Icon, link_row};
use crate::{
    app::{
        context::Context,
        game::{Game, PastGame, Win},
    },
    basics::Kind,
};

/// Nothing unless the game is won and its moves are kept.
pub(in crate::app) fn review_button(game: &Game, cx: &Context) -> Markup {
    let (kind, won_at) = (game.puzzle.kind(), game.saved.played);
    html! {
        @if game.keeps_score() && cx.store.has(&PastGame::key(kind, won_at)) {
            a.button #review href={ "#/" (PastGame::route(kind, won_at)) } { (Icon::Review) (say!(cx, "review")) }
        }
    }
}

/// Nothing if the player hides it, or has finished no game yet.
pub(in crate::app) fn progress_link(kind: Kind, cx: &Context) -> Markup {
    let route = format!("{}/progress", kind.name());
    html! {
        @if cx.settings.progress && Win::any(kind, &cx.store) {
            .card #progress-link { (link_row(Icon::Trend, &route, &say!(cx, "progress"), &say!(cx, "progress-about"))) }
        }
    }
}

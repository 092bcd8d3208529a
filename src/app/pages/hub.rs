//! One game's levels and dailies.

use maud::{Markup, html};

use super::{archive, levels};
use crate::{
    app::{
        context::Context,
        game::{Score, Slot},
        screen::{Page, Screen},
        ui,
    },
    basics::Kind,
};

pub(in crate::app) enum Hub {
    Levels(Kind),
    Daily(Kind),
}

impl Screen for Hub {
    type Command = crate::app::command::NoCommand;

    fn view(&self, cx: &Context) -> Page {
        match *self {
            Self::Levels(kind) => ui::tabbed(kind, "levels", levels::view(kind, cx), cx),
            Self::Daily(kind) => ui::tabbed(kind, "daily", archive::view(kind, cx), cx),
        }
    }
}

/// A square of the ladder or the calendar. One that is not open leads nowhere.
pub(super) fn tile(slot: &Slot, face: Markup, name: &str, is_next: bool, cx: &Context) -> Markup {
    let is_paused = cx.store.has(&slot.game_key());
    let is_finished = slot.is_finished(&cx.store);
    let state = match (is_finished, is_paused) {
        (true, _) => Some((ui::Icon::Check, "finished")),
        (false, true) => Some((ui::Icon::Pause, "paused")),
        (false, false) => None,
    };
    let best = best_result(slot, cx);
    html! {
        @if is_paused || slot.closed(&cx.store, cx.today).is_none() {
            a.tile.finished[is_finished].next[is_next && !is_finished] href={ "#/" (slot.route()) }
                title=[&best] aria-label={ (name) @if let Some((_, id)) = state { ", " (say!(cx, id)) } } {
                (face) @if let Some(time) = best_time(slot, cx) { small aria-hidden="true" { (time) } }
                @if let Some((icon, _)) = state { (icon) }
            }
        } @else {
            span.tile.locked { (face) (ui::Icon::Lock) span.unseen { ", " (say!(cx, "locked")) } }
        }
    }
}

/// The time of the best result here, unless the player hides the clock.
pub(super) fn best_time(slot: &Slot, cx: &Context) -> Option<String> {
    cx.store.get(&slot.score_key()).filter(|_| cx.settings.clock).map(|score: Score| ui::duration(score.time))
}

/// "Best: 4:07, with no hints"
pub(super) fn best_result(slot: &Slot, cx: &Context) -> Option<String> {
    let score: Score = cx.store.get(&slot.score_key())?;
    Some(match best_time(slot, cx) {
        Some(time) => say!(cx, "best-in", time = time, hints = score.hints),
        None => say!(cx, "best-untimed", hints = score.hints),
    })
}

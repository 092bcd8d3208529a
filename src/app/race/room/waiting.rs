//! What a room is waiting for, in words, and the buttons that end the wait.

use maud::{Markup, html};

use super::RoomCommand;
use crate::{
    app::{
        context::Context,
        race::game_screen::{GameCommand, Status},
        room::Player,
    },
    basics::Value,
    race::house::MAX_PLAYERS,
    rooms::race::{RoomView, Unseated},
};

pub(super) fn is_host(state: &RoomView) -> bool {
    state.you.is_some() && state.you == state.host
}

/// Why a game stands still, if it does.
pub(super) fn standstill(state: &RoomView, players: &[Player], cx: &Context) -> Option<Status> {
    let (headline, detail) = match state.host {
        _ if !state.paused => return None,
        Some(host) => (say!(cx, "race-paused"), say!(cx, "race-awaiting-return", name = players[host].name.as_str())),
        None if state.you.is_some() => (say!(cx, "race-paused"), String::new()),
        None => (say!(cx, "race-deserted"), say!(cx, "race-deserted-about")),
    };
    Some(Status { headline, detail })
}

/// "Ana and Bo are waiting for a seat."
pub(super) fn queue(state: &RoomView, cx: &Context) -> Option<String> {
    let names = Value::all(state.queue.iter().take(3).map(String::as_str));
    match state.queue.len() {
        0 => None,
        count @ 1..=3 => Some(say!(cx, "race-queue", names = names, count = count)),
        count => Some(say!(cx, "race-queue-long", count = count)),
    }
}

/// Where someone with no seat stands.
pub(super) fn of_watcher(state: &RoomView, cx: &Context) -> String {
    let people = state.seats.iter().filter(|seat| seat.bot.is_none() && seat.connected && !seat.idle).count();
    match (state.place, state.unseated) {
        (Some(place), _) if state.game.is_some() && people + place < MAX_PLAYERS => say!(cx, "race-seat-promised"),
        (Some(place), _) => say!(cx, "race-in-queue", place = place + 1),
        (None, Some(Unseated::Removed)) => say!(cx, "race-removed"),
        (None, Some(Unseated::Away)) => say!(cx, "race-seat-lost"),
        (None, None) => say!(cx, "race-watching"),
    }
}

pub(super) fn ask_if_anyone_is_there(cx: &Context) -> Markup {
    html! { button.button #race-hurry type="button" data-act=(GameCommand::Hurry) { (say!(cx, "race-anyone-there")) } }
}

/// They lie over the bar, so that nothing moves when one appears.
pub(super) fn banners(state: &RoomView, cx: &Context) -> Markup {
    let is_idle = state.you.is_some_and(|you| state.seats[you].idle);
    let hurry = state.hurry.filter(|_| state.you.is_some_and(|you| state.awaited.contains(&you)));
    let text = match hurry {
        Some(hurry) if hurry.firm => Some("race-hurried"),
        Some(_) => Some("race-asked"),
        None => is_idle.then_some("race-idle"),
    };
    html! {
        @if let Some(text) = text {
            .race-banner #race-banner {
                @if hurry.is_some() { .race-timer data-running aria-hidden="true" {} }
                p role="alert" { (say!(cx, text)) }
                @if hurry.is_none_or(|hurry| !hurry.firm) {
                    button.button.primary type="button" data-act=(RoomCommand::Here) { (say!(cx, "race-here")) }
                }
            }
        }
        // `web/race.js` shows this one, since the core may be at the far end of the same bad connection.
        .race-banner #race-offline {
            p role="alert" { (say!(cx, "race-reconnecting")) " " span #race-tap-waits { (say!(cx, "race-tap-waits")) } }
        }
    }
}

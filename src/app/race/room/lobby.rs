//! A room before its game: giving a name, the invitation and the seats.

use maud::{Markup, html};

use super::{RoomCommand, waiting};
use crate::{
    app::{
        context::Context,
        race::{
            game_screen::art,
            menu::{clock_choice, clock_note, start_button, strength_name},
        },
        room::{Door, DoorCommand, Player},
        ui::{self, Icon},
    },
    race::{Strength, house::MAX_PLAYERS},
    rooms::race::RoomView,
};

pub(super) fn opening(door: &Door, cx: &Context) -> Markup {
    html! {
        .race-hero { (art::example_row()) p { (say!(cx, "race-door-open")) } }
        (door.name_form("race-open", cx))
    }
}

pub(super) fn door(state: &RoomView, door: &Door, cx: &Context) -> Markup {
    html! {
        .race-hero { (art::example_row()) p { (say!(cx, "race-door-join")) } }
        (door.name_form("race-sit", cx))
        button.button type="button" data-act=(DoorCommand::Watch) { (say!(cx, "race-watch")) }
        @if state.game.is_some() {
            p.aside { (say!(cx, "race-door-playing")) }
        } @else if state.seats.len() == MAX_PLAYERS && state.host.is_some() {
            p.aside { (say!(cx, "race-door-full")) }
        }
    }
}

/// All six seats are always listed, so that no button moves when someone comes or goes.
pub(super) fn lobby(state: &RoomView, players: &[Player], door: &Door, cx: &Context) -> Markup {
    let link = cx.link(&door.route());
    html! {
        @if state.you.is_none() {
            (for_watcher(state, door, cx))
        } @else {
            section.card.race-invite #race-invite aria-label=(say!(cx, "race-invite")) {
                (ui::qr_code(&link, cx))
                div {
                    small { (say!(cx, "race-code")) }
                    strong #race-code { (door.code.as_str()) }
                    button.button type="button" data-act=(DoorCommand::Invite) { (Icon::Share) (say!(cx, "race-invite")) }
                }
            }
        }
        @if waiting::is_host(state) { (ui::reach_warning(cx)) }
        ul.card.rows #race-seats aria-label=(say!(cx, "race-seats")) {
            @for (seat, player) in players.iter().enumerate() { (seat_row(state, seat, player, cx)) }
            @for _ in players.len()..MAX_PLAYERS {
                li.row.free { span.race-avatar aria-hidden="true" {} span.row-text { (say!(cx, "race-free-seat")) } }
            }
        }
        @if waiting::is_host(state) {
            (bots_or_queue(state, cx))
            .card { (clock_choice(RoomCommand::SetClock, state.clock, cx)) }
        } @else {
            @if let Some(host) = state.host { (waiting_for_host(state, &players[host].name, cx)) }
            (clock_note(state.clock, cx))
            @if let Some(queue) = waiting::queue(state, cx).filter(|_| state.place.is_none()) { p.aside { (queue) } }
        }
        @if state.watchers > state.queue.len() {
            p.aside { (say!(cx, "race-watchers", count = state.watchers - state.queue.len())) }
        }
        @if waiting::is_host(state) { (start_button(RoomCommand::Start, cx)) }
    }
}

fn for_watcher(state: &RoomView, door: &Door, cx: &Context) -> Markup {
    html! {
        .card.race-standing #race-standing {
            p role="status" {
                (waiting::of_watcher(state, cx))
                @if state.host.is_none() { " " (say!(cx, "race-no-host")) }
            }
            @if state.place.is_some() {
                button.button type="button" data-act=(RoomCommand::Stand) { (say!(cx, "race-watch")) }
            }
        }
        @if state.place.is_none() { (door.name_form("race-sit", cx)) }
    }
}

fn waiting_for_host(state: &RoomView, host: &str, cx: &Context) -> Markup {
    html! {
        .race-waiting #race-waiting {
            @if state.hurry.is_some() {
                .race-timer data-running aria-hidden="true" {}
                p role="status" { (say!(cx, "race-host-asked", name = host)) }
            } @else {
                p role="status" { (say!(cx, "race-waiting", name = host)) }
                @if state.may_hurry { (waiting::ask_if_anyone_is_there(cx)) }
            }
        }
    }
}

/// There is a queue only when no bot can be added, so the two share a card.
fn bots_or_queue(state: &RoomView, cx: &Context) -> Markup {
    let is_full = state.seats.len() == MAX_PLAYERS;
    html! {
        .card.race-add data-toggles role="group" aria-labelledby="race-add" {
            @if let Some(queue) = waiting::queue(state, cx) {
                span #race-add role="status" { (queue) }
                p.aside { (say!(cx, "race-make-room")) }
            } @else {
                span #race-add { (say!(cx, "race-add-bot")) }
                @for strength in Strength::ALL {
                    button.button type="button" data-act=(RoomCommand::AddBot(strength)) aria-disabled=[is_full.then_some(true)] {
                        (Icon::Plus) (strength_name(strength, cx))
                    }
                }
            }
        }
    }
}

fn seat_row(state: &RoomView, seat: usize, player: &Player, cx: &Context) -> Markup {
    let is_mine = state.you == Some(seat);
    let facts = [(is_mine, "race-you"), (state.host == Some(seat), "race-host"), (!player.is_connected, "race-away")];
    let facts = facts.into_iter().filter(|(holds, _)| *holds).map(|(_, id)| say!(cx, id));
    let facts: Vec<_> = facts.chain(player.bot.map(|strength| strength_name(strength, cx))).collect();
    let remove = || (RoomCommand::Remove(state.seats[seat].id), say!(cx, "race-remove", name = player.name.as_str()));
    let button = is_mine.then(|| (RoomCommand::Stand, say!(cx, "race-stand")));
    html! {
        li.row data-seat=(seat) {
            (player.avatar())
            span.row-text { strong { bdi { (player.name) } } small { (facts.join(" · ")) } }
            @if let Some((command, label)) = button.or_else(|| waiting::is_host(state).then(remove)) {
                button.icon-button type="button" data-place={ "seat-" (seat) } data-act=(command) aria-label=(label) title=(label) {
                    (Icon::Close)
                }
            }
        }
    }
}

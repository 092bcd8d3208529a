//! A room before its game: the door, the invitation and the seats.

use maud::{Markup, html};

use super::{
    desk::{Player, art},
    menu::{clock_choice, clock_note, strength_name},
    saves::Choices,
};
use crate::{
    app::{
        context::Context,
        ui::{self, Icon},
    },
    race::{
        Strength,
        house::MAX_PLAYERS,
        protocol::{Code, MAX_NAME, RoomView},
    },
};

pub(super) fn door(is_opening: bool, lacks_name: bool, cx: &Context) -> Markup {
    html! {
        .race-hero { (art::example_row()) p { (say!(cx, if is_opening { "race-door-open" } else { "race-door-join" })) } }
        (name_form(if is_opening { "race-open" } else { "race-sit" }, lacks_name, cx))
        @if !is_opening { button.button type="button" data-act="watch" { (say!(cx, "race-watch")) } }
    }
}

fn name_form(button: &str, lacks_name: bool, cx: &Context) -> Markup {
    html! {
        form.card.race-form data-submit="sit" {
            label for="field-name" { (say!(cx, "race-name")) }
            input.field #field-name name="name" value=(Choices::load(cx).name) maxlength=(MAX_NAME) autocomplete="nickname"
                enterkeyhint="go" aria-invalid=[lacks_name.then_some(true)];
            @if lacks_name { (ui::problem(&say!(cx, "race-closed-bad-name"))) }
            button.button.primary.wide { (say!(cx, button)) }
        }
    }
}

pub(super) fn lobby(state: &RoomView, players: &[Player], code: &Code, lacks_name: bool, cx: &Context) -> Markup {
    let is_host = state.you.is_some() && state.you == state.host;
    let has_free_seat = players.len() < MAX_PLAYERS;
    let link = cx.link(&format!("race/room/{}", code.as_str()));
    let is_private = ["//127.0.0.1", "//localhost", "//[::1]"].iter().any(|host| link.contains(host));
    html! {
        section.card.race-invite aria-label=(say!(cx, "race-invite")) {
            (ui::qr_code(&link, cx))
            div {
                small { (say!(cx, "race-code")) }
                strong #race-code { (code.as_str()) }
                button.button type="button" data-act="invite" { (Icon::Share) (say!(cx, "race-invite")) }
            }
        }
        @if is_private { p.aside { (say!(cx, "race-private")) } }
        ul.card.rows #race-seats aria-label=(say!(cx, "race-seats")) {
            @for (seat, player) in players.iter().enumerate() { (seat_row(state, seat, player, is_host, cx)) }
        }
        @if state.watchers > 0 { p.aside { (say!(cx, "race-watchers", count = state.watchers)) } }
        @if is_host {
            button.button.primary.wide #race-start type="button" data-act="start" { (say!(cx, "race-start")) }
            .card.race-add role="group" aria-labelledby="race-add" {
                span #race-add { (say!(cx, "race-add-bot")) }
                @for (number, strength) in Strength::ALL.into_iter().enumerate() {
                    button.button type="button" data-act={ "add-bot " (number) } aria-disabled=[(!has_free_seat).then_some(true)] {
                        (Icon::Plus) (strength_name(strength, cx))
                    }
                }
            }
            .card { (clock_choice(state.clock, cx)) }
        } @else {
            (clock_note(state.clock, cx))
            @if state.you.is_none() && has_free_seat { (name_form("race-sit", lacks_name, cx)) }
            @if let Some(host) = state.host {
                .race-waiting { (ui::waiting(&say!(cx, "race-waiting", name = players[host].name.as_str()))) }
            }
        }
    }
}

fn seat_row(state: &RoomView, seat: usize, player: &Player, is_host: bool, cx: &Context) -> Markup {
    let is_mine = state.you == Some(seat);
    let facts = [(is_mine, "race-you"), (state.host == Some(seat), "race-host"), (!player.is_connected, "race-away")];
    let facts = facts.into_iter().filter(|(holds, _)| *holds).map(|(_, id)| say!(cx, id));
    let facts: Vec<_> = facts.chain(player.bot.map(|strength| strength_name(strength, cx))).collect();
    html! {
        li.row data-seat=(seat) {
            (player.avatar())
            span.row-text { strong { bdi { (player.name) } } small { (facts.join(" · ")) } }
            @if is_mine {
                (ui::icon_button(Icon::Close, "stand", &say!(cx, "race-stand")))
            } @else if is_host {
                (ui::icon_button(Icon::Close, &format!("remove {seat}"), &say!(cx, "race-remove", name = player.name.as_str())))
            }
        }
    }
}

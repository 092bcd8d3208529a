//! A room's page at each stage.

use maud::{Markup, html};

use super::{Room, RoomCommand, lobby, players, waiting};
use crate::{
    app::{
        context::Context,
        race::game_screen::{GameCommand, PageParts, Scene},
        room::DoorCommand,
        screen::Page,
        ui::{self, Icon},
    },
    race::Action,
    rooms::{
        json,
        race::{Request, RoomView},
    },
};

pub(super) fn page(room: &Room, cx: &Context) -> Page {
    let door = &room.door;
    let content = match (room.state(), room.scene(cx)) {
        (Some(state), Some(scene)) => return room.screen.page(&scene, around_game(room, state, &scene, cx), cx),
        (Some(state), None) if door.asks_name => lobby::door(state, door, cx),
        (Some(state), None) => {
            html! { (lobby::lobby(state, &players(state, cx), door, cx)) (waiting::banners(state, cx)) }
        }
        (None, _) if door.is_opening() => lobby::opening(door, cx),
        (None, _) => return door.waiting(cx),
    };
    door.page(content, cx)
}

fn around_game(room: &Room, state: &RoomView, scene: &Scene, cx: &Context) -> PageParts {
    let subtitle = match state.queue.len() {
        0 => room.door.title(cx),
        count => format!("{} · {}", room.door.code.as_str(), say!(cx, "race-queue-count", count = count)),
    };
    PageParts {
        subtitle,
        button: ui::icon_button(Icon::Share, DoorCommand::Invite, &say!(cx, "race-invite")),
        banners: waiting::banners(state, cx),
        for_watcher: for_watcher(state, cx),
        call: Some(json(&Request::Act { round: scene.view.round, action: Action::Call })),
        after_game: after_game(state, scene, cx),
        ..PageParts::default()
    }
}

/// Where a watcher stands, and the way to a seat.
fn for_watcher(state: &RoomView, cx: &Context) -> Markup {
    html! {
        p role="status" { (waiting::of_watcher(state, cx)) }
        .race-watcher-buttons {
            @if state.host.is_none() {
                button.button.primary type="button" data-act=(RoomCommand::ToLobby) { (say!(cx, "race-new-game")) }
            } @else {
                @if state.place.is_none() {
                    button.button.primary type="button" data-act=(RoomCommand::AskForSeat) { (say!(cx, "race-ask-for-seat")) }
                }
                @if state.may_hurry { (waiting::ask_if_anyone_is_there(cx)) }
            }
        }
    }
}

fn after_game(state: &RoomView, scene: &Scene, cx: &Context) -> Markup {
    let asking = state.seats.iter().filter(|seat| seat.rematch).count();
    let has_asked = state.you.is_some_and(|you| state.seats[you].rematch);
    let is_awaited = state.you.is_some_and(|you| state.awaited.contains(&you));
    let news = match () {
        () if state.you.is_none() && state.host.is_none() => Some(say!(cx, "race-deserted")),
        () if !is_awaited => scene.waiting_for(cx),
        () if asking > 0 => Some(say!(cx, "race-rematch-asked", count = asking)),
        () => None,
    };
    html! {
        .race-news.aside role="status" {
            @if let Some(news) = news { p { (news) } }
            @if let Some(queue) = waiting::queue(state, cx).filter(|_| state.you.is_some()) { p { (queue) } }
        }
        @if state.you.is_none() {
            (for_watcher(state, cx))
        } @else if state.may_hurry {
            button.button #rematch type="button" data-place="rematch" data-act=(GameCommand::Hurry) { (say!(cx, "race-hurry")) }
        } @else {
            button.button.primary #rematch type="button" data-place="rematch" data-act=[(!has_asked).then_some(RoomCommand::Rematch)]
                aria-disabled=[has_asked.then_some(true)] {
                (say!(cx, if has_asked { "race-rematch-waiting" } else { "race-rematch" }))
            }
        }
        @if waiting::is_host(state) {
            button.button #seats type="button" data-act=(RoomCommand::ToLobby) { (say!(cx, "race-change-seats")) }
        }
    }
}

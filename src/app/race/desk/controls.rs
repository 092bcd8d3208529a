//! The seats, the hand and the buttons.

use maud::{Markup, html};

use super::{
    Desk, Frame, Scene,
    art::{self, Tool},
};
use crate::{
    app::{context::Context, ui::Icon},
    race::{Front, Phase, Standing},
};

/// Around one device, a person's seat is their call button.
pub(super) fn seat(scene: &Scene, seat: usize, cx: &Context) -> Markup {
    let (player, view) = (&scene.view.players[seat], &scene.view);
    let is_playing = matches!(view.phase, Phase::Search | Phase::Floor(_));
    let state = match player.standing {
        _ if view.phase == Phase::Over => view.leaders().contains(&seat).then_some(("winner", art::CROWN)),
        _ if view.floor().is_some_and(|floor| floor.player == seat) => Some(("calling", Icon::Play)),
        _ if !scene.players[seat].is_connected => Some(("away", Icon::Warning)),
        Standing::Passed if is_playing => Some(("passed", Icon::Minus)),
        Standing::Out if is_playing => Some(("out", Icon::Close)),
        _ => None,
    };
    let is_mine = scene.mine.contains(&seat);
    let open_hand = player.hand.filter(|_| scene.is_shared());
    let name = scene.name(seat);
    let mut label = vec![say!(cx, "race-seat", name = name, points = player.score, cards = player.cards)];
    label.extend(state.map(|(state, _)| say!(cx, format!("race-{state}"))));
    let fronts = || Tool::ALL[1..].iter().filter_map(|&tool| Some((tool, tool.count(open_hand?))));
    label.extend(fronts().map(|(tool, count)| say!(cx, format!("race-{}-count", tool.name()), count = count)));
    let inside = html! {
        span.race-seat-name { bdi { (name) } }
        @if let Some((_, icon)) = state { span.race-seat-state { (icon) } }
        @if is_mine && scene.is_shared() { span.race-seat-call { (say!(cx, "race-call")) } }
        strong.race-score id={ "score-" (seat) "-" (player.score) } { (player.score) }
        span.race-seat-cards {
            @for (tool, count) in fronts() { span { (tool.icon()) (count) } }
            @if open_hand.is_none() { span { (art::CARDS) (player.cards) } }
        }
    };
    let (id, state) = (format!("race-seat-{seat}"), state.map(|(state, _)| state));
    let may_call = view.phase == Phase::Search && player.standing != Standing::Out;
    html! {
        @if is_mine && scene.is_shared() {
            button.race-seat id=(id) type="button" data-seat=(seat) data-state=[state] data-act={ "call " (seat) }
                data-call=[may_call.then_some("")] aria-disabled=[(!may_call).then_some(true)] {
                span.unseen { (say!(cx, "race-call")) " " (label.join(", ")) }
                span.race-seat-face aria-hidden="true" { (inside) }
            }
        } @else {
            .race-seat.mine[is_mine] id=(id) data-seat=(seat) data-state=[state] {
                span.unseen { (label.join(", ")) }
                span.race-seat-face aria-hidden="true" { (inside) }
            }
        }
    }
}

/// The row above the buttons: the cards, the digits for a change, or a pass for each person around the device.
pub(super) fn hand(desk: &Desk, scene: &Scene, cx: &Context) -> Markup {
    let has_floor = scene.caller().is_some();
    let changing = desk.draft.picked.filter(|_| desk.draft.tool == Some(Tool::Front(Front::Change)));
    html! {
        @if let Some(at) = changing {
            @let present = scene.board().digit(at);
            .race-hand.digits #race-digits role="group" aria-label=(say!(cx, "race-change-second")) {
                @for digit in 1..=9 {
                    button type="button" data-act={ "digit " (digit) } disabled[present == Some(digit)] { (digit) }
                }
            }
        } @else if scene.is_shared() && !has_floor {
            .race-hand.passes #race-passes role="group" aria-label=(say!(cx, "race-pass")) {
                @for &seat in &scene.mine {
                    button type="button" data-seat=(seat) data-act={ "pass " (seat) } aria-disabled=[(!may_pass(scene, seat)).then_some(true)] {
                        bdi { (scene.name(seat)) } " " small { (say!(cx, "race-pass")) }
                    }
                }
            }
        } @else {
            .race-hand #race-hand role="group" aria-label=(say!(cx, "race-hand")) data-active=[has_floor.then_some("")] {
                @for (number, tool) in Tool::ALL.into_iter().enumerate() {
                    @let count = tool.count(scene.hand());
                    @let is_back = tool.front().is_some() && tool.front() == desk.back;
                    button type="button" data-act={ "tool " (number) } aria-keyshortcuts=(tool.name()[..1])
                        aria-pressed=(if has_floor { desk.draft.tool == Some(tool) } else { is_back })
                        aria-disabled=[(count == 0).then_some(true)] {
                        (tool.icon()) span { (tool.label(cx)) } " " b { (count) }
                        @if is_back { i { (Tool::Field.icon()) } }
                    }
                }
            }
        }
    }
}

fn may_pass(scene: &Scene, seat: usize) -> bool {
    matches!(scene.view.phase, Phase::Search | Phase::Floor(_)) && scene.view.players[seat].standing == Standing::In
}

/// A button's act and its wording; with no act, it is disabled.
type Button = (Option<&'static str>, &'static str);

/// "Next" is never where "Kakuro!" will be, so that a touch that comes a moment late makes no call.
pub(super) fn buttons(desk: &Desk, scene: &Scene, frame: &Frame, cx: &Context) -> Markup {
    let anyone =
        |holds: &dyn Fn(Standing) -> bool| scene.mine.iter().any(|&seat| holds(scene.view.players[seat].standing));
    let pass = scene.mine.iter().any(|&seat| may_pass(scene, seat)).then_some("pass");
    let is_lesson_over = frame.coach.as_ref().is_some_and(|coach| coach.is_last);
    let (side, main): (Option<Button>, Button) = match &scene.view.phase {
        Phase::Over => (None, (Some("result"), "race-result")),
        Phase::Interval if is_lesson_over => (None, (Some("ready"), "race-lesson-play")),
        Phase::Interval if frame.coach.is_some() => (None, (Some("ready"), "race-next")),
        Phase::Interval if scene.is_shared() => (None, (Some("ready"), "race-next")),
        Phase::Interval => (
            Some((anyone(&|standing| standing != Standing::Ready).then_some("ready"), "race-next")),
            (None, "race-call"),
        ),
        Phase::Floor(floor) if scene.caller().is_some() => {
            let offer = desk.offer(scene).filter(|offer| offer.action().is_some());
            let show = match &offer {
                Some(offer) if offer.problem.is_some() => "race-show-anyway",
                Some(offer) if !offer.cards.is_empty() => "race-lay-and-show",
                _ => "race-show",
            };
            let side = if floor.cards.is_empty() {
                (Some("give-up"), "race-give-up")
            } else {
                (Some("take-back"), "race-take-back")
            };
            (Some(side), (offer.map(|_| "show"), show))
        }
        _ if scene.is_shared() => (None, (pass, "race-all-pass")),
        phase => {
            let may_call = *phase == Phase::Search && anyone(&|standing| standing != Standing::Out);
            (Some((pass, "race-pass")), (may_call.then_some("call"), "race-call"))
        }
    };
    let is_quiet = matches!(main.1, "race-all-pass" | "race-show-anyway");
    html! {
        .race-buttons #race-buttons {
            @if let Some((act, text)) = side {
                button.button #race-side type="button" data-act=[act] aria-disabled=[act.is_none().then_some(true)] { (say!(cx, text)) }
            }
            button.button.primary[!is_quiet].call[main.1 == "race-call"] #race-main type="button" data-act=[main.0]
                data-call=[(main.0 == Some("call")).then(|| frame.call.as_deref().unwrap_or_default())]
                aria-disabled=[main.0.is_none().then_some(true)] { (say!(cx, main.1)) }
        }
    }
}

//! The seats, the hand and the buttons.

use maud::{Markup, html};

use super::{
    GameCommand, GameScreen, PageParts, Scene,
    art::{self, Tool},
};
use crate::{
    app::{context::Context, ui::Icon},
    race::{Front, Hand, Phase, Standing},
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
    let fronts = |hand: Option<Hand>| Tool::ALL[1..].iter().filter_map(move |&tool| Some((tool, tool.count(hand?))));
    label.extend(
        fronts(player.hand.filter(|_| is_mine).or(open_hand))
            .map(|(tool, count)| say!(cx, format!("race-{}-count", tool.name()), count = count)),
    );
    let inside = html! {
        span.race-seat-name { bdi { (name) } }
        @if let Some((_, icon)) = state { span.race-seat-state { (icon) } }
        @if is_mine && scene.is_shared() { span.race-seat-call { (say!(cx, "race-call")) } }
        strong.race-score id={ "score-" (seat) "-" (player.score) } { (player.score) }
        span.race-seat-cards {
            @for (tool, count) in fronts(open_hand) { span { (tool.icon()) (count) } }
            @if open_hand.is_none() { span { (art::CARDS) (player.cards) } }
        }
    };
    let (id, state) = (format!("race-seat-{seat}"), state.map(|(state, _)| state));
    let may_call = view.phase == Phase::Search && player.standing != Standing::Out;
    html! {
        @if is_mine && scene.is_shared() {
            button.race-seat id=(id) type="button" data-seat=(seat) data-state=[state] data-act=(GameCommand::Call(view.round, Some(seat)))
                data-call=[may_call.then_some("")] aria-disabled=[(!may_call).then_some(true)] {
                span.unseen { (say!(cx, "race-call")) " " span data-read="i" { (label.join(", ")) } }
                span.race-seat-face aria-hidden="true" { (inside) }
            }
        } @else {
            .race-seat.mine[is_mine] id=(id) data-seat=(seat) data-state=[state] {
                span.unseen data-read="i" { (label.join(", ")) }
                span.race-seat-face aria-hidden="true" { (inside) }
            }
        }
    }
}

/// The row above the buttons: the cards, the digits for a change, or a pass for each person around the device.
pub(super) fn hand(screen: &GameScreen, scene: &Scene, cx: &Context) -> Markup {
    let has_floor = scene.caller().is_some();
    let changing = screen.draft.picked.filter(|_| screen.draft.tool == Some(Tool::Front(Front::Change)));
    html! {
        @if let Some(at) = changing {
            @let present = scene.board().digit(at);
            .race-hand.digits #race-digits data-place="hand" data-meaning="cards" data-steady role="group" aria-label=(say!(cx, "race-change-second")) {
                @for digit in 1..=9 {
                    button type="button" data-act=(GameCommand::Digit(digit)) disabled[present == Some(digit)] { (digit) }
                }
            }
        } @else if scene.is_shared() && !has_floor {
            .race-hand.passes #race-passes data-place="hand" data-meaning="pass" role="group" aria-label=(say!(cx, "race-pass")) {
                @for &seat in &scene.mine {
                    button type="button" data-seat=(seat) data-act=(GameCommand::Pass(scene.view.round, Some(seat)))
                        aria-disabled=[(!may_pass(scene, seat)).then_some(true)] {
                        bdi { (scene.name(seat)) } " " small { (say!(cx, "race-pass")) }
                    }
                }
            }
        } @else {
            .race-hand #race-hand data-place="hand" data-meaning="cards" data-steady data-toggles role="group" aria-label=(say!(cx, "race-hand")) data-active=[has_floor.then_some("")] {
                @for tool in Tool::ALL {
                    @let count = tool.count(scene.hand());
                    @let is_back = tool.front().is_some() && tool.front() == screen.back;
                    button type="button" data-act=(GameCommand::Pick(tool)) aria-keyshortcuts=(tool.name()[..1])
                        aria-pressed=(if has_floor { screen.draft.tool == Some(tool) } else { is_back })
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

/// A button's command and the id of its wording. With no command, it is disabled.
type Button = (Option<GameCommand>, &'static str);

/// Three buttons. "No row" and "Give up" are on the left, and "Next card" and "Take back" on the right, so that one
/// tap too many on those costs nothing. `web/race/late-taps.js` guards the changes within one place.
pub(super) fn buttons(screen: &GameScreen, scene: &Scene, parts: &PageParts, cx: &Context) -> Markup {
    let (phase, round) = (&scene.view.phase, scene.view.round);
    let anyone_is_not = |standing| scene.mine.iter().any(|&seat| scene.view.players[seat].standing != standing);
    let has_floor = scene.caller().is_some();
    let pass = scene.mine.iter().any(|&seat| may_pass(scene, seat)).then_some(GameCommand::Pass(round, None));
    let left: Button = match () {
        () if has_floor => (Some(GameCommand::GiveUp), "race-give-up"),
        () if scene.is_shared() => (pass, "race-all-pass"),
        () => (pass, "race-pass"),
    };
    let main: Button = if has_floor || scene.is_shared() {
        let offer = screen.offer(scene).filter(|offer| offer.action().is_some());
        let label = match &offer {
            Some(offer) if offer.problem.is_some() => "race-show-anyway",
            Some(offer) if !offer.cards.is_empty() => "race-lay-and-show",
            _ => "race-show",
        };
        (offer.map(|_| GameCommand::Show), label)
    } else {
        let may_call = *phase == Phase::Search && anyone_is_not(Standing::Out);
        (may_call.then_some(GameCommand::Call(round, None)), "race-call")
    };
    let is_last_lesson = parts.coach.as_ref().is_some_and(|coach| coach.is_last);
    let right: Button = match phase {
        Phase::Over => (Some(GameCommand::OpenResult), "race-result"),
        Phase::Interval if is_last_lesson => (Some(GameCommand::Ready(round)), "race-lesson-play"),
        Phase::Interval => (anyone_is_not(Standing::Ready).then_some(GameCommand::Ready(round)), "race-next"),
        _ if has_floor => ((!scene.cards().is_empty()).then_some(GameCommand::TakeBack), "race-take-back"),
        _ if scene.wait.may_hurry => (Some(GameCommand::Hurry), "race-hurry"),
        _ => (None, "race-next"),
    };
    let side = |id: &str, (command, label): Button, is_primary: bool| {
        html! {
            button.button.primary[is_primary && command.is_some()] id=(id) type="button" data-place=(id)
                data-act=[command.as_ref()] aria-disabled=[command.is_none().then_some(true)] { (say!(cx, label)) }
        }
    };
    let is_call = matches!(main.0, Some(GameCommand::Call(..)));
    html! {
        .race-buttons #race-buttons data-steady data-toggles {
            (side("race-left", left, false))
            button.button.primary[main.1 != "race-show-anyway"].call[main.1 == "race-call"] #race-main type="button"
                data-act=[main.0.as_ref()] data-call=[is_call.then(|| parts.call.as_deref().unwrap_or_default())]
                aria-disabled=[main.0.is_none().then_some(true)] { (say!(cx, main.1)) }
            (side("race-right", right, matches!(phase, Phase::Interval | Phase::Over)))
        }
    }
}

//! What is going on, in words.

use super::{GameScreen, Scene, art::Tool};
use crate::{
    app::context::Context,
    basics::{Cell, Message, Value, message},
    race::{Board, Call, Fault, Front, Phase, Play, Standing, TileRow, Verdict},
};

#[derive(Clone)]
pub(in crate::app::race) struct Status {
    pub headline: String,
    pub detail: String,
}

pub(in crate::app::race) fn fault(fault: Fault) -> Message {
    match fault {
        Fault::NoField => message!("race-fault-no-field"),
        Fault::ArrowTaken => message!("race-fault-arrow-taken"),
        Fault::TooShort => message!("race-fault-too-short"),
        Fault::Repeats(digit) => message!("race-fault-repeats", digit = digit),
        Fault::AddsUpTo(total) => message!("race-fault-total", total = total),
        Fault::TimeUp => message!("race-fault-time-up"),
        Fault::GaveUp => message!("race-fault-gave-up"),
    }
}

/// "3+8+1 = 12"
fn addition(board: &Board, row: TileRow) -> String {
    let digits: Vec<_> = row.cells().filter_map(|cell| board.digit(cell)).map(|digit| digit.to_string()).collect();
    format!("{} = {}", digits.join("+"), board.total(row))
}

pub(super) fn status(screen: &GameScreen, scene: &Scene, cx: &Context) -> Status {
    if let Some(standstill) = &scene.wait.standstill {
        return standstill.clone();
    }
    let view = &scene.view;
    let (headline, detail) = match (&view.phase, view.calls.last()) {
        (Phase::Floor(_), _) if scene.caller().is_some() => on_floor(screen, scene, cx),
        (Phase::Floor(floor), _) => (
            say!(cx, "race-has-floor", name = scene.name(floor.player)),
            countdown(scene, cx).or(floor.pointing.map(|row| addition(&scene.board(), row))).unwrap_or_default(),
        ),
        (Phase::Search, _) => searching(scene, cx),
        (Phase::Interval, _) if view.round == 0 => (say!(cx, "race-get-ready"), say!(cx, "race-get-ready-about")),
        (Phase::Interval, Some(&Call { player, row: Some(row), verdict: Verdict::Points(points), .. })) => {
            (say!(cx, "race-scores", name = scene.name(player), points = points), addition(&view.board, row))
        }
        (Phase::Interval, _) => {
            let miss = say!(cx, if view.sum % 2 == 1 { "race-miss-odd" } else { "race-miss-even" });
            match failed_call(scene, cx) {
                Some(reason) => (reason, miss + &cx.language().stop_and_gap() + &missed(scene, cx)),
                None => (miss, missed(scene, cx)),
            }
        }
        (Phase::Over, _) => (winners(scene, cx), missed(scene, cx)),
    };
    Status { headline, detail }
}

/// The status for someone who cannot see the board, in sentences without their full stops.
pub(super) fn spoken(screen: &GameScreen, scene: &Scene, cx: &Context) -> Vec<String> {
    let Status { headline, detail } = status(screen, scene, cx);
    let view = &scene.view;
    let mut parts = vec![headline, detail];
    let won = view.calls.last().filter(|call| matches!(call.verdict, Verdict::Points(_)));
    if let Some(row) = won.and_then(|call| call.row).or(view.missed.as_ref().map(|find| find.row)) {
        parts.push(start_of(row, cx));
    }
    if let Some(deadline) = view.deadline.filter(|_| view.phase == Phase::Search && view.calls.is_empty()) {
        parts.push(say!(cx, "race-seconds-left", seconds = deadline.saturating_sub(view.since) / 1000));
    }
    parts.retain(|part| !part.is_empty());
    let stop = say!(cx, "full-stop");
    parts.iter().map(|part| part.trim_end_matches(stop.as_str()).to_owned()).collect()
}

pub(super) fn start_of(row: TileRow, cx: &Context) -> String {
    say!(cx, "race-row-from", way = row.way.name(), place = Value::Place(tile(row.way.step(row.from, 1))))
}

/// The wording of a place adds 1 to its row and column, and tiles count from 1 already, so this takes 1 off.
pub(super) fn tile(at: Cell) -> Cell {
    Cell::new(at.row.saturating_sub(1).min(8), at.col.saturating_sub(1).min(8))
}

/// Who made the last call for this sum card and why it failed, if it did.
pub(super) fn failed_call(scene: &Scene, cx: &Context) -> Option<String> {
    let &Call { player, verdict: Verdict::Wrong(why), .. } = scene.view.calls.last()? else { return None };
    Some(say!(cx, "race-wrong-call", name = scene.name(player), fault = fault(why)))
}

fn countdown(scene: &Scene, cx: &Context) -> Option<String> {
    scene.wait.hurry_left.and_then(|_| scene.waiting_for(cx))
}

fn searching(scene: &Scene, cx: &Context) -> (String, String) {
    let standing = if let [seat] = scene.mine[..] { Some(scene.view.players[seat].standing) } else { None };
    let headline = match standing {
        Some(Standing::Out) => say!(cx, "race-you-are-out"),
        _ => say!(cx, "race-find", sum = scene.view.sum),
    };
    let detail = countdown(scene, cx).or_else(|| failed_call(scene, cx)).unwrap_or_else(|| match standing {
        Some(Standing::Passed) => {
            let waiting = scene.waiting_for(cx).map(|text| format!(" {text}"));
            say!(cx, "race-you-passed") + &waiting.unwrap_or_default()
        }
        _ if scene.view.deadline.is_some() => say!(cx, "race-last-seconds"),
        _ if scene.is_shared() => say!(cx, "race-tap-to-call"),
        _ => String::new(),
    });
    (headline, detail)
}

fn on_floor(screen: &GameScreen, scene: &Scene, cx: &Context) -> (String, String) {
    let offer = screen.offer(scene);
    let headline = match (&offer, scene.caller()) {
        (Some(offer), _) => addition(&scene.board(), offer.row),
        (None, Some(seat)) if scene.is_shared() => say!(cx, "race-has-floor", name = scene.name(seat)),
        (None, _) => say!(cx, "race-your-floor"),
    };
    let detail = match (screen.draft.tool, screen.draft.picked, offer) {
        (Some(Tool::Front(Front::Swap)), Some(_), _) => say!(cx, "race-swap-second"),
        (Some(_), Some(_), _) => say!(cx, "race-change-second"),
        (Some(tool), None, _) => say!(cx, format!("race-{}-first", tool.name())),
        (None, _, None) if screen.draft.anchor.is_some() => say!(cx, "race-other-end"),
        (None, _, None) => say!(cx, "race-drag"),
        (None, _, Some(offer)) => match &offer.problem {
            Some(problem) => say!(cx, "race-offer-problem", fault = problem.clone()),
            None if offer.cards.is_empty() => String::new(),
            None => say!(cx, "race-offer-needs", cards = card_list(&offer.cards)),
        },
    };
    (headline, detail)
}

/// "1 twin and 2 fields"
fn card_list(cards: &[Play]) -> Value {
    Value::all(Tool::ALL.into_iter().filter_map(|tool| {
        let count = cards.iter().filter(|&&play| Tool::of(play) == tool).count();
        (count > 0).then(|| message!(format!("race-{}-count", tool.name()), count = count))
    }))
}

fn missed(scene: &Scene, cx: &Context) -> String {
    let view = &scene.view;
    match &view.missed {
        _ if view.calls.last().is_some_and(|call| matches!(call.verdict, Verdict::Points(_))) => String::new(),
        Some(find) if find.tricks() == 0 => say!(cx, "race-missed", row = addition(&view.board, find.row)),
        Some(find) => {
            let row = addition(&view.board.with(&find.cards), find.row);
            say!(cx, "race-missed-with", row = row, cards = card_list(&find.cards))
        }
        None if scene.mine.is_empty() => String::new(),
        None => say!(cx, "race-missed-none"),
    }
}

pub(super) fn winners(scene: &Scene, cx: &Context) -> String {
    match &scene.view.leaders()[..] {
        [seat] if scene.players.len() == 1 => say!(cx, "race-alone", points = scene.view.players[*seat].score),
        leaders @ [_] if leaders == scene.mine => say!(cx, "race-you-win"),
        [seat] => say!(cx, "race-wins", name = scene.name(*seat)),
        leaders => say!(cx, "race-tie", names = Value::all(leaders.iter().map(|&seat| scene.name(seat)))),
    }
}

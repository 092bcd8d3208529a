//! The whole screen of a game, and its result.

use std::cmp::Reverse;

use maud::{Markup, html};

use super::{GameCommand, GameScreen, Scene, art, board, controls, status};
use crate::{
    app::{context::Context, screen::Page, ui},
    basics::Value,
    race::{Phase, TileRow, house},
};

/// What differs between a room, a game on this device and the lesson.
#[derive(Default)]
pub(in crate::app::race) struct PageParts {
    pub subtitle: String,
    /// At the end of the bar.
    pub button: Markup,
    /// The buttons under the result.
    pub after_game: Markup,
    /// It hides the tiles, so that a pause is no time to search.
    pub dialog: Option<Markup>,
    /// They lie over everything else.
    pub banners: Markup,
    /// Takes the place of the hand and the buttons.
    pub for_watcher: Markup,
    /// The message that makes a call, which `web/race.js` sends straight to the room.
    pub call: Option<String>,
    pub coach: Option<Coach>,
}

pub(in crate::app::race) struct Coach {
    pub text: String,
    pub row: Option<TileRow>,
    pub is_last: bool,
}

impl Coach {
    /// Where the marked row is, for someone who cannot see it. It begins with a space.
    pub fn place(&self, cx: &Context) -> String {
        self.row.map(|row| format!(" {}", status::start_of(row, cx))).unwrap_or_default()
    }
}

impl GameScreen {
    pub fn page(&self, scene: &Scene, parts: PageParts, cx: &Context) -> Page {
        let view = &scene.view;
        let title = match parts.coach {
            Some(_) => say!(cx, "race-title"),
            None => say!(cx, "race-round", round = view.round.max(1)),
        };
        let seats = view.players.len();
        // Around one device, the second half sit on the near side of the board.
        let far = if scene.is_shared() { seats / 2 } else { seats };
        let seat_row = |id: &str, seats: std::ops::Range<usize>| {
            html! { .race-seats id=(id) data-steady data-count=(seats.len()) { @for seat in seats { (controls::seat(scene, seat, cx)) } } }
        };
        let phase = match view.phase {
            Phase::Floor(_) if scene.caller().is_some() => "calling",
            Phase::Floor(_) => "watching",
            Phase::Search => "search",
            Phase::Interval => "interval",
            Phase::Over => "over",
        };
        let body = html! {
            .screen.fitted.race-play #screen data-accent="race" data-keys {
                (ui::bar(&title, &parts.subtitle, "race", html! { (misses(scene, cx)) (parts.button) }, cx))
                main.race.shared[scene.is_shared()].paused[parts.dialog.is_some()] #race data-phase=(phase) data-round=(view.round) {
                    @if let Some(coach) = &parts.coach {
                        p.race-coach #race-coach data-read="l open" { (coach.text) span.unseen { (coach.place(cx)) } }
                    } @else {
                        (seat_row("race-far", 0..far))
                    }
                    (self.stage(scene, cx))
                    (board::board(self, scene, parts.coach.as_ref().and_then(|coach| coach.row), cx))
                    @if far < seats { (seat_row("race-near", far..seats)) }
                    @if scene.mine.is_empty() {
                        .race-watching #race-watching {
                            @if view.phase == Phase::Over {
                                button.button type="button" data-act=(GameCommand::OpenResult) { (say!(cx, "race-result")) }
                            } @else {
                                (parts.for_watcher)
                            }
                        }
                    } @else {
                        (controls::hand(self, scene, cx))
                        (controls::buttons(self, scene, &parts, cx))
                        (ui::way_to_keys(cx))
                        p.race-keys #race-keys data-read="?" {
                            (say!(cx, if scene.is_shared() { "race-keys-shared" } else { "race-keys" }))
                            span.unseen { " " (say!(cx, "race-keys-read")) }
                        }
                    }
                }
                @if let Some(dialog) = &parts.dialog {
                    (dialog)
                } @else if view.phase == Phase::Over && !self.is_result_closed {
                    (result(scene, &parts, cx))
                } @else {
                    (parts.banners)
                }
            }
        };
        Page::new(say!(cx, "race-title"), body)
    }

    /// The sum card, what is going on, and the clock.
    fn stage(&self, scene: &Scene, cx: &Context) -> Markup {
        let (view, status) = (&scene.view, status::status(self, scene, cx));
        let has_failed = status::failed_call(scene, cx).is_some() && scene.wait.standstill.is_none();
        let has_countdown = scene.wait.hurry_left.is_some();
        let is_timed = view.deadline.is_some() || (has_countdown && scene.waiting_for(cx).is_some());
        html! {
            .race-stage.wrong[has_failed && !has_countdown && view.floor().is_none() && view.phase != Phase::Over]
                #race-stage data-read="l" data-seat=[view.floor().map(|floor| floor.player)] {
                @if view.round == 0 {
                    .race-sum.face-down #race-deck {}
                } @else {
                    .race-sum id={ "race-sum-" (view.round) } { span.unseen { (say!(cx, "race-sum-card")) " " } b { (view.sum) } }
                }
                .race-status #race-status { strong { (status.headline) } span { (status.detail) } }
                .race-timer #race-timer data-running[is_timed] aria-hidden="true" {}
            }
        }
    }
}

fn misses(scene: &Scene, cx: &Context) -> Markup {
    let misses = &scene.view.misses;
    let mut label = say!(cx, "race-misses", count = misses.len(), most = house::MISSES);
    if !misses.is_empty() {
        label = say!(cx, "race-misses-listed", misses = label, sums = Value::all(misses.iter().copied()));
    }
    html! {
        .race-misses #race-misses role="img" aria-label=(label) title=(label) {
            @for place in 0..house::MISSES {
                @if let Some(sum) = misses.get(place) { b { (sum) } } @else { i { (ui::Icon::Close) } }
            }
        }
    }
}

fn result(scene: &Scene, parts: &PageParts, cx: &Context) -> Markup {
    let (view, leaders) = (&scene.view, scene.view.leaders());
    let mut ranked: Vec<usize> = (0..view.players.len()).collect();
    ranked.sort_unstable_by_key(|&seat| (Reverse(view.players[seat].score), seat));
    let body = html! {
        (podium(scene, &ranked))
        @if let Some(reason) = status::failed_call(scene, cx) {
            p.race-last-call #race-last-call { (reason) " " (say!(cx, "race-last-miss")) }
        }
        ol.race-ranking {
            @for &seat in &ranked {
                @let rows = view.board.claims.iter().filter(|claim| claim.player == seat).count();
                li.winner[leaders.contains(&seat)] data-seat=(seat) {
                    (scene.players[seat].avatar())
                    span.row-text { strong { bdi { (scene.name(seat)) } } small { (say!(cx, "race-rows", count = rows)) } }
                    @if leaders.contains(&seat) { (art::CROWN) }
                    b { (view.players[seat].score) }
                }
            }
        }
        .race-dialog-buttons {
            (parts.after_game)
            button.button #race-see-board type="button" data-act=(GameCommand::Close) {
                (say!(cx, if view.missed.is_some() { "race-see-missed" } else { "race-see-board" }))
            }
        }
        (parts.banners)
    };
    ui::dialog("race-result", &status::winners(scene, cx), body, cx)
}

/// The first three rise on steps as high as their places. Tiles rain if someone who plays here has won.
fn podium(scene: &Scene, ranked: &[usize]) -> Markup {
    let score = |seat: usize| scene.view.players[seat].score;
    let place = |seat: usize| 1 + ranked.iter().filter(|&&other| score(other) > score(seat)).count();
    let is_cheered = scene.mine.iter().any(|&seat| place(seat) == 1 && score(seat) > 0);
    html! {
        .race-podium #race-podium aria-hidden="true" {
            @if is_cheered { .race-rain { @for digit in [3, 8, 1, 6, 9, 4, 7, 2, 5] { i { (digit) } } } }
            @for &seat in [1, 0, 2].iter().filter_map(|&rank| ranked.get(rank)) {
                .race-step data-seat=(seat) data-rank=(place(seat)) {
                    @if place(seat) == 1 { (art::CROWN) }
                    (scene.players[seat].avatar())
                    b { (score(seat)) }
                }
            }
        }
    }
}

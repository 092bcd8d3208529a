//! The review of a finished game: a few sentences, the moments that mattered, and the whole game to replay.

mod attempt;
mod moments;
mod replay;

use maud::{Markup, html};
use moments::Moment;
use replay::Replay;
use serde::{Deserialize, Serialize};

use super::{
    board::thumbnail,
    context::Context,
    game::{PastGame, Source},
    job::{self, Cancelled, Job, Runner},
    protocol::Event,
    screen::{AnyScreen, Page, Screen},
    ui::{self, Icon, Seek},
    verdicts::{Judged, Verdict},
};
use crate::{
    basics::{Error, Kind, message},
    formats::code,
    position::Position,
    puzzle::Difficulty,
};

pub(super) const JOBS: &[Runner] = &[job::run::<attempt::Examine>, job::run::<Rate>];

/// Rates the board with this code.
#[derive(Serialize, Deserialize)]
struct Rate(String);

impl Job for Rate {
    type Output = Difficulty;

    fn run(self, cancelled: Cancelled) -> Result<Difficulty, Error> {
        Ok(code::decode(&self.0)?.difficulty_within(&mut job::limited(cancelled)))
    }
}

/// `rest` is when the game was won, and may go on with a slash and a moment.
pub(super) fn open(kind: Kind, rest: &str, cx: &mut Context) -> Option<Box<dyn AnyScreen>> {
    let (won_at, moment) = rest.split_once('/').unwrap_or((rest, ""));
    let Some(game) = Judged::load(kind, won_at.parse().ok()?, &cx.store) else {
        cx.toast(message!("review-gone"));
        cx.redirect(kind.name());
        return None;
    };
    if moment.is_empty() {
        let review = Review { game, replay: Replay::default(), difficulty: None };
        review.ask(cx);
        return Some(Box::new(review));
    }
    let Some(moment) = Moment::parse(moment).filter(|moment| moment.index < game.verdicts.len()) else {
        cx.redirect(PastGame::route(kind, game.won_at));
        return None;
    };
    Some(Box::new(attempt::Attempt::new(game, moment, cx)?))
}

struct Review {
    game: Judged,
    replay: Replay,
    difficulty: Option<Difficulty>,
}

impl Review {
    /// The verdicts come first, since the summary waits for them.
    fn ask(&self, cx: &mut Context) {
        if self.game.is_complete() { cx.jobs.start(Rate(self.game.game.board.code.clone())) } else { self.game.ask(cx) }
    }

    fn summary(&self, cx: &Context) -> Vec<String> {
        let game = &self.game;
        let count = |is_counted: fn(Verdict) -> bool| game.from(Source::Own).filter(|it| is_counted(it.1)).count();
        let (own, proved) = (count(|_| true), count(|verdict| verdict.technique().is_some()));
        let counted = [
            ("review-leaps", count(|verdict| verdict == Verdict::Leap)),
            ("review-wrong", count(|verdict| verdict == Verdict::Wrong)),
            ("review-undecided", count(|verdict| verdict == Verdict::Undecided)),
            ("review-hinted", game.from(Source::Hinted).count()),
            ("review-received", game.from(Source::Received).count()),
        ];
        let first = match proved {
            0 => None,
            _ if proved == own => Some(say!(cx, "review-all-proved", count = own)),
            _ => Some(say!(cx, "review-proved", count = proved, all = own)),
        };
        let rest = counted.into_iter().filter(|&(_, count)| count > 0).map(|(id, count)| say!(cx, id, count = count));
        first.into_iter().chain(rest).collect()
    }

    fn moment_row(&self, moment: Moment, cx: &Context) -> Markup {
        let game = &self.game;
        let position = Position::showing(game.puzzle.entries_after(game.right_before(moment.index)));
        html! {
            a.row id={ "moment-" (moment.name(game)) } href={ "#/" (moment.route(game)) } {
                (thumbnail(&game.puzzle, &position))
                span.row-text { strong { (moment.title(game, cx)) } small { (moment.sentence(game, cx)) } }
                (Icon::Next)
            }
        }
    }

    fn content(&self, cx: &Context) -> Markup {
        let (summary, moments) = (self.summary(cx), Moment::chosen(&self.game));
        html! {
            section.card.prose.summary #summary {
                @if let Some((first, rest)) = summary.split_first() { h2 { (first) } p { (cx.language().join(rest.iter().cloned())) } }
            }
            @if !moments.is_empty() {
                section aria-labelledby="moments-title" {
                    h2.overline #moments-title { (say!(cx, "review-moments")) }
                    .card.rows.moments #moments { @for &moment in &moments { (self.moment_row(moment, cx)) } }
                }
            }
            section aria-labelledby="replay-title" {
                h2.overline #replay-title { (say!(cx, "review-whole")) }
                (self.replay.view(&self.game, cx))
            }
            (ui::progress_link(self.game.puzzle.kind(), cx))
            @if let Some(Difficulty { depth: Some(depth), length, .. }) = &self.difficulty {
                p.aside #depth { (say!(cx, "review-depth", depth = *depth, length = *length)) }
            }
        }
    }
}

impl Screen for Review {
    type Command = Seek;

    fn act(&mut self, command: Seek, cx: &mut Context) {
        if self.game.is_complete() {
            self.replay.seek(&command, &self.game, cx);
        }
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        if self.game.hear(event, cx) {
            self.ask(cx);
            if self.game.is_complete() {
                cx.announce(self.summary(cx).join(" "));
            }
        } else if let Some(difficulty) = event.result::<Rate>() {
            self.difficulty = difficulty.ok();
        } else if matches!(event, Event::Wake) {
            self.replay.wake(&self.game, cx);
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let Judged { game, puzzle, moves, verdicts, .. } = &self.game;
        let (kind, title) = (puzzle.kind(), say!(cx, "review"));
        let name = format!("{} · {}", ui::kind_name(kind, cx), ui::slot_name(&game.slot, game.origin, cx));
        let body = html! {
            .screen #screen data-accent=(kind.name()) {
                (ui::bar(&title, &name, &game.slot.route(), html! {}, cx))
                main.page {
                    @if self.game.is_complete() { (self.content(cx)) } @else {
                        .reviewing #reviewing {
                            (ui::waiting(&say!(cx, "review-working")))
                            @if !verdicts.is_empty() { (ui::meter(100 * verdicts.len() / moves.len())) }
                        }
                    }
                }
            }
        };
        Page::new(format!("{title} · {name}"), body)
    }

    fn suspend(&self) -> String {
        self.replay.at.to_string()
    }

    fn resume(&mut self, suspended: &str, _: &mut Context) {
        self.replay.at = suspended.parse().ok().filter(|&at| at < self.game.moves.len()).unwrap_or(0);
    }
}

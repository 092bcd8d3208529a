//! The result of a game that is won.

use maud::{Markup, html};

use super::{Play, command::Command};
use crate::{
    app::{
        context::Context,
        game::{ARCHIVE_DAYS, Finish, Origin, Slot},
        ui::{self, Icon},
    },
    basics::{Kind, LEVELS},
};

impl Play {
    /// The route and the label of what to do after the win.
    fn what_next(&self, cx: &Context) -> (String, String) {
        let kind = self.kind();
        let level = |level: u32| (Slot::Level(kind, level).route(), say!(cx, "play-level", level = level));
        let home = || (String::new(), say!(cx, "home"));
        match *self.game.slot() {
            Slot::Level(_, LEVELS) => home(),
            Slot::Level(_, won) => (level(won + 1).0, say!(cx, "next-level")),
            Slot::Lesson(_) => level(Slot::next_level(kind, &cx.store).unwrap_or(1)),
            Slot::Daily(_, date) => {
                // A game that was paused can be won after its day has closed, and then today's are next.
                let date =
                    if cx.today.going_back().take(ARCHIVE_DAYS).any(|day| day == date) { date } else { cx.today };
                let open = Kind::ALL.into_iter().find(|&other| !Slot::Daily(other, date).is_finished(&cx.store));
                open.map_or_else(home, |other| {
                    (Slot::Daily(other, date).route(), say!(cx, "next-daily", kind = ui::kind_name(other, cx)))
                })
            }
            Slot::Board(_) if self.game.saved.origin == Origin::Free => {
                (format!("{}/free", kind.name()), say!(cx, "next-free"))
            }
            Slot::Board(_) | Slot::Room(..) => home(),
        }
    }

    fn praise(&self) -> &'static str {
        let saved = &self.game.saved;
        match saved.slot {
            Slot::Lesson(_) => "won-lesson",
            _ if saved.explained => "won-explained",
            Slot::Level(_, LEVELS) => "won-all",
            _ if saved.score.hints > 0 => "won-helped",
            _ if saved.score.mistakes > 0 => "won-reasoned",
            _ => "won-alone",
        }
    }

    /// None if there is nothing to compare this game with.
    fn best(&self, cx: &Context) -> Option<String> {
        let best = Finish::of(self.game.slot(), &cx.store).filter(|_| self.game.keeps_score())?.best();
        if best == self.game.saved.score {
            return self.is_revisited.then(|| say!(cx, "result-is-best"));
        }
        let time = cx.settings.clock.then(|| ui::duration(best.time));
        let mistakes = self.counts_mistakes().then(|| say!(cx, "mistakes", count = best.mistakes));
        let figures: Vec<String> =
            time.into_iter().chain(mistakes).chain([say!(cx, "hints", count = best.hints)]).collect();
        Some(say!(cx, "result-best", figures = figures.join(" · ")))
    }

    pub(super) fn result(&self, cx: &Context) -> Markup {
        let score = self.game.saved.score;
        let (route, label) = self.what_next(cx);
        let figure = |id: &str, value: String| html! { div id=(id) { dt { (say!(cx, id)) } dd { (value) } } };
        html! {
            section.result #result tabindex="-1" aria-labelledby="result-title" aria-describedby="praise figures" {
                .result-head {
                    span.seal { (Icon::Check) }
                    div { h2 #result-title { (say!(cx, "won")) } p #praise { (say!(cx, self.praise())) } }
                    (ui::icon_button(Icon::Share, Command::Share, &say!(cx, "share")))
                }
                dl #figures {
                    @if cx.settings.clock { (figure("result-time", ui::duration(score.time))) }
                    @if self.counts_mistakes() { (figure("result-mistakes", score.mistakes.to_string())) }
                    (figure("result-hints", score.hints.to_string()))
                }
                @if let Some(best) = self.best(cx) { p.aside #result-best { (best) } }
                .buttons {
                    a.button.primary #next href={ "#/" (route) } data-replace { (label) }
                    (ui::review_button(&self.game, cx))
                    @if self.is_revisited {
                        button.button #again type="button" data-act=(Command::PlayAgain) { (Icon::Restart) (say!(cx, "play-again")) }
                    }
                }
            }
        }
    }
}

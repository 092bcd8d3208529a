//! One puzzle's page of progress: times, techniques, a drill to do, and the recent games.

mod times;

use std::{cmp::Reverse, collections::BTreeMap};

use maud::{Markup, html};

use super::{
    command::commands,
    context::Context,
    game::{Drilled, PastGame, Source, Win},
    learn::course,
    protocol::Event,
    screen::{Page, Screen},
    ui::{self, Icon},
    verdicts::Judged,
};
use crate::basics::{Kind, Technique};

const GAMES_PER_PAGE: usize = 6;

commands! {
    pub(super) enum Command {
        Page(page: usize) = "page",
    }
}

pub(super) struct Progress {
    kind: Kind,
    wins: Vec<Win>,
    /// The latest first. Those that have not been reviewed are gone through while the page is open.
    recent: Vec<Judged>,
    page: usize,
}

/// How many moves took a technique.
#[derive(Clone, Copy, Default)]
struct Uses {
    unaided: usize,
    hinted: usize,
}

impl Progress {
    pub fn new(kind: Kind, cx: &mut Context) -> Self {
        let recent = PastGame::list(kind, &cx.store).into_iter().filter_map(|at| Judged::load(kind, at, &cx.store));
        let mut progress = Self { kind, wins: Win::all(kind, &cx.store), recent: recent.collect(), page: 0 };
        progress.unjudged().inspect(|game| game.ask(cx));
        progress
    }

    fn unjudged(&mut self) -> Option<&mut Judged> {
        self.recent.iter_mut().find(|game| !game.is_complete())
    }

    fn uses(&self) -> BTreeMap<Technique, Uses> {
        let mut uses = BTreeMap::<Technique, Uses>::new();
        for game in &self.recent {
            let techniques = |source| game.from(source).filter_map(|(_, verdict)| verdict.technique());
            techniques(Source::Own).for_each(|technique| uses.entry(technique).or_default().unaided += 1);
            techniques(Source::Hinted).for_each(|technique| uses.entry(technique).or_default().hinted += 1);
        }
        uses
    }

    /// The technique that most often took a hint, unless its drill has been done unaided as often. Otherwise the
    /// first of the course that the player has not found alone, or else the one found least.
    fn suggestion(&self, uses: &BTreeMap<Technique, Uses>, cx: &Context) -> Option<(Technique, String)> {
        let with_counts = |technique| {
            let drilled = Drilled::of(self.kind, technique, &cx.store).unaided as usize;
            (technique, uses.get(&technique).copied().unwrap_or_default(), drilled)
        };
        let course: Vec<_> = self.kind.drilled().into_iter().map(with_counts).collect();
        let hard = course.iter().filter(|(_, uses, drilled)| uses.hinted > *drilled);
        let share_hinted = |uses: &Uses| 100 * uses.hinted / (uses.hinted + uses.unaided);
        if let Some(&(technique, uses, _)) = hard.min_by_key(|(_, uses, _)| Reverse((share_hinted(uses), uses.hinted)))
        {
            return Some((technique, say!(cx, "progress-drill-hinted", count = uses.hinted)));
        }
        let &(technique, uses, drilled) = course.iter().min_by_key(|(_, uses, drilled)| uses.unaided + drilled)?;
        Some((
            technique,
            say!(cx, if uses.unaided + drilled == 0 { "progress-drill-new" } else { "progress-drill-rare" }),
        ))
    }

    fn techniques(&self, uses: &BTreeMap<Technique, Uses>, cx: &Context) -> Markup {
        let left = self.recent.iter().filter(|game| !game.is_complete()).count();
        html! {
            section #techniques aria-labelledby="techniques-title" {
                h2.overline #techniques-title { (say!(cx, "progress-techniques", count = self.recent.len())) }
                .card.figures {
                    table {
                        thead { tr { @for id in ["progress-technique", "progress-unaided", "progress-hinted"] { th scope="col" { (say!(cx, id)) } } } }
                        tbody {
                            @for (&technique, &Uses { unaided, hinted }) in uses {
                                tr {
                                    th scope="row" { (ui::technique_name(technique, cx)) (ui::meter(100 * unaided / (unaided + hinted))) }
                                    td { (unaided) } td { (hinted) }
                                }
                            }
                        }
                    }
                    @if left > 0 { p.aside #judging { (say!(cx, "progress-judging", count = left)) } }
                }
            }
        }
    }

    fn games(&self, cx: &Context) -> Markup {
        let pages: Vec<_> = self.recent.chunks(GAMES_PER_PAGE).collect();
        let page = self.page.min(pages.len() - 1);
        let row = |Judged { game, puzzle, won_at, .. }: &Judged| {
            let time = cx.settings.clock.then(|| ui::duration(game.score.time));
            let facts = [Some(ui::board_facts(puzzle.size(), game.board.grade, cx)), time];
            let facts: Vec<_> =
                facts.into_iter().flatten().chain([say!(cx, "hints", count = game.score.hints)]).collect();
            let name = ui::slot_name(&game.slot, game.origin, cx);
            ui::link_row(Icon::Review, &PastGame::route(self.kind, *won_at), &name, &facts.join(" · "))
        };
        html! {
            section #games aria-labelledby="games-title" {
                h2.overline #games-title { (say!(cx, "progress-games")) }
                .card.rows { @for game in pages[page] { (row(game)) } }
                (ui::pager(page, pages.len(), Command::Page, cx))
            }
        }
    }
}

impl Screen for Progress {
    type Command = Command;

    fn act(&mut self, Command::Page(page): Command, _: &mut Context) {
        self.page = page;
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        if self.unjudged().is_some_and(|game| game.hear(event, cx)) {
            self.unjudged().inspect(|game| game.ask(cx));
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let (kind, uses) = (self.kind, self.uses());
        let content = html! {
            .card.lead #finished {
                (ui::emblem(kind.name()))
                .row-text { strong { (ui::kind_name(kind, cx)) } small { (say!(cx, "progress-finished", count = self.wins.len())) } }
            }
            @if let Some((technique, why)) = self.suggestion(&uses, cx).filter(|_| !uses.is_empty()) {
                .card.lead #suggestion {
                    .row-text { strong { (ui::technique_name(technique, cx)) } small { (why) } }
                    a.button.primary href={ "#/" (course::route(kind, technique, cx)) } { (say!(cx, "progress-drill")) }
                }
            }
            @if cx.settings.clock { (times::view(&self.wins, cx)) }
            @if !self.recent.is_empty() { (self.techniques(&uses, cx)) (self.games(cx)) }
            p.aside { (say!(cx, "progress-hide")) }
        };
        ui::page(say!(cx, "progress"), kind.name(), kind.name(), content, cx)
    }

    fn suspend(&self) -> String {
        self.page.to_string()
    }

    fn resume(&mut self, suspended: &str, _: &mut Context) {
        self.page = suspended.parse().unwrap_or(0);
    }
}

//! Home: what is paused, today's dailies and each game's next level, one tap away.

use maud::{Markup, html};

use super::{hub::best_time, storage_advice};
use crate::{
    app::{
        board::thumbnail,
        command::commands,
        context::Context,
        game::{Game, Slot, Win},
        protocol::Event,
        room,
        screen::{Page, Screen},
        ui::{self, Icon},
    },
    basics::{Kind, LEVELS},
};

/// More would push today's puzzles off a phone's screen.
const PAUSED_AT_FIRST: usize = 2;
const PAUSED_PER_PAGE: usize = 6;

commands! {
    pub(in crate::app) enum Command {
        AllPaused = "all-paused",
        Page(page: usize) = "page",
        /// Asks whether to discard the game at this route.
        Ask(route: String) = "ask",
        Discard = "discard",
        Keep = "close",
    }
}

#[derive(Default)]
pub(in crate::app) struct Home {
    /// Finding them takes a look at every one, so it is not done for each frame.
    paused: Vec<Slot>,
    /// The page on show, once the player has asked for all of them.
    page: Option<usize>,
    /// The paused game that the player is asked about.
    discarding: Option<Slot>,
}

impl Screen for Home {
    type Command = Command;

    fn act(&mut self, command: Command, cx: &mut Context) {
        match (command, self.discarding.take()) {
            (Command::AllPaused, _) => self.page = self.page.xor(Some(0)),
            (Command::Page(page), _) => self.page = Some(page),
            (Command::Ask(route), _) => self.discarding = Slot::parse(&route),
            (Command::Discard, Some(slot)) => {
                Game::discard(&slot, &mut cx.store);
                self.paused.retain(|paused| *paused != slot);
            }
            (Command::Discard | Command::Keep, _) => {}
        }
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        if matches!(event, Event::Stored(saves) if saves.iter().any(|(key, _)| key.starts_with("game/"))) {
            self.paused = Game::paused(&cx.store);
        }
    }

    fn suspend(&self) -> String {
        self.page.map(|page| page.to_string()).unwrap_or_default()
    }

    fn resume(&mut self, suspended: &str, _: &mut Context) {
        self.page = suspended.parse().ok();
    }

    fn view(&self, cx: &Context) -> Page {
        // A paused game is at the top already.
        let suggested = self.paused.is_empty().then(|| suggestion(cx));
        let body = html! {
            .screen #screen {
                header.masthead {
                    (ui::logo())
                    div { h1 tabindex="-1" { "Quadrille" } p { (say!(cx, "motto")) } }
                    a.icon-button #camera href="#/bring" aria-label=(say!(cx, "about-bring")) title=(say!(cx, "about-bring")) { (Icon::Camera) }
                    a.icon-button href="#/settings" aria-label=(say!(cx, "settings")) { (Icon::Settings) }
                }
                main.page.home {
                    (storage_advice::advice(cx))
                    (self.paused(cx))
                    section #today aria-labelledby="today-title" {
                        h2.overline #today-title { (say!(cx, "today-is", date = ui::date_name(cx.today, cx))) }
                        .games { @for kind in Kind::ALL { (game_card(kind, suggested.as_ref(), cx)) } }
                    }
                    section #more aria-labelledby="more-title" {
                        h2.overline #more-title { (say!(cx, "home-more")) }
                        .more {
                            .card { (ui::link_row(Icon::Camera, "bring", &say!(cx, "home-bring"), &say!(cx, "about-bring"))) }
                            a.row.card href="#/race" data-accent="race" {
                                (ui::emblem("race"))
                                span.row-text { strong { (say!(cx, "race-title")) } small { (say!(cx, "about-race")) } }
                                (Icon::Next)
                            }
                            @if cx.has_rooms {
                                .card { (ui::link_row(room::PEOPLE, "together", &say!(cx, "together-join"), &say!(cx, "together-join-about"))) }
                            }
                            .card { (ui::link_row(Icon::Print, "print", &say!(cx, "home-print"), &say!(cx, "about-print"))) }
                        }
                    }
                }
                @if let Some(game) = self.discarding.as_ref().and_then(|slot| Game::load(slot, &cx.store)) { (discard_dialog(&game, cx)) }
            }
        };
        Page::new(String::new(), body)
    }
}

impl Home {
    pub fn new(cx: &Context) -> Self {
        Self { paused: Game::paused(&cx.store), ..Self::default() }
    }

    fn paused(&self, cx: &Context) -> Markup {
        let count = self.paused.len();
        let pages: Vec<_> =
            self.paused.chunks(if self.page.is_some() { PAUSED_PER_PAGE } else { PAUSED_AT_FIRST }).collect();
        let page = self.page.unwrap_or(0).min(pages.len().saturating_sub(1));
        html! {
            @if let Some(slots) = pages.get(page) {
                section #paused aria-labelledby="paused-title" {
                    h2.overline #paused-title { (say!(cx, "continue")) }
                    ul.paused { @for game in slots.iter().filter_map(|slot| Game::load(slot, &cx.store)) { (paused_card(&game, cx)) } }
                    @if self.page.is_some() { (ui::pager(page, pages.len(), Command::Page, cx)) }
                    @if count > PAUSED_AT_FIRST {
                        button.text-button #all-paused type="button" data-act=(Command::AllPaused) aria-expanded=(self.page.is_some()) {
                            @if self.page.is_some() { (say!(cx, "paused-fewer")) } @else { (say!(cx, "paused-all", count = count)) }
                        }
                    }
                }
            }
        }
    }
}

fn paused_card(game: &Game, cx: &Context) -> Markup {
    let (kind, route) = (game.puzzle.kind(), game.slot().route());
    let name = ui::full_name(game, cx);
    html! {
        li.card data-accent=(kind.name()) {
            a.row href={ "#/" (route) } {
                (thumbnail(&game.puzzle, &game.position))
                span.row-text {
                    strong { (name) }
                    small { (ui::board_facts(game.puzzle.size(), game.saved.board.grade, cx)) }
                    (ui::meter(game.progress(cx.settings.show_mistakes)))
                }
            }
            (ui::icon_button(Icon::Close, Command::Ask(route), &say!(cx, "discard-named", game = name)))
        }
    }
}

fn discard_dialog(game: &Game, cx: &Context) -> Markup {
    let body = html! {
        p { strong { (ui::full_name(game, cx)) } br; (say!(cx, "discard-about")) }
        .buttons {
            button.button type="button" data-act=(Command::Keep) { (say!(cx, "discard-keep")) }
            button.button.danger type="button" data-act=(Command::Discard) { (say!(cx, "discard")) }
        }
    };
    ui::dialog("discard", &say!(cx, "discard-title"), body, cx)
}

/// The one thing that Home leads to: a daily of a puzzle that the player has won before, or else a level.
fn suggestion(cx: &Context) -> Slot {
    let mut played = Kind::ALL.into_iter().filter(|&kind| Win::any(kind, &cx.store));
    let daily = played.clone().map(|kind| Slot::Daily(kind, cx.today)).find(|daily| !daily.is_finished(&cx.store));
    daily.unwrap_or_else(|| {
        let kind = played.next().unwrap_or(Kind::ALL[0]);
        Slot::Level(kind, next_level(kind, cx))
    })
}

fn next_level(kind: Kind, cx: &Context) -> u32 {
    Slot::next_level(kind, &cx.store).unwrap_or(LEVELS)
}

fn game_card(kind: Kind, suggested: Option<&Slot>, cx: &Context) -> Markup {
    let (name, daily, number) = (ui::kind_name(kind, cx), Slot::Daily(kind, cx.today), next_level(kind, cx));
    let (is_done, level) = (daily.is_finished(&cx.store), Slot::Level(kind, number));
    html! {
        article.card.game id=(kind.name()) data-accent=(kind.name()) {
            a.row href={ "#/" (kind.name()) } {
                (ui::emblem(kind.name()))
                .row-text { h3 { (name) } small { (say!(cx, format!("about-{}", kind.name()))) } }
                (Icon::Next)
            }
            .buttons {
                a.button.primary[suggested == Some(&daily)] id={ "daily-" (kind.name()) } href={ "#/" (daily.route()) } {
                    (if is_done { Icon::Check } else { Icon::Calendar })
                    span.unseen { (name) " " } (say!(cx, "daily"))
                    @if is_done { span.unseen { ", " (say!(cx, "finished")) " " } }
                    @if let Some(time) = best_time(&daily, cx) { small { (time) } }
                }
                a.button.primary[suggested == Some(&level)] id={ "level-" (kind.name()) } href={ "#/" (level.route()) } {
                    span.unseen { (name) " " } (say!(cx, "level", level = number))
                }
            }
        }
    }
}

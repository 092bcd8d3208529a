//! What a room adds to the playing screen: a line of people and their questions, and the shared win.

use maud::{Markup, html};

use super::screen::{Command, Together};
use crate::{
    app::{
        context::Context,
        play::{Additions, Play},
        room::{self, DoorCommand, Player},
        screen::Page,
        ui::{self, Icon},
    },
    basics::{Kind, Value},
    rooms::together::Edit,
};

const POINTER: Icon = Icon("M12 3v4M12 17v4M3 12h4M17 12h4M6 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0M12 12v.1");
/// The style sheet's seat colours. Its first three are also the puzzles' own, which mark the player's selection, and
/// the fourth is that of a mistake.
const COLOURS: [usize; 6] = [4, 5, 2, 1, 0, 3];

pub(super) fn colour(seat: usize) -> usize {
    COLOURS[seat % COLOURS.len()]
}

impl Together {
    pub(super) fn room_page(&self, cx: &Context) -> Page {
        let players = self.players(cx);
        let Some(play) = self.play.as_ref().filter(|_| !self.door.asks_name) else {
            return self.doorstep(&players, cx);
        };
        let replica = &self.saved.replica;
        let row = |icon: Icon, command: Command, title: &str, about: &str| {
            html! { button.row type="button" data-act=(command) { (icon) span.row-text { strong { (title) } small { (about) } } } }
        };
        let additions = Additions {
            overlay: self.marks(play, &players),
            banner: self.line(play, &players, cx),
            undo_and_redo: Some([replica.can_undo(), replica.can_redo()]),
            menu_rows: html! {
                (row(room::PEOPLE, Command::Door(DoorCommand::Invite), &say!(cx, "race-invite"), &self.door.title(cx)))
                (row(Icon::Play, Command::GoOnAlone, &say!(cx, "together-alone"), &say!(cx, "together-alone-about")))
            },
            ending: self.is_won().then(|| self.result(play, &players, cx)),
            ..Additions::default()
        };
        let mut frame = play.frame(additions, cx);
        frame.title = self.door.title(cx);
        frame.page(cx)
    }

    fn doorstep(&self, players: &[Player], cx: &Context) -> Page {
        if !self.door.is_inside() || !self.door.asks_name {
            return self.door.waiting(cx);
        }
        let content = html! {
            .race-hero {
                .together-faces { @for (seat, player) in players.iter().enumerate() { span data-seat=(colour(seat)) { (player.avatar()) } } }
                p { (say!(cx, "together-door-join", names = Value::all(players.iter().map(|player| player.name.as_str())))) }
            }
            (self.door.name_form("race-join", cx))
        };
        self.door.page(content, cx)
    }

    /// Says which move lost a clash, or how many did.
    pub(super) fn loss(&self, cx: &Context) -> String {
        match self.lost[..] {
            [Edit::Digit(_, digit @ 1..)] => say!(cx, "together-lost-digit", digit = digit),
            [_] => say!(cx, "together-lost-one"),
            _ => say!(cx, "together-lost-several"),
        }
    }

    /// The people, or in their place what needs an answer. Its height is fixed, so that the board never moves.
    fn line(&self, play: &Play, players: &[Player], cx: &Context) -> Markup {
        let name = |seat: usize| players[seat].name.as_str();
        // With an id, a button that has the focus cannot turn into another unheard.
        let button = |command: Command, id: &str| {
            html! { button.hint-action id={ "news-" (id) } type="button" data-act=(command) { (say!(cx, id)) } }
        };
        let dismiss = ui::icon_button(Icon::Close, Command::Dismiss, &say!(cx, "close"));
        let offer =
            self.others().find(|(_, presence)| presence.hint && !self.saved.has_answered_offer && !play.has_hint());
        let news = match (self.question(), offer) {
            _ if self.presence.clear.is_some() => {
                Some((say!(cx, "together-clear-waits"), button(Command::Dismiss, "cancel")))
            }
            (Some((seat, _)), _) => Some((
                say!(cx, "together-clear-asks", name = name(seat)),
                html! { (button(Command::Answer(false), "together-clear-keep")) (button(Command::Answer(true), "clear")) },
            )),
            _ if !self.lost.is_empty() => Some((self.loss(cx), dismiss)),
            _ if self.is_aiming => Some((say!(cx, "together-aim"), button(Command::Point, "cancel"))),
            (_, Some((seat, _))) => Some((
                say!(cx, "together-hint", name = name(seat)),
                html! { (button(Command::TakeHint, "together-hint-open")) (dismiss) },
            )),
            (None, None) => None,
        };
        html! {
            .together-line #together {
                @if let Some((text, buttons)) = news {
                    .together-news #together-news { p { (text) } (buttons) }
                } @else {
                    (self.faces(players, cx))
                    // The style sheet shows it, since the core may be at the far end of the same bad connection.
                    p #together-offline role="alert" { (say!(cx, "together-offline")) }
                    @if self.others().next().is_some() {
                        button.hint-action #together-point type="button" data-act=(Command::Point) aria-keyshortcuts="p" {
                            (POINTER) (say!(cx, "together-point"))
                        }
                    } @else {
                        button.hint-action type="button" data-act=(DoorCommand::Invite) { (Icon::Share) (say!(cx, "race-invite")) }
                    }
                }
            }
        }
    }

    /// This person, then those who are here, then those who are away.
    fn faces(&self, players: &[Player], cx: &Context) -> Markup {
        let mut seats: Vec<usize> = (0..players.len()).collect();
        seats.sort_unstable_by_key(|&seat| (Some(seat) != self.you, !players[seat].is_connected, seat));
        html! {
            ul.together-people #together-people aria-label=(say!(cx, "together-people")) {
                @for seat in seats {
                    @let player = &players[seat];
                    li.away[!player.is_connected].pointing[self.people[seat].presence.pointing.is_some()] data-seat=(colour(seat)) {
                        button type="button" data-act=(Command::Find(seat)) {
                            (player.avatar())
                            bdi { @if Some(seat) == self.you { (say!(cx, "race-you")) } @else { (player.name) } }
                            @if !player.is_connected { span.unseen { ", " (say!(cx, "race-away")) } }
                        }
                    }
                }
            }
        }
    }

    fn result(&self, play: &Play, players: &[Player], cx: &Context) -> Markup {
        let found = |seat: usize| self.credits.iter().filter(|(_, finder)| *finder == seat).count();
        let is_shared = !self.door.is_for_one;
        let about = if play.game.position.digits().is_some() { "together-won-digits" } else { "together-won-patches" };
        html! {
            section.result #result tabindex="-1" aria-labelledby="result-title" aria-describedby="together-credits" {
                .result-head {
                    span.seal { (Icon::Check) }
                    div {
                        h2 #result-title { (say!(cx, if is_shared { "together-won" } else { "won" })) }
                        @if is_shared { p { (say!(cx, about)) } }
                    }
                    @if !is_shared { (ui::review_button(&play.game, cx)) }
                }
                @if is_shared {
                    .together-summary {
                        ul.together-credits #together-credits {
                            @for (seat, player) in players.iter().enumerate().filter(|&(seat, player)| player.is_connected || found(seat) > 0) {
                                li data-seat=(colour(seat)) { (player.avatar()) bdi { (player.name) } " " b { (found(seat)) } }
                            }
                        }
                        (ui::review_button(&play.game, cx))
                    }
                }
                @if self.is_behind {
                    p.aside role="status" { (say!(cx, "together-behind")) }
                    button.button.primary #together-catch-up type="button" data-act=(Command::CatchUp) { (say!(cx, "race-join")) }
                } @else if cx.jobs.is_waiting() {
                    (ui::waiting(&say!(cx, "making")))
                } @else {
                    .together-next role="group" aria-labelledby="together-next" {
                        p.aside #together-next { (say!(cx, "together-next")) }
                        @for kind in Kind::ALL {
                            button.button.primary[kind == play.game.puzzle.kind()] type="button" data-act=(Command::Next(kind)) {
                                (ui::kind_name(kind, cx))
                            }
                        }
                    }
                }
            }
        }
    }
}

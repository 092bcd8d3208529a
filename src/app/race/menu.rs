//! The ways to play, and the set-up of a game on this device.

use std::fmt::{self, Display, Formatter};

use maud::{Markup, html};

use super::{Local, Mode, game_screen::art, saves::Choices};
use crate::{
    app::{
        command::{Command, commands},
        context::Context,
        room::{self, CodeCommand, CodeForm, SavedSeat},
        screen::{Page, Screen},
        ui::{self, Icon},
    },
    race::{Clock, Strength, house::MAX_PLAYERS},
    rooms::{MAX_NAME, Plays},
};

pub(super) struct Menu(pub CodeForm);

impl Screen for Menu {
    type Command = CodeCommand;

    fn act(&mut self, command: CodeCommand, cx: &mut Context) {
        self.0.edit(command).into_iter().for_each(|route| cx.go(route));
    }

    fn view(&self, cx: &Context) -> Page {
        let row =
            |icon, route: &str, id: &str| ui::link_row(icon, route, &say!(cx, id), &say!(cx, format!("{id}-about")));
        let content = html! {
            .race-hero { (art::example_row()) p { (say!(cx, "race-pitch")) } }
            (games_to_continue(cx))
            .card.rows {
                (row(room::BOT, "race/bots", "race-bots"))
                (row(art::DEVICE, "race/device", "race-device"))
                @if cx.has_rooms { (row(room::PEOPLE, "race/open", "race-open")) }
            }
            @if cx.has_rooms {
                (self.0.form(&say!(cx, "race-code-label"), cx))
            } @else {
                p.aside { (say!(cx, "race-no-rooms")) }
            }
            .card.rows { (row(Icon::Steps, "race/lesson", "race-lesson")) (row(Icon::Learn, "race/learn", "race-learn")) }
        };
        ui::page(say!(cx, "race-title"), "", "race", content, cx)
    }
}

fn games_to_continue(cx: &Context) -> Markup {
    let title = say!(cx, "race-continue");
    let games = Mode::ALL.into_iter().filter_map(|mode| {
        let round = Local::unfinished_round(mode, cx)?;
        Some((mode.play_route(), format!("{} · {}", mode.title(cx), say!(cx, "race-round", round = round.max(1)))))
    });
    let room = SavedSeat::recent(Plays::Race, 1, cx).into_iter().next().filter(|_| cx.has_rooms);
    let room = room.map(|code| (room::route(Plays::Race, &code), say!(cx, "race-room", code = code.as_str())));
    let rows: Vec<_> = games.chain(room).collect();
    html! {
        @if !rows.is_empty() { .card.rows { @for (route, about) in rows { (ui::link_row(Icon::Play, &route, &title, &about)) } } }
    }
}

commands! {
    pub(super) enum SetUpCommand {
        Opponents(count: usize) = "opponents",
        People(count: usize) = "people",
        Bots(count: usize) = "bots",
        SetStrength(strength: Strength) = "strength",
        SetClock(clock: Clock) = "clock",
        Start = "start",
    } and Name(NameCommand)
}

/// A seat and its name. A field can send only one value, so the seat is part of the verb.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct NameCommand(usize, String);

impl NameCommand {
    const VERBS: [&str; MAX_PLAYERS] = ["name-0", "name-1", "name-2", "name-3", "name-4", "name-5"];
}

impl Command for NameCommand {
    fn verb(&self) -> &str {
        Self::VERBS[self.0]
    }

    fn parse(verb: &str, name: &str) -> Option<Self> {
        Some(Self(Self::VERBS.iter().position(|&known| known == verb)?, name.chars().take(MAX_NAME).collect()))
    }
}

impl Display for NameCommand {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{} {}", self.verb(), self.1)
    }
}

pub(super) struct SetUp(pub Mode);

impl Screen for SetUp {
    type Command = SetUpCommand;

    fn act(&mut self, command: SetUpCommand, cx: &mut Context) {
        match command {
            SetUpCommand::Opponents(count) => Choices::change(cx, |choices| choices.opponents = count),
            SetUpCommand::People(count) => Choices::change(cx, |choices| choices.people = count),
            SetUpCommand::Bots(count) => Choices::change(cx, |choices| choices.bots = count),
            SetUpCommand::SetStrength(strength) => Choices::change(cx, |choices| choices.strength = strength),
            SetUpCommand::SetClock(clock) => Choices::change(cx, |choices| choices.clock = clock),
            SetUpCommand::Name(NameCommand(seat, name)) => Choices::change(cx, |choices| choices.names[seat] = name),
            SetUpCommand::Start => {
                Local::deal(self.0, cx);
                cx.redirect(self.0.play_route());
            }
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let (mode, choices) = (self.0, Choices::load(cx));
        let count = |command: fn(usize) -> SetUpCommand, value: usize, least: u32, most: usize| {
            let label = say!(cx, format!("race-count-{}", command(value).verb()));
            ui::stepper(command(value), &label, value as u32, (least, most as u32), cx)
        };
        let bots = if mode == Mode::Bots { choices.opponents } else { choices.bots };
        let strengths = Strength::ALL.map(|strength| (strength.name(), strength_name(strength, cx)));
        let content = html! {
            .card.rows {
                @if mode == Mode::Bots {
                    (count(SetUpCommand::Opponents, bots, 0, MAX_PLAYERS - 1))
                } @else {
                    (count(SetUpCommand::People, choices.people, 2, MAX_PLAYERS))
                    (name_fields(&choices.names[..choices.people], cx))
                    (count(SetUpCommand::Bots, bots, 0, MAX_PLAYERS - choices.people))
                }
                @if bots > 0 {
                    .race-choice #strength {
                        (ui::choice(SetUpCommand::SetStrength(choices.strength), &say!(cx, "race-strength"), &strengths, choices.strength.name()))
                        p.aside { (say!(cx, format!("race-{}-about", choices.strength.name()))) }
                    }
                }
                (clock_choice(SetUpCommand::SetClock, choices.clock, cx))
            }
            @if Local::unfinished_round(mode, cx).is_some() {
                p.aside { (say!(cx, "race-replaces")) " " a href={ "#/" (mode.play_route()) } { (say!(cx, "race-continue")) } }
            }
            (start_button(SetUpCommand::Start, cx))
            .card { (ui::link_row(Icon::Steps, "race/lesson", &say!(cx, "race-lesson"), &say!(cx, "race-lesson-about"))) }
        };
        ui::page(mode.title(cx), "race", "race", content, cx)
    }
}

/// It stays in sight on a page that is longer than the screen.
pub(super) fn start_button(command: impl Command, cx: &Context) -> Markup {
    html! {
        .form-foot { button.button.primary.wide #race-start type="button" data-act=(command) { (say!(cx, "race-start")) } }
    }
}

fn name_fields(names: &[String], cx: &Context) -> Markup {
    html! {
        .race-names {
            @for (seat, name) in names.iter().enumerate() {
                @let label = say!(cx, "race-player", number = seat + 1);
                input.field id={ "field-name-" (seat) } name=(NameCommand::VERBS[seat]) value=(name) maxlength=(MAX_NAME)
                    placeholder=(label) aria-label=(label) autocomplete="off";
            }
        }
    }
}

pub(super) fn strength_name(strength: Strength, cx: &Context) -> String {
    say!(cx, format!("grade-{}", strength.name()))
}

pub(super) fn clock_choice<C: Command>(command: fn(Clock) -> C, chosen: Clock, cx: &Context) -> Markup {
    let clocks = Clock::ALL.map(|clock| (clock.name(), say!(cx, format!("race-clock-{}", clock.name()))));
    html! {
        .race-choice #race-clock {
            (ui::choice(command(chosen), &say!(cx, "race-clock"), &clocks, chosen.name()))
            (clock_note(chosen, cx))
        }
    }
}

pub(super) fn clock_note(clock: Clock, cx: &Context) -> Markup {
    let text = match (clock.floor(0), clock.floor(1)) {
        (Some(bare), Some(one)) => say!(cx, "race-clock-about", seconds = bare / 1000, more = (one - bare) / 1000),
        _ => say!(cx, "race-clock-off-about"),
    };
    html! { p.aside { (text) } }
}

//! The ways to play, and the set-up of a game on this device.

use maud::{Markup, html};

use super::{
    Local, Mode,
    desk::art,
    saves::{Choices, SavedSeat},
};
use crate::{
    app::{
        context::Context,
        protocol::Event,
        screen::{Page, Screen},
        ui::{self, Icon},
    },
    race::{
        Clock, Strength,
        house::MAX_PLAYERS,
        protocol::{Code, MAX_NAME},
    },
};

#[derive(Default)]
pub(super) struct Menu {
    code: String,
    is_refused: bool,
}

impl Screen for Menu {
    type Command = crate::app::command::NoCommand;

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Input(name, code) if name == "code" => *self = Self { code: code.clone(), is_refused: false },
            Event::Act(act) if act == "join" => match Code::typed(&self.code) {
                Some(code) => cx.go(format!("race/room/{}", code.as_str())),
                None => self.is_refused = true,
            },
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let row =
            |icon, route: &str, id: &str| ui::link_row(icon, route, &say!(cx, id), &say!(cx, format!("{id}-about")));
        let content = html! {
            .race-hero { (art::example_row()) p { (say!(cx, "race-pitch")) } }
            (games_to_continue(cx))
            .card.rows {
                (row(art::BOT, "race/bots", "race-bots"))
                (row(art::DEVICE, "race/device", "race-device"))
                @if cx.has_rooms { (row(art::PEOPLE, "race/open", "race-open")) }
            }
            @if cx.has_rooms {
                form.card.race-form.inline data-submit="join" {
                    label for="field-code" { (say!(cx, "race-code-label")) }
                    input.field #field-code name="code" value=(self.code) autocomplete="off" autocapitalize="characters"
                        spellcheck="false" enterkeyhint="go" aria-invalid=[self.is_refused.then_some(true)];
                    button.button { (say!(cx, "race-join")) }
                    @if self.is_refused { (ui::problem(&say!(cx, "race-code-wrong"))) }
                }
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
    let room = SavedSeat::latest(cx).filter(|_| cx.has_rooms);
    let room = room.map(|code| (format!("race/room/{}", code.as_str()), say!(cx, "race-room", code = code.as_str())));
    let rows: Vec<_> = games.chain(room).collect();
    html! {
        @if !rows.is_empty() { .card.rows { @for (route, about) in rows { (ui::link_row(Icon::Play, &route, &title, &about)) } } }
    }
}

pub(super) struct SetUp(pub Mode);

impl Screen for SetUp {
    type Command = crate::app::command::NoCommand;

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Input(name, value) => Choices::change(cx, |choices| match (name.as_str(), value.parse()) {
                ("opponents", Ok(count)) => choices.opponents = count,
                ("people", Ok(count)) => choices.people = count,
                ("bots", Ok(count)) => choices.bots = count,
                ("strength", _) => choices.strength = Strength::named(value).unwrap_or(choices.strength),
                ("clock", _) => choices.clock = Clock::named(value).unwrap_or(choices.clock),
                _ => {
                    let seat = name.strip_prefix("name-").and_then(|seat| seat.parse::<usize>().ok());
                    if let Some(name) = seat.and_then(|seat| choices.names.get_mut(seat)) {
                        *name = value.chars().take(MAX_NAME).collect();
                    }
                }
            }),
            Event::Act(act) if act == "start" => {
                Local::deal(self.0, cx);
                cx.redirect(self.0.play_route());
            }
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let (mode, choices) = (self.0, Choices::load(cx));
        let count = |name: &str, value: usize, least: u32, most: usize| {
            ui::stepper(name, &say!(cx, format!("race-count-{name}")), value as u32, (least, most as u32), cx)
        };
        let bots = if mode == Mode::Bots { choices.opponents } else { choices.bots };
        let strengths = Strength::ALL.map(|strength| (strength.name(), strength_name(strength, cx)));
        let content = html! {
            .card.rows {
                @if mode == Mode::Bots {
                    (count("opponents", bots, 0, MAX_PLAYERS - 1))
                } @else {
                    (count("people", choices.people, 2, MAX_PLAYERS))
                    (name_fields(&choices.names[..choices.people], cx))
                    (count("bots", bots, 0, MAX_PLAYERS - choices.people))
                }
                @if bots > 0 {
                    .race-choice #strength {
                        (ui::choice("strength", &say!(cx, "race-strength"), &strengths, choices.strength.name()))
                        p.aside { (say!(cx, format!("race-{}-about", choices.strength.name()))) }
                    }
                }
                (clock_choice(choices.clock, cx))
            }
            button.button.primary.wide #race-start type="button" data-act="start" { (say!(cx, "race-start")) }
            @if Local::unfinished_round(mode, cx).is_some() {
                p.aside { (say!(cx, "race-replaces")) " " a href={ "#/" (mode.play_route()) } { (say!(cx, "race-continue")) } }
            }
            .card { (ui::link_row(Icon::Steps, "race/lesson", &say!(cx, "race-lesson"), &say!(cx, "race-lesson-about"))) }
        };
        ui::page(mode.title(cx), "race", "race", content, cx)
    }
}

fn name_fields(names: &[String], cx: &Context) -> Markup {
    html! {
        .race-names {
            @for (seat, name) in names.iter().enumerate() {
                @let label = say!(cx, "race-player", number = seat + 1);
                input.field id={ "field-name-" (seat) } name={ "name-" (seat) } value=(name) maxlength=(MAX_NAME)
                    placeholder=(label) aria-label=(label) autocomplete="off";
            }
        }
    }
}

pub(super) fn strength_name(strength: Strength, cx: &Context) -> String {
    say!(cx, format!("grade-{}", strength.name()))
}

pub(super) fn clock_choice(chosen: Clock, cx: &Context) -> Markup {
    let clocks = Clock::ALL.map(|clock| (clock.name(), say!(cx, format!("race-clock-{}", clock.name()))));
    html! {
        .race-choice #race-clock {
            (ui::choice("clock", &say!(cx, "race-clock"), &clocks, chosen.name()))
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

//! A game on this device: one person against bots, or several around the screen.

use maud::html;

use super::{
    desk::{Desk, Frame, Player, Scene},
    saves::{Choices, SavedGame},
};
use crate::{
    app::{
        context::Context,
        protocol::{Effect, Event},
        screen::{Page, Screen},
        ui::{self, Icon},
    },
    race::{Seed, Setup, Table, protocol::tidy_name},
};

/// Ticks come more often than this, so a longer gap means that the device was asleep.
const LONGEST_STEP: u64 = 8_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Bots,
    Device,
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::Bots, Self::Device];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name() == name)
    }

    fn name(self) -> &'static str {
        ["bots", "device"][self as usize]
    }

    /// The route of its set-up, and the key of its save.
    fn path(self) -> String {
        format!("race/{}", self.name())
    }

    pub fn play_route(self) -> String {
        self.path() + "/play"
    }

    pub fn title(self, cx: &Context) -> String {
        say!(cx, format!("race-{}", self.name()))
    }
}

pub(super) struct Local {
    mode: Mode,
    table: Table,
    names: Vec<String>,
    desk: Desk,
    is_paused: bool,
    /// When the table's clock was last moved on, if it is running.
    running_since: Option<u64>,
}

impl Local {
    /// Saves a new game, as the player has set it up.
    pub fn deal(mode: Mode, cx: &mut Context) {
        let choices = Choices::load(cx);
        let (people, bots) = if mode == Mode::Bots { (1, choices.opponents) } else { (choices.people, choices.bots) };
        let seats = (0..people + bots).map(|seat| (seat >= people).then_some(choices.strength)).collect();
        let setup = Setup { seed: Seed::open(cx.random.next_u64(), 0), clock: choices.clock, seats };
        let names = choices.names[..people].iter().map(|name| tidy_name(name).unwrap_or_default()).collect();
        cx.store.put(&mode.path(), &SavedGame { setup, log: Vec::new(), now: 0, names });
    }

    fn saved(mode: Mode, cx: &Context) -> Option<(Table, Vec<String>)> {
        cx.store.get(&mode.path()).and_then(SavedGame::restore)
    }

    pub fn unfinished_round(mode: Mode, cx: &Context) -> Option<usize> {
        Self::saved(mode, cx).filter(|(table, _)| !table.is_over()).map(|(table, _)| table.round())
    }

    pub fn load(mode: Mode, cx: &mut Context) -> Option<Self> {
        if !cx.store.has(&mode.path()) {
            Self::deal(mode, cx);
        }
        let (table, names) = Self::saved(mode, cx)?;
        let mut local = Self { mode, table, names, desk: Desk::default(), is_paused: false, running_since: None };
        local.settle(cx);
        Some(local)
    }

    fn scene(&self, cx: &Context) -> Scene {
        let seats = &self.table.setup().seats;
        let mine: Vec<_> = (0..seats.len()).filter(|&seat| seats[seat].is_none()).collect();
        let name = |seat: usize| match self.names.get(seat).filter(|name| !name.is_empty()) {
            _ if self.mode == Mode::Bots => say!(cx, "race-you"),
            Some(name) => name.clone(),
            None => say!(cx, "race-player", number = seat + 1),
        };
        let players = Player::all(seats.iter().enumerate().map(|(seat, &bot)| (name(seat), bot, true)), cx);
        Scene { view: self.table.view(&mine), players, mine, now: self.table.now() }
    }

    fn run_clock(&mut self, cx: &Context) {
        if let Some(since) = self.running_since {
            self.table.advance(self.table.now() + cx.now.saturating_sub(since).min(LONGEST_STEP));
        }
    }

    fn save(&self, cx: &mut Context) {
        let (setup, log) = (self.table.setup().clone(), self.table.log().to_vec());
        cx.store.put(&self.mode.path(), &SavedGame { setup, log, now: self.table.now(), names: self.names.clone() });
    }

    /// Starts or stops the clock, and asks to be woken for what comes next.
    fn settle(&mut self, cx: &mut Context) {
        let is_running = cx.visible && !self.is_paused && !self.table.is_over();
        self.running_since = is_running.then_some(cx.now);
        if let Some(due) = self.table.due().filter(|_| is_running) {
            cx.effect(Effect::Wake { after: due - self.table.now() });
        }
        self.desk.settle(&self.scene(cx), is_running, cx);
    }
}

impl Screen for Local {
    type Command = crate::app::command::NoCommand;

    fn update(&mut self, event: &Event, cx: &mut Context) {
        if let Event::Stored(changes) = event {
            // Another tab has played on. Saving it back would have the two tabs answer each other for ever.
            let is_ours = changes.iter().any(|(key, _)| *key == self.mode.path());
            if let Some((table, names)) = Self::saved(self.mode, cx).filter(|_| is_ours) {
                (self.table, self.names) = (table, names);
                self.settle(cx);
            }
            return;
        }
        let was_running = self.running_since.is_some();
        self.run_clock(cx);
        match event {
            Event::Act(act) if act == "pause" => self.is_paused = true,
            Event::Act(act) if act == "close" && self.is_paused => self.is_paused = false,
            Event::Act(act) if act == "rematch" && self.table.is_over() => {
                self.table =
                    Table::new(Setup { seed: Seed::open(cx.random.next_u64(), 0), ..self.table.setup().clone() });
                self.save(cx);
            }
            Event::Act(act) if act == "seats" => cx.redirect(self.mode.path()),
            _ if self.is_paused => {}
            _ => {
                for (seat, action) in self.desk.update(event, &self.scene(cx), cx) {
                    if let Err(refusal) = self.table.act(seat, action) {
                        Desk::refuse(refusal, cx);
                    }
                }
            }
        }
        if was_running {
            self.save(cx);
        }
        self.settle(cx);
    }

    fn view(&self, cx: &Context) -> Page {
        let pause = html! {
            .race-dialog-buttons {
                button.button.primary type="button" data-act="close" autofocus { (say!(cx, "race-resume")) }
                a.button href="#/race/learn" { (say!(cx, "race-learn")) }
                button.button type="button" data-act="seats" { (say!(cx, "race-new-game")) }
            }
        };
        let frame = Frame {
            subtitle: self.mode.title(cx),
            button: ui::icon_button(Icon::Pause, "pause", &say!(cx, "race-pause")),
            dialog: self.is_paused.then(|| ui::dialog("pause", &say!(cx, "race-paused"), pause, cx)),
            after_game: html! {
                button.button.primary type="button" data-act="rematch" { (say!(cx, "race-rematch")) }
                button.button type="button" data-act="seats" { (say!(cx, "race-new-game")) }
            },
            ..Frame::default()
        };
        self.desk.page(&self.scene(cx), frame, cx)
    }

    fn leave(&mut self, cx: &mut Context) {
        if self.running_since.is_some() {
            self.run_clock(cx);
            self.save(cx);
        }
    }

    fn suspend(&self) -> String {
        if self.is_paused { "paused".into() } else { String::new() }
    }

    fn resume(&mut self, suspended: &str, cx: &mut Context) {
        self.is_paused = suspended == "paused";
        self.settle(cx);
    }
}

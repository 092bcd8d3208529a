//! A game on this device: one person against bots, or several around the screen.

use maud::html;

use super::{
    game_screen::{GameCommand, GameScreen, Move, PageParts, Scene, Wait},
    saves::{Choices, SavedGame},
};
use crate::{
    app::{
        command::commands,
        context::Context,
        protocol::{Effect, Event},
        room::{News, Order, Player},
        screen::{Page, Screen},
        ui::{self, Icon},
    },
    race::{Action, Race, Seed, Setup},
    rooms::tidy_name,
};

commands! {
    pub(super) enum LocalCommand { Pause = "pause", Rematch = "rematch", NewGame = "seats" } and Game(GameCommand)
}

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
    race: Race,
    names: Vec<String>,
    screen: GameScreen,
    is_paused: bool,
    /// When the race's clock was last moved on, if it is running.
    running_since: Option<u64>,
    /// Stops the clock until the browser says that it shows the game as it is. The core may be on a server, and a
    /// slow connection to that must not use up the caller's seconds.
    awaits_browser: bool,
}

impl Local {
    /// Saves a new game, as the player has set it up.
    pub fn deal(mode: Mode, cx: &mut Context) {
        let choices = Choices::load(cx);
        let (people, bots) = if mode == Mode::Bots { (1, choices.opponents) } else { (choices.people, choices.bots) };
        let seats = (0..people + bots).map(|seat| (seat >= people).then_some(choices.strength)).collect();
        let setup = Setup { seed: Seed::open(cx.random.next_u64(), 0), clock: choices.clock, seats };
        let names = choices.names[..people].iter().map(|name| tidy_name(name).unwrap_or_default()).collect();
        cx.store.put(&mode.path(), &SavedGame { setup, log: Vec::new(), now: 0, names, paused: false });
    }

    fn saved(mode: Mode, cx: &Context) -> Option<(Race, Vec<String>, bool)> {
        cx.store.get(&mode.path()).and_then(SavedGame::restore)
    }

    pub fn unfinished_round(mode: Mode, cx: &Context) -> Option<usize> {
        Self::saved(mode, cx).filter(|(race, ..)| !race.is_over()).map(|(race, ..)| race.round())
    }

    pub fn load(mode: Mode, cx: &mut Context) -> Option<Self> {
        if !cx.store.has(&mode.path()) {
            Self::deal(mode, cx);
        }
        let (race, names, is_paused) = Self::saved(mode, cx)?;
        let mut local = Self {
            mode,
            race,
            names,
            screen: GameScreen::default(),
            is_paused,
            running_since: None,
            awaits_browser: false,
        };
        local.settle(cx);
        Some(local)
    }

    fn scene(&self, cx: &Context) -> Scene {
        let seats = &self.race.setup().seats;
        let mine: Vec<_> = (0..seats.len()).filter(|&seat| seats[seat].is_none()).collect();
        let name = |seat: usize| match self.names.get(seat).filter(|name| !name.is_empty()) {
            _ if self.mode == Mode::Bots => say!(cx, "race-you"),
            Some(name) => name.clone(),
            None => say!(cx, "race-player", number = seat + 1),
        };
        let players = Player::all(seats.iter().enumerate().map(|(seat, &bot)| (name(seat), bot, true)), cx);
        let wait = Wait { may_hurry: self.race.waits_only_for_bots(), ..Wait::default() };
        Scene { view: self.race.view(&mine), players, mine, now: self.race.now(), wait }
    }

    fn run_clock(&mut self, cx: &Context) {
        if let Some(since) = self.running_since {
            // An event from the past was kept during a cut in the connection, and more may follow it.
            self.awaits_browser |= cx.now < since;
            self.race.advance(self.race.now() + cx.now.saturating_sub(since).min(LONGEST_STEP));
        }
    }

    fn save(&self, cx: &mut Context) {
        let (setup, log) = (self.race.setup().clone(), self.race.log().to_vec());
        let (now, names) = (self.race.now(), self.names.clone());
        cx.store.put(&self.mode.path(), &SavedGame { setup, log, now, names, paused: self.is_paused });
    }

    fn play(&mut self, command: GameCommand, cx: &mut Context) {
        for chosen in self.screen.act(command, &self.scene(cx), cx) {
            match chosen {
                Move::Hurry => self.race.skip_bots_search(),
                Move::Act(seat, action) => {
                    self.awaits_browser |= action == Action::Call;
                    self.race.act(seat, action).unwrap_or_else(|refusal| GameScreen::refuse(refusal, cx));
                }
            }
        }
    }

    /// Starts or stops the clock, and asks to be woken for what comes next.
    fn settle(&mut self, cx: &mut Context) {
        let is_running = cx.visible && !self.is_paused && !self.awaits_browser && !self.race.is_over();
        if self.awaits_browser {
            Order::Confirm.give(cx);
        }
        self.running_since = is_running.then_some(cx.now);
        if let Some(due) = self.race.due().filter(|_| is_running) {
            cx.effect(Effect::Wake { after: due - self.race.now() });
        }
        self.screen.settle(&self.scene(cx), is_running, cx);
    }
}

impl Screen for Local {
    type Command = LocalCommand;

    fn act(&mut self, command: LocalCommand, cx: &mut Context) {
        self.run_clock(cx);
        match command {
            LocalCommand::Pause => self.is_paused = !self.race.is_over(),
            LocalCommand::Rematch if self.race.is_over() => {
                self.race = Race::new(Setup { seed: Seed::open(cx.random.next_u64(), 0), ..self.race.setup().clone() });
            }
            LocalCommand::Rematch => {}
            LocalCommand::NewGame => cx.redirect(self.mode.path()),
            LocalCommand::Game(command) if self.is_paused => self.is_paused = command != GameCommand::Close,
            LocalCommand::Game(command) => self.play(command, cx),
        }
        self.save(cx);
        self.settle(cx);
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        if let Event::Stored(changes) = event {
            // Another tab has played on. Saving it back would have the two tabs answer each other for ever.
            let is_ours = changes.iter().any(|(key, _)| *key == self.mode.path());
            if let Some(saved) = Self::saved(self.mode, cx).filter(|_| is_ours) {
                (self.race, self.names, self.is_paused) = saved;
                self.settle(cx);
            }
            return;
        }
        if let Some(command) = self.screen.key(event, &self.scene(cx), cx).filter(|_| !self.is_paused) {
            return self.act(LocalCommand::Game(command), cx);
        }
        if self.running_since.is_some() {
            self.run_clock(cx);
            self.save(cx);
        }
        self.awaits_browser &= !matches!(<News>::of(event), Some(News::Shown));
        self.settle(cx);
    }

    fn view(&self, cx: &Context) -> Page {
        let pause = html! {
            .race-dialog-buttons {
                button.button.primary type="button" data-act=(GameCommand::Close) autofocus { (say!(cx, "race-resume")) }
                a.button href="#/race/learn" { (say!(cx, "race-learn")) }
                button.button type="button" data-act=(LocalCommand::NewGame) { (say!(cx, "race-new-game")) }
            }
        };
        let parts = PageParts {
            subtitle: self.mode.title(cx),
            button: ui::icon_button(Icon::Pause, LocalCommand::Pause, &say!(cx, "race-pause")),
            dialog: self.is_paused.then(|| ui::dialog("pause", &say!(cx, "race-paused"), pause, cx)),
            after_game: html! {
                button.button.primary type="button" data-act=(LocalCommand::Rematch) { (say!(cx, "race-rematch")) }
                button.button type="button" data-act=(LocalCommand::NewGame) { (say!(cx, "race-new-game")) }
            },
            ..PageParts::default()
        };
        self.screen.page(&self.scene(cx), parts, cx)
    }

    fn leave(&mut self, cx: &mut Context) {
        if self.running_since.is_some() {
            self.run_clock(cx);
            self.save(cx);
        }
    }
}

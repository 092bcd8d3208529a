//! The whole app: events come in, and HTML and effects go out.
//!
//! There is no clock, storage or network in here. The browser's shell sends events and carries out effects;
//! the host, native or WebAssembly, runs the jobs.

/// `say!(cx, "level-title", level = 12)` is that message in the player's language.
macro_rules! say {
    ($cx:expr, $id:expr) => {
        $cx.language().word(&$id)
    };
    ($cx:expr, $id:expr, $($values:tt)+) => {
        $cx.language().say(&$crate::basics::message!($id, $($values)+))
    };
}

mod backup;
mod board;
mod command;
mod context;
mod dispatch;
mod free_play;
mod game;
mod import;
mod job;
mod kinds;
mod learn;
mod notices;
mod opening;
mod overlay;
mod pages;
mod places;
mod play;
mod printing;
mod progress;
mod protocol;
mod race;
mod review;
mod room;
mod save;
mod screen;
#[cfg(test)]
mod tests;
mod together;
mod ui;
mod verdicts;
mod walkthrough;

use context::{Context, Navigation};
pub(crate) use dispatch::run_job;
pub(crate) use job::JobOrder;
use places::Places;
use protocol::{AppFrame, Effect, Envelope, Event, Start};
use save::Store;
use screen::AnyScreen;

/// One browser tab.
pub(crate) struct App {
    cx: Context,
    route: String,
    screen: Box<dyn AnyScreen>,
    places: Places,
    /// What the shell shows now, so that it is not sent again.
    shown: String,
}

pub(crate) struct Reply {
    /// JSON for the shell.
    pub frame: String,
    pub job: JobOrder,
}

impl App {
    pub fn new() -> Self {
        Self {
            cx: Context::new(Store::new(dispatch::SCHEMA)),
            route: String::new(),
            screen: Box::new(pages::Home::default()),
            places: Places::default(),
            shown: String::new(),
        }
    }

    /// Every event gets a frame, even one that cannot be read.
    pub fn handle(&mut self, event_json: &str) -> Reply {
        let mut seq = None;
        if let Ok(envelope) = serde_json::from_str::<Envelope>(event_json) {
            seq = envelope.seq;
            self.cx.now = envelope.now.unwrap_or(self.cx.now);
            self.cx.today = envelope.today.unwrap_or(self.cx.today);
            self.update(envelope.event);
        }
        Reply { frame: self.frame(seq), job: self.cx.jobs.take_order() }
    }

    fn update(&mut self, event: Event) {
        if overlay::take(&event, &mut self.cx) {
            return;
        }
        match &event {
            Event::Start(start) => return self.start(start),
            Event::Route(route) => self.open(route),
            Event::Stored(changes) => self.cx.adopt(changes),
            Event::Visible(visible) => self.cx.visible = *visible,
            Event::Durability(durability) => self.cx.durability = *durability,
            Event::Whole => self.cx.is_partial = false,
            Event::Done(done) if !self.cx.jobs.finish(done.id) => return,
            _ => {}
        }
        self.screen.handle(&event, &mut self.cx);
        self.navigate();
    }

    fn start(&mut self, start: &Start) {
        self.cx.start(start);
        game::begin_history(&mut self.cx.store);
        self.route.clone_from(&start.route);
        self.screen = dispatch::open(&start.route, &mut self.cx);
        for (route, place) in &start.places {
            self.places.keep(route, place.clone());
        }
        self.cx.reconnected = !start.resume.is_empty();
        let place = if self.cx.reconnected { &start.resume } else { self.places.of(&start.route) };
        self.screen.restore(place, &mut self.cx);
        self.cx.reconnected = false;
        self.navigate();
    }

    fn open(&mut self, route: &str) {
        let place = self.screen.suspended();
        // The screen that waits for a board shares its address with the game, and must not wipe the game's place.
        if !place.is_empty() || route != self.route {
            self.places.keep(&self.route, place);
        }
        self.screen.close(&mut self.cx);
        self.cx.jobs.cancel();
        self.cx.notices.close_dialogs();
        route.clone_into(&mut self.route);
        self.cx.effect(Effect::NewPage);
        self.screen = dispatch::open(route, &mut self.cx);
        let place = self.places.of(route);
        if !place.is_empty() {
            self.screen.restore(place, &mut self.cx);
        }
    }

    /// A screen may send the player on as it opens, as a locked level does.
    fn navigate(&mut self) {
        while let Some(Navigation { route, replace, then }) = self.cx.navigation.take() {
            self.cx.effect(Effect::Go { route: route.clone(), replace });
            self.open(&route);
            if let Some(act) = then {
                self.screen.handle(&Event::Act(act), &mut self.cx);
            }
        }
    }

    fn frame(&mut self, seq: Option<u32>) -> String {
        let page = self.screen.page(&self.cx);
        let mut html = overlay::around(page.body, &self.cx).into_string();
        html.extend(dispatch::sharing(&self.cx).map(maud::Markup::into_string));
        let is_new = html != self.shown;
        self.shown = html;
        let frame = AppFrame {
            seq,
            html: is_new.then_some(&self.shown),
            title: if page.title.is_empty() { "Quadrille".into() } else { page.title + " · Quadrille" },
            language: self.cx.language(),
            theme: self.cx.settings.theme,
            high_contrast: self.cx.settings.high_contrast,
            left_handed: self.cx.settings.left_handed,
            stays_awake: self.cx.settings.stay_awake && page.clock.as_ref().is_some_and(|clock| clock.running),
            route: &self.route,
            resume: self.screen.suspended(),
            clock: page.clock,
            offline: say!(self.cx, "notice-reconnecting"),
            effects: self.cx.take_effects(),
        };
        serde_json::to_string(&frame).expect("a frame has only string keys")
    }
}

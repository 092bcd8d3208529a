//! What every screen can see and ask for.

use super::{
    command::Command,
    job::Jobs,
    notices::Notices,
    protocol::{Durability, Effect, Start},
    save::{SETTINGS, Settings, Store},
};
use crate::{
    basics::{Cell, Date, Message, Random},
    text::Language,
};

pub(super) struct Context {
    /// Milliseconds since 1970, at the last event.
    pub now: u64,
    pub today: Date,
    pub visible: bool,
    /// The app's address, without the `#`.
    pub address: String,
    pub has_rooms: bool,
    /// Whether the starter runs, or the whole core is hearing again what the starter has heard.
    pub is_partial: bool,
    /// Set while a screen resumes on the page that it was suspended on, so that even passing things still hold.
    pub reconnected: bool,
    pub durability: Durability,
    pub random: Random,
    pub store: Store,
    pub settings: Settings,
    pub jobs: Jobs,
    pub notices: Notices,
    pub navigation: Option<Navigation>,
    browser_language: Language,
    effects: Vec<Effect>,
}

pub(super) struct Navigation {
    pub route: String,
    pub replace: bool,
    /// A command for the new screen.
    pub then: Option<String>,
}

impl Context {
    pub fn new(store: Store) -> Self {
        Self {
            now: 0,
            today: Date::EPOCH,
            visible: true,
            address: String::new(),
            has_rooms: false,
            is_partial: false,
            reconnected: false,
            durability: Durability::Kept,
            random: Random::new(0, 0),
            store,
            settings: Settings::default(),
            jobs: Jobs::default(),
            notices: Notices::default(),
            navigation: None,
            browser_language: Language::English,
            effects: Vec::new(),
        }
    }

    pub fn start(&mut self, start: &Start) {
        self.visible = start.visible;
        self.address.clone_from(&start.address);
        self.has_rooms = start.rooms;
        self.is_partial = start.partial;
        self.durability = start.durability;
        self.random = Random::new(start.seed[0].into(), start.seed[1].into());
        self.browser_language = start.languages.iter().find_map(|tag| Language::from_tag(tag)).unwrap_or_default();
        self.store = self.store.blank();
        self.adopt(&start.saves);
        self.store.reunite();
    }

    /// Takes in saves that the browser already has.
    pub fn adopt(&mut self, saves: &[(String, Option<String>)]) {
        self.store.adopt(saves);
        self.settings = self.store.get(SETTINGS).unwrap_or_default();
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.store.put(SETTINGS, &self.settings);
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.browser_language)
    }

    /// False until a first visit has downloaded the whole core. The starter lacks the code that runs only if it is true.
    #[inline(always)]
    pub fn has_whole_core(&self) -> bool {
        !self.is_partial && !cfg!(all(feature = "starter", target_family = "wasm"))
    }

    pub fn link(&self, route: &str) -> String {
        format!("{}#/{route}", self.address)
    }

    /// Opens another screen once this event is dealt with.
    pub fn go(&mut self, route: impl Into<String>) {
        self.navigation = Some(Navigation { route: route.into(), replace: false, then: None });
    }

    /// The same, and then does this on the new screen, as if the player had.
    pub fn go_and(&mut self, route: impl Into<String>, command: impl Command) {
        self.navigation = Some(Navigation { route: route.into(), replace: false, then: Some(command.to_string()) });
    }

    /// The same, but Back skips the present screen.
    pub fn redirect(&mut self, route: impl Into<String>) {
        self.navigation = Some(Navigation { route: route.into(), replace: true, then: None });
    }

    pub fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn focus(&mut self, id: impl Into<String>) {
        self.effect(Effect::Focus { id: id.into() });
    }

    /// Scrolls the element with this id into view.
    pub fn reveal(&mut self, id: impl Into<String>) {
        self.effect(Effect::Reveal { id: id.into() });
    }

    /// Pans a zoomed board to these cells. If they cannot all be in view, the first is.
    pub fn reveal_cells(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.effect(Effect::RevealCells { cells: cells.into_iter().collect() });
    }

    pub fn announce(&mut self, text: String) {
        self.effect(Effect::Announce { text });
    }

    /// Announces a line, and shows it for a few seconds or until the player does something else.
    pub fn toast(&mut self, message: Message) {
        self.announce(self.language().say(&message));
        self.notices.show_toast(message, self.now);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        let writes = self.store.take_writes().into_iter().map(|(key, value)| Effect::Store { key, value });
        writes.chain(self.effects.drain(..)).collect()
    }
}

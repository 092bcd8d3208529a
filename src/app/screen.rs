//! What a screen is.

use maud::Markup;

use super::{
    context::Context,
    protocol::{Clock, Event},
};

pub(super) trait Screen: Send {
    fn update(&mut self, _event: &Event, _cx: &mut Context) {}

    fn view(&self, cx: &Context) -> Page;

    /// The player is going to another screen.
    fn leave(&mut self, _cx: &mut Context) {}

    /// What a new core needs besides the saves, such as the selected cell, to carry on after a reconnect.
    fn suspend(&self) -> String {
        String::new()
    }

    fn resume(&mut self, _suspended: &str, _cx: &mut Context) {}
}

pub(super) struct Page {
    pub title: String,
    pub body: Markup,
    pub clock: Option<Clock>,
}

impl Page {
    pub fn new(title: String, body: Markup) -> Self {
        Self { title, body, clock: None }
    }
}

/// The verb of an [`Event::Act`], and its arguments if they are all numbers.
pub(super) fn parse_act(act: &str) -> (&str, Vec<u8>) {
    let mut words = act.split(' ');
    let verb = words.next().unwrap_or_default();
    (verb, words.map(str::parse).collect::<Result<_, _>>().unwrap_or_default())
}

//! What a screen is.

use maud::Markup;

use super::{
    command::Command,
    context::Context,
    protocol::{Clock, Event},
};

pub(super) trait Screen: Send {
    type Command: Command;

    /// The player pressed a button or changed a control.
    fn act(&mut self, _command: Self::Command, _cx: &mut Context) {}

    /// Anything else happened.
    fn update(&mut self, _event: &Event, _cx: &mut Context) {}

    fn view(&self, cx: &Context) -> Page;

    /// The player is going to another screen.
    fn leave(&mut self, _cx: &mut Context) {}

    /// The player's place, such as the selected cell, which is kept across other screens, reloads and reconnects.
    fn suspend(&self) -> String {
        String::new()
    }

    /// Comes right after the screen opens. The saves may have changed since it was suspended.
    fn resume(&mut self, _suspended: &str, _cx: &mut Context) {}
}

/// A [`Screen`] whose type of command is hidden. Here alone a command's text is parsed.
pub(super) trait AnyScreen: Send {
    fn handle(&mut self, event: &Event, cx: &mut Context);
    fn page(&self, cx: &Context) -> Page;
    fn close(&mut self, cx: &mut Context);
    fn suspended(&self) -> String;
    fn restore(&mut self, suspended: &str, cx: &mut Context);
}

impl<S: Screen> AnyScreen for S {
    fn handle(&mut self, event: &Event, cx: &mut Context) {
        match event.command() {
            Some(command) => self.act(command, cx),
            None => self.update(event, cx),
        }
    }

    fn page(&self, cx: &Context) -> Page {
        self.view(cx)
    }

    fn close(&mut self, cx: &mut Context) {
        self.leave(cx);
    }

    fn suspended(&self) -> String {
        self.suspend()
    }

    fn restore(&mut self, suspended: &str, cx: &mut Context) {
        self.resume(suspended, cx);
    }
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

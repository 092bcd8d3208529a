//! What passes between the core and `web/race.js`, which holds the room's socket and draws the clock.

use crate::{
    app::{
        context::Context,
        protocol::{Effect, Event},
    },
    race::{
        Millis,
        protocol::{Code, Hello, Notice, Request},
    },
};

pub(super) enum Order<'a> {
    Connect(&'a Code, Hello),
    /// The greeting for later reconnects.
    Greet(Hello),
    Send(Request),
    Close,
    Clock {
        left: Millis,
        span: Millis,
        is_running: bool,
    },
    /// Asks for [`News::Shown`].
    Confirm,
}

impl Order<'_> {
    pub fn give(self, cx: &mut Context) {
        let command = match self {
            Self::Connect(code, hello) => format!("connect {} {}", code.as_str(), json(&hello)),
            Self::Greet(hello) => format!("greet {}", json(&hello)),
            Self::Send(request) => format!("send {}", json(&request)),
            Self::Close => "close".into(),
            Self::Clock { left, span, is_running: true } => format!("clock {left} {span} {}", cx.now),
            Self::Clock { left, span, is_running: false } => format!("clock {left} {span}"),
            Self::Confirm => "confirm".into(),
        };
        cx.effect(Effect::Race { command });
    }
}

pub(super) enum News {
    Notice(Notice),
    /// The connection to the room is lost, and is being made again.
    Down,
    /// The page that came with [`Order::Confirm`] is on the screen.
    Shown,
}

impl News {
    /// None too for a notice from a later version of the server, which this one must go on without.
    pub fn of(event: &Event) -> Option<Self> {
        let Event::Race(text) = event else { return None };
        match text.as_str() {
            "down" => Some(Self::Down),
            "shown" => Some(Self::Shown),
            notice => serde_json::from_str(notice).ok().map(Self::Notice),
        }
    }
}

pub(super) fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
